#include "well/bot/search/space.h"

#include <stdlib.h>

/* No kick lifts a piece's lowest cubes this high, and a turn from lower stays within the mask. */
enum { CEILING = GRID_LAYERS - 3 };

void space_init(Space *space, const Body *body, const Bitboard *stack)
{
    space->body = body;
    LayerMask *fits = space->fits;
    for (const Rotation *rotation = body->rotations; rotation < body->rotations + ORIENTATION_COUNT;
         rotation++) {
        for (int z = 0; z < rotation->span_z; z++) {
            for (int x = 0; x < rotation->span_x; x++) {
                const LayerMask *corner = &stack->columns[z * stack->size.x + x];
                LayerMask blocked = 0;
                for (int i = 0; i < body->cube_count; i++)
                    blocked |= corner[rotation->columns[i]] >> rotation->cubes[i].y;
                *fits++ = ~blocked;
            }
        }
    }
}

static bool touches(int cube_count, const Rotation *before, const Rotation *after, Cell shift)
{
    for (const Offset *a = after->cubes; a < after->cubes + cube_count; a++) {
        Cell cube = {a->x + shift.x, a->y + shift.y, a->z + shift.z};
        for (const Offset *b = before->cubes; b < before->cubes + cube_count; b++)
            if (abs(cube.x - b->x) + abs(cube.y - b->y) + abs(cube.z - b->z) <= 1) return true;
    }
    return false;
}

int space_turn(const Space *space, const Rotation *rotation, int x, int z, int turn,
               LayerMask heights, TurnEdge edges[MAX_TURN_EDGES])
{
    const Body *body = space->body;
    const Offset *kicks = rotation->turns[turn].kicks;
    const Offset *kicks_end = kicks + rotation->turns[turn].kick_count;
    const Rotation *turned = &body->rotations[rotation->turns[turn].rotation];
    int pushed_x = x + (turned->corner.x - rotation->corner.x) / 2;
    int pushed_z = z + (turned->corner.z - rotation->corner.z) / 2;
    int free_rise = (turned->corner.y - rotation->corner.y) / 2;
    if (!body->upright) {
        pushed_x = int_clamp(pushed_x, 0, turned->span_x - 1);
        pushed_z = int_clamp(pushed_z, 0, turned->span_z - 1);
    }

    int count = 0;
    for (heights &= bits_below(CEILING); heights;) {
        /* The floor pushes each of the lowest heights by its own amount. */
        int lowest = bits_lowest(heights);
        int pushed_rise = body->upright ? free_rise : int_max(free_rise, -lowest);
        LayerMask group = pushed_rise == free_rise ? heights : (LayerMask)1 << lowest;
        heights &= ~group;

        for (const Offset *kick = kicks; group && kick < kicks_end; kick++) {
            Cell to = {pushed_x + kick->x, pushed_rise + kick->y, pushed_z + kick->z};
            if (to.x < 0 || to.x >= turned->span_x || to.z < 0 || to.z >= turned->span_z) continue;
            int lane = rotation_lane(turned, to.x, to.z);
            LayerMask from = group & bits_raised(space->fits[lane], -to.y);
            Cell shift = {to.x - x, to.y, to.z - z};
            if (!from || !(body->upright || touches(body->cube_count, rotation, turned, shift)))
                continue;
            edges[count++] = (TurnEdge){from, lane, to.y};
            group &= ~from;
        }
    }
    return count;
}
