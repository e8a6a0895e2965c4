/* Chooses a move, for the computer player or a hint. It thinks one slice at a time:
 *
 *     corners_search_start(search, &game.board, game.turn, CORNERS_BEST, seed);
 *     ... each frame, until it returns true: corners_search_run(search, CORNERS_SLICE_NODES)
 *     CornersMove move = corners_search_move(search);
 *
 * corners_cursor_toward then gives the commands for the move. Work is counted in nodes (positions
 * evaluated), so the move depends only on the position, skill and seed, and not on the machine or
 * the size of the slices. */
#pragma once

#include "corners/board.h"

typedef enum {
    CORNERS_RANDOM, /* every legal move is as likely as any other */
    CORNERS_EASY,
    CORNERS_MEDIUM,
    CORNERS_BEST,
    CORNERS_SKILL_COUNT,
} CornersSkill;

/* About 3 ms of searching. */
enum { CORNERS_SLICE_NODES = 12000 };

typedef struct CornersSearch CornersSearch;

/* Makes the only allocation that a search needs. Release it with free. */
CornersSearch *corners_search_new(void);

/* Starts a new search on a copy of the board. The side must have a move. The same seed may be used
 * for a whole game. */
void corners_search_start(CornersSearch *search, const CornersBoard *board, CornersSide side,
                          CornersSkill skill, uint64_t seed);

/* Searches about this many nodes, and returns whether it has decided. */
bool corners_search_run(CornersSearch *search, int nodes);

/* The chosen move, or the best so far if the search has not finished. */
CornersMove corners_search_move(const CornersSearch *search);
