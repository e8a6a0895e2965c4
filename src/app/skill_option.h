/* The value of --skill. */
#ifndef WELLFALL_APP_SKILL_OPTION_H
#define WELLFALL_APP_SKILL_OPTION_H

#include "ai/skill.h"
#include "app/options.h"

/* SKILL_BEST unless another is given. Returns an exit status, having reported a wrong call. */
int skill_option(const Options *options, Skill *skill);

#endif
