/* Work that the hub leaves to the archive, since it may have to wait for a disk or a database. An
 * errand comes back with its answer filled in. */
#pragma once

#include "net/protocol.h"
#include "net/round_log.h"

enum {
    PLAYER_ID_SIZE = 2 * 32 + 1, /* the hash of a token, in hexadecimal */
    DEAL_KEY_BYTES = 16,
    PREVIEW_SIZE = 256,
};

typedef enum {
    /* These three are spooled, so files store their numbers. */
    ERRAND_KEEP_ROUND,  /* from its log */
    ERRAND_KEEP_RESULT, /* of a quick match */
    ERRAND_KEEP_GAME,   /* a ranked one, from its steps */
    ERRAND_RATING,
    ERRAND_DAILY, /* gives the day's key, and takes the player's try */
    ERRAND_ASK,
    ERRAND_PREVIEW, /* of a short link: its title, and its picture if it has one */
} ErrandKind;

static inline bool errand_is_spooled(ErrandKind kind)
{
    return kind <= ERRAND_KEEP_GAME;
}

typedef struct {
    ErrandKind kind;
    char room[ROOM_CODE_SIZE]; /* that waits for it; empty if it came by HTTP */
    int64_t ticket;            /* the asker's own number */
    char id[REPLAY_ID_SIZE];   /* of the replay; a result has that of its last round */
    int64_t date_ms;
    char players[MAX_WELLS][PLAYER_ID_SIZE]; /* the asker or the winner first; empty for a bot */
    char names[2][PLAYER_NAME_SIZE];         /* in a result */
    Bytes bytes, picture;                    /* whoever has the errand owns them */
    Ask ask;                                 /* a ranked game has only the board */

    /* A ranked game. */
    int day;
    uint64_t seed;
    int64_t late_ms; /* how much longer it took by the server's clock than by its own */
    int64_t figure;
    uint8_t key[DEAL_KEY_BYTES];
    bool practice, is_best;
    DealStatus deal;

    AnswerStatus answer;
    char text[PREVIEW_SIZE]; /* a preview's title, or what is wrong with an upload */
    int ratings[2], changes[2];
} Errand;

static inline void errand_free(Errand *errand)
{
    bytes_free(&errand->bytes);
    bytes_free(&errand->picture);
}

/* Someone who waits for a quick match, in a room of their own. */
typedef struct {
    char room[ROOM_CODE_SIZE], player[PLAYER_ID_SIZE];
    int rating;
    bool is_bot;
    int64_t since_ms;
} Seeker;
