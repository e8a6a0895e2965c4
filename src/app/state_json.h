/* The state line that `sim`, `verify` and --trace print. See docs/contributing/command-line.md. */
#pragma once

#include "replay/referee.h"
#include "well/bot/search/placements.h"
#include "well/game.h"

#include <cJSON.h>
#include <stdio.h>

/* The caller may add fields, and then passes the object to json_write_line. */
cJSON *state_json(const Game *game, bool ok);

/* Null unless it has layers. */
cJSON *clear_json(const ClearResult *clear);

cJSON *cells_json(const Cells *cells);
cJSON *piece_json(const Piece *piece);

/* Writes and flushes one line, with U+FFFD for bytes that are not UTF-8, and frees the object.
 * Returns false if it could not be written. */
bool json_write_line(cJSON *object, FILE *file);

/* Where a piece lands, and the commands that take it there. */
cJSON *placement_json(const Cells *cells, const Path *path);

/* As its digits, since a double cannot hold every seed. */
cJSON *seed_json(uint64_t seed);

/* A number that counts from 1, or null for 0. */
cJSON *ordinal_json(int number);

/* Adds a round's `wells` and `winner` to a state line. */
void round_json_add(cJSON *state, const Game *const *games, const Referee *referee,
                    const Setup *setup);
