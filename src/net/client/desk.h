/* A player's desk on a server, at which they are dealt ranked games and ask questions. It has one
 * game and one question at a time, and carries both over a cut. */
#pragma once

#include "net/client/client.h"

typedef struct {
    int number;
    DealStatus status;
    Board board;
    uint64_t seed;
    int day;
    bool practice;
    Bytes pieces; /* of the deal, a Shape in each byte */
    int64_t figure;
    bool is_best;

    Bytes steps; /* for the caller to add to */
    size_t sent;
    bool finished, told_deal, told_finish;
} DeskGame;

typedef struct {
    int number;
    Ask ask;
    AnswerStatus status;
    Bytes answer;

    Bytes upload;
    size_t sent;
    bool told;
    int64_t asked_at;
} DeskQuestion;

/* It starts as {0}, and must not move. */
typedef struct {
    Client client;
    DeskState state; /* as last told */
    DeskGame game;
    DeskQuestion question;

    char code[ROOM_CODE_SIZE]; /* of the desk that `state` is of */
    int welcomes;              /* the client's count when that was told */
    int64_t window_at;
    int sent_in_window;
} Desk;

/* With a code in the plan, it takes up that desk again if the server still has it. */
void desk_open(Desk *desk, const ClientPlan *plan, Transport transport, int64_t now);
void desk_update(Desk *desk, int64_t now);

/* The server keeps the desk for a while, if it has a game that has not ended. */
void desk_close(Desk *desk);

/* Whether it is connected, and knows the server's state. */
bool desk_is_ready(const Desk *desk);

/* Whether it is ready, has a seed at hand, and has handed in its last game. */
bool desk_can_deal(const Desk *desk);

/* Begins a game, whose clock runs from now. The Daily is DEAL_ASKED until its seed has come.
 * `tried_day` is 0, or a day whose try this device has used. */
void desk_deal(Desk *desk, Board board, int tried_day);

/* Goes on with the server's game, if that has this seed. It takes `pieces`, which are those that
 * the game has had. The caller then adds all its steps again. */
bool desk_resume(Desk *desk, uint64_t seed, Bytes pieces);

/* Call it after the last step has been added. */
void desk_finish(Desk *desk);

/* Takes the place of any other question. `upload` is the replay to share, and may be NULL. */
void desk_ask(Desk *desk, const Ask *ask, const Bytes *upload);
