/* A polycube anywhere in world space, at any angle: the piece, a ghost or a miniature. */
#pragma once

#include "view/draw/draw_lists.h"
#include "well/shape.h"

typedef struct {
    Cells cells;
    vec3s origin; /* the centre of its cell (0, 0, 0) */
    versors rotation;
    float scale;
} PolycubeModel;

/* A model that sits exactly on those cells of the well. */
PolycubeModel polycube_of_cells(const Cells *cells);

/* A shape, turned about its pivot. */
PolycubeModel polycube_of_shape(Shape shape, vec3s pivot, versors rotation);

/* For a parallel projection. It is as large as fits the box, up to `cube` pixels per cube. */
PolycubeModel polycube_miniature(const Cells *cells, const Projection *projection, Rect box,
                                 float cube);

vec3s polycube_centre(const PolycubeModel *model, Cell cell);

/* Adds a copy of `look` for each cube, with its size taken as a share of a cell. Returns the
 * first. */
Cube *polycube_add(Cube **list, const PolycubeModel *model, Cube look);

/* The same on a canvas, for a miniature. */
void polycube_draw(Canvas *canvas, const Projection *projection, const PolycubeModel *model,
                   Cube look);
