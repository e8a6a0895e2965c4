/* Who plays a side: a person, or the bot at some skill. */
#pragma once

#include "well/bot/skill.h"

enum { MAX_PLAYERS = 2 };

/* Replays of Versus store these numbers. */
typedef int Controller;
enum { PERSON = 0, CONTROLLER_COUNT = SKILL_COUNT + 1 };

static inline Controller controller_of_skill(Skill skill)
{
    return (Controller)skill + 1;
}

/* Not for PERSON. A skill from a later version counts as the best. */
static inline Skill controller_skill(Controller bot)
{
    return bot < CONTROLLER_COUNT ? (Skill)(bot - 1) : SKILL_BEST;
}

/* "Easy bot". */
const char *players_bot_name(Skill skill);

/* Whether that side is the only person, who is then spoken to as "you". */
bool players_is_you(const Controller players[MAX_PLAYERS], int side);

/* "You", "Player 2", "Easy bot". */
const char *players_name(const Controller players[MAX_PLAYERS], int side);

/* "You win", "Player 2 wins" or, for a side of -1, "A draw". */
const char *players_winner(const Controller players[MAX_PLAYERS], int side);
