#include "well/bot/pace.h"

#include "well/rules.h"

/* A tick earns `rate`. */
enum { PIECE_COST = PACE_UNIT * TICKS_PER_SECOND };

/* Time lost on long paths is made up on short ones, but only over a few pieces. */
enum { MOST_CREDIT = 4 * PIECE_COST };

/* These shares of a piece's time leave room for the usual five commands, and for clears. */
int pace_reaction_ticks(const Pace *pace)
{
    return PIECE_COST / pace->rate / 3;
}

int pace_command_ticks(const Pace *pace)
{
    return PIECE_COST / pace->rate / 8;
}

void pace_pass_ticks(Pace *pace, int ticks)
{
    pace->credit = int_min(pace->credit + ticks * pace->rate, MOST_CREDIT);
}

/* A piece that locked by itself may not have been paid for. */
void pace_count_piece(Pace *pace)
{
    pace->credit = int_max(pace->credit - PIECE_COST, 0);
}

bool pace_allows_drop(const Pace *pace)
{
    return !pace->rate || pace->credit >= PIECE_COST;
}
