#include "render/damage.h"

#include <string.h>

/* Drawing one more rectangle costs about as much as this many pixels. */
static const float OVERHEAD = 12000;

Rect rect_union(Rect a, Rect b)
{
    if (a.w <= 0 || b.w <= 0) return a.w <= 0 ? b : a;
    float x = fminf(a.x, b.x);
    float y = fminf(a.y, b.y);
    return (Rect){x, y, fmaxf(a.x + a.w, b.x + b.w) - x, fmaxf(a.y + a.h, b.y + b.h) - y};
}

/* In whole pixels, with a margin. */
static Rect round_points(const Point *points, int count, float margin)
{
    Point low = points[0];
    Point high = points[0];
    for (int i = 1; i < count; i++) {
        low = at(glm_min(low.x, points[i].x), glm_min(low.y, points[i].y));
        high = at(glm_max(high.x, points[i].x), glm_max(high.y, points[i].y));
    }
    low = at(floorf(low.x - margin), floorf(low.y - margin));
    return (Rect){low.x, low.y, ceilf(high.x + margin) - low.x, ceilf(high.y + margin) - low.y};
}

Rect bounds_of_quad(const Vertex corners[4])
{
    return round_points((Point[]){corners[0].at, corners[1].at, corners[2].at, corners[3].at}, 4,
                        1);
}

/* Something that reaches the eye's own plane may cover any pixel. */
static bool is_near(const Projection *projection, vec3s point, float reach)
{
    return !projection->parallel &&
           glms_vec3_dot(glms_vec3_sub(projection->eye, point), projection->back) < 2 * reach + 1;
}

Rect bounds_of_cubes(const SceneView *view, const Cube *cubes, size_t count)
{
    const Projection *projection = &view->projection;
    Rect bounds = {0};
    for (const Cube *cube = cubes; count--; cube++) {
        float radius = glms_vec3_norm(cube->size) / 2 +
                       0.14F * glms_vec3_max(cube->size); /* with its faded edge */
        if (is_near(projection, cube->centre, radius)) return view->clip;

        /* Away from the middle of the picture, perspective stretches a ball. */
        Point centre = project_point(projection, cube->centre);
        float aside = hypotf(centre.x - projection->centre_x, centre.y - projection->centre_y);
        float stretch = projection->parallel ? 1 : hypotf(1, aside / projection->focal);
        float scale =
            projection_scale(projection, v3_along(cube->centre, projection->back, radius));
        bounds = rect_union(bounds, round_points(&centre, 1, radius * scale * stretch + 1));
    }
    return rect_overlap(bounds, view->clip);
}

Rect bounds_of_faces(const SceneView *view, const Face *faces, size_t count)
{
    Rect bounds = {0};
    for (const Face *face = faces; count--; face++) {
        Point corners[4];
        for (int i = 0; i < 4; i++) {
            vec3s corner =
                v3_along(v3_along(face->corner, face->a, (float)(i & 1)), face->b, (float)(i >> 1));
            if (is_near(&view->projection, corner, 0)) return view->clip;
            corners[i] = project_point(&view->projection, corner);
        }
        bounds =
            rect_union(bounds, round_points(corners, 4, face->line_width * view->fine_line + 2));
    }
    return rect_overlap(bounds, view->clip);
}

/* Merges the rectangle with the one that wastes the fewest pixels, if that is cheaper than drawing
 * both or the list is full. */
void damage_add(Damage *damage, Rect rect)
{
    if (rect.w <= 0) return;
    int best = 0;
    float least_waste = INFINITY;
    for (int i = 0; i < damage->count; i++) {
        Rect joined = rect_union(damage->at[i], rect);
        float waste = joined.w * joined.h - damage->at[i].w * damage->at[i].h - rect.w * rect.h;
        if (waste < least_waste) best = i;
        least_waste = fminf(least_waste, waste);
    }
    if (least_waste > OVERHEAD && damage->count < MAX_DAMAGE) {
        damage->at[damage->count++] = rect;
        return;
    }
    Rect joined = rect_union(damage->at[best], rect);
    damage->at[best] = damage->at[--damage->count];
    damage_add(damage, joined);
}

static size_t item_size(const Batch *batch)
{
    return batch->kind == BATCH_QUADS ? 4 * sizeof(Vertex) : sizeof(Cube);
}

static const void *item_of(const Canvas *canvas, const Batch *batch, int index)
{
    return batch->kind == BATCH_QUADS ? (const void *)&canvas->vertices[4 * (batch->first + index)]
                                      : &canvas->cubes[batch->first + index];
}

static void add_item(Damage *damage, const Canvas *canvas, const Batch *batch, int index)
{
    SceneView view = {batch->projection, .clip = batch->clip};
    const void *item = item_of(canvas, batch, index);
    damage_add(damage, batch->kind == BATCH_QUADS ? rect_overlap(bounds_of_quad(item), batch->clip)
                                                  : bounds_of_cubes(&view, item, 1));
}

static void add_batch(Damage *damage, const Canvas *canvas, int index)
{
    for (int i = 0; index < canvas->batch_count && i < canvas->batches[index].count; i++)
        add_item(damage, canvas, &canvas->batches[index], i);
}

/* Compares the lists item by item. After a difference it looks a little way ahead in both, so that
 * one inserted item, such as an extra digit, does not make all the rest count as changed. */
static void add_differences(Damage *damage, const Canvas *canvases[2], const Batch *batches[2])
{
    enum { LOOK_AHEAD = 24 };
    int next[2] = {0, 0};
    while (next[0] < batches[0]->count || next[1] < batches[1]->count) {
        int skip[2] = {1, 1};
        bool matched = false;
        for (int tried = 0; tried < 2 * LOOK_AHEAD && !matched; tried++) {
            int a = next[0] + (tried % 2 ? tried / 2 + 1 : 0);
            int b = next[1] + (tried % 2 ? 0 : tried / 2);
            matched = a < batches[0]->count && b < batches[1]->count &&
                      memcmp(item_of(canvases[0], batches[0], a),
                             item_of(canvases[1], batches[1], b), item_size(batches[0])) == 0;
            if (matched) memcpy(skip, (int[]){a - next[0], b - next[1]}, sizeof skip);
        }
        for (int side = 0; side < 2; side++) {
            for (; skip[side] > 0 && next[side] < batches[side]->count; skip[side]--)
                add_item(damage, canvases[side], batches[side], next[side]++);
            next[side] += matched;
        }
    }
}

void damage_add_changes(Damage *damage, const Canvas *before, const Canvas *after)
{
    const size_t state = offsetof(Batch, clip);
    for (int i = 0; i < int_max(before->batch_count, after->batch_count); i++) {
        const Batch *batches[] = {&before->batches[i], &after->batches[i]};
        bool alike = i < before->batch_count && i < after->batch_count &&
                     batches[0]->kind == batches[1]->kind &&
                     memcmp((const char *)batches[0] + state, (const char *)batches[1] + state,
                            sizeof(Batch) - state) == 0;
        if (alike) {
            add_differences(damage, (const Canvas *[]){before, after}, batches);
        } else {
            add_batch(damage, before, i);
            add_batch(damage, after, i);
        }
    }
}
