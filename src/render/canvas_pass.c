#include "render/canvas_pass.h"

#include "base/memory.h"
#include "render/damage.h"

#include <string.h>

/* Plain quads have a shader of their own, which costs a software renderer far less. */
static void draw_quads(Painter *painter, const SceneView *view, const Vertex *quads)
{
    bool plain = true;
    for (int i = 0; i < arrlen(quads) && plain; i += 4) plain = quad_is_plain(quads + i);
    painter_use(painter, PROGRAM_QUAD, plain ? 0 : WITH_DETAIL, view);
    painter_quads(painter, quads, arrlenu(quads) / 4);
}

static bool cube_shows(const SceneView *view, const Covers *skipped, const Cube *cube)
{
    Rect bounds = bounds_of_cubes(view, cube, 1);
    Point ends[] = {at(bounds.x, bounds.y), at(bounds.x + bounds.w, bounds.y + bounds.h)};
    return bounds.w > 0 && !covers_hold(skipped, ends, 2);
}

static bool quad_shows(const SceneView *view, const Covers *skipped, const Vertex v[4])
{
    return rect_overlap(bounds_of_quad(v), view->clip).w > 0 &&
           !covers_hold(skipped, (Point[]){v[0].at, v[1].at, v[2].at, v[3].at}, 4);
}

void canvas_pass_draw(Painter *painter, const Canvas *canvas, const Covers *skipped,
                      Vertex **scratch)
{
    for (const Batch *batch = canvas->batches; batch < canvas->batches + canvas->batch_count;
         batch++) {
        SceneView view = {batch->projection, rect_overlap(batch->clip, painter->part),
                          .fine_line = 0.7F};
        int first = batch->first;
        int end = first + batch->count;
        if (batch->kind == BATCH_QUADS) {
            ARRAY_CLEAR(*scratch);
            for (int i = first; i < end; i++)
                if (quad_shows(&view, skipped, &canvas->vertices[4 * i]))
                    memcpy(arraddnptr(*scratch, 4), &canvas->vertices[4 * i], 4 * sizeof(Vertex));
            if (arrlen(*scratch) > 0) draw_quads(painter, &view, *scratch);
            continue;
        }
        while (first < end && !cube_shows(&view, skipped, &canvas->cubes[first])) first++;
        while (first < end && !cube_shows(&view, skipped, &canvas->cubes[end - 1])) end--;
        if (first == end) continue;
        painter_use(painter, PROGRAM_CUBE, WITH_GLASS, &view);
        painter_cubes(painter, &canvas->cubes[first], (size_t)(end - first));
    }
}
