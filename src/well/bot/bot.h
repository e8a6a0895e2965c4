/* The bot as a player on the game's clock. It sends commands at its skill's pace, thinks a bounded
 * slice each tick, and chooses again when gravity spoils its path. A seed gives the same game.
 *
 *     match.source = (CommandSource){bot_next, pilot};
 */
#pragma once

#include "well/bot/skill.h"
#include "well/game.h"

typedef struct Bot Bot;

/* Returns NULL if memory ran out. It allocates nothing more. */
Bot *bot_new(Skill skill, uint64_t seed);

/* Accepts NULL. */
void bot_free(Bot *bot);

/* Readies it for another game, by any rules. */
void bot_reset(Bot *bot, Skill skill, uint64_t seed);

/* Call before each tick, applying each command, until it returns false. `context` is the Bot. */
bool bot_next(void *context, const Game *game, Command *command);
