/* Puzzles written on one line, for tests. */
#pragma once

#include "check.h"
#include "replay/recorded_game.h"
#include "well/puzzle/puzzle.h"

/* In `layers`, slashes separate rows and spaces separate layers, from the floor up. */
Puzzle make_puzzle(const char *well, const char *goal, const char *pieces, const char *layers);
Game make_game(const char *well, const char *goal, const char *pieces, const char *layers);

/* Plays commands as the text protocol spells them, separated by ", ". Each must be accepted, and
 * any step or clear is ticked to its end. */
void play(Game *game, const char *commands);

void match_start_puzzle(RecordedGame *match, Puzzle puzzle);
void match_settle(RecordedGame *match);

/* The match so far must make a replay that plays back to the same game. */
void assert_replays(RecordedGame *match);

#define assert_cell(cell, ...) assert_true(cell_equal(cell, (Cell){__VA_ARGS__}))
