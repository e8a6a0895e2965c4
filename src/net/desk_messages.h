/* What is said at a desk: a private room in which one player is dealt ranked games, and asks the
 * server questions. The numbers of these enums are sent, so only append. */
#pragma once

#include "net/round_log.h"

typedef enum {
    BOARD_DAILY,
    BOARD_SPRINT,
    BOARD_DIG,
    BOARD_ULTRA,
    BOARD_MARATHON,
    BOARD_MASTER,
    BOARD_RATING,
    BOARD_COUNT,
} Board;

typedef enum {
    SCOPE_ALL,
    SCOPE_WEEK,  /* from Monday, in UTC */
    SCOPE_MET,   /* the player, and those whom they have played */
    SCOPE_TODAY, /* only for the Daily */
    SCOPE_COUNT,
} BoardScope;

typedef enum {
    DEAL_NONE,
    DEAL_ASKED, /* for the Daily, whose pieces are in the database */
    DEAL_PLAYING,
    DEAL_JUDGING, /* it has ended, and is not stored yet */
    DEAL_RANKED,
    /* The rest are reasons for no rank. */
    DEAL_PRACTICE,
    DEAL_GOAL_MISSED,
    DEAL_MISTIMED,
    DEAL_ILLEGAL,
    DEAL_TOO_LONG,
    DEAL_TOO_MANY,
    DEAL_NO_DATABASE,
    DEAL_NOT_JOINED,
    DEAL_LOST, /* the client's own: the connection did not come back in time */
    DEAL_STATUS_COUNT,
} DealStatus;

enum {
    SEEDS_AHEAD = 2,
    PIECES_AHEAD = 48,
    LARGEST_STEPS = 384 << 10, /* of a ranked game, so that its replay fits a link */
    SIGN_IN_CODE_SIZE = 9,
    SIGN_IN_MINUTES = 10,
};

typedef struct {
    int next_game;              /* the lowest number that a new game may have */
    int64_t seeds[SEEDS_AHEAD]; /* of the games from that one on, so that each can begin at once */

    int game; /* the latest, which the rest is about */
    DealStatus status;
    Board board;
    int64_t seed;
    int day;
    int practice; /* it is not the Daily's try, or has had help */
    int received; /* bytes of its steps */
    int first_piece, piece_count;
    uint8_t pieces[PIECES_AHEAD]; /* of the deal, from that one on */
    int64_t figure;               /* as the server timed it */
    int is_best;
} DeskState;

/* What an answer holds after its status is in brackets. */
typedef enum {
    ASK_BOARD,   /* the top rows, and those round the player's own (a BoardPage) */
    ASK_PLACE,   /* only the latter */
    ASK_REPLAY,  /* with the id in `text` (the file) */
    ASK_SHARE,   /* the replay that has been uploaded (a QrLink) */
    ASK_JOIN,    /* the rankings under the name in `text`, or change that name */
    ASK_DELETE,  /* the player and all their games */
    ASK_OFFER,   /* a code by which another device becomes this player (its letters) */
    ASK_SIGN_IN, /* with that code in `text` */
    ASK_KIND_COUNT,
} AskKind;

typedef struct {
    AskKind kind;
    Board board;
    BoardScope scope;
    char text[PLAYER_NAME_SIZE];
} Ask;

typedef enum {
    ANSWER_OK,
    ANSWER_NO_DATABASE,
    ANSWER_BUSY,
    ANSWER_MISSING,
    ANSWER_LOCKED, /* it would show today's Daily */
    ANSWER_BAD_REPLAY,
    ANSWER_NO_SPACE,
    ANSWER_WRONG_CODE,
    ANSWER_HAS_PLAYER, /* so the device cannot become another */
    /* The client's own. */
    ANSWER_AWAITED,
    ANSWER_NO_CONNECTION,
    ANSWER_STATUS_COUNT,
} AnswerStatus;

enum { ANSWER_HEAD = 5 }; /* four bytes for the size of the rest, and the status */

enum { TOP_ROWS = 100, NEIGHBOURS = 3, MOST_PAGE_ROWS = TOP_ROWS + 2 * NEIGHBOURS + 1 };

typedef struct {
    int rank; /* equal figures share one */
    char name[PLAYER_NAME_SIZE];
    int64_t member; /* the player's public number */
    int64_t figure, date_ms;
    char replay[REPLAY_ID_SIZE]; /* may be empty on the rating's board */
    int is_own;
} BoardRow;

typedef struct {
    int players, behind; /* on the board, and of those with a worse figure than the asker's */
    char name[PLAYER_NAME_SIZE]; /* the asker's; empty if they have not joined */
    int count;
    BoardRow rows[MOST_PAGE_ROWS];
} BoardPage;

/* The index of the asker's row, or -1. */
static inline int board_page_own(const BoardPage *page)
{
    int index = page->count - 1;
    while (index >= 0 && !page->rows[index].is_own) index--;
    return index;
}
