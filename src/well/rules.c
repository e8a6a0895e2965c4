#include "well/rules.h"

#include "base/words.h"
#include "well/climber.h"

#include <string.h>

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

const Awards PLAIN_AWARDS = {
    .layers = {0, 10, 30, 50, 80, 120}, .combo = 5, .emptied = 100, .soft_drop = 1, .hard_drop = 2};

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
        .awards = PLAIN_AWARDS,
    };
    rules.awards.wedge_spins = true;
    rules.awards.layers[4] = 130;
    rules.awards.layers[5] = 200;
    memcpy(rules.awards.spin, (int[]){0, 40, 100, 160}, sizeof rules.awards.spin);
    rules.awards.back_to_back = 50;
    int64_t nanos = 2000000000;
    for (int level = 1; level <= MAX_LEVEL; level++) {
        rules.fall_micros[level] = (int)(nanos / 1000);
        nanos = nanos * 4 / 5;
    }
    return rules;
}

Rules rules_classic(void)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = (Cell){.x = 10, .z = 1, .y = 20};
    rules.set = SET_CLASSIC;
    rules.lock_ticks = TICKS_PER_SECOND / 2;
    rules.colour_by_piece = true;
    rules.awards = PLAIN_AWARDS;
    memcpy(rules.awards.spin, (int[]){0, 80, 120, 160}, sizeof rules.awards.spin);
    memcpy(rules.awards.mini_spin, (int[]){0, 20, 40, 0}, sizeof rules.awards.mini_spin);
    rules.awards.back_to_back = 50;
    for (int level = 1; level <= MAX_LEVEL; level++) {
        int64_t nanos = 1000000000;
        for (int i = 1; i < level; i++) nanos = nanos * (800 - 7 * (level - 1)) / 1000;
        rules.fall_micros[level] = (int)(nanos / 1000);
    }
    return rules;
}

Rules rules_master(void)
{
    enum { INSTANT_LEVEL = 11, LAYERS_PER_LEVEL = 5 };
    Rules rules = rules_preset(PRESET_STANDARD);
    for (int level = 2; level <= MAX_LEVEL; level++)
        rules.fall_micros[level] = level < INSTANT_LEVEL ? rules.fall_micros[level - 1] * 3 / 5 : 0;
    rules.endgame = (Endgame){INSTANT_LEVEL, .lock_ticks = 27, .lock_restarts = 8};
    rules.cubes_per_level = LAYERS_PER_LEVEL * rules.well.x * rules.well.z;
    rules.goal = (Goal){GOAL_LAYERS, MAX_LEVEL * LAYERS_PER_LEVEL};
    rules.awards.speed = 40;
    return rules;
}

/* docs/contributing/figures.md has the measurements. */
Cell rules_shared_well(int players)
{
    static const Cell WELLS[MAX_SEATS + 1] = {[2] = {7, 10, 7}, [3] = {8, 10, 8}, [4] = {9, 10, 9}};
    return WELLS[players];
}

void rules_add_team(Rules *rules, int players)
{
    enum { LAYERS_PER_LEVEL = 4 };
    rules->team = (TeamRules){players, .layer_award = 10, .drop_award = 25,
                              .drop_ticks = 3 * TICKS_PER_SECOND / 4};
    rules->cubes_per_level = LAYERS_PER_LEVEL * rules->well.x * rules->well.z;
}

/* Only a number of layers is the author's choice; any other amount follows from the goal. */
static int puzzle_amount(Cell well, Goal goal, const Scenario *scenario)
{
    if (GOALS[goal.kind].counts_layers) return goal.amount;
    if (!GOALS[goal.kind].has_target) return 1;
    Grid target = cell_bitmap_grid(&scenario->target, well);
    return grid_count_cubes(&target);
}

Rules rules_puzzle(Cell well, Goal goal, const Scenario *scenario)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = well;
    rules.set = SET_EXTENDED;
    rules.preview = rules.start_level = 0;
    rules.hold = false;
    rules.undo = true;
    rules.awards = PLAIN_AWARDS;
    rules.scenario = *scenario;
    rules.goal = (Goal){goal.kind, puzzle_amount(well, goal, scenario)};
    rules.keep_layers = GOALS[goal.kind].keeps_layers;
    rules.colour_by_piece = GOALS[goal.kind].has_target;
    if (GOALS[goal.kind].has_climber) rules.walk_ticks = TICKS_PER_SECOND / 5;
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
                within(awards->soft_drop, 0, MOST) && within(awards->hard_drop, 0, MOST) &&
                within(awards->back_to_back, 0, 100) && within(awards->speed, 0, MOST);
    const Endgame *endgame = &rules->endgame;
    sane = sane && within(endgame->from_level, 0, MAX_LEVEL) &&
           within(endgame->lock_ticks, endgame->from_level ? 1 : 0, MOST) &&
           within(endgame->lock_restarts, 0, MOST);
    for (int count = 0; count <= MAX_CUBES; count++)
        sane = sane && within(awards->layers[count], 0, MOST);
    for (int count = 0; count <= MAX_SPIN_LAYERS; count++)
        sane = sane && within(awards->spin[count], 0, MOST) &&
               within(awards->mini_spin[count], 0, MOST);
    for (int level = 1; level <= MAX_LEVEL; level++)
        sane = sane && within(rules->fall_micros[level], 0, SLOWEST_FALL);
    return sane;
}

static bool rubble_is_sane(const Rules *rules)
{
    const RubbleRules *rubble = &rules->rubble;
    bool sane =
        within(rubble->start_layers, 0, rules->well.y - 1) &&
        within(rubble->start_gaps, 0, rules->well.x * rules->well.z / CELLS_PER_GAP) &&
        within(rubble->combo_attack, 0, MAX_HEIGHT) && within(rubble->spin_attack, 0, MAX_HEIGHT) &&
        within(rubble->back_to_back_attack, 0, MAX_HEIGHT) && rubble->growth_ticks >= 0 &&
        rubble->big_growth_ticks >= 0 && within(rubble->dug_weakness, 0, MAX_HEIGHT) &&
        rubble->overtime_ticks >= 0 && rubble->tide_ticks >= 0 && rubble->warning_ticks >= 0 &&
        within(rubble->most_at_once, 0, GRID_LAYERS - MAX_HEIGHT);
    for (int count = 0; count <= MAX_CUBES; count++)
        sane = sane && within(rubble->attack[count], 0, MAX_HEIGHT);
    return sane;
}

static bool goal_is_sane(const Rules *rules)
{
    Goal goal = rules->goal;
    if (goal.kind == GOAL_RUBBLE) return within(goal.amount, 1, rules->rubble.start_layers);
    return within((int)goal.kind, 0, GOAL_COUNT - 1) &&
           (goal.amount > 0) == (goal.kind != GOAL_NONE);
}

static bool can_stand_at(const Grid *cubes, Cell cell)
{
    return grid_inside(cubes, cell) && cell.y < cubes->size.y && !grid_filled(cubes, cell) &&
           cell_equal(climber_fall(cubes, cell), cell);
}

/* Outside a puzzle, a scenario's cubes are the starting rubble. */
static bool drawn_rubble_is_sane(const Rules *rules)
{
    Grid cubes = cell_bitmap_grid(&rules->scenario.cubes, rules->well);
    int height = grid_stack_height(&cubes);
    return height == 0 || (height >= rules->rubble.start_layers && !grid_full_layers(&cubes));
}

static bool scenario_is_sane(const Rules *rules)
{
    const Scenario *scenario = &rules->scenario;
    const GoalInfo *goal = &GOALS[rules->goal.kind];
    if (scenario->piece_count == 0)
        return !goal->puzzle_only && !rules->keep_layers && drawn_rubble_is_sane(rules);

    bool sane = goal->puzzle_word && within(scenario->piece_count, 1, MAX_LISTED_PIECES) &&
                rules_well_kind(rules) == WELL_DEEP && rules->start_level == 0 &&
                rules->preview == 0 && !rules->hold && rules->rubble.start_layers == 0 &&
                rules->rubble.most_at_once == 0 && rules->rubble.tide_ticks == 0 &&
                rules->keep_layers == goal->keeps_layers &&
                rules->goal.amount == puzzle_amount(rules->well, rules->goal, scenario);
    for (int i = 0; sane && i < scenario->piece_count; i++)
        sane = within(scenario->pieces[i], 0, SHAPE_COUNT - 1) &&
               rules_allow_shape(rules, scenario->pieces[i]);

    Grid cubes = cell_bitmap_grid(&scenario->cubes, rules->well);
    Grid target = cell_bitmap_grid(&scenario->target, rules->well);
    if (goal->has_target && grid_count_shared(&cubes, &target)) return false;
    if (!goal->keeps_layers && grid_full_layers(&cubes)) return false;
    if (!goal->has_climber) return sane;
    return sane && within(rules->walk_ticks, 1, TICKS_PER_SECOND) &&
           can_stand_at(&cubes, scenario->climber) && can_stand_at(&cubes, scenario->flag) &&
           !cell_equal(scenario->climber, scenario->flag);
}

static int count_shapes(const Rules *rules)
{
    int count = 0;
    for (Shape shape = 0; shape < CATALOGUE_SIZE; shape++) count += rules_allow_shape(rules, shape);
    return count;
}

/* Pieces fall at most a cell a tick, so that they meet each other in order. */
static const char *team_problem(const Rules *rules)
{
    enum { MOST = 10000, FASTEST_FALL = 1000000 / TICKS_PER_SECOND + 1 };
    const TeamRules *team = &rules->team;
    if (memcmp(team, &(TeamRules){0}, sizeof *team) == 0)
        return GOALS[rules->goal.kind].needs_team ? "the goal needs a shared well" : NULL;
    if (!within(team->players, 2, MAX_SEATS)) return "a well is shared by two to four players";
    if (rules_well_kind(rules) != WELL_DEEP) return "only the 3D well can be shared";
    bool sane = !rules->undo && !rules_are_puzzle(rules) && !rules_have_rival(rules) &&
                within(team->layer_award, 0, MOST) && within(team->drop_award, 0, MOST) &&
                within(team->drop_ticks, 0, MOST) && within(team->rope, 0, MOST) &&
                within(team->deals_apart, 0, count_shapes(rules) >= team->players);
    for (int level = 1; level <= MAX_LEVEL; level++)
        sane = sane && rules->fall_micros[level] >= FASTEST_FALL;
    return sane ? NULL : "a rule does not suit a shared well";
}

static const struct {
    int min_width, min_depth, max_depth;
    const char *problem;
} WELL_LIMITS[WELL_KIND_COUNT] = {
    [WELL_DEEP] = {MIN_SIDE, MIN_SIDE, MAX_SIDE,
                   "a well's width and depth run from 3 to 10, and its height from 4 to 24; a "
                   "depth of 1 goes only with the classic pieces"},
    [WELL_FLAT] = {4, 1, 1,
                   "the classic pieces need a depth of 1, a width from 4 to 10 and a height from "
                   "4 to 24"},
};

const char *rules_problem(const Rules *rules)
{
    bool known_set = within((int)rules->set, 0, SET_COUNT - 1);
    WellKind kind = known_set && PIECE_SETS[rules->set].upright ? WELL_FLAT : WELL_DEEP;
    if (!within(rules->well.x, WELL_LIMITS[kind].min_width, MAX_SIDE) ||
        !within(rules->well.z, WELL_LIMITS[kind].min_depth, WELL_LIMITS[kind].max_depth) ||
        !within(rules->well.y, MIN_HEIGHT, MAX_HEIGHT))
        return WELL_LIMITS[kind].problem;
    if (!known_set) return "the piece set is unknown";
    if (!count_shapes(rules)) return "every piece of the set is too long for the well";
    if (!within((int)rules->randomizer, 0, RANDOMIZER_COUNT - 1))
        return "the randomizer is unknown";
    if (!within(rules->preview, 0, MAX_PREVIEW)) return "previews run from 0 to 5";
    if (!within(rules->start_level, 0, MAX_LEVEL)) return "levels run from 0 to 20";
    if (!numbers_are_sane(rules)) return "a time or an award is out of range";
    if (!rubble_is_sane(rules)) return "an amount of rubble is out of range";
    if (!goal_is_sane(rules)) return "the goal is unknown or out of range";
    if (!scenario_is_sane(rules)) return "the puzzle does not agree with its well or its goal";
    return team_problem(rules);
}

bool rules_allow_shape(const Rules *rules, Shape shape)
{
    int room = shape_is_upright(shape) ? rules->well.x : int_min(rules->well.x, rules->well.z);
    return shape_in_set(shape, rules->set) && !(rules->left_out >> shape & 1) &&
           shape_longest_extent(shape) <= room;
}

Shape rules_shape_named(const Rules *rules, const char *name)
{
    for (Shape shape = 0; shape < CATALOGUE_SIZE; shape++)
        if (words_equal(name, shape_name(shape)) && rules_allow_shape(rules, shape)) return shape;
    return SHAPE_NONE;
}
