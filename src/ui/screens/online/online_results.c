/* What follows an online round: the standings until the next, or the end of the match. */
#include "base/words.h"
#include "net/round_follower.h"
#include "ui/players/player_label.h"
#include "ui/screens/game/round_results.h"
#include "ui/screens/online/room_items.h"

#include <stdlib.h>
#include <string.h>

enum { BIG_CHANGE = 50 }; /* of a rating */

static const MatchView *view_of(const void *state)
{
    return &((const PlayMenu *)state)->play->view;
}

static Transition watch(const ScreenCall *call)
{
    Bytes file = round_log_replay(&call->services->visit.client.round.log);
    Replay replay;
    Playback playback;
    Error error = replay_open(&replay, file.at, file.size);
    if (!error.kind) error = playback_open(&playback, &replay);
    bytes_free(&file);
    if (error.kind)
        services_problem(call->services, "This game cannot be replayed: %s", error.cause);
    return error.kind ? STAY : viewer_open(call->services, &playback, NULL);
}

static Transition seek_again(const ScreenCall *call)
{
    visit_enter(call->services, (ClientPlan){.entry = ENTRY_QUICK}, false);
    return GO(GO_TO_TITLE);
}

/* It comes a moment after the result, so its room is kept. */
static float draw_rating(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Layout *layout = &frame->layout;
    const Client *client = &view->services->visit.client;
    const MemberState *self = client_self(client);
    float top = room.y;
    char text[ITEM_TEXT_SIZE];
    SET_TEXT(text, "…");
    if (self && !client->room.unstored)
        SET_TEXT(text, "%d (%+d)", self->rating, self->rating_change);
    layout_write_pair(layout, &room, layout_type(layout, TYPE_BODY, ALIGN_LEFT), "Your rating",
                      layout_tinted(layout, TYPE_STRONG, ALIGN_RIGHT, layout->theme->hint), text);
    for (int i = 0; i < client->room.count; i++) {
        const MemberState *rival = &client->room.members[i];
        SET_TEXT(text, "%d", rival->rating);
        if (rival != self && rival->rating)
            layout_write_pair(layout, &room, layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                              "Your rival's", layout_type(layout, TYPE_SMALL, ALIGN_RIGHT), text);
    }
    if (self && abs(self->rating_change) >= BIG_CHANGE)
        layout_write(layout, &room, layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                     "A new rating moves fast, and then settles.");
    return room.y + 8 * layout->unit - top;
}

static void describe_end(const Services *services, char text[MENU_TEXT_SIZE])
{
    const Client *client = &services->visit.client;
    const RoomState *room = &client->room;
    snprintf(text, MENU_TEXT_SIZE,
             room->outcome == OUTCOME_VOID       ? "The match does not count."
             : room->outcome == OUTCOME_WALKOVER ? "The match is over, as one side has gone."
                                                 : "The match is over.");
    if (room->quick && !room->rated)
        words_append(text, MENU_TEXT_SIZE,
                     room->outcome == OUTCOME_VOID ? " No rating changes."
                                                   : " A match with a bot changes no rating.");
    if (room->quick && room->count < 2 && room->outcome == OUTCOME_WON)
        words_append(text, MENU_TEXT_SIZE, " Your rival has left.");
    for (int i = 0; i < room->count && room->matches > 1; i++) {
        const MemberState *member = &room->members[i];
        if (member->matches_won && member == client_self(client))
            words_append(text, MENU_TEXT_SIZE, " You have won %d here.", member->matches_won);
        else if (member->matches_won && member->champion)
            words_append(text, MENU_TEXT_SIZE, " %s has won %d here.",
                         visit_member_name(services, member), member->matches_won);
    }
}

static void build_break(const ScreenView *view, Menu *menu)
{
    const Client *client = &view->services->visit.client;
    const RoundTerms *terms = &view_of(view->state)->match.referee->terms;
    int64_t left = -client->room.clock_ms - (view->services->now - client->room_at) / 1000;
    SET_TEXT(menu->text, "Round %d. First to %d wins the match.", terms->number,
             terms->wins_needed);
    Item *next = menu_add_button(menu, "waiting", "The next round is coming", NULL, "");
    if (client->room.phase == ROOM_BREAK && left > 0)
        SET_TEXT(next->label, "Next round in %d s", (int)(left + 999) / 1000);
    room_items_add_play(view->services, menu);
}

static void build_end(const Services *services, Menu *menu)
{
    const RoomState *room = &services->visit.client.room;
    describe_end(services, menu->text);
    if (room->rated) menu->header = draw_rating;
    if (!room->quick || room->count > 1) room_items_add_ready(services, menu);
    if (room->quick) {
        menu_add_button(menu, "another-rival", "Another rival", seek_again, "");
    } else {
        menu_add_button(menu, "back-to-room", "Back to the room", go_to_title,
                        "To change the rules, or invite more friends.");
        menu->back = go_to_title;
        menu->back_label = "Back to the room";
    }
}

static void build(const ScreenView *view, Menu *menu)
{
    const PlayMenu *state = view->state;
    bool over = view->services->visit.client.room.phase == ROOM_LOBBY;
    bool on_podium = series_score(view_of(state)->match.referee).champions;
    menu->title = state->title;
    menu->title_has_name = true;
    menu->wide = !on_podium || strlen(state->title) > 16;
    menu->header = on_podium ? NULL : round_results_draw_standings;
    menu->back = room_items_leave;
    menu->back_label = "Leave";
    if (over)
        build_end(view->services, menu);
    else
        build_break(view, menu);
    room_items_add_say(menu);
    match_options_add(view, menu, (MatchOption[MAX_MATCH_OPTIONS]){OPTION_FIGURES});
    if (over) menu_add_button(menu, "watch-the-replay", "Watch the replay", watch, "");
    for (int i = 0; i < menu->count && view->services->input.awaits_rest; i++)
        SET_TEXT(menu->items[i].help, "Let go of the controls to go on.");
}

/* A match may end in the break, or with another winner than its last round. */
static Transition update(const ScreenCall *call)
{
    PlayMenu *state = call->state;
    const MatchView *view = view_of(state);
    const RoomState *room = &call->services->visit.client.room;
    bool walkover = room->phase == ROOM_LOBBY && room->outcome == OUTCOME_WALKOVER;
    WellSet winners = walkover ? 0 : series_score(view->match.referee).winners;
    for (int well = 0; walkover && well < view->slot_count; well++)
        winners |= (visit_member_at(view, well) && visit_member_at(view, well)->champion) << well;
    if (room->phase == ROOM_LOBBY && room->outcome == OUTCOME_VOID)
        SET_TEXT(state->title, "No result");
    else if (winners || !walkover)
        player_label_winners(view, winners, state->title);
    return round_results_celebrate(call);
}

static const Screen STANDINGS_SCREEN = {
    "over",         INPUT_MENU,       .state_size = sizeof(PlayMenu),
    .show = update, .update = update, .menu = build};

static const Screen PODIUM_SCREEN = {
    "over",           INPUT_MENU,    .state_size = sizeof(PlayMenu),    .show = update,
    .update = update, .menu = build, .scene = round_results_draw_podium};

Transition online_results_open(Play *play)
{
    Services *services = play->view.services;
    PlayMenu state = {play, .first_yaw = round_results_yaw(&play->view)};
    SeriesScore score = series_score(play->view.match.referee);
    player_label_winners(&play->view, score.winners, state.title);
    input_await_rest(&services->input, services->now);
    if (score.champions) services_cue(services, CUE_SUCCESS);
    return push_screen(score.champions ? &PODIUM_SCREEN : &STANDINGS_SCREEN, &state);
}
