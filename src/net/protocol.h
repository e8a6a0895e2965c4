/* The messages between the game and its server, which docs/contributing/protocol.md describes. Each
 * is one binary WebSocket message, whose first byte is its kind. Both readers take any bytes. */
#pragma once

#include "net/desk_messages.h"
#include "replay/summary.h"

enum {
    PROTOCOL_VERSION = 1,

    LARGEST_REQUEST = 2048, /* in bytes */
    LARGEST_NOTICE = 8192,

    LARGEST_STRETCH = LARGEST_NOTICE / 2, /* from the server */
    TOKEN_BYTES = 32,
    ROOM_CODE_SIZE = 8,
    LINK_SIZE = 160,
    ORIGIN_SIZE = LINK_SIZE - 20, /* which leaves room for any path in a link */
    LARGEST_QR_SIDE = 57,         /* version 10, which holds any link */

    MAX_MEMBERS = 24, /* of a room, with its bots and spectators */
    EMOTE_COUNT = 6,
    LONGEST_RACE = 40, /* in layers */
};

/* Whether it is capital letters, and as many as a code may have. */
bool is_room_code(const char *text);

/* What the host of a room chooses. */
typedef struct {
    int race_layers; /* 0 for Versus */
    int wins_needed, balances, teams;
    Cell well;
    int set, level, preview, hold, randomizer;
    int least_players; /* for the first match, if more than two are expected */
} RoomOptions;

/* How a player wants to be shown. The colour and the mascot count from 1, with 0 for any. */
typedef struct {
    char name[PLAYER_NAME_SIZE];
    int colour, mascot;
    int controller; /* not 0 if the player says that it is a bot */
} Appearance;

typedef enum { ENTRY_NEW, ENTRY_CODE, ENTRY_QUICK, ENTRY_DESK, ENTRY_COUNT } Entry;

/* These numbers are sent, so only append. */
typedef enum {
    REQUEST_HELLO,      /* first: all up to `log_offset`, and `value` bots of skill `step` */
    REQUEST_STEPS,      /* of the player's own well */
    REQUEST_PING,       /* `value` comes back in a PONG */
    REQUEST_READY,      /* `value` is 0 or 1 */
    REQUEST_WATCH,      /* the same */
    REQUEST_APPEARANCE, /* `appearance` */
    REQUEST_EMOTE,      /* `value` */
    REQUEST_LEAVE,

    /* Only from the host. */
    REQUEST_OPTIONS,
    REQUEST_START,    /* without those who are not ready */
    REQUEST_ADD_BOT,  /* `value` is its Controller */
    REQUEST_SET_BOT,  /* the same, for `member` */
    REQUEST_HANDICAP, /* of `member`, by `step` */
    REQUEST_TEAM,     /* moves `member` to the other */
    REQUEST_REMOVE,
    /* Only at a desk, which takes STEPS, PING and LEAVE too. `value` numbers the game or the ask.
     */
    REQUEST_DEAL,   /* for `ask.board`; `tried_day` asks for practice if it is the server's day */
    REQUEST_FINISH, /* the game, whose steps have all been sent */
    REQUEST_UPLOAD, /* a stretch of the replay to share */
    REQUEST_ASK,
    REQUEST_KIND_COUNT,
} RequestKind;

/* A stretch of a stream that only grows. Offsets make it safe to send a part twice. */
typedef struct {
    int round;
    size_t offset, size;
    const uint8_t *bytes; /* borrowed */
} Stretch;

/* The next whole steps from `*sent` on that fit a request, which then count as sent. */
Stretch stretch_of_steps(int round, const Bytes *steps, size_t *sent);

typedef struct {
    RequestKind kind;
    uint8_t token[TOKEN_BYTES]; /* all zeros to be given one */
    int64_t visit;              /* tells two windows of one device apart */
    Entry entry;
    char code[ROOM_CODE_SIZE];
    char origin[ORIGIN_SIZE]; /* the server's address as the client knows it, for the link */
    Appearance appearance;
    RoomOptions options;
    int log_round, log_offset; /* how much of the log it has */
    int member, value, step;
    Ask ask;
    int tried_day;
    Stretch steps; /* or an upload */
} Request;

typedef enum { PRESENCE_HERE, PRESENCE_LAGGING, PRESENCE_AWAY, PRESENCE_COUNT } Presence;

typedef struct {
    int id; /* from 1, for as long as they are in the room */
    char name[PLAYER_NAME_SIZE];
    int controller; /* not 0 for a bot */
    int house;      /* the server plays it */
    int colour, mascot;
    int seated;   /* among those who play the next round */
    int watching; /* by choice */
    int ready;
    Presence presence;
    int team, handicap, tide;
    int wins, matches_won, champion;
    int allowance_ms;          /* of lag, that is left in this match */
    int rating, rating_change; /* in a quick match; 0 if unknown */
    int emote, emotes;         /* the latest, and how many so far */
} MemberState;

typedef enum { ROOM_LOBBY, ROOM_ROUND, ROOM_BREAK, ROOM_PHASE_COUNT } RoomPhase;

typedef enum {
    OUTCOME_NONE,
    OUTCOME_WON,
    OUTCOME_WALKOVER, /* every rival has gone */
    OUTCOME_VOID,     /* nobody won, and no rating changes */
    OUTCOME_COUNT,
} MatchOutcome;

typedef struct {
    char code[ROOM_CODE_SIZE];
    int quick;
    RoomPhase phase;
    RoomOptions options;
    int host;     /* a member's id, or 0 */
    int round;    /* how many have begun in this room */
    int log_size; /* of the latest */
    int clock_ms; /* since that began, and negative before; in a break, until the next count-in */
    int matches;  /* that have ended */
    MatchOutcome outcome;
    int rated;      /* the last match changes ratings */
    int unstored;   /* replays and results that are not in the database yet */
    int bots_spent; /* the server can run no more for this room */
    int closing;    /* the server is stopping, so no match will begin */
    int count;
    MemberState members[MAX_MEMBERS];
} RoomState;

/* NULL if there is none. */
const MemberState *room_state_member(const RoomState *room, int id);

typedef struct {
    char text[LINK_SIZE];
    int side; /* of its QR code, or 0 */
    uint8_t
        modules[(LARGEST_QR_SIDE * LARGEST_QR_SIDE + 7) / 8]; /* by rows, the lowest bit first */
} QrLink;

/* All round the code is light. */
static inline bool qr_link_is_dark(const QrLink *link, int x, int y)
{
    if (x < 0 || y < 0 || x >= link->side || y >= link->side) return false;
    int index = y * link->side + x;
    return link->modules[index / 8] >> index % 8 & 1;
}

typedef struct {
    uint8_t token[TOKEN_BYTES]; /* all zeros, unless it is new */
    int member;
    char code[ROOM_CODE_SIZE];
    QrLink link;
} Welcome;

/* Why the server closes a connection. These numbers are sent, so only append. */
typedef enum {
    REFUSAL_NONE,
    REFUSAL_VERSION,
    REFUSAL_MALFORMED,
    REFUSAL_TOO_LARGE,
    REFUSAL_TOO_FAST,
    REFUSAL_BAD_NAME,
    REFUSAL_BAD_OPTIONS,
    REFUSAL_NO_ROOM,
    REFUSAL_GUESSING,
    REFUSAL_ROOM_FULL,
    REFUSAL_SERVER_FULL,
    REFUSAL_ADDRESS_FULL,
    REFUSAL_REMOVED,
    REFUSAL_TAKEN_OVER,
    REFUSAL_CLOSING,
    REFUSAL_IDLE,
    REFUSAL_COUNT,
} Refusal;

/* These numbers are sent. A refusal for the version must look the same in every version. */
typedef enum {
    NOTICE_REFUSAL, /* `value` is a Refusal */
    NOTICE_WELCOME,
    NOTICE_ROOM,
    NOTICE_LOG,
    NOTICE_PONG, /* `value` from the ping, `round` and `clock_ms` */
    NOTICE_MOVE, /* to the quick match in `code`, on another server */
    NOTICE_DESK,
    NOTICE_ANSWER, /* a stretch, whose round is the number of the ask */
    NOTICE_KIND_COUNT,
} NoticeKind;

typedef struct {
    int value, round, clock_ms;
    char code[ROOM_CODE_SIZE];
} BriefNotice;

typedef struct {
    NoticeKind kind;
    union {
        BriefNotice brief;
        Welcome welcome;
        RoomState room;
        DeskState desk;
        Stretch log; /* or an answer */
    };
} Notice;

/* These append one message. */
void request_write(const Request *request, Bytes *message);
void notice_write(const Notice *notice, Bytes *message);

/* Every number comes back within its range, and every text with an end. */
Refusal request_read(Request *request, const uint8_t *bytes, size_t size);
bool notice_read(Notice *notice, const uint8_t *bytes, size_t size);

/* The same for what answers hold. */
void board_page_write(const BoardPage *page, Bytes *answer);
bool board_page_read(BoardPage *page, const Bytes *answer);
void qr_link_write(const QrLink *link, Bytes *answer);
bool qr_link_read(QrLink *link, const Bytes *answer);
