/* The bot as a real-time player. It sends commands at its skill's pace, thinks for a bounded slice
 * of each tick, and replans when gravity spoils its path. The same seed gives the same game. */
#pragma once

#include "well/bot/skill.h"
#include "well/bot/visible_state.h"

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

/* How to behave toward the others in a shared well. It applies until it is set again. */
typedef struct {
    Columns avoided;   /* it goes there only if it can land nowhere else */
    Columns forbidden; /* part of those: it never drops there */
    int patience;      /* ticks for which it holds a drop back, so that the others can drop too */
    bool drops_now;    /* a partner has just dropped, so it hurries to count as together */
} Manners;

void bot_set_manners(Bot *bot, const Manners *manners);

/* Where it is taking its piece. There are no cells if it has not decided. */
Cells bot_target(const Bot *bot, const Game *game);

/* Whether only its patience keeps it from dropping. */
bool bot_is_poised(const Bot *bot);

/* Before each tick, call this and apply the command until it returns false. */
bool bot_next(Bot *bot, const Game *game, Command *command);
