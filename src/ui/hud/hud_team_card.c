/* What shows each player of a shared well who they are and how they stand: a card, and a tag. */
#include "ui/hud/parts.h"
#include "ui/hud/seat_marks.h"

static bool cells_overlap(const Cells *a, const Cells *b)
{
    for (int i = 0; i < a->count; i++)
        if (cells_contain(b, a->at[i])) return true;
    return false;
}

/* The seat whose ghost has a cell of this one's, or -1. */
static int find_rival_ghost(const Game *game)
{
    Cells ghost = game_ghost(game);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (seat == game->active || !seat_has_piece(&game->seats[seat])) continue;
        Cells other = game_ghost_of(game, seat);
        if (cells_overlap(&ghost, &other)) return seat;
    }
    return -1;
}

const char *hud_team_note(const Hud *hud, char text[ITEM_TEXT_SIZE])
{
    const Game *game = hud->view->match.games[hud->player];
    GoalKind goal = game->rules.goal.kind;
    if (game_seat(game)->phase == PHASE_WAITING)
        return game_is_roped(game) ? "Wait for the others" : "No room for your piece yet";
    if (!game_has_piece(game)) return NULL;
    if (game_drop_is_blocked(game)) return "A piece is in your way";
    int rival = find_rival_ghost(game);
    if (rival >= 0) {
        snprintf(text, ITEM_TEXT_SIZE, "Same place as %s", player_label(hud->view, rival));
        return text;
    }
    SeatSet dropped = teamwork_waiting(&game->teamwork, &game->rules, game->tick);
    if (goal == GOAL_TEAM_DROPS && dropped && !seat_set_has(dropped, game->active))
        return "Drop now!";
    if (goal == GOAL_RELAYS && seat_set_has(game->teamwork.finisher, game->active))
        return "Let a partner finish next";
    return goal == GOAL_TEAM_LAYERS &&
                   teamwork_wanting_layer(&game->paint, &game->grid, game->active) >= 0
               ? "The low layer needs you"
               : NULL;
}

static void draw_invitation(const Hud *hud, Rect box)
{
    frame_draw_panel(hud->ui_frame, box);
    hud_write_if_it_fits(hud, rect_inset(box, 4 * hud->layout->unit), "Press a button to join");
}

/* The next piece is large, and those after it small. Hold has a box of its own at the left. */
static void draw_pieces(const Hud *hud, Rect room)
{
    const Layout *layout = hud->layout;
    const Game *game = hud->context.game;
    const Hold *hold = &game_seat(game)->hold;
    TextStyle caption = layout_type(layout, TYPE_CAPTION, ALIGN_LEFT);
    bool captioned = room.h >= 2.5F * CAPTION * layout->unit;
    Rect held = rect_cut_left(&room, game->rules.hold ? 0.32F * room.w : 0);
    if (captioned && text_width(&layout->lists->font, caption, "Hold") <= held.w)
        layout_write(layout, &held, caption, "Hold");
    if (hold->shape != SHAPE_NONE) hud_add_piece(hud, hold->shape, held, 16, hold->used);

    Shape next[MAX_LISTED_PIECES];
    int count = int_min(game_next_pieces(game, next), room.h >= 50 * layout->unit ? 3 : 2);
    if (captioned && count) layout_write(layout, &room, caption, "Next");
    Rect later = rect_cut_right(&room, count > 1 ? 0.36F * room.w : 0);
    for (int i = 0; i < count; i++)
        hud_add_piece(hud, next[i], i ? rect_cell(later, 1, count - 1, i - 1) : room,
                      i ? 14.0F : 26.0F, false);
}

/* Under the pieces or, on a low card, in their place. Returns whether it took that. */
static bool draw_note(const Hud *hud, Rect *room)
{
    const Layout *layout = hud->layout;
    char text[ITEM_TEXT_SIZE];
    const char *note = NULL;
    TextStyle style = layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, layout->theme->text);
    bool fatal = hud->is_steered && forecast_drop(hud->context.game).fatal;
    if (fatal) style.colour = colour_mix(layout->theme->warning, COLOUR_WHITE, 0.25F);
    if (hud->is_steered) note = fatal ? "This drop ends the game" : hud_team_note(hud, text);
    float line = text_line_height(style);
    bool has_line = room->h >= 3.2F * line;
    Rect place = has_line ? rect_cut_bottom(room, line) : *room;
    if (!note || place.h < line || (!has_line && !fatal && game_has_piece(hud->context.game)))
        return false;
    style = layout_shrunk(layout, style, note, place.w);
    style.max_width = place.w;
    style.may_cut = true;
    text_draw(&layout->lists->live, rect_middle(place), style, note);
    return !has_line;
}

void hud_team_card(const Hud *hud, Rect box)
{
    const Layout *layout = hud->layout;
    const Match *match = &hud->view->match;
    if (match->plan.players[hud->player] == EMPTY_SEAT) {
        draw_invitation(hud, box);
        return;
    }
    Rect room = rect_inset(box, 0.6F * hud_padding(layout));
    if (room.h < SEAT_PLATE * layout->unit) return;
    frame_draw_panel(hud->ui_frame, box);
    seat_draw_plate(layout, &layout->lists->still, rect_cut_top(&room, SEAT_PLATE * layout->unit),
                    player_colour(match_colour(match, hud->player)), hud_name(hud));
    rect_cut_top(&room, 2 * layout->unit);
    if (room.h >= 16 * layout->unit && !draw_note(hud, &room)) draw_pieces(hud, room);
}

static bool is_clear(const UiFrame *frame, Rect tag, const Rect *taken, int count)
{
    for (int i = 0; i < count + frame->panel_count; i++)
        if (rect_overlap(tag, i < count ? taken[i] : frame->panels[i - count]).w > 0) return false;
    return true;
}

void hud_name_tags(const Hud *hud, Rect words)
{
    const Layout *layout = hud->layout;
    const MatchView *view = hud->view;
    TextStyle style = layout_type(layout, TYPE_STRONG, ALIGN_CENTRE);
    float height = SEAT_PLATE * layout->unit;
    Rect room = hud->context.viewport;
    Rect taken[1 + MAX_SEATS] = {words};
    int count = 1;
    for (int turn = 0; turn < MAX_SEATS && view->match.tick < view->names_until; turn++) {
        int seat = (hud->player + turn) % MAX_SEATS;
        const char *name = player_label(view, seat);
        float width =
            fminf(text_width(&layout->lists->font, style, name) + 16 * layout->unit, 5 * height);
        Point top = hud->tops[seat];
        Rect tag = {top.x - width / 2, fmaxf(top.y - height, room.y), width, height};
        if (tag.x < 0 || tag.x + width > layout->window.w ||
            !rect_contains(room, top.x, tag.y + height) ||
            !is_clear(hud->ui_frame, tag, taken, count))
            continue;
        taken[count++] = tag;
        seat_draw_plate(layout, &layout->lists->live, tag,
                        player_colour(match_colour(&view->match, seat)), name);
    }
}
