/* Changes the main line of a file's text, and copies all the rest byte for byte. */
#pragma once

#include "corners/sgf_syntax.h"

/* Each step of an edit reads `text` and writes `draft`, and then the two swap. */
typedef struct {
    char *text, *draft;
    size_t size, draft_size, room;
} SgfEdit;

/* The source must be text that corners_sgf_read accepts. */
void sgf_edit_start(SgfEdit *edit, const char *source, size_t size);
void sgf_edit_free(SgfEdit *edit);

/* Makes the game's moves the main line, with their result. Call it once, before any other edit. */
void sgf_edit_moves(SgfEdit *edit, const CornersGame *game);

/* Ends the main line by giving a side the turn. */
void sgf_edit_turn(SgfEdit *edit, CornersSide side);
