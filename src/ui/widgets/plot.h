/* A small line chart, with the area under it tinted. */
#pragma once

#include "ui/widgets/layout.h"

typedef struct {
    const char *caption;
    const char *top_label; /* what the dashed line at `top` stands for */
    const float *values;
    int count;
    float top;
    float units; /* of height, under the caption */
} Plot;

/* Returns its height. */
float plot_draw(const Layout *layout, Rect rect, const Plot *plot);
