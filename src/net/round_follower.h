/* Plays a round from its log, as that arrives. Each well's steps wait in a queue, so that a rival
 * can be shown moving at the usual speed though its steps come in batches. */
#pragma once

#include "net/live_round.h"

typedef struct {
    Bytes steps;
    size_t played; /* bytes of them */
    int waited;    /* ticks already played of the next step */
    int64_t ticks; /* in all of them */
} StepQueue;

typedef struct {
    LiveRound round;
    int own; /* the well that is played here, whose entries are skipped; or NO_WELL */
    size_t read;
    StepQueue queues[MAX_WELLS];
    bool ended;  /* the log has */
    bool broken; /* it holds what no round can, and nothing more is played */
} RoundFollower;

/* `wells[0]` has just been started on the set-up in the log's header. */
void follower_start(RoundFollower *follower, RecordedGame *wells, int own);
void follower_free(RoundFollower *follower);

/* Takes in the entries that are new. */
void follower_read(RoundFollower *follower, const Bytes *log);

/* Queues whole steps for a well. */
void follower_queue(RoundFollower *follower, int well, Reader steps);

/* Plays a tick of each queue, or more of one that is long. */
void follower_tick(RoundFollower *follower);

/* Plays all that is queued. */
void follower_catch_up(RoundFollower *follower);

/* The round's replay file, which the caller frees. One log always gives the same bytes. It is empty
 * if the log is broken, and a round that has not finished is sealed as given up. */
Bytes round_log_replay(const Bytes *log);
