#include "render/covers.h"

#include "render/damage.h"

/* The quad's rectangle, if it is an opaque one from draw2d_rect. */
static Rect opaque_rect(const Vertex v[4])
{
    bool upright = v[0].at.y == v[1].at.y && v[1].at.x == v[2].at.x && v[2].at.y == v[3].at.y &&
                   v[3].at.x == v[0].at.x;
    if (!upright || !quad_is_plain(v) || v[0].colour.a < 255 || v[2].colour.a < 255)
        return (Rect){0};
    return (Rect){v[0].at.x, v[0].at.y, v[2].at.x - v[0].at.x, v[2].at.y - v[0].at.y};
}

Covers covers_of(const Canvas *canvas, Rect window)
{
    static const float LEAST_SHARE = 0.004F; /* of the window; less is not worth caching */
    Covers covers = {0};
    for (const Batch *batch = canvas->batches; batch < canvas->batches + canvas->batch_count;
         batch++) {
        for (int i = 0; i < batch->count && batch->kind == BATCH_QUADS; i++) {
            Rect rect = opaque_rect(&canvas->vertices[4 * (batch->first + i)]);
            rect = rect_overlap(rect, rect_overlap(batch->clip, window));
            if (rect.w * rect.h > LEAST_SHARE * window.w * window.h && covers.count < MAX_COVERS)
                covers.at[covers.count++] = rect;
        }
    }
    return covers;
}

bool covers_hold(const Covers *covers, const Point *points, int count)
{
    for (const Rect *cover = covers->at; cover < covers->at + covers->count; cover++) {
        int held = 0;
        while (held < count &&
               rect_contains(rect_inset(*cover, -0.01F), points[held].x, points[held].y))
            held++;
        if (held == count) return true;
    }
    return false;
}
