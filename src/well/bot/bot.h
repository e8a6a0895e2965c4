/* The bot as a real-time player. It sends commands at its skill's pace, thinks for a bounded slice
 * of each tick, and replans when gravity spoils its path. The same seed gives the same game. */
#pragma once

#include "well/bot/skill.h"
#include "well/game.h"

typedef struct Bot Bot;

/* Makes the only allocation that a Bot needs. Release it with free. */
Bot *bot_new(Skill skill, uint64_t seed);

/* Prepares the bot for a new game, with any rules. */
void bot_reset(Bot *bot, Skill skill, uint64_t seed);

/* A new bot plays to survive. The aim lasts through resets. */
void bot_set_aim(Bot *bot, BotAim aim);

/* A pace is in hundredths of a piece a second. */
enum { PACE_UNIT = 100, SLOWEST_PACE = 10, FASTEST_PACE = 400 };

/* Makes it play like a person of that speed: it takes a fixed time to react and between commands,
 * and waits before a drop when it is ahead. 0 is its skill's own speed. It lasts through resets. */
void bot_set_pace(Bot *bot, int pace);

/* Before each tick, call this and apply the command until it returns false. */
bool bot_next(Bot *bot, const Game *game, Command *command);
