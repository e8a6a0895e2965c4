/* The value of --skill. */
#pragma once

#include "cli/options.h"
#include "well/bot/skill.h"

/* SKILL_BEST unless another is given. Returns an exit status, having reported a wrong call. */
int skill_option(const Options *options, Skill *skill);
