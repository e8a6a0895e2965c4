/* Holds a bot to so many pieces a second, as a person of that speed would play: it takes a fixed
 * time to react and between commands, and waits before a drop when it is ahead. */
#pragma once

#include <stdbool.h>

/* Rates are in hundredths of a piece a second. */
enum { PACE_UNIT = 100, SLOWEST_PACE = 10, FASTEST_PACE = 400 };

typedef struct {
    int rate;   /* 0 for no limit */
    int credit; /* time earned and not yet spent on pieces */
} Pace;

int pace_reaction_ticks(const Pace *pace);
int pace_command_ticks(const Pace *pace);

void pace_pass_ticks(Pace *pace, int ticks);
void pace_count_piece(Pace *pace);
bool pace_allows_drop(const Pace *pace);
