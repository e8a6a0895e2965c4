/* Damage is the list of dirty rectangles: the parts of the picture that differ from the last
 * frame's. A software renderer pays for every pixel, so only these are drawn again. */
#pragma once

#include "view/draw/draw_lists.h"

enum { MAX_DAMAGE = 4 };

/* It starts as {0}. The rectangles may overlap. */
typedef struct {
    int count;
    Rect at[MAX_DAMAGE];
} Damage;

Rect rect_union(Rect a, Rect b);

/* A rectangle that contains every pixel that the item may touch. */
Rect bounds_of_quad(const Vertex corners[4]);
Rect bounds_of_cubes(const SceneView *view, const Cube *cubes, size_t count);
Rect bounds_of_faces(const SceneView *view, const Face *faces, size_t count);

void damage_add(Damage *damage, Rect rect);

/* Adds wherever the two canvases would be drawn differently. */
void damage_add_changes(Damage *damage, const Canvas *before, const Canvas *after);
