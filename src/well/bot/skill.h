/* The bot's skill levels. Each is a row of SKILL_TRAITS, which sets how well and how fast it
 * plays. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* From the weakest to the strongest. No file stores these numbers. */
typedef enum {
    SKILL_RANDOM,
    SKILL_EASY,
    SKILL_MEDIUM,
    SKILL_HARD,
    SKILL_EXPERT,
    SKILL_BEST,
    SKILL_COUNT
} Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];

/* What the bot plays for, at any skill. */
typedef enum { BOT_AIM_SURVIVE, BOT_AIM_SCORE, BOT_AIM_COUNT } BotAim;

extern const char *const BOT_AIM_NAMES[BOT_AIM_COUNT];

enum { MAX_BEAM = 32 };

typedef struct {
    bool random; /* it picks a placement uniformly at random */
    bool holds;
    int previews;        /* the most that it plans with */
    int beam;            /* stacks kept from one piece to the next */
    int danger_beam;     /* the same, when the stack is high */
    int mistake_percent; /* how often it picks a random beam entry instead of the best */
    int reaction_ticks;  /* before its first command for a piece */
    int command_ticks;   /* between commands */
    bool hurries;        /* it ignores those delays when gravity would spoil its path */

    /* A bot's form varies from game to game, or a weaker player could never win a round. On its
     * worst day it makes this many percent more mistakes, and its delays are this many percent
     * longer. */
    int slump_mistake_percent, slump_delay_percent;
} SkillTraits;

extern const SkillTraits SKILL_TRAITS[SKILL_COUNT];

/* The skill's traits, adjusted for its form in the game with this seed. */
SkillTraits skill_form(Skill skill, uint64_t seed);
