#include "well/bot/skill.h"

#include "well/rules.h"

const char *const SKILL_NAMES[SKILL_COUNT] = {"random", "easy", "medium", "best"};
const char *const BOT_AIM_NAMES[BOT_AIM_COUNT] = {"survive", "score"};

const SkillTraits SKILL_TRAITS[SKILL_COUNT] = {
    [SKILL_RANDOM] =
        {.random = true, .beam = 1, .danger_beam = 1, .reaction_ticks = 45, .command_ticks = 20},
    [SKILL_EASY] = {.beam = 20,
                    .danger_beam = 20,
                    .mistake_percent = 55,
                    .reaction_ticks = 45,
                    .command_ticks = 20},
    [SKILL_MEDIUM] = {.beam = 14,
                      .danger_beam = 14,
                      .mistake_percent = 37,
                      .reaction_ticks = 24,
                      .command_ticks = 11},
    [SKILL_BEST] = {.holds = true,
                    .previews = MAX_PREVIEW,
                    .beam = 3,
                    .danger_beam = 12,
                    .reaction_ticks = 8,
                    .command_ticks = 6,
                    .hurries = true},
};
