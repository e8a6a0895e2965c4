/* How far the nodes of a file agree with a game that was opened from it and then played. */
#pragma once

#include "corners/sgf_syntax.h"

/* A place in the game is its count of pieces laid, or this on a line that the game did not take. */
enum { SGF_ASTRAY = -1 };

typedef struct {
    const CornersGame *game;
    int passes_from[CORNERS_SIDES]; /* the first place where the side has no move */
} SgfMatch;

SgfMatch sgf_match_of(const CornersGame *game);

/* The place after a node's moves, given the place before. It overlooks pieces that are set up. */
int sgf_match_node(const SgfMatch *match, SgfText node, int place);

typedef struct {
    const char *at; /* the end of a node */
    int place;
} SgfFork;

/* Where the game leaves the line that agrees with it longest, among all that follow `start`. */
SgfFork sgf_match_fork(const SgfMatch *match, SgfFork start, const char *end);

/* The last node that undo cannot pass: the last to add or remove pieces, or else the root. */
SgfText sgf_fixed_node(SgfText main_line);

bool sgf_is_move(const SgfProperty *property);

/* Whether the node holds anything but moves and the turn. */
bool sgf_is_annotated(SgfText node);
