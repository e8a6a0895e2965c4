#include "render/governor.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { LOWEST = -2, HIGHEST = 2, SAMPLE_MICROS = 400000, QUICK_DECISIONS = 2 };

/* A slower frame misses the refresh of a 60 Hz display. */
enum { TOO_SLOW_MICROS = 19000 };

static const Detail LEVELS[HIGHEST - LOWEST + 1] = {{false, 960 * 540},
                                                    {false, 1280 * 800},
                                                    {false, 1920 * 1200},
                                                    {true, 1920 * 1200},
                                                    {true, 2560 * 1600}};

static Detail detail_at(int level)
{
    return LEVELS[level - LOWEST];
}

Detail governor_detail(const Governor *governor)
{
    return detail_at(governor->level);
}

bool governor_wants_sample(const Governor *governor, int64_t now)
{
    return now >= governor->next_sample;
}

static int pixels_drawn(int level, int pixels)
{
    return int_min(pixels, detail_at(level).most_pixels);
}

/* The next level in that direction that changes anything for a window of this size, or `level` if
 * there is none. */
static int next_level(int level, int step, int pixels)
{
    for (int next = level + step; next >= LOWEST && next <= HIGHEST; next += step)
        if (detail_at(next).rich != detail_at(level).rich ||
            pixels_drawn(next, pixels) != pixels_drawn(level, pixels))
            return next;
    return level;
}

/* Whether the next level is likely to be fast enough. The rich picture costs a software renderer
 * ten times as much, and a graphics card far less. So the step to it goes by the time per pixel,
 * which tells the two apart even in a small window. */
static bool can_afford(int level, int next, int64_t micros, int pixels)
{
    enum { CARD_PIXELS_A_MICRO = 400 };
    int drawn = pixels_drawn(level, pixels);
    if (detail_at(next).rich && !detail_at(level).rich) return micros * CARD_PIXELS_A_MICRO < drawn;
    return micros * pixels_drawn(next, pixels) / drawn < TOO_SLOW_MICROS / 2;
}

static void decide(Governor *governor, int64_t micros, int pixels, bool may_rise)
{
    int level = governor->level;
    int higher = next_level(level, 1, pixels);
    /* Stretching a smaller picture can cost a software renderer more than it saves. */
    if (governor->before_step_down && 10 * micros > 9 * governor->before_step_down)
        governor->floored = governor->wants_back = true;
    governor->before_step_down = 0;

    if (governor->wants_back) {
        if (may_rise) governor->level = governor->ceiling = higher;
        governor->wants_back = !may_rise;
    } else if (micros > TOO_SLOW_MICROS && (!governor->floored || detail_at(level).rich)) {
        governor->level = governor->ceiling = next_level(level, -1, pixels);
        governor->capped |= governor->level != level;
        if (governor->level != level && !detail_at(level).rich) governor->before_step_down = micros;
    } else if (may_rise && (!governor->capped || higher <= governor->ceiling) &&
               can_afford(level, higher, micros, pixels)) {
        governor->level = higher;
    }
}

static int by_size(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* It uses the median, so that one slow frame, such as one that compiles a shader, is ignored. */
void governor_take_sample(Governor *governor, int64_t now, int64_t micros, int pixels, bool in_play)
{
    bool early = governor->decisions < QUICK_DECISIONS;
    governor->next_sample = now + (early ? 0 : SAMPLE_MICROS);
    governor->samples[governor->count++] = micros;
    if (governor->count < GOVERNOR_SAMPLES) return;
    qsort(governor->samples, GOVERNOR_SAMPLES, sizeof *governor->samples, by_size);
    int level = governor->level;
    decide(governor, governor->samples[GOVERNOR_SAMPLES / 2], pixels, early || !in_play);
    governor->count = 0;
    governor->decisions = governor->level == level ? QUICK_DECISIONS : governor->decisions + 1;
}
