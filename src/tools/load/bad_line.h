/* A network that is slow, and now and then goes down. It wraps another. */
#pragma once

#include "net/client/transport.h"
#include "well/rng.h"

typedef struct {
    Transport inner;
    const int64_t *now;
    int64_t delay;              /* each way, and up to half as much again by chance */
    int64_t cut_every, cut_for; /* on average, and at most; with 0 it is never cut */
    Rng rng;

    int64_t cut_at, up_at;
    int cuts;
} BadLine;

/* The line must not move. Half of the cuts close the socket, and the others leave it silent. */
Transport bad_line_transport(BadLine *line);
