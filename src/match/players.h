/* Who plays a side: a person, or the bot at some skill. */
#pragma once

#include "corners/search.h"
#include "replay/round_terms.h"
#include "well/bot/skill.h"

enum { MAX_PLAYERS = MAX_WELLS };

/* Replays of Versus store these numbers, which are not in order of strength. */
typedef int Controller;
enum {
    PERSON = 0,

    /* No replay has these. */
    EMPTY_SEAT = 254, /* an empty seat in a shared well */
    REMOTE = 255,     /* it is played on another machine */
};

static inline bool controller_is_bot(Controller controller)
{
    return controller > PERSON && controller < EMPTY_SEAT;
}

Controller controller_of_skill(Skill skill);

/* Not for PERSON. A skill from a later version counts as the best. */
Skill controller_skill(Controller bot);

/* For a menu: the skills from the weakest, and then a person. */
Controller players_step_controller(Controller controller, int step);

/* What it plays for as a rival in Versus: from `hard` up, it builds big attacks. */
BotAim players_rival_aim(Controller rival);

/* The computer player of Corners has only some skills. Returns CORNERS_SKILL_COUNT for the rest. */
CornersSkill players_corners_skill(Skill skill);

/* "Easy bot", and "Player 2". */
const char *players_bot_name(Skill skill);
const char *players_seat_name(int side);

int players_count_people(const Controller *players, int count);

/* Whether that side is the only person among so many, who is then spoken to as "you". */
bool players_is_you(const Controller *players, int count, int side);

/* "You", "Player 2", "Easy bot". */
const char *players_name(const Controller *players, int count, int side);

/* "You win", "Player 2 wins" or, for a side of -1, "A draw". */
const char *players_winner(const Controller *players, int count, int side);
