/* What a client has of a round: the server's log, its own steps, and the server's clock. */
#pragma once

#include "net/live_round.h"
#include "net/protocol.h"

/* It starts as {0}. */
typedef struct {
    int number; /* in its room; 0 for none */
    Bytes log;
    size_t read;
    RoundHeader header; /* once `read` is not 0 */
    int well;           /* the player's, or NO_WELL */
    bool ended;

    StepStream own;
    size_t confirmed, sent; /* bytes of that, which are in the log, and which have been sent */

    bool loaded;  /* the log has once been complete, so `own` has all that was played before */
    int rewrites; /* how often the log has overruled `own` since: the well must be built again */

    bool has_clock;
    int64_t zero; /* when it began, by the client's own clock */
} ClientRound;

void client_round_free(ClientRound *round);

/* Adds the stretch to the log. `member` is the player's id. Returns false if the log is not one
 * that a server could send. */
bool client_round_take(ClientRound *round, Stretch stretch, int member);

/* The server's clock read `clock_ms` a moment before `now`, which is taken to be `delay`. */
void client_round_set_clock(ClientRound *round, int clock_ms, int64_t now, int64_t delay);

/* In microseconds, and negative before the start. */
static inline int64_t client_round_clock(const ClientRound *round, int64_t now)
{
    return now - round->zero;
}

/* The next of its own steps to send, which then count as sent. It is empty if there are none. */
Stretch client_round_unsent(ClientRound *round);
