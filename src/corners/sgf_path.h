/* How far the nodes of a file agree with a game that was opened from it and then played. */
#pragma once

#include "corners/sgf_syntax.h"

/* A place in the game is its count of pieces laid, or this on a line that the game did not take. */
enum { SGF_OFF_PATH = -1 };

typedef struct {
    const CornersGame *game;
    int passes_from[CORNERS_SIDES]; /* the first place where the side has no move */
} SgfPath;

SgfPath sgf_path_of(const CornersGame *game);

/* The place after a node's moves, given the place before. It overlooks pieces that are set up. */
int sgf_path_follow(const SgfPath *path, Span node, int ply);

typedef struct {
    const char *at; /* the end of a node */
    int ply;
} SgfFork;

/* Where the game leaves the line that agrees with it longest, among all that follow `start`. */
SgfFork sgf_path_fork(const SgfPath *path, SgfFork start, const char *end);

/* The last node that undo cannot pass: the last to add or remove pieces, or else the root. */
Span sgf_fixed_node(Span main_line);

bool sgf_is_move(const SgfProperty *property);

/* Whether the node holds anything but moves and the turn. */
bool sgf_is_annotated(Span node);
