/* Every number that decides a game. Variants are values of this struct, never branches. */
#ifndef WELLFALL_CORE_RULES_H
#define WELLFALL_CORE_RULES_H

#include "core/grid.h"
#include "core/shape.h"

enum { TICKS_PER_SECOND = 60, MAX_LEVEL = 20, MAX_PREVIEW = 5 };

typedef enum { RANDOMIZER_BAG, RANDOMIZER_UNIFORM, RANDOMIZER_COUNT } Randomizer;

typedef enum {
    PRESET_STANDARD,
    PRESET_STARTER,
    PRESET_FLAT,
    PRESET_NARROW,
    PRESET_WILD,
    PRESET_COUNT,
} Preset;

extern const char *const RANDOMIZER_NAMES[RANDOMIZER_COUNT];
extern const char *const PRESET_NAMES[PRESET_COUNT];

/* All but the two drop awards are multiplied by the well's area and the level. */
typedef struct {
    int layers[MAX_CUBES + 1]; /* by the number cleared at once */
    int combo;                 /* for each piece in a row that cleared before this one */
    int emptied;
    int soft_drop, hard_drop; /* for each cell fallen */
} Awards;

typedef struct {
    Cell well; /* x is the width, y the height and z the depth */
    PieceSet set;
    Randomizer randomizer;
    int preview;
    bool hold;
    int start_level; /* level 0 has no gravity and no lock delay, and never rises */
    int cubes_per_level;
    int fall_micros[MAX_LEVEL + 1]; /* the time to fall one cell, by level */
    int lock_ticks;
    int lock_restarts;
    int clear_ticks;
    Awards awards;
} Rules;

Rules rules_preset(Preset preset);

/* The preset with the same well and set, or PRESET_COUNT. */
Preset rules_matching_preset(const Rules *rules);

/* NULL if a game can be played by these rules; otherwise what is allowed, as a sentence. */
const char *rules_problem(const Rules *rules);

/* Whether the shape is in the set, and short enough to turn freely in the well. */
bool rules_deal_shape(const Rules *rules, Shape shape);

#endif
