/* A slim gauge of the whole well, for the close view: the stack, the piece at its true height, the
 * rim, and the rubble that is coming. */
#include "ui/hud/hud.h"
#include "view/draw2d.h"

enum { ABOVE_RIM = 2 };

static float layer_fill(const Grid *grid, int y)
{
    int cubes = 0;
    for (int i = 0; i < grid->size.x * grid->size.z; i++)
        cubes += grid_filled(grid, (Cell){i % grid->size.x, y, i / grid->size.x});
    return (float)cubes / (float)(grid->size.x * grid->size.z);
}

void hud_gauge(const Hud *hud, Rect area)
{
    const Game *game = hud->context.game;
    const Theme *theme = hud->layout->theme;
    Canvas *canvas = &hud->layout->lists->still;
    float u = hud->layout->unit;
    float opacity = hud->slot->view.camera.now.closeness;
    if (opacity == 0) return;
    int rim = game->rules.well.y;
    float step = floorf(fminf(area.h / (float)(rim + ABOVE_RIM), 30 * u));
    float foot = rintf(area.y + area.h);
    float left = rintf(area.x + 8 * u);
    float width = rintf(12 * u);
    float seam = fmaxf(rintf(fminf(2 * u, step / 6)), 1);

    TextStyle caption = layout_type(hud->layout, TYPE_CAPTION, ALIGN_CENTRE);
    caption.size *= 0.8F;
    caption.spacing = 0;
    caption.colour = colour_faded(caption.colour, opacity);
    text_draw(canvas, at(left + width / 2, foot - (float)(rim + ABOVE_RIM) * step - 10 * u),
              caption, "WELL");

    /* Each layer is as wide as it is full. */
    for (int y = 0; y < rim; y++) {
        Rect row = {left, foot - (float)(y + 1) * step + seam, width, step - seam};
        draw2d_rect(canvas, row,
                    colour_faded(colour_mix(theme->panel, theme->grid, 0.12F), opacity));
        float fill = layer_fill(&game->grid, y);
        row.w = fmaxf(rintf(fill * width), 2);
        if (fill > 0) draw2d_rect(canvas, row, colour_faded(theme_layer(theme, y), opacity));
    }
    int due = rubble_due(&game->rubble, game->tick);
    for (int y = 0; y < int_min(rubble_pending(&game->rubble), rim); y++)
        draw2d_rect(
            canvas,
            (Rect){left + width + 2 * u, foot - (float)(y + 1) * step + seam, 5 * u, step - seam},
            colour_faded(theme->warning, opacity * (y < due ? 1 : 0.55F)));
    Colour rim_colour =
        colour_mix(theme->text_dim, theme->warning, progress(stack_danger(game), 0, 0.5F));
    draw2d_rect(canvas,
                (Rect){left - 5 * u, foot - (float)rim * step - 2 * u, width + 10 * u, 2 * u},
                colour_faded(rim_colour, opacity));
    if (!game_has_piece(game)) return;

    Cells cells = piece_cells(&game->piece);
    Box box = cells_box(&cells);
    float top = (float)int_min(box.max.y + 1, rim + ABOVE_RIM);
    float bottom = fminf((float)box.min.y, top - 1);
    draw2d_round_rect(canvas,
                      (Rect){left - 2 * u, foot - top * step + seam, width + 4 * u,
                             (top - bottom) * step - seam - 1},
                      4 * u, colour_faded(theme_piece(theme, game->piece.shape), opacity));
}
