/* The bot as a player on the game's clock. It sends commands at its skill's pace, thinks a bounded
 * slice each tick, and chooses again when gravity spoils its path. A seed gives the same game.
 *
 *     match.source = (CommandSource){pilot_next, pilot};
 */
#ifndef WELLFALL_AI_PILOT_H
#define WELLFALL_AI_PILOT_H

#include "ai/skill.h"
#include "core/game.h"

typedef struct Pilot Pilot;

/* Returns NULL if memory ran out. It allocates nothing more. */
Pilot *pilot_new(Skill skill, uint64_t seed);

/* Accepts NULL. */
void pilot_free(Pilot *pilot);

/* Readies it for another game, by any rules. */
void pilot_reset(Pilot *pilot, Skill skill, uint64_t seed);

/* Call before each tick, applying each command, until it returns false. `context` is the Pilot. */
bool pilot_next(void *context, const Game *game, Command *command);

#endif
