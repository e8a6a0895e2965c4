/* Culls a Scene's lists to what one camera can see. The results last until the next call. */
#pragma once

#include "view/draw/scene.h"

typedef struct {
    int order;
    float distance;
    int index;
} SortKey;

/* It starts as {0}. All three are stb_ds arrays. */
typedef struct {
    Cube *cubes;
    Face *faces;
    SortKey *keys;
} Visible;

/* Sorts an stb_ds array by order, and then from far to near. */
void visible_sort(SortKey *keys);

/* From far to near. With `through`, only those that show through solid cubes. */
void visible_cubes(Visible *visible, const SceneView *view, const Cube *cubes, bool through);

/* In the order given. */
void visible_faces(Visible *visible, const SceneView *view, const Face *faces, bool through);

void visible_free(Visible *visible);
