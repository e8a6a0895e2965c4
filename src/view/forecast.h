/* What a hard drop would do now. The well and the layer maps both show it. */
#ifndef WELLFALL_VIEW_FORECAST_H
#define WELLFALL_VIEW_FORECAST_H

#include "core/game.h"

typedef struct {
    Cells ghost;      /* none while there is no piece */
    LayerMask clears; /* the layers that it would fill */
    Grid holes;       /* buried already */
    Grid buried;      /* open now, and still covered once those layers have gone */
} Forecast;

Forecast forecast_drop(const Game *game);

#endif
