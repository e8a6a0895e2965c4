#include "ui/widgets/toasts.h"

#include "view/draw/draw2d.h"

#include <stdio.h>
#include <string.h>

static void take_out(Toasts *toasts, int index)
{
    toasts->count--;
    memmove(&toasts->at[index], &toasts->at[index + 1],
            (size_t)(toasts->count - index) * sizeof *toasts->at);
}

void toasts_add(Toasts *toasts, bool problem, const char *text)
{
    for (int i = toasts->count - 1; i >= 0; i--)
        if (strncmp(toasts->at[i].text, text, TOAST_SIZE - 1) == 0) take_out(toasts, i);
    if (toasts->count == MAX_TOASTS) take_out(toasts, 0);
    int index = toasts->count++;
    snprintf(toasts->at[index].text, TOAST_SIZE, "%s", text);
    toasts->at[index].problem = problem;
    toasts->at[index].seconds_left =
        (problem ? 6.0F : 2.0F) + (float)strlen(toasts->at[index].text) / 40;
}

void toasts_update(Toasts *toasts, float seconds)
{
    for (int i = toasts->count - 1; i >= 0; i--) {
        toasts->at[i].seconds_left -= seconds;
        if (toasts->at[i].seconds_left <= 0) take_out(toasts, i);
    }
}

/* In the bottom right corner, where they cover neither a menu nor a new piece. With a mouse or
 * touch that corner has buttons, so the toasts go at the top. */
void toasts_draw(const Toasts *toasts, const Layout *layout, bool at_top)
{
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    style.colour = layout->theme->text;
    style.may_cut = true; /* a path may be longer than a line */
    Rect room = rect_inset(layout->content, layout_margin(layout));
    float widest = fminf(room.w, 440 * u) - 36 * u;
    for (int i = toasts->count - 1; i >= 0; i--) {
        const char *text = toasts->at[i].text;
        float width = fminf(text_width(canvas->font, style, text), widest);
        float height = text_height(canvas->font, width, style, text) + 20 * u;
        if (height > room.h && i < toasts->count - 1) break;
        Rect row = at_top ? rect_cut_top(&room, height) : rect_cut_bottom(&room, height);
        Rect card =
            at_top ? rect_narrowed(row, width + 36 * u) : rect_cut_right(&row, width + 36 * u);
        (at_top ? rect_cut_top : rect_cut_bottom)(&room, 8 * u);
        draw2d_round_rect(canvas, card, 10 * u,
                          colour_mix(layout->theme->panel, layout->theme->grid, 0.18F));
        draw2d_round_rect(canvas,
                          (Rect){card.x + 9 * u, card.y + 10 * u, 3.5F * u, card.h - 20 * u}, 2 * u,
                          toasts->at[i].problem ? layout->theme->warning : layout->theme->accent);
        text_wrap(canvas, (Rect){card.x + 22 * u, card.y + 10 * u, width, 0}, style, text);
    }
}
