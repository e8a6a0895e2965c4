#include "well/bot/route.h"

#include <string.h>

/* Of equally short paths, the one whose command is learned first is kept. */
static void learn(Route *route, RouteLane *lane, LayerMask heights, Command command)
{
    lane->known |= heights;
    lane->ring[route->round & 1] |= heights;
    for (int bit = 0; bit < COMMAND_BITS; bit++)
        lane->command[bit] |= command >> bit & 1 ? heights : 0;
}

void route_begin(Route *route, const Body *body, const Stack *stack, Spot landing)
{
    space_init(&route->space, body, stack);
    memset(route->lanes, 0, (size_t)body->lane_count * sizeof *route->lanes);
    route->round = 0;
    route->ring[0] = route->ring[1] = route->waiting = 0;
    for (int f = 0; f < ORIENTATION_COUNT; f++) {
        if (body->facings[f].twin != body->facings[landing.facing].twin) continue;
        int lane = facing_lane(&body->facings[f], landing.x, landing.z);
        /* The carry runs up through the heights from which a drop ends on the landing. */
        LayerMask fits = route->space.fits[lane];
        learn(route, &route->lanes[lane], fits & ~(fits + (1U << landing.y)), COMMAND_DROP);
        route->ring[0] |= 1U << f;
    }
}

static void grow_by_turns(Route *route, const Facing *facing, int x, int z, Nodes *nodes)
{
    int last = ~route->round & 1;
    int index = facing_lane(facing, x, z);
    RouteLane *lane = &route->lanes[index];
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        if (!(route->ring[last] >> facing->turns[turn].facing & 1)) continue;
        Edge edges[MAX_EDGES];
        LayerMask unknown = route->space.fits[index] & ~lane->known;
        int count = space_turn(&route->space, facing, x, z, turn, unknown, edges);
        LayerMask heights = 0;
        for (const Edge *edge = edges; edge < edges + count; edge++)
            heights |= edge->from & bits_raised(route->lanes[edge->lane].ring[last], -edge->rise);
        if (heights) learn(route, lane, heights, (Command)(COMMAND_TURN_POS_X + turn));
        *nodes -= 1 + count;
    }
}

static void grow_by_steps(Route *route, const Facing *facing, int x, int z)
{
    int last = ~route->round & 1;
    int index = facing_lane(facing, x, z);
    RouteLane *lane = &route->lanes[index];
    const struct {
        Command command;
        LayerMask heights;
    } steps[] = {
        {COMMAND_MOVE_POS_X, x + 1 < facing->span_x ? lane[1].ring[last] : 0},
        {COMMAND_MOVE_NEG_X, x > 0 ? lane[-1].ring[last] : 0},
        {COMMAND_MOVE_POS_Z, z + 1 < facing->span_z ? lane[facing->span_x].ring[last] : 0},
        {COMMAND_MOVE_NEG_Z, z > 0 ? lane[-facing->span_x].ring[last] : 0},
        {COMMAND_DOWN, lane->ring[last] << 1},
    };
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        LayerMask heights = steps[i].heights & route->space.fits[index] & ~lane->known;
        if (heights) learn(route, lane, heights, steps[i].command);
    }
}

static void grow(Route *route, int f, Nodes *nodes)
{
    const Facing *facing = &route->space.body->facings[f];
    int now = route->round & 1;
    for (int z = 0; z < facing->span_z; z++) {
        for (int x = 0; x < facing->span_x; x++) {
            RouteLane *lane = &route->lanes[facing_lane(facing, x, z)];
            lane->ring[now] = 0;
            if (lane->known == route->space.fits[facing_lane(facing, x, z)]) continue;
            grow_by_turns(route, facing, x, z, nodes);
            if (route->ring[!now] >> f & 1) grow_by_steps(route, facing, x, z);
            if (lane->ring[now]) route->ring[now] |= 1U << f;
        }
    }
    *nodes -= facing_lane_count(facing);
}

/* Returns false if the last round found nothing, so that the route is complete. */
static bool begin_round(Route *route)
{
    FacingSet found = route->ring[route->round & 1];
    if (!found) return false;
    route->ring[++route->round & 1] = 0;
    route->waiting = found;
    for (; found; found &= found - 1)
        for (int turn = 0; turn < TURN_COUNT; turn++)
            route->waiting |=
                1U << route->space.body->facings[bits_lowest(found)].turns[turn].facing;
    return true;
}

static bool knows(const Route *route, Spot spot)
{
    return route->lanes[body_lane(route->space.body, spot)].known >> spot.y & 1;
}

bool route_extend(Route *route, Spot spot, Nodes *nodes)
{
    while (!knows(route, spot) && (route->waiting || begin_round(route))) {
        if (*nodes <= 0) return false;
        /* The piece's own facing goes first, which often spares the rest of the round. */
        int f = route->waiting >> spot.facing & 1 ? spot.facing : bits_lowest(route->waiting);
        route->waiting &= ~(1U << f);
        grow(route, f, nodes);
    }
    return true;
}

bool route_command(const Route *route, Spot spot, Command *command)
{
    const RouteLane *lane = &route->lanes[body_lane(route->space.body, spot)];
    unsigned number = 0;
    for (int bit = 0; bit < COMMAND_BITS; bit++)
        number |= (lane->command[bit] >> spot.y & 1) << bit;
    *command = (Command)number;
    return knows(route, spot);
}
