/* The post pass: the brightest things glow. */
#pragma once

#include "render/painter.h"
#include "render/target.h"

/* It starts as {0}. */
typedef struct {
    Target small[2];
} Bloom;

/* Adds the glow to the picture, and leaves that bound. */
void bloom_draw(Bloom *bloom, Painter *painter, const Target *picture);
