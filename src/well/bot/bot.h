/* The bot as a real-time player. It sends commands at its skill's pace, thinks for a bounded slice
 * of each tick, and replans when gravity spoils its path. The same seed gives the same game. */
#pragma once

#include "well/bot/pace.h"
#include "well/bot/skill.h"
#include "well/game.h"

typedef struct Bot Bot;

/* Makes the only allocation that a Bot needs. Release it with free. */
Bot *bot_new(Skill skill, uint64_t seed);

/* Prepares the bot for a new game, with any rules. */
void bot_reset(Bot *bot, Skill skill, uint64_t seed);

/* A new bot plays to survive. The aim lasts through resets. */
void bot_set_aim(Bot *bot, BotAim aim);

/* Makes it play at a rate of pace.h, or at its skill's own speed for 0. It lasts through resets. */
void bot_set_pace(Bot *bot, int rate);

/* Before each tick, call this and apply the command until it returns false. */
bool bot_next(Bot *bot, const Game *game, Command *command);
