#include "match/match.h"

#include "base/memory.h"
#include "match/dealt.h"
#include "match/modes/corners.h"
#include "match/race.h"
#include "replay/duel_upgrade.h"
#include "replay/round.h"

extern const GameType ONLINE_TYPE;

enum { MILLION = 1000000 };

void match_free(Match *match)
{
    if (match->type && match->type->free) match->type->free(match);
    free(match->state);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        recorded_free(&match->wells[i]);
        free(match->players[i].bot);
        free(match->players[i].hint);
    }
    *match = (Match){.listener = match->listener};
}

static const GameType *type_for(const MatchPlan *plan)
{
    if (plan->client) return &ONLINE_TYPE;
    return plan->alone ? &SOLO_TYPE : mode_type(&plan->setup);
}

static void set_type(Match *match, const GameType *type)
{
    match->type = type;
    match->shown_type = mode_type(&match->plan.setup);
    match->state = allocate(type->state_size + 1);
}

static void begin(Match *match, bool resumed)
{
    if (match->type->start) match->type->start(match, resumed);
    match->well_count = int_min(match->type->wells, int_max(match->wells[0].setup.round.wells, 1));
    match->player_count = match_shares_well(match) ? MAX_SEATS : match->well_count;
    match_reset_players(match);
}

void match_start(Match *match, const MatchPlan *plan)
{
    MatchPlan copy = *plan; /* it may be the match's own */
    match_free(match);
    match->plan = copy;
    set_type(match, type_for(&copy));
    if (match->type->wells)
        (copy.unrecorded ? recorded_start_unrecorded : recorded_start)(match->wells, &copy.setup);
    begin(match, false);
    match->wells[0].unranked |= copy.alone;
    match->wells[0].assisted |= copy.assisted;
    if (copy.against) race_line_up(match, copy.against);

    /* The listener has not seen this game yet, so it must hear of no step. */
    MatchListener listener = match->listener;
    match->listener = (MatchListener){0};
    dealt_put_in_pieces(match);
    match->listener = listener;
}

/* `wells[0]` has just been resumed. A replay whose mode says Corners is played as a solo game. */
static void begin_resumed(Match *match)
{
    const Setup *setup = &match->wells[0].setup;
    match->plan = (MatchPlan){.setup = *setup,
                              .alone = !round_resume(match->wells) && mode_type(setup)->wells > 1};
    const GameType *type = type_for(&match->plan);
    set_type(match, type->wells ? type : &SOLO_TYPE);
    begin(match, true);
}

void match_resume(Match *match, const Replay *replay, const ReplayCursor *cursor)
{
    match_free(match);
    Replay round = *replay;
    ReplayCursor end = *cursor;
    Bytes upgraded = {0};
    if (mode_type(&replay->setup)->wells > 1) duel_upgrade(&round, false, &upgraded);
    if (upgraded.at) replay_verify(&end, &round);
    recorded_resume(&match->wells[0], &round, &end);
    bytes_free(&upgraded);
    begin_resumed(match);
}

bool match_play_on(Match *match, const Match *watched)
{
    match_free(match);
    if (!playback_play_on(match_playback(watched), &match->wells[0])) return false;
    begin_resumed(match);
    const Mistake *mistake = match_compared(watched);
    if (mistake) match->players[0].suggested = piece_cells(&mistake->better);
    return true;
}

static void sign(Setup *setup, const Signature *players, int count, int64_t started_ms)
{
    setup->started_ms = started_ms;
    for (int i = 0; i < MAX_WELLS; i++)
        summary_set_name(setup, i, i < count ? players[i].name : "");
    int shown = rules_share_well(&setup->rules) ? MAX_SEATS : setup->round.wells;
    for (int i = 0; i < count && i < shown; i++) {
        setup->round.colours[i] = players[i].colour;
        setup->round.mascots[i] = players[i].mascot;
        setup->round.matches_won[i] = players[i].matches_won;
    }
}

void match_sign(Match *match, const Signature *players, int count, int64_t started_ms)
{
    RecordedGame *well = &match->wells[0];
    RoundTerms *terms = &well->setup.round;
    for (int i = 0; i < int_max(terms->wells, well->setup.rules.team.players); i++)
        terms->controllers[i] = match->plan.players[i];
    sign(&match->plan.setup, players, count, started_ms);
    sign(&well->setup, players, count, started_ms);
    if (well->referee) well->referee->terms = *terms;
    if (match->type->wells) recording_change_setup(&well->recording, &well->setup);
}

void match_open_corners(Match *match, const CornersFile *file, uint64_t seed)
{
    match_free(match);
    match->plan.setup = mode_setup(MODE_CORNERS, NULL, seed, 0);
    set_type(match, &CORNERS_TYPE);
    match->corners = NEW(CornersFile);
    *match->corners = *file;
    begin(match, true);
}

void match_watch(Match *match, const Playback *playback)
{
    match_free(match);
    match->plan.setup = playback->replay.setup;
    set_type(match, &WATCH_TYPE);
    watch_open(match, playback);
}

MatchPlan match_restart_plan(const Match *match, uint64_t seed, int64_t date_ms)
{
    MatchPlan plan = match->plan;
    if (plan.against && plan.same_seed) {
        plan.setup = race_plan(plan.against).setup;
        plan.assisted = match->wells[0].assisted;
        return plan;
    }
    plan.against = NULL;
    plan.setup = mode_renewed(&plan.setup);
    plan.setup.day = 0; /* else an odd file with a day would use up the Daily's try */
    if (!plan.same_seed) plan.setup.seed = seed;
    plan.setup.dealt &= plan.same_seed;
    /* A player who saw hints for these pieces still knows them. */
    plan.assisted = plan.same_seed && match->wells[0].assisted;
    if (match->type->restart) match->type->restart(&plan, seed, date_ms);
    if (!plan.setup.dealt) plan.deal = NULL;
    return plan;
}

bool match_apply(Match *match, int64_t tick, int player, MatchCommand command)
{
    while (match->tick < tick) match_tick(match);
    return match_send(match, player, command);
}

/* Bots that make no mistakes would mirror each other to the end, so they start at different times.
 */
static int bot_start_tick(const Match *match, int player)
{
    enum { LATEST_START = 45 };
    if (match->well_count - match_count_people(match) < 2) return 0;
    int turn = (int)((match->wells[0].setup.seed + (uint64_t)player) % (uint64_t)match->well_count);
    return LATEST_START * turn / (match->well_count - 1);
}

void match_tick(Match *match)
{
    for (int i = 0; i < match->well_count && !match->type->runs_own_bots; i++) {
        Bot *bot =
            match->wells[i].game.tick >= bot_start_tick(match, i) ? match->players[i].bot : NULL;
        for (Command command; bot && bot_next(bot, &match->wells[i].game, &command);)
            match_send(match, i, well_command(command));
    }
    if (match->type->tick)
        match->type->tick(match);
    else
        recorded_tick(&match->wells[0]);
    dealt_put_in_pieces(match);
    if (match->plan.against) race_tick(match);
    match->tick++;
}

void match_pass_time(Match *match, int64_t micros, double speed)
{
    if (micros > 0) match->pending_time += (int64_t)((double)micros * TICKS_PER_SECOND * speed);
    for (; match->pending_time >= MILLION; match->pending_time -= MILLION) match_tick(match);
}

void match_think(Match *match)
{
    if (match->type->think)
        match->type->think(match);
    else
        plain_think(match, (Cells){0});
}

void match_judge(Match *match)
{
    if (match->type->wells && game_is_over(&match->wells[0].game)) match_tick(match);
}

void match_give_up(Match *match)
{
    if (match_ended(match)) return;
    match->given_up = true;
    match->wells[0].ending = ENDING_QUIT;
}

MatchStatus match_status(const Match *match)
{
    MatchStatus status = {0};
    if (match->type->status) match->type->status(match, &status);
    return status;
}

MatchResult match_result(const Match *match)
{
    static const char *const RACE_TITLES[] = {"A draw", "You win the race", "The replay wins"};
    const Game *game = &match->wells[0].game;
    const char *won = game->rules.goal.kind == GOAL_TICKS ? "Time is up" : "Finished";
    MatchResult result = {.title = game->won         ? won
                                   : match->given_up ? "Game ended"
                                                     : "Game over",
                          .summary = SUMMARY_SOLO,
                          .options = {OPTION_PLAY_AGAIN, OPTION_OTHER_DEAL, OPTION_RACE,
                                      OPTION_REVIEW, OPTION_WATCH, OPTION_SCORES, OPTION_TITLE}};
    if (match->type->result) match->type->result(match, &result);
    if (!match->plan.against) return result;
    result.winner = race_winner(match) + 1;
    result.title = RACE_TITLES[result.winner];
    return result;
}
