/* The data of the hub, which hub.h runs. Times are in microseconds, on the clock of Hub.now. */
#pragma once

#include "net/live_round.h"
#include "net/protocol.h"
#include "server/errand.h"
#include "server/hub/bucket.h"

#define SECOND INT64_C(1000000)

typedef struct Hub Hub;
typedef struct Room Room;
typedef struct Peer Peer;

/* What one network address uses of the server. */
typedef struct {
    int sockets, peers, rooms, bots;
    Bucket entries, guesses, asks, uploads;
} Address;

enum { ADDRESS_SIZE = 48 };

typedef struct {
    MemberState state;     /* as the room is told */
    Appearance appearance; /* as they asked */
    char player[PLAYER_ID_SIZE];
    int64_t visit;
    int arrival; /* among the people, from 1, which names a guest */
    Peer *peer;  /* NULL while cut off, and for a bot of the server's */
    int64_t heard_at;
    int64_t allowance;
    bool in_match; /* has a well in the next round even if away, for a moment may be all it is */
    Bucket emotes;
} Member;

/* One connection. It has no queue to send from: only these marks of what it is owed. */
struct Peer {
    void *link; /* the caller's */
    Address *address;
    Room *room;
    Member *member;
    int64_t opened_at;
    Bucket requests;
    char origin[ORIGIN_SIZE];

    Refusal refusal;
    char move_to[ROOM_CODE_SIZE];
    bool closing; /* after that refusal or move */
    bool owed_welcome, owed_room, owed_pong;
    uint8_t new_token[TOKEN_BYTES];
    int ping;
    int log_round;
    size_t log_offset;
};

typedef struct {
    size_t received; /* bytes of its stream */
    bool lagging;
    int64_t owed_since; /* a step that the referee asks for, or 0 */
    Bot *bot;
    StepStream stream; /* that bot's, until it is in the log */
} HostedWell;

/* The part of a round that goes when it ends. */
typedef struct {
    LiveRound round;
    Dealer dealer;
    HostedWell wells[MAX_WELLS];
} RoundInPlay;

typedef struct {
    int number; /* in its room; 0 for none */
    char id[REPLAY_ID_SIZE];
    int members[MAX_WELLS];
    char players[MAX_WELLS][PLAYER_ID_SIZE]; /* empty for a bot */
    int64_t begins_at, ended_at;
    Bytes log;
    RoundInPlay *play;
} HostedRound;

/* One side of a quick match. It outlasts its member, who may leave. */
typedef struct {
    int member;
    char player[PLAYER_ID_SIZE], name[PLAYER_NAME_SIZE];
    bool began; /* sent a tick, so saw the match start */
} Contestant;

/* What a room has if it is a player's desk. */
typedef struct {
    DeskState state;
    bool owes_state;

    uint8_t next_keys[SEEDS_AHEAD][DEAL_KEY_BYTES], key[DEAL_KEY_BYTES];
    char claim[REPLAY_ID_SIZE]; /* on the Daily's try, until its pieces have been given */
    Bucket deals;
    Dealer dealer;
    Bytes steps;
    int64_t ticks, began_at;

    int question;   /* the client's number for it */
    int64_t ticket; /* ours */
    Bytes upload, answer;
    size_t answered; /* bytes of that */
    int64_t held_since;
} HostedDesk;

enum { MAX_BANS = 16 };

struct Room {
    Hub *hub;
    char code[ROOM_CODE_SIZE];
    Address *maker;
    bool quick;
    HostedDesk *desk; /* if it is one */
    RoomPhase phase;
    RoomOptions options;
    Member **members; /* a growable array, the oldest first */
    int last_member_id, arrivals, host;
    bool changed; /* and its members are yet to be told */
    int64_t opened_at, opened_ms, phase_since;
    char (*banned)[PLAYER_ID_SIZE]; /* a growable array */

    /* The one before is kept for a while, for a player who was cut off as it ended. */
    HostedRound round, last_round;
    int rounds, round_in_match, draws_in_a_row, matches;
    MatchOutcome outcome;
    bool rated;
    int unstored;
    Contestant contestants[2];
};

typedef struct {
    char prefix[3];              /* of the codes of this server's rooms */
    char link[ORIGIN_SIZE];      /* if not empty, what invitations begin with */
    char home_link[ORIGIN_SIZE]; /* the same, for a player at the server's own machine */
    int most_players, most_per_address;
    int64_t allowance; /* of lag, in a match */
} HubSettings;

typedef struct {
    int64_t requests, notices, rounds, matches, ranked_games;
    int64_t refusals[REFUSAL_COUNT], forfeits[FORFEIT_COUNT];
} HubCounters;

struct Hub {
    HubSettings settings;
    void (*wake)(void *link); /* that peer has something to send */
    int64_t now, now_ms;      /* the second is the date */
    bool closing;

    struct {
        char *key;
        Room *value;
    } * rooms;
    struct {
        char *key;
        Address *value;
    } * addresses;
    Peer **strangers; /* a growable array of those that have not said hello */
    int peers, bots;
    size_t held_bytes; /* of uploads and answers */

    /* Growable arrays, which the caller takes from and fills. */
    Errand *errands;
    Seeker *seekers, *seekers_elsewhere;

    HubCounters counters;
};
