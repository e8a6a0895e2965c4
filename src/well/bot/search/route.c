#include "well/bot/search/route.h"

#include <string.h>

/* The heights in `rests`, and all those from which the body would fall to one of them. The carry of
 * an addition runs up through the free heights above each. */
static LayerMask falls_to(LayerMask fits, LayerMask rests)
{
    return fits & ~(fits + rests);
}

/* Records the command for these heights. Among equally short paths, the first recorded wins. */
static void record(Route *route, RouteLane *lane, LayerMask heights, Command command)
{
    if (route->space.sinks) {
        int index = (int)(lane - route->lanes);
        heights = falls_to(route->space.fits[index], heights & space_rests(&route->space, index));
    }
    lane->known |= heights;
    lane->frontier[route->round & 1] |= heights;
    for (int bit = 0; bit < COMMAND_BITS; bit++)
        lane->command[bit] |= command >> bit & 1 ? heights : 0;
}

void route_begin(Route *route, const Body *body, const Bitboard *stack, PackedPose landing)
{
    space_init(&route->space, body, stack);
    memset(route->lanes, 0, (size_t)body->lane_count * sizeof *route->lanes);
    route->round = 0;
    route->frontier[0] = route->frontier[1] = route->waiting = 0;
    for (int r = 0; r < ORIENTATION_COUNT; r++) {
        if (body->rotations[r].canonical != body->rotations[landing.rotation].canonical) continue;
        int lane = rotation_lane(&body->rotations[r], landing.x, landing.z);
        record(route, &route->lanes[lane], falls_to(route->space.fits[lane], 1U << landing.y),
               COMMAND_DROP);
        route->frontier[0] |= 1U << r;
    }
}

static void grow_by_turns(Route *route, const Rotation *rotation, int x, int z, NodeCount *budget)
{
    int last = ~route->round & 1;
    int index = rotation_lane(rotation, x, z);
    RouteLane *lane = &route->lanes[index];
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        if (!(route->frontier[last] >> rotation->turns[turn].rotation & 1)) continue;
        TurnEdge edges[MAX_TURN_EDGES];
        LayerMask unknown = route->space.fits[index] & ~lane->known;
        int count = space_turn(&route->space, rotation, x, z, turn, unknown, edges);
        LayerMask heights = 0;
        for (const TurnEdge *edge = edges; edge < edges + count; edge++)
            heights |=
                edge->from & bits_raised(route->lanes[edge->lane].frontier[last], -edge->rise);
        if (heights) record(route, lane, heights, (Command)(COMMAND_TURN_POS_X + turn));
        *budget -= 1 + count;
    }
}

static void grow_by_steps(Route *route, const Rotation *rotation, int x, int z)
{
    int last = ~route->round & 1;
    int index = rotation_lane(rotation, x, z);
    RouteLane *lane = &route->lanes[index];
    const struct {
        Command command;
        LayerMask heights;
    } steps[] = {
        {COMMAND_MOVE_POS_X, x + 1 < rotation->span_x ? lane[1].frontier[last] : 0},
        {COMMAND_MOVE_NEG_X, x > 0 ? lane[-1].frontier[last] : 0},
        {COMMAND_MOVE_POS_Z, z + 1 < rotation->span_z ? lane[rotation->span_x].frontier[last] : 0},
        {COMMAND_MOVE_NEG_Z, z > 0 ? lane[-rotation->span_x].frontier[last] : 0},
        {COMMAND_DOWN, lane->frontier[last] << 1},
    };
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        LayerMask heights = steps[i].heights & route->space.fits[index] & ~lane->known;
        if (heights) record(route, lane, heights, steps[i].command);
    }
}

static void grow(Route *route, int r, NodeCount *budget)
{
    const Rotation *rotation = &route->space.body->rotations[r];
    int now = route->round & 1;
    for (int z = 0; z < rotation->span_z; z++) {
        for (int x = 0; x < rotation->span_x; x++) {
            RouteLane *lane = &route->lanes[rotation_lane(rotation, x, z)];
            lane->frontier[now] = 0;
            if (lane->known == route->space.fits[rotation_lane(rotation, x, z)]) continue;
            grow_by_turns(route, rotation, x, z, budget);
            if (route->frontier[!now] >> r & 1) grow_by_steps(route, rotation, x, z);
            if (lane->frontier[now]) route->frontier[now] |= 1U << r;
        }
    }
    *budget -= rotation_lane_count(rotation);
}

/* Returns false if the last round found nothing, so that the route is complete. */
static bool begin_round(Route *route)
{
    RotationSet found = route->frontier[route->round & 1];
    if (!found) return false;
    route->frontier[++route->round & 1] = 0;
    route->waiting = found;
    for (; found; found &= found - 1)
        for (int turn = 0; turn < TURN_COUNT; turn++)
            route->waiting |=
                1U << route->space.body->rotations[bits_lowest(found)].turns[turn].rotation;
    return true;
}

static bool knows(const Route *route, PackedPose pose)
{
    return route->lanes[body_lane(route->space.body, pose)].known >> pose.y & 1;
}

bool route_extend(Route *route, PackedPose pose, NodeCount *budget)
{
    while (!knows(route, pose) && (route->waiting || begin_round(route))) {
        if (*budget <= 0) return false;
        /* The piece's own rotation goes first, which often makes the rest of the round
         * unnecessary. */
        int r = route->waiting >> pose.rotation & 1 ? pose.rotation : bits_lowest(route->waiting);
        route->waiting &= ~(1U << r);
        grow(route, r, budget);
    }
    return true;
}

bool route_command(const Route *route, PackedPose pose, Command *command)
{
    const RouteLane *lane = &route->lanes[body_lane(route->space.body, pose)];
    unsigned number = 0;
    for (int bit = 0; bit < COMMAND_BITS; bit++)
        number |= (lane->command[bit] >> pose.y & 1) << bit;
    *command = (Command)number;
    return knows(route, pose);
}
