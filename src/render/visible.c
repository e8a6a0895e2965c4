#include "render/visible.h"

#include <stdlib.h>

static bool shows_a_face(const Cube *cube, vec3s to_eye)
{
    uint32_t facing = NEIGHBOUR(to_eye.x > 0 ? 1 : -1, 0, 0) |
                      NEIGHBOUR(0, to_eye.y > 0 ? 1 : -1, 0) |
                      NEIGHBOUR(0, 0, to_eye.z > 0 ? 1 : -1);
    return cube->rotation[3] != 1 || (cube->neighbours & facing) != facing;
}

static bool is_on_screen(const SceneView *view, const Cube *cube)
{
    Point point = project_point(&view->projection, cube->centre);
    float reach = glms_vec3_norm(cube->size) * projection_scale(&view->projection, cube->centre);
    return rect_contains(rect_inset(view->clip, -reach), point.x, point.y);
}

static int farthest_first(const void *first, const void *second)
{
    const SortKey *a = first;
    const SortKey *b = second;
    if (a->order != b->order) return a->order - b->order;
    return a->distance != b->distance ? (a->distance < b->distance ? 1 : -1) : a->index - b->index;
}

void visible_sort(SortKey *keys)
{
    if (arrlen(keys) > 0) qsort(keys, arrlenu(keys), sizeof *keys, farthest_first);
}

/* Equal cubes on one lattice overlap correctly when they are sorted by their centres. */
void visible_cubes(Visible *visible, const SceneView *view, const Cube *cubes, bool through)
{
    ARRAY_CLEAR(visible->keys);
    ARRAY_CLEAR(visible->cubes);
    for (int i = 0; i < arrlen(cubes); i++) {
        vec3s to_eye = glms_vec3_sub(view->projection.eye, cubes[i].centre);
        if ((!through || cubes[i].through) && shows_a_face(&cubes[i], to_eye) &&
            is_on_screen(view, &cubes[i]))
            arrput(visible->keys, ((SortKey){cubes[i].order, glms_vec3_norm2(to_eye), i}));
    }
    visible_sort(visible->keys);
    for (int i = 0; i < arrlen(visible->keys); i++)
        arrput(visible->cubes, cubes[visible->keys[i].index]);
}

void visible_faces(Visible *visible, const SceneView *view, const Face *faces, bool through)
{
    ARRAY_CLEAR(visible->faces);
    for (int i = 0; i < arrlen(faces); i++) {
        const Face *face = &faces[i];
        bool turned_away = (face->flags & FACE_ONE_SIDED) &&
                           !projection_sees_front(&view->projection, face->corner,
                                                  glms_vec3_cross(face->a, face->b));
        if (!turned_away && (!through || face->through)) arrput(visible->faces, *face);
    }
}

void visible_free(Visible *visible)
{
    arrfree(visible->cubes);
    arrfree(visible->faces);
    arrfree(visible->keys);
}
