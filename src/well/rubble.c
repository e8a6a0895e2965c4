#include "well/rubble.h"

#include <string.h>

/* A gap is two cells in a 3D well, because every piece can go into that, while a one-cell gap needs
 * a piece that can stand on one cube. A flat well has the one-cell gap that its players expect. */
static Cells draw_gap(Rng *rng, Cell well)
{
    Cell step = {0, 0, 0};
    if (well.z > 1) *(rng_below(rng, 2) ? &step.x : &step.z) = 1;
    Cell first = {.x = rng_below(rng, well.x - step.x)};
    first.z = rng_below(rng, well.z - step.z);
    return (Cells){1 + step.x + step.z, {first, cell_add(first, step)}};
}

static bool covers(const uint16_t rows[MAX_SIDE], const Cells *gap)
{
    for (int i = 0; i < gap->count; i++)
        if (rows[gap->at[i].z] >> gap->at[i].x & 1) return true;
    return false;
}

/* Picks gaps that avoid the previous layer's. Old and new gaps together cover less than half a
 * layer, so the loop always finds room. */
static void move_gaps(Rubble *rubble, Cell well, int count)
{
    uint16_t gaps[MAX_SIDE] = {0};
    while (count > 0) {
        Cells gap = draw_gap(&rubble->rng, well);
        if (covers(rubble->gaps, &gap) || covers(gaps, &gap)) continue;
        for (int i = 0; i < gap.count; i++) gaps[gap.at[i].z] |= (uint16_t)(1U << gap.at[i].x);
        count--;
    }
    memcpy(rubble->gaps, gaps, sizeof gaps);
}

static void add_layer(Rubble *rubble, Grid *grid, PaintGrid *paint)
{
    layers_raise(grid->rows, sizeof *grid->rows);
    layers_raise(paint->layers, sizeof *paint->layers);
    for (int z = 0; z < grid->size.z; z++) {
        for (int x = 0; x < grid->size.x; x++) {
            Cell cell = {x, 0, z};
            if (rubble->gaps[z] >> x & 1) continue;
            grid_fill(grid, cell);
            paint_grid_set(paint, cell, PAINT_RUBBLE);
        }
    }
    rubble->layers++;
}

static void paint_as_rubble(const Grid *grid, PaintGrid *paint)
{
    for (Cell cell = {0, 0, 0}; cell.y < grid->size.y; cell.y++)
        for (cell.z = 0; cell.z < grid->size.z; cell.z++)
            for (cell.x = 0; cell.x < grid->size.x; cell.x++)
                if (grid_filled(grid, cell)) paint_grid_set(paint, cell, PAINT_RUBBLE);
}

Rubble rubble_new(const Rules *rules, uint64_t seed, Grid *grid, PaintGrid *paint)
{
    Rng parent = {seed ^ UINT64_C(0x527562626C65)};
    Rubble rubble = {.rng = {rng_next(&parent)}};
    if (!rules_are_puzzle(rules) && grid_stack_height(grid) > 0) {
        paint_as_rubble(grid, paint);
        rubble.layers = rules->rubble.start_layers;
    }
    while (rubble.layers < rules->rubble.start_layers) {
        move_gaps(&rubble, grid->size, int_max(rules->rubble.start_gaps, 1));
        add_layer(&rubble, grid, paint);
    }
    return rubble;
}

int rubble_due(const Rubble *rubble, int64_t tick)
{
    int layers = 0;
    for (int i = 0; i < rubble->attack_count && rubble->attacks[i].due <= tick; i++)
        layers += rubble->attacks[i].layers;
    return layers;
}

int rubble_pending(const Rubble *rubble)
{
    return rubble_due(rubble, INT64_MAX);
}

/* One for each period that has passed, up to the height of any well. */
static int growth(int period, int64_t ticks)
{
    int64_t periods = period ? ticks / period : 0;
    return periods < MAX_HEIGHT ? (int)periods : MAX_HEIGHT;
}

static void enqueue(Rubble *rubble, const RubbleRules *rules, int layers, int64_t tick)
{
    PendingAttack attack = {layers, tick + rules->warning_ticks};
    if (rubble->attack_count ==
        MAX_PENDING_ATTACKS) { /* it joins the last, and neither comes sooner */
        PendingAttack last = rubble->attacks[--rubble->attack_count];
        attack.layers = int_min(last.layers + layers, MAX_ATTACK_LAYERS);
        if (last.due > attack.due) attack.due = last.due;
    }
    PendingAttack *place = &rubble->attacks[rubble->attack_count++];
    for (; place > rubble->attacks && place[-1].due > attack.due; place--) *place = place[-1];
    *place = attack;
}

void rubble_receive(Rubble *rubble, const RubbleRules *rules, int layers, int64_t tick)
{
    enqueue(rubble, rules, layers, tick);
    rubble->received += layers;
}

int rubble_overtime(Rubble *rubble, const RubbleRules *rules, int64_t tick)
{
    int64_t late = tick - rules->overtime_ticks;
    if (!rules->overtime_ticks || late < 0 || late % OVERTIME_WAVE_TICKS) return 0;
    int64_t wave = 1 + late / OVERTIME_WAVE_TICKS;
    int layers = wave < MAX_ATTACK_LAYERS ? (int)wave : MAX_ATTACK_LAYERS;
    enqueue(rubble, rules, layers, tick);
    return layers;
}

int rubble_tide(Rubble *rubble, const RubbleRules *rules, int64_t tick)
{
    if (!rules->tide_ticks || tick % rules->tide_ticks) return 0;
    enqueue(rubble, rules, 1, tick);
    return 1;
}

/* Removes up to `most` layers from the oldest attack, and returns how many. */
static int take(Rubble *rubble, int most)
{
    PendingAttack *attacks = rubble->attacks;
    int taken = int_min(attacks->layers, most);
    attacks->layers -= taken;
    if (attacks->layers == 0)
        memmove(attacks, attacks + 1, (size_t)--rubble->attack_count * sizeof *attacks);
    return taken;
}

Attack rubble_after_clear(Rubble *rubble, const RubbleRules *rules, const ClearResult *clear,
                          int64_t tick)
{
    int dug = 0;
    for (int y = 0; y < rubble->layers; y++) dug += (int)(clear->layers >> y & 1);
    rubble->layers -= dug;

    int layers = int_min(layer_mask_count(clear->layers), MAX_CUBES);
    int strength = rules->attack[layers];
    if (clear->spin == SPIN_FULL) strength += layers * rules->spin_attack;
    if (clear->back_to_back) strength += rules->back_to_back_attack;
    if (clear->combo > 2) strength += rules->combo_attack;
    strength += growth(rules->growth_ticks, tick);
    strength += growth(rules->big_growth_ticks, tick) * (layers - 1);
    strength = int_max(strength - dug * rules->dug_weakness, 0);

    Attack attack = {.sent = strength};
    while (attack.sent > 0 && rubble->attack_count > 0) attack.sent -= take(rubble, attack.sent);
    attack.cancelled = strength - attack.sent;
    rubble->sent += attack.sent;
    return attack;
}

int rubble_rise(Rubble *rubble, const RubbleRules *rules, int64_t tick, Grid *grid,
                PaintGrid *paint)
{
    int most = int_max(rules->most_at_once, rules->tide_ticks > 0);
    int risen = 0;
    while (risen < most && rubble_due(rubble, tick) > 0) {
        move_gaps(rubble, grid->size, 1);
        for (int left = take(rubble, most - risen); left > 0; left--, risen++)
            add_layer(rubble, grid, paint);
    }
    return risen;
}
