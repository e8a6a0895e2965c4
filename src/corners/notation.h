/* Sides, moves and results as files and the protocol spell them. */
#pragma once

#include "corners/game.h"

/* The name that the file format and the protocol give to these rules. */
#define CORNERS_VARIANT "Blokus Duo"

/* "B" and "W". */
extern const char *const CORNERS_SIDE_NAMES[CORNERS_SIDES];

typedef struct {
    char text[MAX_CUBES * sizeof "n14"];
} CornersWord;

/* By row and then by column: "e8,f8,d9,e9,e10". */
CornersWord corners_cells_word(const Cells *cells);

/* "B+3", "W+12" or "0". */
CornersWord corners_result_word(const CornersBoard *board);

/* A longer text is refused, so a move that was cut to fit a larger buffer is never misread. */
enum { CORNERS_LONGEST_MOVE_TEXT = 60 };

/* Reads one to five cells, in any order or letter case, with or without spaces round them. If they
 * are no piece, the shape is SHAPE_NONE. Returns NULL, or words to follow the text. */
const char *corners_move_read(const char *text, CornersSide side, CornersMove *move);

bool corners_is_pass(const char *text);

/* Reads a move and plays it. A side with no move may also say "pass", or nothing, to no effect.
 * Returns NULL, or words to follow the text. */
const char *corners_game_play_text(CornersGame *game, CornersSide side, const char *text);
