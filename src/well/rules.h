/* The rules of one game, as plain data. A mode or a variant is a different value of Rules, so the
 * game's code never tests for a mode. */
#pragma once

#include "well/goal.h"
#include "well/piece_set.h"
#include "well/scenario.h"

enum {
    TICKS_PER_SECOND = 60,
    MAX_LEVEL = 20,
    MAX_PREVIEW = 5,
    MAX_SPIN_LAYERS = 3,
    MAX_SEATS = 4, /* the players in one well, or at one screen */
    CELLS_PER_GAP = 8,
    FASTEST_PAID = 2, /* pieces a second */
};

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

/* Points. Those for a clear are multiplied by the well's area and the level. */
typedef struct {
    int layers[MAX_CUBES + 1]; /* by the number cleared at once */
    int combo;                 /* for each piece in a row that cleared before this one */
    int emptied;
    int soft_drop, hard_drop;                                      /* for each cell fallen */
    int spin[MAX_SPIN_LAYERS + 1], mini_spin[MAX_SPIN_LAYERS + 1]; /* in place of `layers` */
    int back_to_back; /* percent more for four layers or a spin, if the last clear was one too */
    bool wedge_spins; /* the 3D well has spins */
    int speed;        /* for each layer, times the pieces a second so far, up to FASTEST_PAID */
} Awards;

/* Amounts of rubble are in layers. */
typedef struct {
    int start_layers;
    int start_gaps; /* per starting layer: at least one, and at most one per CELLS_PER_GAP */
    int attack[MAX_CUBES + 1]; /* the strength of a clear, by the number cleared at once */
    int combo_attack;          /* extra strength, if the two pieces before also cleared */
    int spin_attack;           /* extra strength for each layer that a spin clears */
    int back_to_back_attack;   /* extra strength */
    int growth_ticks;          /* clears gain one strength per this many ticks played */
    int big_growth_ticks;      /* the same, for each layer of a clear after its first */
    int dug_weakness;          /* less strength for each layer of rubble in the clear */
    int overtime_ticks;        /* when rubble begins to come by itself; 0 for never */
    int warning_ticks;         /* how long incoming rubble is shown before it may rise */
    int most_at_once;          /* the most layers that rise at one lock; 0 refuses all attacks */
    int tide_ticks;            /* a layer comes by itself once in this many; 0 for never */
} RubbleRules;

/* After `from_level`, the lock delay and its restarts go evenly to these values at MAX_LEVEL. */
typedef struct {
    int from_level; /* 0 if they never change */
    int lock_ticks, lock_restarts;
} Endgame;

/* For a well that several players share. All are 0 in a game of one. */
typedef struct {
    int players;     /* who begin the game; others may join and leave */
    int layer_award; /* more for a layer that all helped to fill, in the unit of `Awards.layers` */
    int drop_award;  /* for each partner that a drop is made together with, times the level */
    int drop_ticks;  /* within which drops count as made together */
    int rope;        /* if not 0, a player who is so many pieces ahead of another must wait */
    int deals_apart; /* if not 0, the set's shapes are shared out among the first players */
} TeamRules;

/* Bit n stands for seat n. */
typedef int SeatSet;

static inline bool seat_set_has(SeatSet set, int seat)
{
    return set >> seat & 1;
}

static inline int seat_set_count(SeatSet set)
{
    return layer_mask_count((LayerMask)set);
}

typedef struct {
    Cell well; /* x is the width, y the height and z the depth */
    PieceSet set;
    uint64_t left_out; /* bit s keeps Shape s of the set from being dealt */
    Randomizer randomizer;
    int preview;
    bool hold;
    int start_level; /* level 0 has no gravity and no lock delay, and never rises */
    int cubes_per_level;
    int fall_micros[MAX_LEVEL + 1]; /* the time to fall one cell, by level; 0 is instant */
    int lock_ticks; /* read these two through lock.h, which allows for the endgame */
    int lock_restarts;
    Endgame endgame;
    int clear_ticks;
    Awards awards;
    Goal goal;
    RubbleRules rubble;
    bool colour_by_piece; /* settled cubes keep their piece's colour, and not their layer's */
    bool undo;            /* pieces may be taken back, even one that overflowed the well */
    bool keep_layers;     /* full layers do not clear */
    int walk_ticks;       /* how long one step of the climber takes */
    Scenario scenario;
    TeamRules team;
} Rules;

/* Awards with no spins and no back-to-back. Puzzles have them, and so do 3D games from 1.0.0. */
extern const Awards PLAIN_AWARDS;

Rules rules_preset(Preset preset);

/* The 2D game: the `classic` pieces in a 10x1x20 well, with its own speeds and awards. */
Rules rules_classic(void);

/* The standard well, with gravity that becomes instant, an endgame, and points for speed. */
Rules rules_master(void);

/* A well of the right size for so many players. */
Cell rules_shared_well(int players);

/* Makes the rules those of a well that so many players share. */
void rules_add_team(Rules *rules, int players);

/* The rules of a puzzle: no gravity, no hold, and undo allowed. `goal.amount` is ignored unless the
 * goal counts layers. */
Rules rules_puzzle(Cell well, Goal goal, const Scenario *scenario);

/* How much of a goal's amount makes one of what players count: a layer, or a second. */
static inline int goal_unit(GoalKind kind)
{
    return kind == GOAL_TICKS ? TICKS_PER_SECOND : 1;
}

/* With instant gravity, a piece sinks to rest as a part of its spawn and of each step. */
static inline bool rules_gravity_is_instant(const Rules *rules, int level)
{
    return level > 0 && rules->fall_micros[level] == 0;
}

/* Whether the game is one side of a duel, and so exchanges rubble. */
static inline bool rules_have_rival(const Rules *rules)
{
    return rules->rubble.most_at_once > 0;
}

static inline bool rules_share_well(const Rules *rules)
{
    return rules->team.players > 0;
}

static inline bool rules_are_puzzle(const Rules *rules)
{
    return rules->scenario.piece_count > 0;
}

/* Whatever differs between the 3D well and the 2D one is a row in a table indexed by this. */
typedef enum { WELL_DEEP, WELL_FLAT, WELL_KIND_COUNT } WellKind;

static inline WellKind rules_well_kind(const Rules *rules)
{
    return rules->well.z == 1 ? WELL_FLAT : WELL_DEEP;
}

/* The preset with the same well and set, or PRESET_COUNT. */
Preset rules_matching_preset(const Rules *rules);

/* Returns NULL if the rules are valid, and otherwise a sentence that says what is allowed. */
const char *rules_problem(const Rules *rules);

/* Whether the shape is in the set and not left out, and short enough to turn freely in the well. */
bool rules_allow_shape(const Rules *rules, Shape shape);

/* The allowed shape with this name, in any letter case, or SHAPE_NONE. */
Shape rules_shape_named(const Rules *rules, const char *name);
