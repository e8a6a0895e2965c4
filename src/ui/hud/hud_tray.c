/* The tray from which a mouse or a finger picks how the piece lies. */
#include "ui/hud/parts.h"
#include "ui/players/pointer_control.h"
#include "view/draw/draw2d.h"
#include "well/bot/help/aim.h"

/* The one that a hint or a lesson calls for has a border of the hint's colour. */
static void draw_choice(const Hud *hud, Rect box, const Orientation *orientation, bool chosen,
                        bool wanted)
{
    const Piece *piece = &game_seat(hud->context.game)->piece;
    const Theme *theme = hud->layout->theme;
    Canvas *canvas = &hud->layout->lists->still;
    float u = hud->layout->unit;
    if (wanted) {
        draw2d_round_rect(canvas, rect_inset(box, 0.5F * u), 10 * u, theme->hint);
        draw2d_round_rect(canvas, rect_inset(box, 3 * u), 8 * u, theme->panel);
    }
    hud_pressable(hud, canvas,
                  (Hotspot){box, ACTION_CHOOSE_LIE, -1, orientation_index(orientation)}, chosen);
    hud_add_miniature(hud, (Miniature){aim_cells(piece, orientation), rect_inset(box, 5 * u), 20,
                                       .colour = well_view_piece_colour(
                                           &hud->slot->view, hud->context.game, piece->shape)});
}

static void draw_caption(const Hud *hud, const Tray *tray, Rect over, const char *caption)
{
    float u = hud->layout->unit;
    if (tray->captioned)
        text_draw(&hud->layout->lists->still, at(over.x + 6 * u, over.y - 0.45F * CAPTION * u),
                  layout_type(hud->layout, TYPE_CAPTION, ALIGN_LEFT), caption);
}

/* The place that is marked for this piece, or NULL. */
static const Cells *marked_place(const Hud *hud, const Cells *now)
{
    const WellView *view = &hud->slot->view;
    return view->hint.count == now->count && !view->hint_is_past ? &view->hint : NULL;
}

static void draw_lies(const Hud *hud, const Tray *tray, const Cells *now)
{
    const Piece *piece = &game_seat(hud->context.game)->piece;
    bool flat = hud->style->two_sided;
    bool (*same)(const Cells *, const Cells *) = flat ? aim_same_lie : aim_same_but_for_spin;
    const Cells *marked = marked_place(hud, now);
    bool needed = marked && !same(now, marked);
    Orientation choices[MAX_LIES];
    int count = aim_lies(piece, choices);
    if (count == 1 &&
        hud_write_if_it_fits(hud, tray->lies,
                             flat ? "Turning changes nothing" : "Tipping changes nothing"))
        return;
    if (tray->columns == 1) {
        Orientation next = orientation_from_index(pointer_control_next_lie(hud->context.game));
        draw_choice(hud, tray->lies, &next, false, needed);
        return;
    }
    for (int i = 0; i < count; i++) {
        Cells cells = aim_cells(piece, &choices[i]);
        bool chosen = same(&cells, now);
        draw_choice(hud, rect_cell(tray->lies, tray->columns, MAX_LIES / tray->columns, i),
                    chosen ? &piece->pose.orientation : &choices[i], chosen,
                    needed && same(&cells, marked));
    }
}

static void draw_turns(const Hud *hud, const Tray *tray, const Cells *now)
{
    const Piece *piece = &game_seat(hud->context.game)->piece;
    const Cells *marked = marked_place(hud, now);
    Orientation choices[MAX_SPINS];
    int count = aim_spins(piece, choices);
    if (count == 0) {
        hud_write_if_it_fits(hud, tray->turns, "Turning changes nothing");
        return;
    }
    if (tray->columns == 1) {
        draw_choice(hud, tray->turns, choices, false,
                    marked && aim_same_but_for_spin(now, marked) && !aim_same_lie(now, marked));
        return;
    }
    for (int i = 0; i < count; i++) {
        Cells cells = aim_cells(piece, &choices[i]);
        draw_choice(hud, rect_cell(tray->turns, MAX_SPINS, 1, i), &choices[i], false,
                    marked && aim_same_lie(&cells, marked));
    }
}

/* A lesson shows only the parts that have been taught. */
void hud_tray(const Hud *hud, const Tray *tray)
{
    const Game *game = hud->context.game;
    bool flat = hud->style->two_sided;
    bool has_lies = !(hud->status.untaught & TEACH_TIP);
    bool has_turns = !(hud->status.untaught & TEACH_SPIN) && !flat;
    if (!has_lies && !has_turns) return;
    Rect panel = tray->panel;
    if (!has_lies && tray->columns > 1) rect_cut_top(&panel, tray->lies.y + tray->lies.h - panel.y);
    frame_draw_panel(hud->ui_frame, panel);
    if (has_lies) draw_caption(hud, tray, tray->lies, flat ? "Turn" : "Tip over");
    if (has_turns) draw_caption(hud, tray, tray->turns, "Turn");
    if (!hud->context.shows_piece || game->climber.steered) return;
    Cells now = piece_cells(&game_seat(game)->piece);
    if (has_lies) draw_lies(hud, tray, &now);
    if (has_turns) draw_turns(hud, tray, &now);
}
