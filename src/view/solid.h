/* A polycube anywhere in world space, at any angle: the piece, a ghost or a miniature. */
#ifndef WELLFALL_VIEW_SOLID_H
#define WELLFALL_VIEW_SOLID_H

#include "core/shape.h"
#include "view/scene.h"

typedef struct {
    Cells cells;
    vec3s origin; /* the centre of its cell (0, 0, 0) */
    versors rotation;
    float scale;
} Solid;

/* Those very cells of the well. */
Solid solid_of_cells(const Cells *cells);

/* A shape, turned about its pivot. */
Solid solid_of_shape(Shape shape, vec3s pivot, versors rotation);

/* A shape as it will appear, seen through a parallel lens, as large as fits the box and no larger
 * than `cube` pixels to the cube. */
Solid solid_miniature(Shape shape, const Lens *lens, Rect box, float cube);

vec3s solid_centre(const Solid *solid, Cell cell);

/* `look` gives the colour, glow and show-through; its size is a share of a cell. */
void solid_draw_cubes(Canvas *canvas, const Lens *lens, const Solid *solid, Cube look);

typedef struct {
    Colour colour;
    float width;
    Colour fill;   /* of the faces */
    Colour border; /* round the lines, to keep them clear against anything */
} Outline;

void solid_draw_outline(Canvas *canvas, const Lens *lens, const Solid *solid, Outline outline);

/* An upright cube of full size. */
Cube cube_at(vec3s centre, Colour colour);

#endif
