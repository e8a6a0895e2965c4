/* The game behind the text protocol: a RecordedGame alone, a tutorial, or one round against the
 * bot. */
#pragma once

#include "app/state_json.h"
#include "match/duel.h"
#include "match/modes.h"
#include "match/tutorial.h"
#include "well/bot/bot.h"

/* It starts as {0}, and stays where it is. */
typedef struct {
    RecordedGame *match; /* the player's */
    Skill skill;
    Host host;
    Duel duel; /* its first side is the match, in any mode */
    Tutorial tutorial;
    Bot *rival;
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
