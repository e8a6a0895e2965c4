#include "well/paint_grid.h"

void paint_grid_remove_layers(PaintGrid *paint, LayerMask layers)
{
    layers_remove(paint->layers, sizeof *paint->layers, layers);
}

void paint_grid_raise(PaintGrid *paint)
{
    layers_raise(paint->layers, sizeof *paint->layers);
}
