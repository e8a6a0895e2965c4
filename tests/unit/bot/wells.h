/* Test games for the searches, and checks of their results. */
#pragma once

#include "well/bot/search/placements.h"

/* Uniform pieces, at level 0. */
Rules untimed_rules(int width, int depth, int height, PieceSet set);

/* A game whose stack is random cubes up to a random height, and whose piece has been steered at
 * random, now and then deep among them. The piece has not locked. */
Game cluttered_game(const Rules *rules, Rng *rng);

/* Fills a box of cells, both corners included. */
void fill_box(Game *game, Cell min, Cell max);

/* An empty well, with the piece of that name falling. */
Game game_with(const Rules *rules, const char *name);

/* Fails unless the game accepts every command, and the last alone locks the piece, on the cells. */
void assert_path_locks(Game game, const Path *path, const Cells *cells);

Placements placements_of(const Game *game);
