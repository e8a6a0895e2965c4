#include "well/puzzle/solution.h"

#include <string.h>

static const SolutionStep *find_step(const Solution *solution, const Position *now)
{
    int index = solution->steps[0].position.left - now->left;
    if (index < 0 || index > solution->count) return NULL;
    const Position *then = &solution->steps[index].position;
    size_t size = (size_t)bitboard_area(&now->stack) * sizeof(LayerMask);
    bool same = then->layers == now->layers && cell_equal(then->flag, now->flag) &&
                memcmp(then->stack.columns, now->stack.columns, size) == 0;
    return same ? &solution->steps[index] : NULL;
}

/* Finds a shortest walk to any cell of `ends`. */
static bool find_walk(const Game *game, const Region *ends, PuzzleAdvice *advice)
{
    struct {
        Cell cell;
        Command first;
    } queue[MAX_AREA * MAX_HEIGHT / 2 + 1]; /* at most every other cell can be stood in */
    Cell well = game->rules.well;
    Region seen = {0};
    queue[0].cell = climber_cell(&game->climber);
    for (int head = 0, count = 1; head < count; head++) {
        for (Command walk = COMMAND_WALK_POS_X; walk <= COMMAND_WALK_NEG_Z; walk++) {
            Cell cell = climber_step(&game->grid, queue[head].cell, command_vector(walk));
            if (region_has(&seen, well, cell)) continue;
            region_add(&seen, well, cell);
            Command first = head ? queue[head].first : walk;
            *advice =
                (PuzzleAdvice){true, {1, {cell}}, game->climber.steered ? first : COMMAND_SWITCH};
            if (region_has(ends, well, cell)) return true;
            queue[count].cell = cell;
            queue[count++].first = first;
        }
    }
    return false;
}

bool solution_walk_to(const Game *game, Cell cell, Command *first)
{
    if (cell.y >= game->rules.well.y) return false;
    Region ends = {0};
    region_add(&ends, game->rules.well, cell);
    PuzzleAdvice advice;
    bool found = find_walk(game, &ends, &advice);
    *first = advice.next;
    return found;
}

static bool find_route(Route *route, const Pose *from, Command *command)
{
    PackedPose pose = body_pack_pose(route->space.body, from);
    NodeCount budget = NODES_UNLIMITED;
    return route_extend(route, pose, &budget) && route_command(route, pose, command);
}

bool solution_advise(Solution *solution, const Game *game, PuzzleAdvice *advice)
{
    Position position;
    Problem problem;
    position_of(&position, &problem, game);
    const SolutionStep *step = find_step(solution, &position);
    if (!step) return false;
    bool climbs = game_has_climber(game);
    Cell climber = climber_cell(&game->climber);
    if (climbs && !region_has(&step->climber_cells, game->rules.well, climber))
        return find_walk(game, &step->climber_cells, advice);

    Bitboard obstacles;
    position_obstacles(&obstacles, &position, &problem, climbs ? &climber : NULL);
    const Body *body =
        body_cached(&solution->bodies, game_seat(game)->piece.shape, game->rules.well);
    route_begin(&solution->route, body, &obstacles, step->pose);
    *advice = (PuzzleAdvice){.cells = step->cells};
    if (!game->climber.steered &&
        find_route(&solution->route, &game_seat(game)->piece.pose, &advice->next))
        return true;

    /* Advise a switch: it takes control from the climber, or respawns a piece that is too low. */
    bool found = climbs && find_route(&solution->route, &problem.first_pose, &advice->next);
    advice->next = COMMAND_SWITCH;
    return found;
}

void solution_play(Solution *solution, Game *game, Bytes *commands)
{
    PuzzleAdvice advice;
    while (!game_is_over(game) && solution_advise(solution, game, &advice) &&
           game_apply(game, advice.next, NULL)) {
        bytes_put_fixed(commands, advice.next, 1);
        game_settle(game);
    }
}
