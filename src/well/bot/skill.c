#include "well/bot/skill.h"

#include "well/rules.h"

const char *const SKILL_NAMES[SKILL_COUNT] = {"random", "easy", "medium", "best"};

const SkillTraits SKILL_TRAITS[SKILL_COUNT] = {
    [SKILL_RANDOM] =
        {.aimless = true, .beam = 1, .worried_beam = 1, .look_ticks = 45, .command_ticks = 20},
    [SKILL_EASY] =
        {.beam = 20, .worried_beam = 20, .slip_percent = 55, .look_ticks = 45, .command_ticks = 20},
    [SKILL_MEDIUM] =
        {.beam = 14, .worried_beam = 14, .slip_percent = 37, .look_ticks = 24, .command_ticks = 11},
    [SKILL_BEST] = {.holds = true,
                    .previews = MAX_PREVIEW,
                    .beam = 3,
                    .worried_beam = 12,
                    .look_ticks = 8,
                    .command_ticks = 6,
                    .hurries = true},
};
