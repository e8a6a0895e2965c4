/* Whether a game has a rank and, if not, why. */
#pragma once

#include <stdbool.h>

typedef enum {
    STANDING_RANKED,
    /* Listed under its table, without a rank. */
    STANDING_GOAL_MISSED,
    STANDING_UNTIMED,
    STANDING_OTHER_DAY,
    STANDING_LATER_TRY, /* set by the store, which knows the player's other games */
    /* In no table. */
    STANDING_NOT_ENDED,
    STANDING_NO_TABLE,
    STANDING_BOT,
    STANDING_SET_UP,
    STANDING_OTHER_RULES,
    /* Not a valid game. */
    STANDING_FALSE_RESULT,
    STANDING_NEWER,
    STANDING_COUNT,
} Standing;

static inline bool standing_has_table(Standing standing)
{
    return standing <= STANDING_LATER_TRY;
}
