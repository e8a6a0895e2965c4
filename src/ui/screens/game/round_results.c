#include "ui/screens/game/round_results.h"

#include "base/words.h"
#include "ui/hud/seat_marks.h"
#include "ui/players/party.h"
#include "ui/players/player_label.h"
#include "ui/screens/screens.h"
#include "view/draw/draw2d.h"
#include "view/party/podium.h"

static const MatchView *view_of(const void *state)
{
    return &((const PlayMenu *)state)->play->view;
}

/* By rounds won, and then by the place in the last round. */
static bool is_ahead(const Referee *referee, const SeriesScore *score, int well, int other)
{
    if (score->wins[well] != score->wins[other]) return score->wins[well] > score->wins[other];
    return referee_place(referee, well) < referee_place(referee, other);
}

/* Fills in each well's place in the match, and lists the wells from the first place to the last. */
static void rank(const Referee *referee, int places[MAX_WELLS], int order[MAX_WELLS])
{
    SeriesScore score = series_score(referee);
    int count = referee->terms.wells;
    for (int well = 0; well < count; well++) {
        int before = 0;
        places[well] = 1;
        for (int other = 0; other < count; other++) {
            bool ahead = is_ahead(referee, &score, other, well);
            places[well] += ahead && other == well_set_first(round_team_of(&referee->terms, other));
            before += ahead || (other < well && !is_ahead(referee, &score, well, other));
        }
        order[before] = well;
    }
}

static void write_standing(const Layout *layout, const MatchView *view, int well, Rect row)
{
    const Referee *referee = view->match.referee;
    const RoundTerms *terms = &referee->terms;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    SeriesScore score = series_score(referee);
    Colour colour = player_colour(terms->colours[well]);
    bool won = well_set_has(score.winners, well);
    draw2d_round_rect(canvas, row, 9 * u, colour_faded(colour, won ? 0.3F : 0.1F));
    Rect picture = rect_cut_left(&row, 1.1F * row.h);
    mascot_draw(canvas,
                (Mascot){terms->mascots[well], terms->colours[well],
                         won ? MOOD_CHEERING : MOOD_CALM, MOOD_SECONDS},
                at(rect_middle(picture).x, row.y + 0.92F * row.h), 0.86F * row.h);
    rect_cut_right(&row, 10 * u);
    Rect pips = rect_cut_right(&row, seat_wins_width(layout, terms->wins_needed));
    seat_draw_wins(layout, canvas, pips, score.wins[well], terms->wins_needed, colour);

    /* The next round has been set up, unless the match was given up. */
    const RoundTerms *next = &view->match.wells[0].setup.round;
    int change = next->handicaps[well] - terms->handicaps[well];
    char note[ITEM_TEXT_SIZE] = "";
    if (change)
        SET_TEXT(note, change > 0 ? "Harder next: %d lower" : "Easier next: %d higher",
                 abs(change));
    else if (next->tides[well] != terms->tides[well])
        SET_TEXT(note, next->tides[well] > terms->tides[well] ? "Harder next: more rubble"
                                                              : "Easier next: less rubble");
    TextStyle name = layout_tinted(layout, TYPE_STRONG, ALIGN_LEFT, colour);
    TextStyle small = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    name.max_width = row.w - 6 * u;
    name.may_cut = true;
    bool noted = *note && row.h >= 44 * u && text_width(canvas->font, small, note) <= row.w;
    text_draw(canvas, at(row.x, row.y + (noted ? 0.3F : 0.5F) * row.h), name,
              player_label(view, well));
    if (noted) text_draw(canvas, at(row.x, row.y + 0.73F * row.h), small, note);
}

float round_results_draw_standings(UiFrame *frame, const ScreenView *screen, Rect room)
{
    const MatchView *view = view_of(screen->state);
    const Layout *layout = &frame->layout;
    int places[MAX_WELLS] = {0};
    int order[MAX_WELLS] = {0};
    float top = room.y;
    rank(view->match.referee, places, order);
    for (int i = 0; i < view->slot_count; i++) {
        write_standing(layout, view, order[i],
                       rect_cut_top(&room, (layout->content.h < 480 * layout->unit ||
                                                    view->slot_count > MAX_SEATS
                                                ? 28.0F
                                                : 50.0F) *
                                               layout->unit));
        rect_cut_top(&room, 4 * layout->unit);
    }
    return room.y + 8 * layout->unit - top;
}

static void write_tally(const MatchView *view, char text[MENU_TEXT_SIZE])
{
    snprintf(text, MENU_TEXT_SIZE, "That wins the match.");
    for (int well = 0; well < view->slot_count; well++) {
        int won = party_matches_won(view, well);
        if (won && players_is_you(view->match.plan.players, view->slot_count, well))
            words_append(text, MENU_TEXT_SIZE, " You have won %d tonight.", won);
        else if (won)
            words_append(text, MENU_TEXT_SIZE, " %s has won %d tonight.", player_label(view, well),
                         won);
    }
}

/* One of several pads may not end the evening for all by a slip. */
static Transition leave(const ScreenCall *call)
{
    if (call->intent->device == DEVICE_KEYBOARD || !view_of(call->state)->devices_apart)
        return go_to_title(call);
    return confirm_open("Leave Versus?", "A match that is not over stays under Continue.", "Leave",
                        go_to_title);
}

static void build(const ScreenView *view, Menu *menu)
{
    const PlayMenu *state = view->state;
    const Referee *referee = view_of(state)->match.referee;
    SeriesScore score = series_score(referee);
    menu->title = state->title;
    menu->wide = !score.champions || strlen(state->title) > 16;
    menu->title_has_name = true;
    menu->header = score.champions ? NULL : round_results_draw_standings;
    menu->back = leave;
    menu->back_label = "Title";
    if (score.champions)
        write_tally(view_of(state), menu->text);
    else if (referee_finished(referee))
        SET_TEXT(menu->text, "Round %d. First to %d wins the match.", referee->terms.number,
                 referee->terms.wins_needed);
    match_options_add(view, menu, state->result.options);
    for (int i = 0; i < menu->count && view->services->input.awaits_rest; i++)
        SET_TEXT(menu->items[i].help, "Let go of the controls to go on.");
}

float round_results_yaw(const MatchView *view)
{
    float yaw = 0;
    for (int i = 0; i < view->slot_count; i++)
        if (!view->slots[i].quiet) yaw += view->slots[i].view.camera.now.yaw;
    return yaw;
}

/* The second place is at the left, and the rest follow in order. */
static void arrange(const int places[MAX_WELLS], const int order[MAX_WELLS], int count, int *across)
{
    int filled = 0;
    for (int i = 0; i < count; i++) {
        int index = places[order[i]] == 2 ? 0 : filled;
        memmove(across + index + 1, across + index, (size_t)(filled++ - index) * sizeof *across);
        across[index] = order[i];
    }
}

/* Under a step: the player's name, and their rounds. */
static void draw_label(UiFrame *frame, const MatchView *view, int well, Rect room)
{
    const Layout *layout = &frame->layout;
    const RoundTerms *terms = &view->match.referee->terms;
    float u = layout->unit;
    float wins_row = terms->wins_needed > 1 ? 22 * u : 0;
    Rect card = {room.x + 2 * u, room.y + 6 * u, room.w - 4 * u, (SEAT_PLATE + 6) * u + wins_row};
    if (card.h + 6 * u > room.h || card.w < 70 * u || card.x < 0 ||
        card.x + card.w > layout->window.w)
        return;
    frame_draw_panel(frame, card);
    Rect inside = rect_inset(card, 3 * u);
    Colour colour = player_colour(terms->colours[well]);
    seat_draw_plate(layout, &layout->lists->live, rect_cut_top(&inside, SEAT_PLATE * u), colour,
                    player_label(view, well));
    if (wins_row > 0)
        seat_draw_wins(layout, &layout->lists->live, inside,
                       series_score(view->match.referee).wins[well], terms->wins_needed, colour);
}

void round_results_draw_podium(UiFrame *frame, const ScreenView *screen, Rect area)
{
    const PlayMenu *state = screen->state;
    const MatchView *view = view_of(state);
    const RoundTerms *terms = &view->match.referee->terms;
    const Layout *layout = &frame->layout;
    int places[MAX_WELLS] = {0};
    int order[MAX_WELLS] = {0};
    int across[MAX_WELLS] = {0};
    rank(view->match.referee, places, order);
    arrange(places, order, terms->wells, across);
    PodiumStep steps[MAX_WELLS];
    float seconds = state->medal_seconds;
    for (int i = 0; i < terms->wells; i++) {
        int well = across[i];
        bool last = places[well] == places[order[terms->wells - 1]];
        steps[i] =
            (PodiumStep){{terms->mascots[well], terms->colours[well],
                          places[well] == 1 ? MOOD_CHEERING
                          : last            ? MOOD_SAD
                                            : MOOD_CALM,
                          seconds < PODIUM_SECONDS ? fmodf(seconds, MOOD_SECONDS) : MOOD_SECONDS},
                         places[well]};
    }
    Rect labels[MAX_WELLS];
    float yaw = round_results_yaw(view) - state->first_yaw;
    podium_draw(layout->lists, &screen->services->settings.view, area, yaw, seconds, steps,
                terms->wells, labels);
    bool under_menu = area.w * area.h >= layout->content.w * layout->content.h;
    for (int i = 0; i < terms->wells && cosf(yaw) > 0.8F && !under_menu; i++)
        draw_label(frame, view, across[i], labels[i]);
}

Transition round_results_celebrate(const ScreenCall *call)
{
    PlayMenu *state = call->state;
    state->medal_seconds =
        call->services->settings.view.reduced_motion
            ? PODIUM_SECONDS
            : fminf(state->medal_seconds + 1e-6F * (float)call->micros, PODIUM_SECONDS);
    return STAY;
}

/* Start on a pad goes on, wherever the focus is. */
static Transition take(const ScreenCall *call)
{
    bool start = call->intent->action == ACTION_PAUSE && call->intent->device != DEVICE_KEYBOARD;
    return start ? play_next_round(((PlayMenu *)call->state)->play) : GO(GO_IGNORED);
}

static const Screen STANDINGS_SCREEN = {"over", INPUT_MENU, .state_size = sizeof(PlayMenu),
                                        .take = take, .menu = build};
static const Screen PODIUM_SCREEN = {"over",
                                     INPUT_MENU,
                                     .state_size = sizeof(PlayMenu),
                                     .take = take,
                                     .update = round_results_celebrate,
                                     .menu = build,
                                     .scene = round_results_draw_podium};

Transition round_results_open(PlayMenu *state)
{
    const MatchView *view = view_of(state);
    SeriesScore score = series_score(view->match.referee);
    party_note_result(view);
    if (referee_finished(view->match.referee))
        player_label_winners(view, score.winners, state->title);
    else
        SET_TEXT(state->title, "%s", state->result.title);
    state->first_yaw = round_results_yaw(view);
    if (score.champions) services_cue(view->services, CUE_SUCCESS);
    return push_screen(score.champions ? &PODIUM_SCREEN : &STANDINGS_SCREEN, state);
}
