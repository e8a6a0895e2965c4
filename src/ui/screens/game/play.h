/* The game in play, which is the game screen's state, and the ways to start one. */
#pragma once

#include "store/scores/best_run.h"
#include "ui/screens/screen.h"

typedef struct {
    MatchView view;
    BestRun best;
    Playback against;     /* the replay being raced, if any */
    int64_t since_ending; /* in microseconds */
    int64_t held_micros;  /* of this frame, that the match has not had yet */
    bool skips_ahead;     /* to the end of a round that only bots still play */
    Bytes deal;           /* of a game that a server dealt, for playing the same pieces again */
    bool awaits_deal;     /* it is not to begin, or go on, until the server has been asked */
    bool missed_deal;     /* it would have ranked there, but for the connection */
    bool told_of_cut;     /* in the connection of a ranked game */
    bool counts_in;       /* when the game screen next comes to the top */
} Play;

/* A plan for the mode, with the rules last chosen in the menus. */
MatchPlan play_plan(const Services *services, Mode mode);
MatchPlan play_plan_puzzle(const Puzzle *puzzle);

/* Ways to start a game. Any game that is open is saved, and can be continued later. They return
 * STAY if the game cannot start, and ask first if it would use up the player's try at the Daily.
 * play_continue never asks, and may be called only while no game is open. */
Transition play_new(Services *services, const MatchPlan *plan);
Transition play_continue(Services *services, const char *path);
Transition play_on_from(Services *services, const Match *watched);
Transition play_race(Services *services, const Replay *replay);
Transition play_race_file(Services *services, const char *path);

/* As play_new, for a mode that the player has chosen. It begins the Daily unasked, or goes on with
 * the one that they left. Call it only while no game is open. */
Transition play_chosen(Services *services, const MatchPlan *plan);

/* Records the names of the devices' players in the game. Call it before any of that is saved. */
void play_sign(Play *play);
bool play_may_sign(const Play *play);

/* The file of the player's best game with those rules. It is NULL if there is none, or while the
 * tables are being read, and lasts until the next call to the store. */
const char *play_best_path(Services *services, const Setup *setup);

/* Another game of the same type, with the same cameras and devices. */
Transition play_replace(Play *play, const MatchPlan *plan);
Transition play_restart(Play *play);

/* Ends the wait for the server: with the desk's game in place of this one, or with this one. */
Transition play_take_deal(Play *play, bool with_help);
Transition play_without_deal(Play *play);

/* A restart in one press. */
bool play_may_retry(const Play *play);
Transition play_retry(Play *play);

/* Returns from a menu to the game, with a count-in if it has a clock. */
Transition play_resume(Play *play);

/* Once a round has ended: sets up the next, so that it is on disk while the result shows. */
void play_prepare_next_round(Play *play);

/* Begins that round or, after the last, a rematch. */
Transition play_next_round(Play *play);

/* The game screen's `close`: saves the game and lets go of it. */
void play_close(void *state);
