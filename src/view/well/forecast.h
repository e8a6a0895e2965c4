/* What a hard drop would do now. The well and the layer maps both show it. */
#pragma once

#include "well/game.h"

typedef struct {
    Cells ghost;      /* none while there is no piece */
    LayerMask clears; /* the layers that it would fill */
    Grid holes;       /* buried already */
    Grid buried;      /* open now, and still covered once those layers have gone */
    bool fatal;       /* it would lose the game, by leaving the stack above the rim */
    bool blocks_next; /* the next piece would come to rest above the rim at once, and soon lock */
} Forecast;

Forecast forecast_drop(const Game *game);
