#include "cli/skill_option.h"

#include "app/fail.h"
#include "base/words.h"

int skill_option(const Options *options, Skill *skill)
{
    int index = options->skill ? words_find(options->skill, SKILL_NAMES, SKILL_COUNT) : SKILL_BEST;
    if (index < 0) {
        char list[64];
        return fail(EXIT_WRONG_CALL, "--skill takes %s, not '%.60s'",
                    words_list(list, sizeof list, SKILL_NAMES, SKILL_COUNT), options->skill);
    }
    *skill = (Skill)index;
    return EXIT_OK;
}
