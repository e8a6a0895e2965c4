#include "server/archive/checks.h"

#include "base/memory.h"
#include "match/results/boards.h"
#include "match/results/ranking.h"
#include "net/round_follower.h"
#include "replay/challenge.h"
#include "replay/playback.h"
#include "server/archive/preview.h"
#include "server/secrets.h"

#include <stdio.h>

/* A game may take this much longer by the server's clock, for its count-in and the way here. */
enum { GRACE_MS = 2000, SCORE_GRACE_PERCENT = 5 };

/* The copy lets go of the room to record more. */
static void keep_file(Errand *errand, Bytes file)
{
    bytes_free(&errand->bytes);
    bytes_put(&errand->bytes, file.at, file.size);
    bytes_free(&file);
}

static bool check_round(Errand *errand)
{
    keep_file(errand, round_log_replay(&errand->bytes));
    Replay replay;
    ReplayCursor cursor;
    return errand->bytes.size && !replay_open(&replay, errand->bytes.at, errand->bytes.size).kind &&
           !replay_verify(&cursor, &replay).kind && replay.result.ending != ENDING_QUIT;
}

static bool play_step(RecordedGame *well, Step step)
{
    if (step.kind == STEP_CHECK) return step.values[0] == summary_hash(&well->game);
    if (step.kind != STEP_WAIT) return step_acts(step.kind) && recorded_act_by_rule(well, step);
    for (int64_t tick = 0; tick < step.values[0]; tick++) {
        if (game_is_over(&well->game) || game_seat(&well->game)->dealer.unconfirmed == MAX_PREVIEW)
            return false;
        recorded_tick(well);
    }
    return true;
}

/* No piece may be played that the server did not deal. */
static bool play_steps(RecordedGame *well, const Bytes *steps)
{
    Step step;
    Error error;
    for (size_t at = 0; at < steps->size;) {
        Reader reader = {steps->at + at, steps->at + steps->size, false};
        if (!step_read(&reader, &step, &error) || !play_step(well, step) ||
            game_seat(&well->game)->dealer.unconfirmed == MAX_PREVIEW)
            return false;
        at = (size_t)(reader.at - steps->at);
    }
    return true;
}

/* A time is the server's, so a pause counts in it. A score cannot be made worse in that way. */
static DealStatus judge_game(Errand *errand)
{
    Replay replay;
    if (replay_open(&replay, errand->bytes.at, errand->bytes.size).kind) return DEAL_ILLEGAL;
    if (errand->bytes.size > MAX_CHALLENGE_KIB << 10) return DEAL_TOO_LONG;
    RankVerdict verdict = ranking_judge(&replay);
    Ranking ranking = replay.setup.ranking;
    int64_t late_ms = errand->late_ms > GRACE_MS ? errand->late_ms - GRACE_MS : 0;
    errand->figure = ranking_figure(ranking, &replay.result) + (ranking == RANK_BY_TIME) * late_ms;
    if (errand->figure > UINT32_MAX) errand->figure = UINT32_MAX;
    if (verdict.standing == STANDING_GOAL_MISSED || !errand->figure) return DEAL_GOAL_MISSED;
    if (verdict.standing != STANDING_RANKED || verdict.category.untimed) return DEAL_ILLEGAL;
    bool slow = 100 * late_ms > SCORE_GRACE_PERCENT * replay.result.time_ms;
    return slow && ranking != RANK_BY_TIME ? DEAL_MISTIMED : DEAL_RANKED;
}

/* The replay has no name, so that a player's name is stored in one place. */
static bool check_game(Errand *errand)
{
    Setup setup = board_setup(errand->ask.board, errand->seed, errand->day);
    setup.dealt = true;
    RecordedGame *well = NEW(RecordedGame);
    recorded_start(well, &setup);
    bool played = play_steps(well, &errand->bytes);
    if (!recorded_ended(well)) well->ending = ENDING_QUIT;
    keep_file(errand, recorded_replay(well, errand->date_ms));
    recorded_free(well);
    free(well);
    errand->deal = played ? judge_game(errand) : DEAL_ILLEGAL;
    return errand->deal == DEAL_RANKED;
}

static bool check_upload(Errand *errand)
{
    Replay replay;
    Playback *playback = NEW(Playback);
    Error error = replay_open(&replay, errand->bytes.at, errand->bytes.size);
    if (!error.kind) error = challenge_open(&replay, errand->bytes.at, errand->bytes.size);
    if (!error.kind) error = playback_open(playback, &replay);
    snprintf(errand->text, sizeof errand->text, "%s", error.cause);
    if (error.kind)
        errand->answer = ANSWER_BAD_REPLAY;
    else if (replay.setup.dealt && replay.setup.day >= errand->date_ms / DAY_MS)
        errand->answer = ANSWER_LOCKED;
    if (errand->answer == ANSWER_OK) {
        secret_id_of(errand->id, errand->bytes.at, errand->bytes.size);
        errand->picture = preview_picture(playback);
    }
    playback_free(playback);
    free(playback);
    return errand->answer == ANSWER_OK;
}

bool errand_needs_check(const Errand *errand)
{
    return errand->kind == ERRAND_KEEP_ROUND || errand->kind == ERRAND_KEEP_GAME ||
           (errand->kind == ERRAND_ASK && errand->ask.kind == ASK_SHARE);
}

bool check_errand(Errand *errand)
{
    if (!errand_needs_check(errand)) return true;
    return errand->kind == ERRAND_KEEP_ROUND  ? check_round(errand)
           : errand->kind == ERRAND_KEEP_GAME ? check_game(errand)
                                              : check_upload(errand);
}
