/* The computer's choice of a move, for an opponent or a hint. It thinks a slice at a time:
 *
 *     corners_search_start(thinker, &game.board, game.turn, CORNERS_BEST, seed);
 *     ... each frame: if (corners_search_run(thinker, CORNERS_SLICE_NODES)) ...
 *     CornersMove move = corners_search_move(thinker);
 *
 * and corners_cursor_toward then plays the move. Work is counted in nodes, which are positions
 * judged, so the move depends on the position, skill and seed, and not on the machine or slices. */
#pragma once

#include "corners/board.h"

typedef enum {
    CORNERS_RANDOM, /* every legal move is as likely as any other */
    CORNERS_EASY,
    CORNERS_MEDIUM,
    CORNERS_BEST,
    CORNERS_SKILL_COUNT,
} CornersSkill;

/* About three milliseconds of thought. */
enum { CORNERS_SLICE_NODES = 12000 };

typedef struct CornersSearch CornersSearch;

/* Allocates all the memory that it will ever use, or returns NULL. */
CornersSearch *corners_search_new(void);
void corners_search_free(CornersSearch *search);

/* Drops any earlier thought, and copies the board. The side must have a move. One seed may serve
 * for a whole game. */
void corners_search_start(CornersSearch *search, const CornersBoard *board, CornersSide side,
                          CornersSkill skill, uint64_t seed);

/* Thinks for about so many nodes, and returns whether it has decided. */
bool corners_search_run(CornersSearch *search, int nodes);

/* Its decision, or before that the best legal move so far. */
CornersMove corners_search_move(const CornersSearch *search);
