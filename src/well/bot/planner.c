#include "well/bot/planner.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A stack higher than this, or nearer than this to the rim, gets the wider beam. */
enum { CALM_HEIGHT = 4 };

/* The approximate budget of one plan. Without it, the piece could lock while the bot is still
 * searching a large well full of caves. */
enum { NODES_PER_PLAN = 320000 };

/* For each cell between a landing and the seat's home, on the scale of TERRAIN_TUNED. */
enum { TRAVEL_COST = 25 };

void planner_init(Planner *planner, Skill skill, uint64_t seed)
{
    planner->traits = &SKILL_TRAITS[skill];
    /* A game and its bot get the same seed, so scramble it to give them different numbers. */
    planner->rng = (Rng){~seed};
    planner->rng.state = rng_next(&planner->rng);
}

static const Body *body_of(Planner *planner, Shape shape)
{
    return body_cached(&planner->bodies, shape, planner->stacks[0][0].size);
}

void planner_begin(Planner *planner, const VisibleState *visible, const Evaluation *evaluation,
                   bool quick)
{
    const SkillTraits *traits = planner->traits;
    Bitboard *stack = &planner->stacks[0][0];
    bitboard_from_grid(stack, &visible->grid);
    planner->evaluation = *evaluation;
    planner->shared = rules_share_well(&visible->rules);
    planner->avoided = visible->avoided;
    if (planner->shared)
        planner->home =
            piece_spawn_for_seat(visible->piece.shape, stack->size, visible->seat).pose.pivot;
    planner->reach.space.sinks = visible_state_sinks(visible);
    planner->start = body_pack_pose(body_of(planner, visible->piece.shape), &visible->piece.pose);
    planner->hold_later = traits->holds && visible->rules.hold && !quick;
    planner->hold_now = planner->hold_later && visible_state_swap_shape(visible) != SHAPE_NONE;

    int previews = quick ? 0 : int_min(traits->previews, visible->rules.preview);
    planner->queue[0] = visible->piece.shape;
    memcpy(planner->queue + 1, visible->next, sizeof visible->next);
    planner->queue_length = 1 + previews;
    /* One more ply plays the held piece; otherwise an awkward one would stay held for ever. */
    planner->depth = planner->queue_length + (planner->hold_later && visible->hold.shape >= 0);
    bool calm = stack->height <= CALM_HEIGHT && bitboard_room(stack) >= CALM_HEIGHT;
    planner->width = calm ? traits->beam : traits->danger_beam;

    planner->ply = planner->branch = planner->candidate_count = 0;
    planner->flooding = false;
    planner->spent = planner->ply_spent = 0;
    planner->beam[0] = (BeamEntry){.held = visible->hold.shape, .feat = feat_of(visible)};
    planner->beam_count = 1;
}

void planner_exclude(Planner *planner, const Body *body, PackedPose landing)
{
    if (!planner->any_excluded) memset(&planner->excluded, 0, sizeof planner->excluded);
    planner->any_excluded = true;
    planner->excluded.at[body_lane(body, landing)] |= (LayerMask)1 << landing.y;
}

void planner_clear_exclusions(Planner *planner)
{
    planner->any_excluded = false;
}

static Shape deal(const Planner *planner, BeamEntry *entry)
{
    return entry->dealt < planner->queue_length ? planner->queue[entry->dealt++] : SHAPE_NONE;
}

/* The entry for the current branch, without a landing yet. Its shape is SHAPE_NONE if the branch is
 * impossible or redundant. */
static BeamEntry branch_entry(const Planner *planner)
{
    bool hold = planner->branch % 2;
    BeamEntry entry = planner->beam[planner->branch / 2];
    entry.parent = planner->branch / 2;
    entry.shape = deal(planner, &entry);
    if (planner->ply == 0) entry.first.hold = hold;
    if (!hold) return entry;

    Shape held = entry.held;
    entry.held = entry.shape;
    bool allowed = planner->ply == 0 ? planner->hold_now : planner->hold_later;
    if (!allowed || (held == entry.shape && planner->ply > 0))
        entry.shape = SHAPE_NONE;
    else
        entry.shape = held == SHAPE_NONE ? deal(planner, &entry) : held;
    return entry;
}

/* Inserts in order of cost. An entry with the same cost and held piece as another is dropped, as it
 * is nearly always the same stack reached in a different order. */
static void add_candidate(Planner *planner, const BeamEntry *entry)
{
    BeamEntry *candidates = planner->candidates;
    int place = planner->candidate_count;
    for (; place > 0 && candidates[place - 1].cost >= entry->cost; place--)
        if (candidates[place - 1].cost == entry->cost && candidates[place - 1].held == entry->held)
            return;
    while (place < planner->candidate_count && candidates[place].cost == entry->cost) place++;
    if (place == planner->width) return;
    planner->candidate_count = int_min(planner->candidate_count + 1, planner->width);
    memmove(&candidates[place + 1], &candidates[place],
            (size_t)(planner->candidate_count - 1 - place) * sizeof *candidates);
    candidates[place] = *entry;
}

static RatedLanding pick_at_random(Planner *planner, const Body *body)
{
    RatedLanding landing = {0};
    int seen = 0;
    for (LandingIterator iterator = {0}; landings_next(&planner->landings, body, &iterator);)
        if (rng_below(&planner->rng, ++seen) == 0) landing.pose = iterator.pose;
    return landing;
}

static bool is_tuck(const Bitboard *stack, const Body *body, PackedPose pose)
{
    const Rotation *rotation = &body->rotations[pose.rotation];
    const LayerMask *corner = &stack->columns[pose.z * stack->size.x + pose.x];
    for (int i = 0; i < body->cube_count; i++)
        if (corner[rotation->columns[i]] >> (pose.y + rotation->cubes[i].y)) return true;
    return false;
}

/* Takes the landings that are avoided or excluded off the list, unless that would leave none. */
static void drop_unwanted(Planner *planner, const Body *body, bool avoids)
{
    Landings *landings = &planner->landings;
    Landings wanted = *landings;
    bool any = false;
    for (LandingIterator each = {0}; landings_next(landings, body, &each);) {
        Cells cells = body_cells(body, each.pose);
        LayerMask *lane = &wanted.at[each.lane - 1];
        if (avoids && columns_touch(&planner->avoided, &cells)) *lane = 0;
        if (!avoids) *lane &= ~planner->excluded.at[each.lane - 1];
        any |= *lane != 0;
    }
    if (any) *landings = wanted;
}

static int travel_cost(const Planner *planner, const Body *body, PackedPose pose)
{
    if (!planner->shared || planner->ply > 0) return 0;
    Offset corner = body->rotations[pose.rotation].corner;
    return TRAVEL_COST *
           (abs(2 * pose.x - corner.x - planner->home.x) +
            abs(2 * pose.z - corner.z - planner->home.z)) /
           2;
}

static void add_landings(Planner *planner, BeamEntry entry, const Bitboard *stack,
                         NodeCount *budget)
{
    const Body *body = planner->reach.space.body;
    reach_landings(&planner->reach, &planner->landings);
    if (planner->shared && planner->ply == 0) drop_unwanted(planner, body, true);
    if (planner->any_excluded) drop_unwanted(planner, body, false);

    RatedLanding rated[MAX_RATED_LANDINGS];
    int count = 1;
    if (planner->traits->random)
        rated[0] = pick_at_random(planner, body);
    else
        count = evaluation_landings(&planner->evaluation, stack, body, &planner->landings, rated,
                                    budget);
    const BeamEntry before = entry;
    const Stacking *stacking = &planner->evaluation.stacking;
    int tuck_cost = planner->tuck_cost + stacking_weight(stacking, STACKING_TUCKS);
    int move_costs =
        entry.move_costs + planner->branch % 2 * stacking_weight(stacking, STACKING_COMMANDS);
    int held_cost = entry.held == stacking->bar ? stacking_weight(stacking, STACKING_BAR_HELD) : 0;
    for (int i = 0; i < count; i++) {
        entry.tucks = before.tucks + (tuck_cost && is_tuck(stack, body, rated[i].pose));
        entry.cost = rated[i].cost + entry.tucks * tuck_cost;
        entry.move_costs =
            move_costs + rated[i].move_cost + travel_cost(planner, body, rated[i].pose);
        entry.feat = before.feat;
        entry.feat_costs = before.feat_costs + feat_place(&entry.feat, stack, body, rated[i].pose);
        if (entry.cost < COST_LOST) entry.cost += entry.move_costs + entry.feat_costs + held_cost;
        entry.landing = rated[i].pose;
        if (planner->ply == 0) entry.first.landing = entry.landing;
        add_candidate(planner, &entry);
    }
}

static bool extend_branch(Planner *planner, NodeCount *budget)
{
    BeamEntry entry = branch_entry(planner);
    if (entry.shape == SHAPE_NONE || entry.cost >= COST_LOST) return true;
    const Bitboard *stack = &planner->stacks[planner->ply % 2][entry.parent];
    if (!planner->flooding) {
        if (*budget <= 0) return false;
        const Body *body = body_of(planner, entry.shape);
        bool falling = planner->ply == 0 && !entry.first.hold;
        reach_begin(&planner->reach, body, stack, falling ? planner->start : body->spawn);
        *budget -= body->lane_count;
    }
    planner->flooding = !reach_flood(&planner->reach, budget);
    if (!planner->flooding) add_landings(planner, entry, stack, budget);
    return !planner->flooding;
}

/* Makes the candidates the new beam. Returns false, and keeps the beam, if there are none. */
static bool advance_beam(Planner *planner)
{
    if (planner->candidate_count == 0) return false;
    const Bitboard *before = planner->stacks[planner->ply % 2];
    Bitboard *after = planner->stacks[++planner->ply % 2];
    for (int i = 0; i < planner->candidate_count; i++) {
        const BeamEntry *entry = &planner->candidates[i];
        planner->beam[i] = *entry;
        if (planner->ply < planner->depth)
            bitboard_place(&after[i], &before[entry->parent], body_of(planner, entry->shape),
                           entry->landing);
    }
    planner->beam_count = planner->candidate_count;
    planner->spent += planner->ply_spent;
    planner->branch = planner->candidate_count = planner->ply_spent = 0;
    return true;
}

/* Once every entry has the same first move, looking further cannot change the choice. */
static bool beam_agrees(const Planner *planner)
{
    const Choice *best = &planner->beam[0].first;
    for (int i = 1; i < planner->beam_count; i++) {
        const Choice *other = &planner->beam[i].first;
        if (other->hold != best->hold ||
            memcmp(&other->landing, &best->landing, sizeof(PackedPose)) != 0)
            return false;
    }
    return true;
}

/* Extends the best entries first, and skips the rest once the ply has used its share of the
 * budget. */
static bool extend_beam(Planner *planner, NodeCount *budget)
{
    while (planner->branch < 2 * planner->beam_count) {
        NodeCount before = *budget;
        bool done = extend_branch(planner, budget);
        planner->ply_spent += before - *budget;
        if (!done) return false;
        bool entry_done = ++planner->branch % 2 == 0;
        if (entry_done && planner->ply_spent > NODES_PER_PLAN / planner->depth) break;
    }
    return true;
}

static bool worth_another_ply(const Planner *planner)
{
    return planner->ply < planner->depth && planner->spent < NODES_PER_PLAN &&
           !beam_agrees(planner);
}

/* How many of the best entries a deliberate mistake may choose from: those that are no worse for
 * the feat. */
static int count_mistakes(const Planner *planner)
{
    int count = 1;
    while (count < planner->beam_count &&
           planner->beam[count].feat_costs <= planner->beam[0].feat_costs)
        count++;
    return count;
}

bool planner_think(Planner *planner, NodeCount *budget, Choice *choice)
{
    do {
        if (!extend_beam(planner, budget)) return false;
    } while (advance_beam(planner) && worth_another_ply(planner));
    assert(planner->ply > 0);

    bool mistaken = rng_below(&planner->rng, 100) < planner->traits->mistake_percent;
    *choice = planner->beam[mistaken ? rng_below(&planner->rng, count_mistakes(planner)) : 0].first;
    return true;
}
