#include "ui/widgets/scroller.h"

#include "base/numbers.h"
#include "view/draw/draw2d.h"

static const float SLACK = 0.5F; /* pixels, for sums that are rounded */

static float row_height(UiFrame *frame, const Rows *rows, int row, float width)
{
    bool was_muted = frame_mute(frame, true);
    float height = rows->draw(frame, rows->context, row, (Rect){.w = width});
    frame_mute(frame, was_muted);
    return height;
}

/* The height of that row and those after it. It stops counting once that exceeds `most`. */
static float height_from(UiFrame *frame, const Rows *rows, int row, float width, float most)
{
    float height = 0;
    for (; row < rows->count && height <= most; row++)
        height += row_height(frame, rows, row, width);
    return height;
}

float scroller_height(UiFrame *frame, const Rows *rows, float width, float most)
{
    return fminf(height_from(frame, rows, 0, width, most), most);
}

static void carry_up(UiFrame *frame, const Rows *rows, float width, Scroll *scroll)
{
    while (scroll->offset < 0 && scroll->row > 0)
        scroll->offset += row_height(frame, rows, --scroll->row, width);
    scroll->offset = fmaxf(scroll->offset, 0);
}

/* Brings the offset into its row, and the view inside the list. */
static void settle(UiFrame *frame, const Rows *rows, Rect view, Scroll *scroll)
{
    scroll->row = int_clamp(scroll->row, 0, rows->count - 1);
    carry_up(frame, rows, view.w, scroll);
    for (; scroll->row < rows->count - 1 && scroll->offset > 0; scroll->row++) {
        float height = row_height(frame, rows, scroll->row, view.w);
        if (scroll->offset < height) break;
        scroll->offset -= height;
    }
    float bottom = scroll->offset + view.h;
    float beyond = height_from(frame, rows, scroll->row, view.w, bottom + SLACK) - bottom;
    scroll->offset += fminf(beyond, 0);
    carry_up(frame, rows, view.w, scroll);
    scroll->more_above = scroll->row > 0 || scroll->offset > SLACK;
    scroll->more_below = beyond > SLACK;
}

/* A little of what lies beyond the focus is shown too. */
static void reveal(UiFrame *frame, const Rows *rows, Rect view, Scroll *scroll)
{
    int row = rows->focused;
    frame->focus = (Rect){0};
    float height = row_height(frame, rows, row, view.w);
    Rect focus = frame->focus.w > 0 ? frame->focus : (Rect){.h = height};
    float lead = glm_clamp((view.h - focus.h) / 2, 0, 36 * frame->layout.unit);
    float top = -scroll->offset;
    for (int i = scroll->row; i < row && top <= view.h; i++)
        top += row_height(frame, rows, i, view.w);
    if (row < scroll->row || top + focus.y < lead || focus.h > view.h)
        scroll->offset = focus.y - lead;
    else if (top + focus.y + focus.h > view.h - lead)
        scroll->offset = focus.y + focus.h + lead - view.h;
    else
        return;
    scroll->row = row;
    settle(frame, rows, view, scroll);
}

/* The rows out of view are taken to be as tall as those in it. */
static void draw_bar(UiFrame *frame, Rect view, float above, float total)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    Rect track = {view.x + view.w + u, view.y + 4 * u, 4 * u, view.h - 8 * u};
    float length = fmaxf(track.h * fminf(view.h / total, 0.95F), 16 * u);
    float share = frame->scroll.more_below ? glm_clamp_zo(above / fmaxf(total - view.h, 1)) : 1;
    draw2d_round_rect(canvas, track, 2 * u, colour_faded(layout->theme->text_dim, 0.15F));
    draw2d_round_rect(canvas,
                      (Rect){track.x, track.y + share * (track.h - length), track.w, length}, 2 * u,
                      colour_faded(layout->theme->text_dim, 0.8F));
    frame->scroll_ratio = total / view.h;
    Rect handle = {view.x + view.w, view.y, layout->target, view.h};
    if (!frame_is_touched(frame) && handle.x + handle.w <= layout->window.w)
        frame_add_hotspot(frame, (Hotspot){handle, ACTION_SCROLL, -1, 0});
}

void scroller_draw(UiFrame *frame, const Rows *rows, Rect view)
{
    if (rows->count == 0) return;
    Scroll *scroll = &frame->scroll;
    scroll->view_height = view.h;
    settle(frame, rows, view, scroll);
    bool scrolls = scroll->more_above || scroll->more_below;
    if (scrolls && !scroll->free && rows->focused >= 0) reveal(frame, rows, view, scroll);

    if (scrolls) {
        frame->scroll_view = view;
        frame_clip(frame, rect_pad(view, -4 * frame->layout.unit, 0));
    }
    Rect room = {view.x, view.y - rintf(scroll->offset), view.w, 0};
    float top = room.y;
    int row = scroll->row;
    while (row < rows->count && (room.y < view.y + view.h || !scrolls))
        room.y += rows->draw(frame, rows->context, row++, room);
    if (!scrolls) return;
    frame_clip(frame, frame->layout.window);
    float each = (room.y - top) / (float)(row - scroll->row);
    draw_bar(frame, view, each * (float)scroll->row + scroll->offset, each * (float)rows->count);
}
