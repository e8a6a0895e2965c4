#include "well/bot/search/reach.h"

#include <string.h>

static const RotationSet ALL_ROTATIONS = (1U << ORIENTATION_COUNT) - 1;

/* Marks these heights of a lane as reached, with all they can fall to. Returns true if any is
 * new. */
static bool mark_reached(Reach *reach, int lane, LayerMask heights)
{
    LayerMask open = reach->space.fits[lane] & ~reach->reached[lane];
    heights &= open;
    if (!heights) return false;
    for (int fall = 1; fall < GRID_LAYERS; fall *= 2) {
        heights |= heights >> fall & open;
        open &= open >> fall;
    }
    heights &= space_stops(&reach->space, lane);
    reach->reached[lane] |= heights;
    return heights != 0;
}

static void note_if_complete(Reach *reach, int r)
{
    const Rotation *rotation = &reach->space.body->rotations[r];
    LayerMask missing = 0;
    for (int i = 0, lane = rotation->first_lane; i < rotation_lane_count(rotation); i++, lane++)
        missing |= space_stops(&reach->space, lane) & ~reach->reached[lane];
    if (!missing) reach->incomplete &= ~(1U << r);
}

/* Whether the piece can turn every way without meeting the stack. */
static bool in_the_open(const Body *body, const Bitboard *stack, PackedPose start)
{
    int pivot = 2 * start.y - body->rotations[start.rotation].corner.y;
    for (int r = 0; r < ORIENTATION_COUNT; r++)
        if (body->rotations[r].span_x && pivot + body->rotations[r].corner.y < 2 * stack->height)
            return false;
    return true;
}

static void mark_neighbours_dirty(Reach *reach, const Rotation *rotation)
{
    for (int turn = 0; turn < TURN_COUNT; turn++)
        reach->dirty |= 1U << rotation->turns[turn].rotation;
}

void reach_begin(Reach *reach, const Body *body, const Bitboard *stack, PackedPose start)
{
    space_init(&reach->space, body, stack);
    reach->incomplete = ALL_ROTATIONS;
    reach->cursor = 0;
    if (!reach->space.sinks && in_the_open(body, stack, start)) {
        /* Every straight drop is reached, and only what lies under an overhang is left to find. */
        LayerMask covered = 0;
        for (int lane = 0; lane < body->lane_count; lane++) {
            reach->reached[lane] = ~bits_below(bits_length(~reach->space.fits[lane]));
            covered |= reach->space.fits[lane] & ~reach->reached[lane];
        }
        reach->dirty = covered ? ALL_ROTATIONS : 0;
        for (int r = 0; covered && r < ORIENTATION_COUNT; r++) note_if_complete(reach, r);
        return;
    }
    memset(reach->reached, 0, (size_t)body->lane_count * sizeof *reach->reached);
    mark_reached(reach, body_lane(body, start), (LayerMask)1 << start.y);
    reach->dirty = 1U << start.rotation;
    mark_neighbours_dirty(reach, &body->rotations[start.rotation]);
}

static bool slide_once(Reach *reach, const Rotation *rotation)
{
    bool grew = false;
    const LayerMask *reached = reach->reached;
    for (int z = 0, lane = rotation->first_lane; z < rotation->span_z; z++) {
        for (int x = 0; x < rotation->span_x; x++, lane++) {
            LayerMask beside = 0;
            if (x > 0) beside |= reached[lane - 1];
            if (x + 1 < rotation->span_x) beside |= reached[lane + 1];
            if (z > 0) beside |= reached[lane - rotation->span_x];
            if (z + 1 < rotation->span_z) beside |= reached[lane + rotation->span_x];
            grew |= mark_reached(reach, lane, beside);
        }
    }
    return grew;
}

static bool slide(Reach *reach, int r, NodeCount *budget)
{
    const Rotation *rotation = &reach->space.body->rotations[r];
    int sweeps = 1;
    while (slide_once(reach, rotation)) sweeps++;
    *budget -= sweeps * rotation_lane_count(rotation) / 4;
    note_if_complete(reach, r);
    return sweeps > 1;
}

static bool turn_from(Reach *reach, const Rotation *rotation, int turn, NodeCount *budget)
{
    bool grew = false;
    for (int z = 0, lane = rotation->first_lane; z < rotation->span_z; z++) {
        for (int x = 0; x < rotation->span_x; x++, lane++) {
            TurnEdge edges[MAX_TURN_EDGES];
            int count =
                space_turn(&reach->space, rotation, x, z, turn, reach->reached[lane], edges);
            for (const TurnEdge *edge = edges; edge < edges + count; edge++)
                grew |= mark_reached(reach, edge->lane, bits_raised(edge->from, edge->rise));
            *budget -= 1 + count;
        }
    }
    return grew;
}

/* Slides are cheap and usually enough, so turns are tried only if some poses remain unreached. */
static void update_rotation(Reach *reach, int r, NodeCount *budget)
{
    const Rotation *rotations = reach->space.body->rotations;
    bool grew = slide(reach, r, budget);
    for (int turn = 0; turn < TURN_COUNT && (reach->incomplete >> r & 1); turn++) {
        if (!turn_from(reach, &rotations[rotations[r].turns[turn].rotation], turn ^ 1, budget))
            continue;
        slide(reach, r, budget);
        grew = true;
    }
    if (grew) mark_neighbours_dirty(reach, &rotations[r]);
}

bool reach_flood(Reach *reach, NodeCount *budget)
{
    while (reach->dirty & reach->incomplete) {
        if (*budget <= 0) return false;
        int r = reach->cursor;
        reach->cursor = (r + 1) % ORIENTATION_COUNT;
        if (!((reach->dirty & reach->incomplete) >> r & 1)) continue;
        reach->dirty &= ~(1U << r);
        update_rotation(reach, r, budget);
    }
    return true;
}

void reach_landings(const Reach *reach, Landings *landings)
{
    const Body *body = reach->space.body;
    memset(landings->at, 0, (size_t)body->lane_count * sizeof *landings->at);
    for (const Rotation *rotation = body->rotations; rotation < body->rotations + ORIENTATION_COUNT;
         rotation++) {
        LayerMask *distinct = &landings->at[body->rotations[rotation->canonical].first_lane];
        for (int i = 0, lane = rotation->first_lane; i < rotation_lane_count(rotation); i++, lane++)
            distinct[i] |= reach->reached[lane] & space_rests(&reach->space, lane);
    }
}

NodeCount reach_find_landings(Reach *reach, const Body *body, const Bitboard *stack,
                              PackedPose start, Landings *landings)
{
    NodeCount budget = NODES_UNLIMITED;
    reach_begin(reach, body, stack, start);
    reach_flood(reach, &budget);
    reach_landings(reach, landings);
    return NODES_UNLIMITED - budget;
}
