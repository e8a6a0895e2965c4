/* A round's log: all that the server has dealt and accepted, in its order. It only grows, so a
 * number of bytes says what a client still lacks, whether it was cut off, reloaded or came late. */
#pragma once

#include "replay/step.h"
#include "replay/summary.h"

enum {
    REPLAY_ID_SIZE = 17,
    LONGEST_ROUND_TICKS = 20 * 60 * TICKS_PER_SECOND,
    LARGEST_LOG = 8 << 20, /* more than eight wells can fill in that time */
};

/* Kinds below LOG_HEADER are the steps of that well. */
enum {
    LOG_HEADER = MAX_WELLS, /* first */
    LOG_PIECES,             /* one Shape in each byte, for every well */
    LOG_GAPS,               /* a sender's well, and the seed for its next attack's gaps */
    LOG_END,
    LOG_KIND_COUNT,
};

typedef struct {
    int kind;
    Reader content;
} LogEntry;

typedef struct {
    char id[REPLAY_ID_SIZE]; /* small letters and digits */
    int members[MAX_WELLS];  /* who plays each well */
    Setup setup;
} RoundHeader;

void round_log_add(Bytes *log, int kind, const void *content, size_t size);
void round_log_begin(Bytes *log, const RoundHeader *header);

/* Reads the entry at `*at`, and moves past it. Returns false if it is not all there yet. */
bool round_log_next(const Bytes *log, size_t *at, LogEntry *entry);

/* Returns false unless the entry is the header of a round that this version can play. */
bool round_header_read(RoundHeader *header, LogEntry entry);

/* The well of that member, or -1. */
int round_header_well(const RoundHeader *header, int member);

bool is_replay_id(const char *text);
