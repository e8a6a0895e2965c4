/* Follows a game's path through the tree of the file that it was opened from, to find where the two
 * diverge. A ply is the number of pieces laid so far. */
#pragma once

#include "corners/sgf_syntax.h"

/* In place of a ply: a line of the file that the game did not take. */
enum { SGF_OFF_PATH = -1 };

typedef struct {
    const CornersGame *game;
    int passes_from[CORNERS_SIDES]; /* the first ply at which the side has no move */
} SgfPath;

SgfPath sgf_path_of(const CornersGame *game);

/* The ply after a node's moves, given the ply before. Set-up pieces are ignored. */
int sgf_path_follow(const SgfPath *path, Span node, int ply);

typedef struct {
    const char *at; /* the end of a node */
    int ply;
} SgfFork;

/* Of all the lines after `start`, finds the one that matches the game longest, and where it stops
 * matching. */
SgfFork sgf_path_fork(const SgfPath *path, SgfFork start, const char *end);

/* The fixed node, which undo cannot go back past: the last that sets up pieces, or else the
 * root. */
Span sgf_fixed_node(Span main_line);

bool sgf_is_move(const SgfProperty *property);

/* Whether the node holds anything but moves and the turn. */
bool sgf_is_annotated(Span node);
