/* The stamp on a well that is out, has won or has lost its connection, and what its player can do
 * meanwhile. */
#include "ui/hud/parts.h"
#include "ui/players/visit.h"
#include "view/draw/draw2d.h"

/* In units. */
static const float WIDEST = 270, PADDING = 10;

static const char *headline(const Referee *referee, int player)
{
    static const char *const PLACES[MAX_WELLS + 1] = {"Out", "Out", "2nd", "3rd", "4th",
                                                      "5th", "6th", "7th", "8th"};
    if (well_set_has(series_score(referee).winners, player)) return "Winner";
    bool ranks = (referee->terms.wells > 2 || referee->terms.race) && !referee->terms.teams[player];
    return PLACES[ranks ? referee_place(referee, player) : 0];
}

static void write_prompt(const Hud *hud, Rect *room, Action first, int count, const char *label)
{
    float width = prompt_labelled(&hud->prompts, NULL, at(0, 0), first, count, label);
    if (width > room->w || hud->pointer) return;
    Point middle = rect_middle(rect_cut_top(room, 1.2F * hud->prompts.height));
    prompt_labelled(&hud->prompts, &hud->layout->lists->live, at(middle.x - width / 2, middle.y),
                    first, count, label);
}

/* Returns the height. */
static float write_stamp(const Hud *hud, Rect room, bool brief)
{
    const Layout *layout = hud->layout;
    const MatchView *view = hud->view;
    const Referee *referee = view->match.referee;
    const RefereedWell *state = &referee->wells[hud->player];
    float top = room.y;
    const char *title = headline(referee, hud->player);
    TextStyle style = layout_tinted(layout, brief ? TYPE_STRONG : TYPE_LOGO, ALIGN_CENTRE,
                                    player_colour(referee->terms.colours[hud->player]));
    layout_write(layout, &room, layout_shrunk(layout, style, title, room.w), title);
    if (brief || well_set_has(series_score(referee).winners, hud->player)) return room.y - top;

    static const char *const CAUSES[FORFEIT_COUNT] = {
        [FORFEIT_NONE] = "The well overflowed", [FORFEIT_BEATEN] = "Another finished first",
        [FORFEIT_LEFT] = "Left the room",       [FORFEIT_LAG] = "Cut off for too long",
        [FORFEIT_ABSENT] = "Never began",       [FORFEIT_ILLEGAL_STEP] = "A move was refused",
        [FORFEIT_TIME_UP] = "Time is up"};
    char text[2 * PLAYER_NAME_SIZE];
    SET_TEXT(text, "%s", CAUSES[state->forfeit]);
    style = layout_tinted(layout, TYPE_BODY, ALIGN_CENTRE, layout->theme->text);
    style.may_cut = true;
    if (state->buried_by != NO_WELL && !state->forfeit) {
        bool by_you = view->role == ROLE_PLAYED &&
                      players_is_you(view->match.plan.players, view->slot_count, state->buried_by);
        SET_TEXT(text, by_you ? "Buried by you" : "Buried by %s",
                 player_label(view, state->buried_by));
        style.colour = player_colour(referee->terms.colours[state->buried_by]);
    }
    layout_write(layout, &room, style, text);
    if (!hud->is_steered || view->match.plan.client || referee_finished(referee) ||
        view->party.seats[hud->player].out_seconds < MOOD_SECONDS)
        return room.y - top;
    rect_cut_top(&room, 6 * layout->unit);
    write_prompt(hud, &room, ACTION_MOVE_LEFT, 2, "Visit a well");
    write_prompt(hud, &room, ACTION_HARD_DROP, 1,
                 match_view_only_bots_left(view) ? "Skip to the end" : "Cheer");
    return room.y - top;
}

/* Their well stands still meanwhile, and catches up when they are back. */
static void draw_absence(const Hud *hud, Rect room)
{
    const Layout *layout = hud->layout;
    const MemberState *member = visit_member_at(hud->view, hud->player);
    if (!member || member->presence == PRESENCE_HERE ||
        hud->view->match.plan.players[hud->player] != REMOTE)
        return;
    char text[2 * NUMBER_TEXT_SIZE];
    const char *word = member->presence == PRESENCE_AWAY ? "Cut off" : "Lagging";
    TextStyle style = layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, layout->theme->sky_top);
    float padding = 6 * layout->unit;
    SET_TEXT(text, "%s: out in %d s", word, visit_seconds_allowed(hud->view->services, member));
    if (text_width(&layout->lists->font, style, text) + 2 * padding > room.w)
        SET_TEXT(text, "%s", word);
    Rect card = rect_narrowed(room, text_width(&layout->lists->font, style, text) + 2 * padding);
    if (card.w >= room.w) return;
    card.y += 0.35F * room.h;
    card.h = text_line_height(style) + padding;
    draw2d_round_rect(&layout->lists->live, card, 8 * layout->unit, layout->theme->hint);
    text_draw(&layout->lists->live, rect_middle(card), style, text);
}

void hud_knockout(const Hud *hud, Rect area, Rect viewport, Rect seat)
{
    const Layout *layout = hud->layout;
    const MatchView *view = hud->view;
    const RefereedWell *state = &view->match.referee->wells[hud->player];
    if (!state->out && !state->won) {
        draw_absence(hud, rect_overlap(viewport, area));
        return;
    }
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    bool still = view->services->settings.view.reduced_motion;
    float seconds = state->out && !still ? view->party.seats[hud->player].out_seconds : 1;
    bool lost = state->out && !well_set_has(series_score(view->match.referee).winners, hud->player);
    if (lost) {
        Colour flash = player_colour(
            view->match.referee->terms
                .colours[state->buried_by == NO_WELL ? hud->player : state->buried_by]);
        draw2d_rect(
            &layout->lists->still, area,
            colour_faded(colour_mix(flash, layout->theme->sky_top, progress(seconds, 0, 0.5F)),
                         0.55F));
    }
    Rect room = rect_overlap(viewport, area);
    if (rect_overlap(room, seat).w > 0) { /* keep to its larger side, above or beside the card */
        Rect above = {room.x, room.y, room.w, seat.y - room.y};
        Rect beside = {seat.x + seat.w, room.y, room.x + room.w - seat.x - seat.w, room.h};
        room = fminf(above.w, 2 * above.h) > fminf(beside.w, 2 * beside.h) ? above : beside;
    }
    Rect card = rect_narrowed(rect_inset(room, 4 * u), WIDEST * u);
    bool brief = card.w < 170 * u || card.h < 190 * u;
    if (brief) card = rect_narrowed(card, 104 * u);
    float padding = (brief ? 0.5F : 1) * PADDING * u;
    bool was_muted = frame_mute(hud->ui_frame, true);
    float height = write_stamp(hud, rect_inset(card, padding), brief) + 2 * padding;
    frame_mute(hud->ui_frame, was_muted);
    if (height > card.h || card.w < 72 * u) return;
    float fall = 1 - progress(seconds, 0, 0.3F); /* it drops in from above */
    card.y += (lost ? 0.5F : 0) * (card.h - height) * (1 - fall * fall);
    card.h = height;
    layout_card(layout, canvas, card, 1);
    write_stamp(hud, rect_inset(card, padding), brief);
}
