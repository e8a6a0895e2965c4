#include "well/puzzle/solution.h"

#include <limits.h>
#include <string.h>

static const Leg *find_leg(const Solution *solution, const Position *now)
{
    int index = solution->legs[0].position.left - now->left;
    if (index < 0 || index > solution->count) return NULL;
    const Position *then = &solution->legs[index].position;
    size_t size = (size_t)stack_area(&now->stack) * sizeof(LayerMask);
    bool same = then->layers == now->layers && cell_equal(then->flag, now->flag) &&
                memcmp(then->stack.columns, now->stack.columns, size) == 0;
    return same ? &solution->legs[index] : NULL;
}

/* A shortest walk to any of the cells. */
static bool find_walk(const Game *game, const Region *ends, Tip *tip)
{
    struct {
        Cell cell;
        Command first;
    } queue[MAX_AREA * MAX_HEIGHT / 2 + 1]; /* a cell to stand in has a cube under it */
    Cell well = game->rules.well;
    Region seen = {0};
    queue[0].cell = climber_cell(&game->climber);
    for (int head = 0, count = 1; head < count; head++) {
        for (Command walk = COMMAND_WALK_POS_X; walk <= COMMAND_WALK_NEG_Z; walk++) {
            Cell cell = climber_step(&game->grid, queue[head].cell, command_vector(walk));
            if (region_has(&seen, well, cell)) continue;
            seen.columns[column_of(well, cell)] |= (LayerMask)1 << cell.y;
            Command first = head ? queue[head].first : walk;
            *tip = (Tip){true, {1, {cell}}, game->climber.steered ? first : COMMAND_SWITCH};
            if (region_has(ends, well, cell)) return true;
            queue[count].cell = cell;
            queue[count++].first = first;
        }
    }
    return false;
}

static bool find_route(Route *route, const Pose *pose, Command *command)
{
    Spot spot = body_spot(route->space.body, pose);
    Nodes nodes = INT_MAX;
    return route_extend(route, spot, &nodes) && route_command(route, spot, command);
}

bool solution_tip(Solution *solution, const Game *game, Tip *tip)
{
    Position position;
    Problem problem;
    position_of(&position, &problem, game);
    const Leg *leg = find_leg(solution, &position);
    if (!leg) return false;
    bool climbs = game_has_climber(game);
    Cell climber = climber_cell(&game->climber);
    if (climbs && !region_has(&leg->stands, game->rules.well, climber))
        return find_walk(game, &leg->stands, tip);

    Stack obstacles;
    position_obstacles(&obstacles, &position, &problem, climbs ? &climber : NULL);
    const Body *body = body_cached(&solution->bodies, game->piece.shape, game->rules.well);
    route_begin(&solution->route, body, &obstacles, leg->spot);
    *tip = (Tip){.cells = leg->cells};
    if (!game->climber.steered && find_route(&solution->route, &game->piece.pose, &tip->next))
        return true;

    /* A switch takes over from the climber, or else brings back a piece that has gone too far. */
    bool found = climbs && find_route(&solution->route, &problem.first_pose, &tip->next);
    tip->next = COMMAND_SWITCH;
    return found;
}

void solution_play(Solution *solution, Game *game, Bytes *commands)
{
    Tip tip;
    while (game->phase != PHASE_OVER && solution_tip(solution, game, &tip) &&
           game_apply(game, tip.next, NULL)) {
        bytes_put_fixed(commands, tip.next, 1);
        game_settle(game);
    }
}
