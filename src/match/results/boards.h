/* The boards of a server's rankings, and which games go on each. */
#pragma once

#include "match/modes/modes.h"
#include "net/desk_messages.h"

/* For the API and the database: "sprint". */
const char *board_id(Board board);
const char *board_label(Board board);

/* A rating ranks as a score does. */
Ranking board_ranking(Board board);

/* The standard game of any board but the rating's. `day` counts only for the Daily. */
Setup board_setup(Board board, uint64_t seed, int day);

/* The board for a game of those rules, or BOARD_COUNT. */
Board board_of(const Setup *setup);

/* The scope that a board is shown in at first: today for the Daily, and otherwise all time. */
BoardScope board_usual_scope(Board board);
