/* Chooses how much to draw at the `auto` quality, by timing whole frames. The renderer's name is no
 * guide, as a browser may give a software renderer the name of a graphics card.
 *
 *     if (governor_wants_sample(&governor, now))
 *         governor_take_sample(&governor, the time of a whole frame, ...);
 *     draw with governor_detail(&governor) */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool rich;       /* all that `high` has */
    int most_pixels; /* for the 3D picture, or 0 for no limit; text is always at full size */
} Detail;

enum { GOVERNOR_SAMPLES = 5 };

/* It starts as {0}. */
typedef struct {
    int level;                /* 0 at first, and higher with more detail */
    bool capped, floored;     /* stepping up proved too slow; stepping down saved nothing */
    int ceiling;              /* if capped */
    bool wants_back;          /* a step down is to be undone, when play allows */
    int64_t before_step_down; /* the frame time before the last step down, or 0 */
    int decisions, count;
    int64_t samples[GOVERNOR_SAMPLES];
    int64_t next_sample;
} Governor;

Detail governor_detail(const Governor *governor);

bool governor_wants_sample(const Governor *governor, int64_t now);

/* `pixels` is the window's area. While `in_play` the level only goes down, except during the first
 * few frames. */
void governor_take_sample(Governor *governor, int64_t now, int64_t micros, int pixels,
                          bool in_play);
