/* The subcommands. Each returns the program's exit status. */
#pragma once

#include "app/fail.h"
#include "app/state_json.h"
#include "cli/options.h"

int cmd_title(const Options *options);
int cmd_play(const Options *options);
int cmd_replay(const Options *options);
int cmd_bench(const Options *options);
int cmd_gtp(const Options *options);
int cmd_bot(const Options *options);
int cmd_scores(const Options *options);
int cmd_export(const Options *options);
int cmd_import(const Options *options);
int cmd_sim(const Options *options);
int cmd_solve(const Options *options);
int cmd_verify(const Options *options);

/* The solver's next placement, "lost" or "gave up". NULL unless the game is an unsolved puzzle. */
cJSON *puzzle_suggestion(const Game *game);

/* `wellfall bot` in Versus. */
int bot_play_rounds(const Options *options);
int bot_play_online(const Options *options);
