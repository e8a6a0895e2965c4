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
    for (int i = 0; i < MAX_SCENES; i++) scene_init(&lists->scenes[i]);
    lists->still.font = lists->live.font = &lists->font;
}

void draw_lists_free(DrawLists *lists)
{
    for (int i = 0; i < MAX_SCENES; i++) scene_free(&lists->scenes[i]);
}

static void clear(Canvas *canvas, Rect whole)
{
    canvas->clip = whole;
    canvas->batch_count = canvas->quad_count = canvas->cube_count = canvas->cut_lines = 0;
    canvas->smallest_text = INFINITY;
}

void draw_lists_begin(DrawLists *lists, int width, int height)
{
    lists->width = width;
    lists->height = height;
    lists->scene_count = 0;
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
    scene_clear(scene);
    float fine_line = fmaxf(fminf(viewport.h, 1.5F * viewport.w) / 760, 1);
    scene->view = (SceneView){*projection, lists->still.clip, fine_line, .dim_below = -1,
                              .material = lists->material};
    return scene;
}

/* A second well stands beside the first, under it, or on a phone in an inset of its own. */
Rect draw_lists_area(const DrawLists *lists, int scene)
{
    Rect area = {0, 0, (float)lists->width, (float)lists->height};
    if (lists->scene_count < 2) return area;
    Rect first = lists->scenes[0].view.clip;
    Rect second = lists->scenes[1].view.clip;
    if (second.x >= first.x + first.w - 1)
        return scene ? (Rect){second.x, 0, area.w - second.x, area.h}
                     : (Rect){0, 0, second.x, area.h};
    if (second.y >= first.y + first.h - 1)
        return scene ? (Rect){0, second.y, area.w, area.h - second.y}
                     : (Rect){0, 0, area.w, second.y};
    return scene ? second : area;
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
