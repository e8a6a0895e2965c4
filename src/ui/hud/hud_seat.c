/* A player's card in Versus: their mascot, name and wins, whom they attack, and who attacks them.
 */
#include "ui/hud/parts.h"
#include "ui/hud/seat_marks.h"
#include "ui/players/visit.h"
#include "view/draw/draw2d.h"

/* In units. */
static const float ROW = 26, WINS_ROW = 20, TALLEST_MASCOT = 104, LEAST_MASCOT = 36, PADDING = 4;

static Mascot mascot_of(const MatchView *view, int player)
{
    return party_show_mascot(&view->party, &view->match, player, view->slots[player].view.in_danger,
                             view->services->settings.view.reduced_motion);
}

static Colour colour_of(const Hud *hud, int player)
{
    return player_colour(hud->view->match.referee->terms.colours[player]);
}

/* Players who are out and have come to visit stand beside it, smaller. */
void hud_mascots(const UiFrame *frame, const MatchView *view, int player, Rect box)
{
    const PartyShow *show = &view->party;
    Canvas *canvas = &frame->layout.lists->live;
    float height = fminf(fminf(box.h, TALLEST_MASCOT * frame->layout.unit), 1.1F * box.w);
    Point foot = at(rect_middle(box).x, box.y + box.h - 0.04F * height);
    if (show->seats[player].visiting == player)
        mascot_draw(canvas, mascot_of(view, player), foot, height);
    for (int other = 0, visitors = 0; other < view->slot_count; other++) {
        if (other == player || show->seats[other].visiting != player) continue;
        float aside = fmaxf(fminf(0.55F * height, 0.4F * box.w), 0.3F * height) *
                      (visitors++ % 2 ? -1.0F : 1.0F);
        mascot_draw(canvas, mascot_of(view, other), at(foot.x + aside, foot.y), 0.7F * height);
    }
}

/* An arrow in the player's colour, to the name of their target in its own. */
static void draw_target(const Hud *hud, Rect row, bool shows_control)
{
    const Layout *layout = hud->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    const SeatShow *seat = &hud->view->party.seats[hud->player];
    const char *name = player_label(hud->view, seat->target);
    float y = rect_middle(row).y;
    if (shows_control) {
        Prompts prompts = hud->prompts;
        prompts.height = fminf(prompts.height, row.h);
        float width = prompt_actions(&prompts, NULL, at(0, 0), ACTION_TARGET, 1);
        if (row.w - width - 33 * u >=
            text_width(canvas->font, layout_type(layout, TYPE_SMALL, ALIGN_LEFT), name)) {
            prompt_actions(&prompts, canvas, at(rect_cut_right(&row, width).x, y), ACTION_TARGET,
                           1);
            rect_cut_right(&row, 3 * u);
        }
    }
    Rect arrow = rect_cut_left(&row, 24 * u);
    Point tail = at(arrow.x + 2 * u, y);
    draw2d_line(canvas, tail, at(arrow.x + 14 * u, y), 5 * u, colour_of(hud, hud->player));
    draw2d_arrowhead(canvas, tail, at(arrow.x + 22 * u, y), 13 * u, colour_of(hud, hud->player));
    Colour colour = colour_mix(COLOUR_WHITE, colour_of(hud, seat->target),
                               progress(seat->target_seconds, 0, 0.4F));
    TextStyle style = layout_tinted(layout, TYPE_SMALL, ALIGN_LEFT, colour);
    style.max_width = row.w - 3 * u;
    style.may_cut = true;
    text_draw(canvas, at(row.x + 3 * u, y), style, name);
}

static void draw_partner(const Hud *hud, Rect row, int partner)
{
    const MatchView *view = hud->view;
    char text[2 * PLAYER_NAME_SIZE];
    bool you = view->role == ROLE_PLAYED &&
               players_is_you(view->match.plan.players, view->slot_count, partner);
    SET_TEXT(text, you ? "With you" : "With %s", player_label(view, partner));
    TextStyle style = layout_tinted(hud->layout, TYPE_SMALL, ALIGN_CENTRE, colour_of(hud, partner));
    style.max_width = row.w;
    style.may_cut = true;
    text_draw(&hud->layout->lists->live, rect_middle(row), style, text);
}

/* In a race: how many of its layers the well has cleared. */
static void draw_progress(const Hud *hud, Rect row)
{
    const Game *game = hud->view->match.games[hud->player];
    char text[2 * NUMBER_TEXT_SIZE];
    TextStyle style =
        layout_tinted(hud->layout, TYPE_SMALL, ALIGN_CENTRE, hud->layout->theme->text);
    int goal = game->rules.goal.amount;
    int cleared = int_min(game->scoring.layers, goal);
    SET_TEXT(text, "%d of %d layers", cleared, goal);
    if (text_width(&hud->layout->lists->font, style, text) > row.w)
        SET_TEXT(text, "%d/%d", cleared, goal);
    text_draw(&hud->layout->lists->live, rect_middle(row), style, text);
}

/* For a moment it shows what an online player has said. In a race it has a bar of their progress.
 */
static void draw_plate(const Hud *hud, Rect plate)
{
    const Layout *layout = hud->layout;
    const Match *match = &hud->view->match;
    const MemberState *member = visit_member_at(hud->view, hud->player);
    const char *remark = member ? visit_remark(hud->view->services, member->id) : NULL;
    seat_draw_plate(layout, &layout->lists->live, plate,
                    remark ? COLOUR_WHITE : colour_of(hud, hud->player),
                    remark ? remark : hud_name(hud));
    if (!match->referee->terms.race) return;
    const Game *game = match->games[hud->player];
    Rect bar = rect_pad(rect_cut_bottom(&plate, 5 * layout->unit), 6 * layout->unit, layout->unit);
    bar.w *= progress((float)game->scoring.layers, 0, (float)game->rules.goal.amount);
    draw2d_rect(&layout->lists->live, bar, layout->theme->sky_top);
}

/* Takes a row's height from what is spare, if it is wanted and there is enough. */
static bool has_room(bool wanted, float *spare, float height)
{
    if (!wanted || *spare < height) return false;
    *spare -= height;
    return true;
}

Rect hud_seat(const Hud *hud, Rect room)
{
    const Layout *layout = hud->layout;
    const Match *match = &hud->view->match;
    const Referee *referee = match->referee;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    bool playing = !referee->wells[hud->player].out && !referee_finished(referee);
    bool upright = room.h >= 0.75F * room.w;
    float spare = room.h - (SEAT_PLATE + 2 * PADDING) * u;
    if (spare < 0 || room.w < 56 * u) return (Rect){0};
    int partner = well_set_first(round_team_of(&referee->terms, hud->player) & ~(1 << hud->player));
    bool wide = room.w >= 84 * u;
    bool race = referee->terms.race;
    bool has_progress = has_room(race, &spare, ROW * u);
    bool has_target =
        has_room(referee->terms.wells > 2 && !race && playing && wide, &spare, ROW * u);
    bool has_partner = has_room(partner >= 0 && wide, &spare, WINS_ROW * u);
    bool has_wins = has_room(referee->terms.wins_needed > 1, &spare, WINS_ROW * u);

    rect_cut_top(&room, fmaxf(spare - TALLEST_MASCOT * u, 0));
    spare = fminf(spare, TALLEST_MASCOT * u);
    Rect taken = room;
    Rect picture =
        upright ? rect_cut_top(&room, spare)
                : rect_cut_left(&room, room.w >= 150 * u ? fminf(0.8F * room.h, 0.3F * room.w) : 0);
    if (!upright) rect_cut_top(&room, spare);
    frame_draw_panel(hud->ui_frame, room);
    Rect inside = rect_inset(room, PADDING * u);
    draw_plate(hud, rect_cut_top(&inside, SEAT_PLATE * u));
    if (has_progress) draw_progress(hud, rect_cut_top(&inside, ROW * u));
    if (has_partner) draw_partner(hud, rect_cut_top(&inside, WINS_ROW * u), partner);
    if (has_wins)
        seat_draw_wins(layout, canvas, rect_cut_top(&inside, WINS_ROW * u),
                       series_score(referee).wins[hud->player], referee->terms.wins_needed,
                       colour_of(hud, hud->player));
    if (has_target)
        draw_target(hud, rect_pad(inside, 2 * u, 0),
                    hud->is_steered && !hud->pointer &&
                        layer_mask_count((LayerMask)referee_targets(referee, hud->player)) > 1);
    if (picture.w >= 0.8F * LEAST_MASCOT * u && picture.h >= LEAST_MASCOT * u)
        hud->mascot_boxes[hud->player] = picture;
    return taken;
}
