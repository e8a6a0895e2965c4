/* The game behind the text protocol: a Match alone, a tutorial, or one round against the bot. */
#ifndef WELLFALL_APP_SIM_GAME_H
#define WELLFALL_APP_SIM_GAME_H

#include "ai/pilot.h"
#include "app/state_json.h"
#include "match/duel.h"
#include "match/modes.h"
#include "match/tutorial.h"

/* It starts as {0}, and stays where it is. */
typedef struct {
    Match *match; /* the player's */
    Skill skill;
    Host host;
    Duel duel; /* its first side is the match, in any mode */
    Tutorial tutorial;
    Pilot *rival;
} Sim;

/* Returns false if memory ran out. */
bool sim_start(Sim *sim, Host host, const Setup *setup, Skill skill);
void sim_free(Sim *sim);

bool sim_apply(Sim *sim, Command command);
void sim_tick(Sim *sim);

/* Runs on until the game waits for a command, or is over. */
void sim_settle(Sim *sim);

/* state_json, with the lesson or the rival. */
cJSON *sim_state(const Sim *sim, bool ok);

#endif
