#include "ui/screens/qr_code.h"

#include <math.h>

enum { MARGIN = 3 }; /* in modules */

float qr_code_side(const QrLink *link, float wanted)
{
    float modules = (float)(link->side + 2 * MARGIN);
    return link->side ? modules * fmaxf(floorf(wanted / modules + 0.4F), 1) : 0;
}

/* A row's dark modules are drawn in runs. */
void qr_code_draw(Canvas *canvas, const QrLink *link, Rect room)
{
    if (!link->side) return;
    Rect box = {rintf(room.x), rintf(room.y), room.w, room.w};
    float module = rintf(box.w / (float)(link->side + 2 * MARGIN));
    draw2d_round_rect(canvas, box, 0.05F * box.w, COLOUR_WHITE);
    for (int y = 0; y < link->side; y++) {
        for (int x = 0, run = 0; x <= link->side; x++) {
            bool dark = qr_link_is_dark(link, x, y);
            if (run && !dark)
                draw2d_rect(canvas,
                            (Rect){box.x + module * (float)(MARGIN + x - run),
                                   box.y + module * (float)(MARGIN + y), module * (float)run,
                                   module},
                            (Colour){0, 0, 0, 255});
            run = dark ? run + 1 : 0;
        }
    }
}
