#include "view/draw/draw_lists.h"

#include <assert.h>
#include <string.h>

_Static_assert(sizeof(Vertex) == 32 && sizeof(Batch) == 92 &&
                   offsetof(Scenery, life) == 5 * sizeof(void *) + 80,
               "no padding");

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

void draw_lists_init(DrawLists *lists)
{
    font_init(&lists->font);
    lists->still.font = lists->live.font = &lists->font;
}

void draw_lists_free(DrawLists *lists)
{
    for (int i = 0; i < MAX_SCENES; i++) scene_free(&lists->scenes[i]);
}

static void clear(Canvas *canvas, Rect whole)
{
    canvas->clip = whole;
    canvas->batch_count = canvas->quad_count = canvas->cube_count = canvas->cut_lines =
        canvas->stand_ins = 0;
    canvas->smallest_text = INFINITY;
}

void draw_lists_begin(DrawLists *lists, int width, int height)
{
    lists->width = width;
    lists->height = height;
    lists->scene_count = 0;
    lists->has_patterns = false;
    lists->scenery = (Scenery){0};
    lists->material = (CubeMaterial){0};
    font_begin_frame(&lists->font);
    clear(&lists->still, (Rect){0, 0, (float)width, (float)height});
    clear(&lists->live, lists->still.clip);
    clear(&lists->backing, lists->still.clip);
}

Scene *draw_lists_add_scene(DrawLists *lists, const Projection *projection, Rect viewport)
{
    assert(lists->scene_count < MAX_SCENES);
    Scene *scene = &lists->scenes[lists->scene_count++];
    if (!scene->solid) scene_init(scene); /* few games need them all */
    scene_clear(scene);
    float fine_line = fmaxf(fminf(viewport.h, 1.5F * viewport.w) / 760, 1);
    scene->view = (SceneView){*projection, lists->still.clip, fine_line, .dim_below = -1,
                              .material = lists->material};
    return scene;
}

static bool overlaps_another(const DrawLists *lists, int scene, Rect area)
{
    Rect own = lists->scenes[scene].view.clip;
    for (int i = 0; i < lists->scene_count; i++) {
        Rect other = rect_inset(lists->scenes[i].view.clip, 1);
        bool is_inset = i > scene && rect_overlap(own, other).w > 0;
        if (i != scene && !is_inset && rect_overlap(area, other).w > 0) return true;
    }
    return false;
}

/* Each side goes out to the window's edge, unless another well is in the way. So the inset of a
 * rival on a phone stays as it is. */
Rect draw_lists_area(const DrawLists *lists, int scene)
{
    Rect window = {0, 0, (float)lists->width, (float)lists->height};
    if (lists->scene_count < 2) return window;
    Rect area = lists->scenes[scene].view.clip;
    for (int side = 0; side < 4; side++) {
        Rect grown = side == 0   ? (Rect){0, area.y, area.x + area.w, area.h}
                     : side == 1 ? (Rect){area.x, area.y, window.w - area.x, area.h}
                     : side == 2 ? (Rect){area.x, 0, area.w, area.y + area.h}
                                 : (Rect){area.x, area.y, area.w, window.h - area.y};
        if (!overlaps_another(lists, scene, grown)) area = grown;
    }
    return area;
}

/* Adds one item to the last batch if its state matches, or else starts a new batch. */
static bool extend_batch(Canvas *canvas, BatchKind kind, const Projection *projection, int index)
{
    if (canvas->batch_count > 0) {
        Batch *last = &canvas->batches[canvas->batch_count - 1];
        if (last->kind == kind && same_bytes(&last->clip, &canvas->clip, sizeof(Rect)) &&
            (!projection || same_bytes(&last->projection, projection, sizeof *projection))) {
            last->count++;
            return true;
        }
    }
    if (canvas->batch_count == MAX_BATCHES) return false;
    canvas->batches[canvas->batch_count++] =
        (Batch){kind, index, 1, canvas->clip, projection ? *projection : (Projection){.focal = 0}};
    return true;
}

void canvas_quad(Canvas *canvas, const Vertex corners[4])
{
    if (!canvas->muted && canvas->quad_count < MAX_QUADS &&
        extend_batch(canvas, BATCH_QUADS, NULL, canvas->quad_count))
        memcpy(&canvas->vertices[4 * canvas->quad_count++], corners, 4 * sizeof *corners);
}

void canvas_cube(Canvas *canvas, const Projection *projection, const Cube *cube)
{
    if (!canvas->muted && canvas->cube_count < MAX_CUBE_INSTANCES &&
        extend_batch(canvas, BATCH_CUBES, projection, canvas->cube_count))
        canvas->cubes[canvas->cube_count++] = *cube;
}

void canvas_copy(Canvas *copy, const Canvas *canvas)
{
    memcpy(copy, canvas, offsetof(Canvas, vertices));
    memcpy(copy->vertices, canvas->vertices, (size_t)canvas->quad_count * 4 * sizeof(Vertex));
    memcpy(copy->cubes, canvas->cubes, (size_t)canvas->cube_count * sizeof(Cube));
}
