/* How well and how fast the bot plays. A skill is a row of numbers. */
#pragma once

#include <stdbool.h>

typedef enum { SKILL_RANDOM, SKILL_EASY, SKILL_MEDIUM, SKILL_BEST, SKILL_COUNT } Skill;

extern const char *const SKILL_NAMES[SKILL_COUNT];

enum { MAX_BEAM = 32 };

typedef struct {
    bool random; /* every placement is as likely as any other */
    bool holds;
    int previews;        /* the most that it plans with */
    int beam;            /* stacks kept from one piece to the next */
    int danger_beam;     /* the same, over a stack that has grown */
    int mistake_percent; /* how often it takes any of its beam in place of the best */
    int reaction_ticks;  /* before its first command for a piece */
    int command_ticks;   /* between commands */
    bool hurries;        /* it drops that pace when gravity would spoil its path */
} SkillTraits;

extern const SkillTraits SKILL_TRAITS[SKILL_COUNT];
