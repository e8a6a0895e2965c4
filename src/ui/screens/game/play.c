#include "ui/screens/game/play.h"

#include "base/memory.h"
#include "match/race.h"
#include "store/files/raced_replay.h"
#include "ui/players/party.h"
#include "ui/players/rankings.h"
#include "ui/players/team.h"
#include "ui/players/visit.h"
#include "ui/screens/modes/daily_try.h"
#include "ui/screens/screens.h"

MatchPlan play_plan(const Services *services, Mode mode)
{
    Rules rules = settings_rules(&services->settings);
    if (mode == MODE_SPRINT) rules.goal = settings_sprint_goal(&services->settings);
    if (mode == MODE_TOGETHER) return team_plan(services, 0);
    return (MatchPlan){.setup = mode_setup(mode, &rules, clock_seed(), clock_now_ms())};
}

MatchPlan play_plan_puzzle(const Puzzle *puzzle)
{
    return (MatchPlan){.setup = puzzle_setup(puzzle), .same_seed = true, .puzzle = *puzzle};
}

/* Whether a player who comes back to the game needs a moment to get ready. */
static bool has_clock(const Match *match)
{
    const Setup *setup = &match->plan.setup;
    if (match->type->waits_for_player) return setup->rules.start_level > 0 || mode_is_race(setup);
    return !match->type->takes_turns;
}

/* Call when the match has been started, or has begun a round. */
static void get_ready(Play *play, bool count_in)
{
    match_view_reset(&play->view);
    best_run_forget(&play->best);
    play->since_ending = play->held_micros = 0;
    play->skips_ahead = false;
    play->counts_in = count_in && has_clock(&play->view.match);
}

static Play *new_play(Services *services)
{
    Play *play = NEW(Play);
    match_view_init(&play->view, services, ROLE_PLAYED);
    return play;
}

/* For a play that never reached the game screen. */
static void discard(void *state)
{
    Play *play = state;
    match_free(&play->view.match);
    playback_free(&play->against);
    free(play);
}

static Transition open_play(Play *play, bool count_in)
{
    get_ready(play, count_in);
    return (Transition){GO_TO_GAME, .state = play};
}

/* Asks first if the game would use up the Daily's try. Only play_chosen skips the question. */
static Transition ask_and_open(Play *play, bool count_in)
{
    Transition open = open_play(play, count_in);
    const TryQuestion *question =
        daily_try_question(play->view.services, &play->view.match.wells[0]);
    return question
               ? confirm_transition(question->title, question->text, question->yes, open, discard)
               : open;
}

void play_sign(Play *play)
{
    Signature players[MAX_PLAYERS];
    party_signatures(&play->view, players);
    match_sign(&play->view.match, players, int_max(play->view.match.player_count, 1),
               clock_now_ms());
}

bool play_may_sign(const Play *play)
{
    const Match *match = &play->view.match;
    for (int i = 0; i < match->well_count; i++)
        if (match->wells[i].played) return false;
    return !store_keeps_game(play->view.services->store);
}

/* A ranked game begins at once, on a seed that the desk has at hand. The Daily must be asked for,
 * and is where a player first hears of the rankings. */
static void seek_deal(Play *play, MatchPlan *plan)
{
    Services *services = play->view.services;
    play->awaits_deal = play->missed_deal = play->told_of_cut = false;
    if (!rankings_suit(plan)) return;
    rankings_follow_player(services);
    bool joined = services->rankings.joined;
    if (plan->setup.day) {
        play->awaits_deal =
            joined || (!services->settings.rankings_offered && visit_has_server(services));
    } else if (joined && desk_can_deal(&services->rankings.desk)) {
        rankings_deal(services, plan, false);
        rankings_take_deal(services, plan);
    } else {
        play->awaits_deal = rankings_are_coming(services);
        play->missed_deal = joined;
    }
}

static void start(Play *play, const MatchPlan *wanted)
{
    MatchPlan plan = *wanted;
    seek_deal(play, &plan);
    match_start(&play->view.match, &plan);
    match_view_seat_players(&play->view);
    play_sign(play);
}

static bool needs_count_in(const Match *match)
{
    return mode_is_race(&match->plan.setup) || match->games[1];
}

Transition play_new(Services *services, const MatchPlan *plan)
{
    Play *play = new_play(services);
    start(play, plan);
    return ask_and_open(play, needs_count_in(&play->view.match));
}

Transition play_continue(Services *services, const char *path)
{
    Play *play = new_play(services);
    Match *match = &play->view.match;
    if (!store_continue(services->store, path, match)) {
        discard(play);
        return STAY;
    }
    if (raced_replay_open(store_data_folder(services->store), &match->plan.setup, &play->against))
        race_line_up(match, &play->against);
    if (match->plan.setup.dealt && !match->plan.against) {
        rankings_follow_player(services);
        play->awaits_deal = services->rankings.joined;
    }
    return open_play(play, true);
}

Transition play_chosen(Services *services, const MatchPlan *plan)
{
    if (plan->players[0] != PERSON || plan->against) return play_new(services, plan);
    const char *left = daily_try_left(services, &plan->setup);
    Transition continued = left ? play_continue(services, left) : STAY;
    if (continued.kind) return continued;
    Play *play = new_play(services);
    start(play, plan);
    return open_play(play, needs_count_in(&play->view.match));
}

Transition play_on_from(Services *services, const Match *watched)
{
    if (watched->plan.setup.round.online) {
        services_tell(services, "An online round cannot be played on, as its server dealt it.");
        return STAY;
    }
    Play *play = new_play(services);
    if (!match_play_on(&play->view.match, watched)) {
        services_tell(services, "The game is over here. Step back, and play on from there.");
        discard(play);
        return STAY;
    }
    play_sign(play);
    return ask_and_open(play, true);
}

Transition play_race(Services *services, const Replay *replay)
{
    Play *play = new_play(services);
    const char *problem = race_problem(&replay->setup);
    Error error =
        problem ? error_new(ERROR_FAILED, "%s", problem) : playback_open(&play->against, replay);
    if (error.kind) {
        services_problem(services, "There is no race: %s.", error.cause);
        discard(play);
        return STAY;
    }
    MatchPlan plan = race_plan(&play->against);
    start(play, &plan);
    return ask_and_open(play, true);
}

Transition play_race_file(Services *services, const char *path)
{
    FileData data;
    Replay replay;
    Error error = replay_file_read(path, &data, &replay);
    if (error.kind) services_problem(services, "%s: %s", path, error.cause);
    Transition transition = error.kind ? STAY : play_race(services, &replay);
    free(data.bytes);
    return transition;
}

const char *play_best_path(Services *services, const Setup *setup)
{
    const Scores *scores = store_scores(services->store);
    const ScoreTable *table = scores ? scores_table(scores, setup, (Category){0}) : NULL;
    const StoredGame *best = scores_best(table, services_progress(services)->player);
    return best ? best->path : NULL;
}

Transition play_replace(Play *play, const MatchPlan *plan)
{
    store_leave(play->view.services->store);
    start(play, plan);
    store_begin(play->view.services->store, &play->view.match);
    get_ready(play, needs_count_in(&play->view.match));
    return GO(GO_TO_ROOT);
}

Transition play_take_deal(Play *play, bool with_help)
{
    MatchPlan plan = play->view.match.plan;
    rankings_take_deal(play->view.services, &plan);
    plan.assisted = with_help;
    return play_replace(play, &plan);
}

Transition play_without_deal(Play *play)
{
    play->awaits_deal = false;
    play->missed_deal = play->view.services->rankings.joined;
    return GO(GO_TO_ROOT);
}

/* The desk's list goes with its next game. */
static void keep_deal(Play *play, MatchPlan *plan)
{
    if (plan->deal == &play->deal) return;
    bytes_free(&play->deal);
    if (rankings_follow(play->view.services, &play->view.match))
        bytes_put(&play->deal, plan->deal->at, plan->deal->size);
    else
        play->deal = recorded_deal(&play->view.match.wells[0]);
    plan->deal = &play->deal;
}

Transition play_restart(Play *play)
{
    rankings_send(play->view.services, &play->view.match);
    if (match_shares_well(&play->view.match)) party_close_ranks(&play->view);
    MatchPlan plan = match_restart_plan(&play->view.match, clock_seed(), clock_now_ms());
    if (plan.setup.dealt && !plan.against) keep_deal(play, &plan);
    if (!play->view.match.type->has_one_try) return play_replace(play, &plan);

    /* The day or the player may have changed, so the restart could be a new try and must ask. */
    if (plan.against) return play_race(play->view.services, &plan.against->replay);
    return play_new(play->view.services, &plan);
}

/* With two people playing, one of them may not restart the game with a single press. */
bool play_may_retry(const Play *play)
{
    return play->view.match.type->has_retry && match_count_people(&play->view.match) < 2;
}

/* A retry does not ask first, so it ends only a short game. A long one stays under Continue. */
Transition play_retry(Play *play)
{
    const Match *match = &play->view.match;
    if (!match_ended(match) && (match->type->retry_ends_game || mode_is_race(&match->plan.setup) ||
                                (match->plan.against && !match->games[0]->scoring.pieces)))
        store_finish(play->view.services->store);
    return play_restart(play);
}

Transition play_resume(Play *play)
{
    play->counts_in = has_clock(&play->view.match);
    return GO(GO_TO_ROOT);
}

static void set_up_next_round(Play *play)
{
    Store *store = play->view.services->store;
    store_leave(store);
    match_view_send(&play->view, 0, (MatchCommand){.verb = VERB_NEXT_ROUND});
    store_begin(store, &play->view.match);
}

void play_prepare_next_round(Play *play)
{
    if (match_status(&play->view.match).has_next_round) set_up_next_round(play);
}

Transition play_next_round(Play *play)
{
    if (play->view.match.given_up) return play_restart(play);
    if (match_ended(&play->view.match)) set_up_next_round(play);
    match_view_send(&play->view, 0, (MatchCommand){.verb = VERB_BEGIN_ROUND});
    if (!store_keeps_game(play->view.services->store)) play_sign(play); /* a rematch */
    get_ready(play, true);
    return GO(GO_TO_ROOT);
}

void play_close(void *state)
{
    Play *play = state;
    match_view_remember_camera(&play->view);
    play->view.match.listener = (MatchListener){0};
    play_prepare_next_round(play);
    store_leave(play->view.services->store);
    rankings_send(play->view.services, &play->view.match);
    bytes_free(&play->deal);
    best_run_forget(&play->best);
    playback_free(&play->against);
}
