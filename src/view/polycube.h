/* A polycube anywhere in world space, at any angle: the piece, a ghost or a miniature. */
#pragma once

#include "view/draw_lists.h"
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

/* A shape in its spawn orientation, for a parallel projection. It is as large as fits the box, up
 * to `cube` pixels per cube. */
PolycubeModel polycube_miniature(Shape shape, const Projection *projection, Rect box, float cube);

vec3s polycube_centre(const PolycubeModel *model, Cell cell);

/* `look` gives the colour, glow and show-through; its size is a share of a cell. */
void polycube_draw_cubes(Canvas *canvas, const Projection *projection, const PolycubeModel *model,
                         Cube look);

typedef struct {
    Colour colour;
    float width;
    Colour fill;   /* of the faces */
    Colour border; /* round the lines, to keep them clear against anything */
} Outline;

void polycube_draw_outline(Canvas *canvas, const Projection *projection, const PolycubeModel *model,
                           Outline outline);

/* An upright cube of full size. */
Cube cube_at(vec3s centre, Colour colour);
