#include "well/bot/skill.h"

#include "well/rng.h"
#include "well/rules.h"

const char *const SKILL_NAMES[SKILL_COUNT] = {"random", "easy", "medium", "hard", "expert", "best"};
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
                      .command_ticks = 11,
                      .slump_mistake_percent = 36,
                      .slump_delay_percent = 60},
    [SKILL_HARD] = {.beam = 14,
                    .danger_beam = 14,
                    .reaction_ticks = 12,
                    .command_ticks = 7,
                    .slump_mistake_percent = 60,
                    .slump_delay_percent = 150},
    [SKILL_EXPERT] = {.holds = true,
                      .previews = 3,
                      .beam = 3,
                      .danger_beam = 8,
                      .reaction_ticks = 8,
                      .command_ticks = 6,
                      .slump_mistake_percent = 15,
                      .slump_delay_percent = 150},
    [SKILL_BEST] = {.holds = true,
                    .previews = MAX_PREVIEW,
                    .beam = 3,
                    .danger_beam = 12,
                    .reaction_ticks = 8,
                    .command_ticks = 6,
                    .hurries = true},
};

SkillTraits skill_form(Skill skill, uint64_t seed)
{
    SkillTraits traits = SKILL_TRAITS[skill];
    int draw = rng_below(&(Rng){seed ^ UINT64_C(0x466F726D)}, 101);
    int slump = draw * draw / 100; /* so that most games are played near top form */
    int delay_percent = 100 + traits.slump_delay_percent * slump / 100;
    traits.mistake_percent += traits.slump_mistake_percent * slump / 100;
    traits.reaction_ticks = traits.reaction_ticks * delay_percent / 100;
    traits.command_ticks = traits.command_ticks * delay_percent / 100;
    return traits;
}
