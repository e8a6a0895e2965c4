/* The game itself. Its other screens come back here, and `show` decides which is next. */
#include "match/together/together.h"
#include "net/client/problems.h"
#include "ui/players/learning.h"
#include "ui/players/party.h"
#include "ui/players/piece_control.h"
#include "ui/players/rankings.h"
#include "ui/screens/modes/mode_screens.h"
#include "ui/screens/rankings/rankings_screens.h"
#include "ui/screens/screens.h"

/* So that a game's ending, or a knockout, can be seen. */
enum { RESULTS_AFTER_MICROS = 900000, ROUND_RESULTS_AFTER_MICROS = 1800000 };

/* A stall so long means that the machine was asleep. */
enum { ASLEEP_MICROS = 60000000 };

/* Saving starts here, because only now has the previous game's screen closed and released it. */
static Transition begin_saving(const ScreenCall *call)
{
    store_begin(call->services->store, &((Play *)call->state)->view.match);
    return STAY;
}

static void tell_of_recording(Services *services)
{
    const char *recorded = store_recorded(services->store);
    if (recorded && !services->told_recording_ended)
        services_problem(services,
                         "The recording is complete: %s holds the first game, and not this one.",
                         recorded);
    services->told_recording_ended = recorded;
}

static void follow_rankings(Services *services, Play *play)
{
    Match *match = &play->view.match;
    const Desk *desk = &services->rankings.desk;
    if (rankings_send(services, match))
        services_tell(services, "%s The game is kept on this device.",
                      problem_of_deal(desk->game.status));
    bool is_cut = !desk_is_ready(desk);
    if (!rankings_may_rank(services, match) || is_cut == play->told_of_cut) return;
    play->told_of_cut = is_cut;
    services_tell(services, is_cut ? "Reconnecting. Play on: it may still rank."
                                   : "Connected again. The game ranks online.");
}

static Transition show(const ScreenCall *call)
{
    Play *play = call->state;
    Match *match = &play->view.match;
    const ModeScreens *screens = mode_screens(mode_played(&match->plan.setup));
    if (screens->prepare) screens->prepare(call->services, &match->plan);
    if (!match_ended(match)) tell_of_recording(call->services);
    Transition dealing = play->awaits_deal ? dealing_open(play) : STAY;
    if (dealing.kind) return dealing;
    if (play->missed_deal && !match->tick)
        services_tell(call->services,
                      "The server does not answer, so this game will not rank online.");
    bool counts_in = play->counts_in;
    play->counts_in = false;
    if (!match->given_up && match_view_empty_slot(&play->view) >= 0) return join_open(play);
    return counts_in ? count_in_open(play) : STAY;
}

static Transition pause_game(Play *play)
{
    return match_ended(&play->view.match) ? STAY : pause_open(play);
}

/* The bot plays on while nobody is watching. */
static Transition interrupt(const ScreenCall *call)
{
    Play *play = call->state;
    return play->view.match.well_count && !match_count_people(&play->view.match) ? STAY
                                                                                 : pause_game(play);
}

/* Play goes on without those who are out, so they may come back to their wells at any time. */
static void seat_latecomer(MatchView *view, const Intent *intent)
{
    if (!action_is_command(intent->action) || match_view_slot_of(view, intent->device) >= 0) return;
    int well = party_well_for(view, intent->device);
    if (well < 0) return;
    view->slots[well].device = intent->device;
    party_keep_looks(view);
}

/* A button that no player has joins a shared well. The keyboard's Pause only pauses. */
static bool joins_team(MatchView *view, const Intent *intent)
{
    Action action = intent->action;
    bool is_button = (action_is_command(action) && !action_is_move(action)) ||
                     (action == ACTION_PAUSE && intent->device != DEVICE_KEYBOARD);
    if (!match_shares_well(&view->match) || !is_button || intent->repeat ||
        match_view_slot_of(view, intent->device) >= 0)
        return false;
    int seat = together_seat_for_newcomer(&view->match);
    if (seat < 0 || !match_view_hand_over(view, seat, PERSON)) return false;
    view->match.plan.stand_ins &= ~(1 << seat);
    view->slots[seat].device = intent->device;
    view->slots[seat].lost_pad.present = false;
    if (intent->device != DEVICE_KEYBOARD)
        pad_copies_trust(&view->services->gamepads.copies, intent->device);
    services_trace(view->services, seat, NULL, true);
    return true;
}

static Transition take(const ScreenCall *call)
{
    Play *play = call->state;
    learning_note(call->services, call->intent);
    if (joins_team(&play->view, call->intent)) return STAY;
    seat_latecomer(&play->view, call->intent);
    if (call->intent->action == ACTION_PAUSE) return pause_game(play);
    if (call->intent->action == ACTION_RETRY)
        return play_may_retry(play) ? play_retry(play) : pause_game(play);
    play->skips_ahead |= call->intent->action == ACTION_HARD_DROP && !call->intent->repeat &&
                         match_view_only_bots_left(&play->view);
    return piece_control_take(&play->view, call->intent) ? STAY : GO(GO_IGNORED);
}

/* The tables are read by a job, so the best time arrives a moment after the start. */
static void find_best(Services *services, Play *play)
{
    const RecordedGame *well = &play->view.match.wells[0];
    bool was_asked = play->best.asked;
    play->view.best = best_run_splits(&play->best, services->store, &well->setup);
    if (play->best.asked && !was_asked && play->view.match.type->has_one_try && !well->bot &&
        !store_may_rank(services->store, &well->setup))
        services_tell(services,
                      "This is practice. Only your first try, begun on the day itself, is ranked.");
}

/* Once only bots are left, the round runs ahead, as far as a part of each frame allows. */
static void hurry(Play *play, int64_t micros)
{
    enum { SPEED = 3, SKIP_SPEED = 1000, BUDGET_MICROS = 5000 };
    int64_t ticks = micros * TICKS_PER_SECOND * (play->skips_ahead ? SKIP_SPEED : SPEED - 1);
    int64_t until = clock_micros() + BUDGET_MICROS;
    for (; ticks >= 500000 && clock_micros() < until && !match_ended(&play->view.match);
         ticks -= 1000000)
        match_tick(&play->view.match);
}

/* Keys are timed more finely than pads. So with several people, all presses of one frame fall on
 * one tick, and nobody is first by their device. */
static void pass_match_time(Play *play, int64_t micros, bool before_press)
{
    play->held_micros += micros;
    if (before_press && play->view.devices_apart) return;
    match_pass_time(&play->view.match, play->held_micros, 1);
    if (!before_press && match_view_only_bots_left(&play->view)) hurry(play, play->held_micros);
    play->held_micros = 0;
}

/* The results wait for the disk, and for the ending to be seen. */
static Transition update(const ScreenCall *call)
{
    Play *play = call->state;
    Match *match = &play->view.match;
    follow_rankings(call->services, play);
    if (!match_ended(match)) {
        play->since_ending = 0;
        find_best(call->services, play);
        /* A race's clock keeps real time, or a stall would be time to think. */
        int64_t stalled = mode_is_race(&match->plan.setup) ? call->stalled_micros : 0;
        if (stalled >= ASLEEP_MICROS) return interrupt(call);
        pass_match_time(play, call->micros + stalled, call->before_press);
        piece_control_update(&play->view);
        return STAY;
    }
    store_sync(call->services->store);
    const ModeScreens *screens = mode_screens(mode_played(&match->plan.setup));
    Transition onward = screens->go_on ? screens->go_on(call->services, match) : STAY;
    if (onward.kind) return onward;
    play->since_ending += call->micros;
    bool waited = play->since_ending >= (match->type->has_rounds ? ROUND_RESULTS_AFTER_MICROS
                                                                 : RESULTS_AFTER_MICROS) ||
                  match->given_up;
    return waited && store_saving(call->services->store) != SAVE_PENDING ? results_open(play)
                                                                         : STAY;
}

const Screen GAME_SCREEN = {"game",
                            INPUT_PLAY,
                            .running = true,
                            .open = begin_saving,
                            .show = show,
                            .take = take,
                            .update = update,
                            .interrupt = interrupt,
                            .close = play_close,
                            .has_match = true};
