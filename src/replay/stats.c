#include "replay/stats.h"

#include "base/numbers.h"

void heights_add(Heights *heights, int height)
{
    if (heights->locks >> heights->merges == MAX_HEIGHTS) {
        heights->count /= 2;
        heights->merges++;
        for (int i = 0; i < heights->count; i++)
            heights->at[i] = (uint8_t)int_max(heights->at[2 * i], heights->at[2 * i + 1]);
    }
    int point = heights->locks++ >> heights->merges;
    if (point == heights->count) heights->at[heights->count++] = 0;
    heights->at[point] = (uint8_t)int_max(heights->at[point], height);
}

double stats_pieces_per_minute(int pieces, int64_t time_ms)
{
    return time_ms > 0 ? pieces * 60000.0 / (double)time_ms : 0;
}
