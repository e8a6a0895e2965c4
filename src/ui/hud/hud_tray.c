/* The tray from which a mouse or a finger picks how the piece lies. */
#include "ui/hud/hud.h"
#include "view/draw2d.h"
#include "well/bot/aim.h"

/* The one that a hint or a lesson calls for has a border of the hint's colour. */
static void draw_choice(const Hud *hud, Rect box, const Orientation *orientation, bool chosen,
                        bool wanted)
{
    const Piece *piece = &hud->context.game->piece;
    const Theme *theme = hud->layout->theme;
    float u = hud->layout->unit;
    if (wanted) {
        draw2d_round_rect(&hud->layout->lists->still, rect_inset(box, 0.5F * u), 10 * u,
                          theme->hint);
        draw2d_round_rect(&hud->layout->lists->still, rect_inset(box, 2.5F * u), 8 * u,
                          theme->panel);
    }
    hud_pressable(hud, box, ACTION_CHOOSE_LIE, orientation_index(orientation), chosen);
    hud->miniatures->at[hud->miniatures->count++] =
        (Miniature){aim_cells(piece, orientation), rect_inset(box, 4 * u), 18,
                    theme_piece(theme, piece->shape)};
}

/* Only in a column: a band has no room. */
static void draw_caption(const Hud *hud, Rect over, int columns, const char *caption)
{
    float u = hud->layout->unit;
    if (columns < MAX_LIES)
        text_draw(&hud->layout->lists->still, at(over.x + 3 * u, over.y - 0.4F * TRAY_CAPTION * u),
                  layout_type(hud->layout, TYPE_CAPTION, ALIGN_LEFT), caption);
}

void hud_tray(const Hud *hud, Rect lies, int columns, Rect spins)
{
    const Game *game = hud->context.game;
    if (!game_has_piece(game) || game->climber.steered) return;
    const Piece *piece = &game->piece;
    const WellView *view = &hud->slot->view;
    bool (*same)(const Cells *, const Cells *) =
        hud->style->two_sided ? aim_same_lie : aim_same_but_for_spin;
    Cells now = piece_cells(piece);
    bool marked = view->hint.count == now.count && !view->hint_is_past;
    bool needs_tip = marked && !same(&now, &view->hint);

    Orientation choices[MAX_LIES];
    int count = aim_lies(piece, choices);
    draw_caption(hud, lies, columns, hud->style->two_sided ? "TURN" : "TIP");
    for (int i = 0; i < count; i++) {
        Cells cells = aim_cells(piece, &choices[i]);
        bool chosen = same(&cells, &now);
        draw_choice(hud, rect_cell(lies, columns, MAX_LIES / columns, i),
                    chosen ? &piece->pose.orientation : &choices[i], chosen,
                    needs_tip && same(&cells, &view->hint));
    }
    count = aim_spins(piece, choices);
    if (count) draw_caption(hud, spins, columns, "SPIN");
    for (int i = 0; i < count; i++) {
        Cells cells = aim_cells(piece, &choices[i]);
        draw_choice(hud, rect_cell(spins, MAX_SPINS, 1, i), &choices[i], false,
                    marked && aim_same_lie(&cells, &view->hint));
    }
}
