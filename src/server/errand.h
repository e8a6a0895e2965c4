/* Work that the hub leaves to the archive, since it may have to wait for a disk or a database. An
 * errand comes back with its answer filled in. */
#pragma once

#include "net/protocol.h"
#include "net/round_log.h"

enum { PLAYER_ID_SIZE = 2 * 32 + 1 }; /* the hash of a token, in hexadecimal */

/* Spooled files store the first two numbers. */
typedef enum { ERRAND_KEEP_ROUND, ERRAND_KEEP_RESULT, ERRAND_RATING, ERRAND_REPLAY } ErrandKind;

typedef struct {
    ErrandKind kind;
    char room[ROOM_CODE_SIZE];
    char id[REPLAY_ID_SIZE]; /* of a round; a result has that of its last */
    int64_t date_ms;
    char players[2][PLAYER_ID_SIZE], names[2][PLAYER_NAME_SIZE]; /* the winner first */
    Bytes bytes;    /* a round's log, and later its replay; whoever has the errand owns them */
    int64_t ticket; /* the asker's own number */

    bool failed;
    int ratings[2], changes[2];
} Errand;

/* Someone who waits for a quick match, in a room of their own. */
typedef struct {
    char room[ROOM_CODE_SIZE], player[PLAYER_ID_SIZE];
    int rating;
    bool is_bot;
    int64_t since_ms;
} Seeker;
