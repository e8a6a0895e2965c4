#include "ai/space.h"

#include <stdlib.h>

/* No kick lifts a piece's lowest cubes this high, and a turn from lower stays within the mask. */
enum { CEILING = GRID_LAYERS - 3 };

void space_init(Space *space, const Body *body, const Stack *stack)
{
    space->body = body;
    LayerMask *fits = space->fits;
    for (const Facing *facing = body->facings; facing < body->facings + ORIENTATION_COUNT;
         facing++) {
        for (int z = 0; z < facing->span_z; z++) {
            for (int x = 0; x < facing->span_x; x++) {
                const LayerMask *corner = &stack->columns[z * stack->size.x + x];
                LayerMask blocked = 0;
                for (int i = 0; i < body->cube_count; i++)
                    blocked |= corner[facing->columns[i]] >> facing->cubes[i].y;
                *fits++ = ~blocked;
            }
        }
    }
}

static bool touches(int cube_count, const Facing *before, const Facing *after, Cell shift)
{
    for (const Offset *a = after->cubes; a < after->cubes + cube_count; a++) {
        Cell cube = {a->x + shift.x, a->y + shift.y, a->z + shift.z};
        for (const Offset *b = before->cubes; b < before->cubes + cube_count; b++)
            if (abs(cube.x - b->x) + abs(cube.y - b->y) + abs(cube.z - b->z) <= 1) return true;
    }
    return false;
}

int space_turn(const Space *space, const Facing *facing, int x, int z, int turn, LayerMask heights,
               Edge edges[MAX_EDGES])
{
    const Facing *turned = &space->body->facings[facing->turned[turn]];
    int pushed_x = int_clamp(x + (turned->corner.x - facing->corner.x) / 2, 0, turned->span_x - 1);
    int pushed_z = int_clamp(z + (turned->corner.z - facing->corner.z) / 2, 0, turned->span_z - 1);
    int free_rise = (turned->corner.y - facing->corner.y) / 2;

    int count = 0;
    for (heights &= bits_below(CEILING); heights;) {
        /* The floor pushes each of the lowest heights by its own amount. */
        int lowest = bits_lowest(heights);
        int pushed_rise = int_max(free_rise, -lowest);
        LayerMask group = pushed_rise == free_rise ? heights : (LayerMask)1 << lowest;
        heights &= ~group;

        for (const Offset *kick = turned->kicks; group && kick < turned->kicks + KICK_COUNT;
             kick++) {
            Cell to = {pushed_x + kick->x, pushed_rise + kick->y, pushed_z + kick->z};
            if (to.x < 0 || to.x >= turned->span_x || to.z < 0 || to.z >= turned->span_z) continue;
            int lane = facing_lane(turned, to.x, to.z);
            LayerMask from = group & bits_raised(space->fits[lane], -to.y);
            if (!from ||
                !touches(space->body->cube_count, facing, turned, (Cell){to.x - x, to.y, to.z - z}))
                continue;
            edges[count++] = (Edge){from, lane, to.y};
            group &= ~from;
        }
    }
    return count;
}
