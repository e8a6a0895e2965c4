#include "core/rules.h"

#include <stddef.h>

const char *const RANDOMIZER_NAMES[RANDOMIZER_COUNT] = {"bag", "uniform"};
const char *const PRESET_NAMES[PRESET_COUNT] = {"standard", "starter", "flat", "narrow", "wild"};

static const struct {
    Cell well;
    PieceSet set;
} PRESETS[PRESET_COUNT] = {
    [PRESET_STANDARD] = {{.x = 5, .z = 5, .y = 12}, SET_TETRA},
    [PRESET_STARTER] = {{.x = 4, .z = 4, .y = 12}, SET_FLAT},
    [PRESET_FLAT] = {{.x = 5, .z = 5, .y = 12}, SET_FLAT},
    [PRESET_NARROW] = {{.x = 3, .z = 3, .y = 10}, SET_BASIC},
    [PRESET_WILD] = {{.x = 5, .z = 5, .y = 10}, SET_EXTENDED},
};

Rules rules_preset(Preset preset)
{
    Rules rules = {
        .well = PRESETS[preset].well,
        .set = PRESETS[preset].set,
        .randomizer = RANDOMIZER_BAG,
        .preview = 3,
        .hold = true,
        .start_level = 1,
        .cubes_per_level = 100,
        .lock_ticks = TICKS_PER_SECOND,
        .lock_restarts = 15,
        .clear_ticks = 18,
        .awards = {.layers = {0, 10, 30, 50, 80, 120},
                   .combo = 5,
                   .emptied = 100,
                   .soft_drop = 1,
                   .hard_drop = 2},
    };
    int64_t nanos = 2000000000;
    for (int level = 1; level <= MAX_LEVEL; level++) {
        rules.fall_micros[level] = (int)(nanos / 1000);
        nanos = nanos * 4 / 5;
    }
    return rules;
}

Preset rules_matching_preset(const Rules *rules)
{
    for (Preset preset = 0; preset < PRESET_COUNT; preset++)
        if (cell_equal(PRESETS[preset].well, rules->well) && PRESETS[preset].set == rules->set)
            return preset;
    return PRESET_COUNT;
}

static bool within(int value, int low, int high)
{
    return value >= low && value <= high;
}

/* Loose bounds that keep the arithmetic of a game from overflowing. */
static bool numbers_are_sane(const Rules *rules)
{
    enum { MOST = 10000, SLOWEST_FALL = 30000000 };
    const Awards *awards = &rules->awards;
    bool sane = within(rules->cubes_per_level, 1, MOST) && within(rules->lock_ticks, 1, MOST) &&
                within(rules->lock_restarts, 0, MOST) && within(rules->clear_ticks, 1, MOST) &&
                within(awards->combo, 0, MOST) && within(awards->emptied, 0, MOST) &&
                within(awards->soft_drop, 0, MOST) && within(awards->hard_drop, 0, MOST);
    for (int count = 0; count <= MAX_CUBES; count++)
        sane = sane && within(awards->layers[count], 0, MOST);
    for (int level = 1; level <= MAX_LEVEL; level++)
        sane = sane && within(rules->fall_micros[level], 1, SLOWEST_FALL);
    return sane;
}

const char *rules_problem(const Rules *rules)
{
    if (!within(rules->well.x, MIN_SIDE, MAX_SIDE) || !within(rules->well.z, MIN_SIDE, MAX_SIDE) ||
        !within(rules->well.y, MIN_HEIGHT, MAX_HEIGHT))
        return "a well's width and depth run from 3 to 10, and its height from 4 to 24";
    if (!within((int)rules->set, 0, SET_COUNT - 1)) return "the piece set is unknown";
    if (!within((int)rules->randomizer, 0, RANDOMIZER_COUNT - 1))
        return "the randomizer is unknown";
    if (!within(rules->preview, 0, MAX_PREVIEW)) return "previews run from 0 to 5";
    if (!within(rules->start_level, 0, MAX_LEVEL)) return "levels run from 0 to 20";
    if (!numbers_are_sane(rules)) return "a time or an award is out of range";
    return NULL;
}

bool rules_deal_shape(const Rules *rules, Shape shape)
{
    return shape_in_set(shape, rules->set) &&
           shape_longest_extent(shape) <= int_min(rules->well.x, rules->well.z);
}
