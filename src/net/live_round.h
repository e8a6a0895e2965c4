/* A round that a server deals, as far as its wells have been played. The server and every client
 * run their steps through here, so all of them allow and refuse the same.
 *
 * Beyond the referee's rules, a well takes each piece and each seed for gaps from the deal, and
 * gives no more commands than hands can. */
#pragma once

#include "net/round_log.h"
#include "replay/recorded_game.h"
#include "well/bot/bot.h"

typedef struct {
    int pieces;         /* that it has taken from the deal */
    int credit;         /* for commands; each tick earns some */
    bool awaits_rubble; /* its last step gave `gaps`, so an arrival must follow */
    int64_t gaps;
} LiveWell;

typedef struct {
    RecordedGame *wells; /* the caller's */
    int count;
    Bytes pieces;                  /* all that have been dealt, the same for each well */
    int32_t *gap_seeds[MAX_WELLS]; /* growable arrays: by sender, and then by its attack */
    LiveWell live[MAX_WELLS];
} LiveRound;

/* `wells[0]` has just been started on the round, and the array has room for the rest. */
void live_round_start(LiveRound *round, RecordedGame *wells);

/* Leaves the wells to the caller. */
void live_round_free(LiveRound *round);

/* Adds a LOG_PIECES or a LOG_GAPS to the deal. Returns false if it is malformed. */
bool live_round_take_deal(LiveRound *round, LogEntry entry);

/* Plays an action or, for STEP_WAIT, one tick, unless the ruling is against it. */
Ruling live_round_play(LiveRound *round, int well, const Step *step);

static inline const Referee *live_round_referee(const LiveRound *round)
{
    return round->wells[0].referee;
}

static inline bool live_round_is_over(const LiveRound *round, int well)
{
    return game_is_over(&round->wells[well].game);
}

/* The steps of a well that is played here, as they are sent. It starts as {0}. */
typedef struct {
    Bytes bytes;
    int waited; /* ticks that are not in `bytes` yet */
} StepStream;

/* Writes those ticks. */
void step_stream_flush(StepStream *stream);

/* For a well that is played here: plays the step, and then any that the well owes, and adds them to
 * the stream. Returns false if the step was not played. A well that has used up the deal waits. */
bool live_round_act(LiveRound *round, int well, Step step, StepStream *stream);

/* Only the steps that it owes. */
void live_round_settle(LiveRound *round, int well, StepStream *stream);

/* The commands of the bot, if there is one, and then a tick. */
bool live_round_tick(LiveRound *round, int well, Bot *bot, StepStream *stream);
