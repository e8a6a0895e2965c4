/* What each turn button would make of the piece. They lie as the keys do, Q W E over A S D, which
 * is also how a pad's bumpers and face buttons lie. */
#include "ui/hud/hud_layout.h"
#include "view/draw/draw2d.h"

static const Action TURNS[2][3] = {
    {ACTION_SPIN_ANTICLOCKWISE, ACTION_TIP_AWAY, ACTION_SPIN_CLOCKWISE},
    {ACTION_TIP_LEFT, ACTION_TIP_NEARER, ACTION_TIP_RIGHT},
};

/* A straight arrow for the way that the piece's top rolls, or a round one for a spin. */
static void draw_arrow(const Hud *hud, Point centre, Cell axis, Colour colour)
{
    Canvas *canvas = &hud->layout->lists->still;
    float u = hud->layout->unit;
    if (axis.y != 0) {
        float way = (axis.y > 0) != hud->slot->steering.below ? -1 : 1;
        float end = -GLM_PI_2f + way * 0.1F;
        draw2d_arc(canvas, centre, 5 * u, end - way * 4.2F, end, 1.6F * u, colour);
        draw2d_arrowhead(canvas, at(centre.x, centre.y - 5 * u),
                         at(centre.x + way * 5.5F * u, centre.y - 5 * u), 5.5F * u, colour);
        return;
    }
    Cell roll = cell_cross(axis, CELL_UP);
    float x = (float)cell_dot(roll, hud->frame.x) * 6.5F * u;
    float y = (float)cell_dot(roll, hud->frame.z) * 6.5F * u;
    draw2d_line(canvas, at(centre.x - x, centre.y - y), at(centre.x + x / 5, centre.y + y / 5),
                1.6F * u, colour);
    draw2d_arrowhead(canvas, centre, at(centre.x + x, centre.y + y), 6 * u, colour);
}

static void draw_turn(const Hud *hud, Rect box, Action action, float opacity)
{
    /* One button or none: the Easy layout is meant to show only its two tips. */
    Control control = bindings_control(hud->prompts.bindings, hud->prompts.kind, action);
    if (control == CONTROL_NONE || (hud->prompts.kind == GAMEPAD && control >= WITH_BACK)) return;

    const Game *game = hud->context.game;
    const Theme *theme = hud->layout->theme;
    float u = hud->layout->unit;
    Cell axis = command_vector(steering_command(&hud->slot->steering, hud->scheme, game, action));
    Prompts prompts = hud->prompts;
    prompts.opacity = opacity;
    float width = prompt_actions(&prompts, NULL, at(0, 0), action, 1);
    bool has_arrow = width + 17 * u < box.w;
    Point left = at(box.x + (box.w - width - (has_arrow ? 16 * u : 0)) / 2, box.y + box.h - 15 * u);
    if (width < box.w) prompt_actions(&prompts, &hud->layout->lists->still, left, action, 1);
    if (has_arrow)
        draw_arrow(hud, at(left.x + width + 10 * u, left.y), axis,
                   colour_faded(theme->accent, 0.85F * opacity));
    if (!hud->context.shows_piece) return;

    Cells turned = *shape_cells(game_seat(game)->piece.shape);
    Orientation orientation = orientation_turned(&game_seat(game)->piece.pose.orientation, axis);
    for (int i = 0; i < turned.count; i++)
        turned.at[i] = orientation_apply(&orientation, turned.at[i]);
    box.h -= 28 * u;
    hud_add_miniature(
        hud, (Miniature){turned, rect_inset(box, 2 * u), 20,
                         .colour = colour_mix(theme->panel,
                                              well_view_piece_colour(&hud->slot->view, game,
                                                                     game_seat(game)->piece.shape),
                                              opacity)});
}

void hud_turn_guide(const Hud *hud, Rect *room)
{
    float u = hud->layout->unit;
    if (room->h < TURN_GUIDE_HEIGHT * u - 1) return;
    float opacity =
        fmaxf(hud_reminder_opacity(hud, GROUP_TIP), hud_reminder_opacity(hud, GROUP_SPIN));
    Rect card = rect_cut_bottom(room, TURN_GUIDE_HEIGHT * u);
    rect_cut_bottom(room, hud_gap(hud->layout));
    frame_draw_panel(hud->ui_frame, card);
    for (int i = 0; i < 6; i++)
        draw_turn(hud, rect_cell(rect_inset(card, 3 * u), 3, 2, i), TURNS[i / 3][i % 3], opacity);
}
