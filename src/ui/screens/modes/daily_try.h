/* The player's one ranked try at the Daily, as the menus must guard it. Each function gives NULL
 * for any other game. */
#pragma once

#include "ui/services.h"

typedef struct {
    const char *title, *text, *yes;
} TryQuestion;

/* What to ask before starting that game, if it would use up the try. */
const TryQuestion *daily_try_question(Services *services, const RecordedGame *well);

/* The file of the earliest game of that Daily which the player left unfinished. It lasts until the
 * next call to the store. */
const char *daily_try_left(Services *services, const Setup *setup);
