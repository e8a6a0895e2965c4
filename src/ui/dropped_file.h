/* A file that is dropped on the window: a replay, a puzzle, a game of Corners or an export. */
#pragma once

#include "ui/screen_stack.h"

/* Whatever game is open is saved, and can be continued. A bad file only gives a toast. */
void dropped_file_open(ScreenStack *stack, const char *path);

/* The same for the replay that a challenge link has brought. */
void dropped_challenge_open(ScreenStack *stack, const char *path);
