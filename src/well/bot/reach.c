#include "well/bot/reach.h"

#include <string.h>

static const FacingSet ALL_FACINGS = (1U << ORIENTATION_COUNT) - 1;

/* Adds the heights to a lane, with all that they can fall to. Returns whether any was new. */
static bool enter(Reach *reach, int lane, LayerMask heights)
{
    LayerMask open = reach->space.fits[lane] & ~reach->reached[lane];
    heights &= open;
    if (!heights) return false;
    for (int fall = 1; fall < GRID_LAYERS; fall *= 2) {
        heights |= heights >> fall & open;
        open &= open >> fall;
    }
    reach->reached[lane] |= heights;
    return true;
}

static void note_if_whole(Reach *reach, int f)
{
    const Facing *facing = &reach->space.body->facings[f];
    LayerMask missing = 0;
    for (int i = 0, lane = facing->first_lane; i < facing_lane_count(facing); i++, lane++)
        missing |= reach->space.fits[lane] & ~reach->reached[lane];
    if (!missing) reach->partial &= ~(1U << f);
}

/* Whether the piece can turn every way without meeting the stack. */
static bool in_the_open(const Body *body, const Stack *stack, Spot start)
{
    int pivot = 2 * start.y - body->facings[start.facing].corner.y;
    for (int f = 0; f < ORIENTATION_COUNT; f++)
        if (body->facings[f].span_x && pivot + body->facings[f].corner.y < 2 * stack->height)
            return false;
    return true;
}

static void unsettle_neighbours(Reach *reach, const Facing *facing)
{
    for (int turn = 0; turn < TURN_COUNT; turn++)
        reach->unsettled |= 1U << facing->turns[turn].facing;
}

void reach_begin(Reach *reach, const Body *body, const Stack *stack, Spot start)
{
    space_init(&reach->space, body, stack);
    reach->partial = ALL_FACINGS;
    reach->cursor = 0;
    if (in_the_open(body, stack, start)) {
        /* Every straight drop is reached, and only what lies under an overhang is left to find. */
        LayerMask covered = 0;
        for (int lane = 0; lane < body->lane_count; lane++) {
            reach->reached[lane] = ~bits_below(bits_length(~reach->space.fits[lane]));
            covered |= reach->space.fits[lane] & ~reach->reached[lane];
        }
        reach->unsettled = covered ? ALL_FACINGS : 0;
        for (int f = 0; covered && f < ORIENTATION_COUNT; f++) note_if_whole(reach, f);
        return;
    }
    memset(reach->reached, 0, (size_t)body->lane_count * sizeof *reach->reached);
    enter(reach, body_lane(body, start), (LayerMask)1 << start.y);
    reach->unsettled = 1U << start.facing;
    unsettle_neighbours(reach, &body->facings[start.facing]);
}

static bool slide_once(Reach *reach, const Facing *facing)
{
    bool grew = false;
    const LayerMask *reached = reach->reached;
    for (int z = 0, lane = facing->first_lane; z < facing->span_z; z++) {
        for (int x = 0; x < facing->span_x; x++, lane++) {
            LayerMask beside = 0;
            if (x > 0) beside |= reached[lane - 1];
            if (x + 1 < facing->span_x) beside |= reached[lane + 1];
            if (z > 0) beside |= reached[lane - facing->span_x];
            if (z + 1 < facing->span_z) beside |= reached[lane + facing->span_x];
            grew |= enter(reach, lane, beside);
        }
    }
    return grew;
}

static bool slide(Reach *reach, int f, Nodes *nodes)
{
    const Facing *facing = &reach->space.body->facings[f];
    int sweeps = 1;
    while (slide_once(reach, facing)) sweeps++;
    *nodes -= sweeps * facing_lane_count(facing) / 4;
    note_if_whole(reach, f);
    return sweeps > 1;
}

static bool turn_from(Reach *reach, const Facing *facing, int turn, Nodes *nodes)
{
    bool grew = false;
    for (int z = 0, lane = facing->first_lane; z < facing->span_z; z++) {
        for (int x = 0; x < facing->span_x; x++, lane++) {
            Edge edges[MAX_EDGES];
            int count = space_turn(&reach->space, facing, x, z, turn, reach->reached[lane], edges);
            for (const Edge *edge = edges; edge < edges + count; edge++)
                grew |= enter(reach, edge->lane, bits_raised(edge->from, edge->rise));
            *nodes -= 1 + count;
        }
    }
    return grew;
}

/* Slides are cheap and often enough, so turns are tried only for what they leave. */
static void settle(Reach *reach, int f, Nodes *nodes)
{
    const Facing *facings = reach->space.body->facings;
    bool grew = slide(reach, f, nodes);
    for (int turn = 0; turn < TURN_COUNT && (reach->partial >> f & 1); turn++) {
        if (!turn_from(reach, &facings[facings[f].turns[turn].facing], turn ^ 1, nodes)) continue;
        slide(reach, f, nodes);
        grew = true;
    }
    if (grew) unsettle_neighbours(reach, &facings[f]);
}

bool reach_flood(Reach *reach, Nodes *nodes)
{
    while (reach->unsettled & reach->partial) {
        if (*nodes <= 0) return false;
        int f = reach->cursor;
        reach->cursor = (f + 1) % ORIENTATION_COUNT;
        if (!((reach->unsettled & reach->partial) >> f & 1)) continue;
        reach->unsettled &= ~(1U << f);
        settle(reach, f, nodes);
    }
    return true;
}

void reach_landings(const Reach *reach, Landings *landings)
{
    const Body *body = reach->space.body;
    memset(landings->at, 0, (size_t)body->lane_count * sizeof *landings->at);
    for (const Facing *facing = body->facings; facing < body->facings + ORIENTATION_COUNT;
         facing++) {
        LayerMask *distinct = &landings->at[body->facings[facing->twin].first_lane];
        for (int i = 0, lane = facing->first_lane; i < facing_lane_count(facing); i++, lane++)
            distinct[i] |= reach->reached[lane] & space_rests(&reach->space, lane);
    }
}
