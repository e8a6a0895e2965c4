#include "ui/widgets/toasts.h"

#include "view/draw2d.h"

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

/* In the bottom right corner, where they cover neither a menu nor a new piece. */
void toasts_draw(const Toasts *toasts, const Layout *layout)
{
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    TextStyle style = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    style.colour = layout->theme->text;
    style.max_width = fminf(layout->content.w / 3, 400 * u);
    float bottom = layout->content.h - 20 * u;
    for (int i = toasts->count - 1; i >= 0; i--) {
        const char *text = toasts->at[i].text;
        float width = fminf(text_width(canvas->font, style, text), style.max_width) + 36 * u;
        float height = text_wrap(NULL, canvas->font, at(0, 0), style, text) + 20 * u;
        Rect card = {layout->content.x + layout->content.w - 20 * u - width, bottom - height, width,
                     height};
        draw2d_round_rect(canvas, card, 10 * u,
                          colour_mix(layout->theme->panel, layout->theme->grid, 0.18F));
        draw2d_round_rect(canvas,
                          (Rect){card.x + 9 * u, card.y + 10 * u, 3.5F * u, card.h - 20 * u}, 2 * u,
                          toasts->at[i].problem ? layout->theme->warning : layout->theme->accent);
        text_wrap(canvas, canvas->font, at(card.x + 22 * u, card.y + 20 * u), style, text);
        bottom = card.y - 8 * u;
    }
}
