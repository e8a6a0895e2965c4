/* Racing a replay: a solo game or a stage on a recording's rules and seed, while the recording
 * plays beside it. The game is saved and ranked like any other. */
#pragma once

#include "match/game_type.h"

/* Returns NULL if a replay of that game can be raced, and otherwise why not. */
const char *race_problem(const Setup *setup);

/* The playback must outlive the match. */
MatchPlan race_plan(Playback *against);

/* Attaches the replay to the match, and seeks it to where the match's game has got. */
void race_line_up(Match *match, Playback *against);

/* Moves the replay on, after a tick of the player's game. */
void race_tick(Match *match);

typedef struct {
    bool known;   /* false until both games have cleared a layer, or if one missed the goal */
    int64_t lead; /* the player's, in what the game ranks by: milliseconds, pieces or points */
} RaceGap;

/* The gap to the replay now or, once the match has ended, to its final result. A gap in pieces is
 * always to the final result. */
RaceGap race_gap(const Match *match);

/* For a match that has ended: 0 for the player, 1 for the replay, or -1 for a draw. If neither
 * reached the goal, the one that got further wins. */
int race_winner(const Match *match);

/* Once the match has ended, takes the replay to its end too, so that both results show. */
void race_finish(Match *match);
