/* A game in progress, of any mode, with no screen. The window, `sim`, `bot` and the viewer all
 * drive one in the same way:
 *
 *     match_start(&match, &plan);
 *     match_apply(&match, tick, player, command);   for each command, in order
 *     match_tick(&match);                           60 times a second, or match_pass_time
 *     match_think(&match);                          once a frame, if hints are wanted
 *     match_free(&match);
 *
 * Bots are players inside the match, and send their commands just as people do. What differs
 * between modes is a GameType. A Match starts as {0}, and must not move while it has a game. */
#pragma once

#include "match/game_type.h"
#include "match/watch.h"

/* Each of these five first frees any game that the match has, and keeps its listener. */
void match_start(Match *match, const MatchPlan *plan);
void match_resume(Match *match, const Replay *replay, const ReplayCursor *cursor);

/* An unranked game from where a watched replay stands. Returns false if the game is over there. */
bool match_play_on(Match *match, const Match *watched);

/* These two take ownership of the file or the playback. */
void match_open_corners(Match *match, const CornersFile *file, uint64_t seed);
void match_watch(Match *match, const Playback *playback);

void match_free(Match *match);

/* Records who plays the first `count` wells or seats, and the start time. Call it before any of the
 * game is saved. */
void match_sign(Match *match, const Signature *players, int count, int64_t started_ms);

/* The plan for playing again. It uses `seed`, unless a restart deals the same pieces. */
MatchPlan match_restart_plan(const Match *match, uint64_t seed, int64_t date_ms);

/* Runs the match up to `tick` if needed, then applies the command. Returns false if refused. */
bool match_apply(Match *match, int64_t tick, int player, MatchCommand command);

void match_tick(Match *match);

/* Passes real time as whole ticks, at a speed where 1 is normal. */
void match_pass_time(Match *match, int64_t micros, double speed);

/* Does one frame's share of any search, and updates each player's `advice` and `marked`. */
void match_think(Match *match);

/* A round is decided only once the other wells have passed an overflow. This runs that tick. */
void match_judge(Match *match);

void match_give_up(Match *match);

MatchStatus match_status(const Match *match);

/* Call it only after the match has ended. */
MatchResult match_result(const Match *match);
