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

/* Longer text is refused, so that a move truncated to fit a buffer is never misread. */
enum { CORNERS_LONGEST_MOVE_TEXT = 60 };

/* Parses one to five cells, in any order or letter case, with or without spaces round them. If they
 * do not form a piece, the shape is SHAPE_NONE. Returns NULL, or a phrase that says what is wrong,
 * to follow the text in a message. */
const char *corners_move_read(const char *text, CornersSide side, CornersMove *move);

bool corners_is_pass(const char *text);

/* Parses a move and plays it. A side with no move may give "pass" or empty text, which does
 * nothing. Returns NULL, or a phrase as corners_move_read does. */
const char *corners_game_play_text(CornersGame *game, CornersSide side, const char *text);
