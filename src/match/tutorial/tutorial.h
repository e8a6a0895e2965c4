/* The tutorial as a match: the lessons of match/tutorial/judge.h, with their banner. */
#pragma once

#include "match/game_type.h"
#include "match/tutorial/judge.h"

extern const GameType TUTORIAL_TYPE;

/* NULL unless the match is the tutorial. */
const Tutorial *match_tutorial(const Match *match);
