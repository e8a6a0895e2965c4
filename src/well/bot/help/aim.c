#include "well/bot/help/aim.h"

#include "base/memory.h"
#include "well/bot/search/reach.h"
#include "well/bot/search/route.h"

#include <limits.h>
#include <stdlib.h>

bool aim_same_lie(const Cells *a, const Cells *b)
{
    Cells moved = cells_shifted(a, cell_sub(cells_box(b).min, cells_box(a).min));
    return cells_equal(&moved, b);
}

bool aim_same_but_for_spin(const Cells *a, const Cells *b)
{
    Cells spun = *a;
    for (int turns = 0; turns < 4; turns++) {
        if (aim_same_lie(&spun, b)) return true;
        for (int i = 0; i < spun.count; i++) spun.at[i] = cell_turned(spun.at[i], CELL_UP);
    }
    return false;
}

Cells aim_cells(const Piece *piece, const Orientation *orientation)
{
    Cells cells = *shape_cells(piece->shape);
    for (int i = 0; i < cells.count; i++) cells.at[i] = orientation_apply(orientation, cells.at[i]);
    return cells;
}

static int add_if_new(const Piece *piece, Orientation *found, int count, Orientation orientation,
                      bool (*same)(const Cells *, const Cells *))
{
    Cells cells = aim_cells(piece, &orientation);
    for (int i = 0; i < count; i++) {
        Cells other = aim_cells(piece, &found[i]);
        if (same(&cells, &other)) return count;
    }
    found[count] = orientation;
    return count + 1;
}

int aim_lies(const Piece *piece, Orientation lies[MAX_LIES])
{
    bool upright = shape_is_upright(piece->shape);
    Orientation orientation = ORIENTATION_IDENTITY;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        count = add_if_new(piece, lies, count, orientation,
                           upright ? aim_same_lie : aim_same_but_for_spin);
        orientation = orientation_turned(&orientation, (Cell){!upright, 0, -upright});
    }
    for (int z = -1; z <= 1 && !upright; z += 2)
        count = add_if_new(piece, lies, count, orientation_turned(&orientation, (Cell){0, 0, z}),
                           aim_same_but_for_spin);
    return count;
}

int aim_spins(const Piece *piece, Orientation spins[MAX_SPINS])
{
    Orientation all[4];
    Orientation orientation = piece->pose.orientation;
    int count = 0;
    for (int i = 0; i < (shape_is_upright(piece->shape) ? 1 : 4); i++) {
        count = add_if_new(piece, all, count, orientation, aim_same_lie);
        orientation = orientation_turned(&orientation, CELL_UP);
    }
    for (int i = 1; i < count; i++) spins[i - 1] = all[i];
    return count - 1;
}

static int columns_apart(Cell a, Cell b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/* The cube nearest the middle as seen from above, and of those the lowest. The choice does not
 * depend on where the piece is. */
static Cell middle_cube(const Cells *cells)
{
    Cell sum = {0, 0, 0};
    for (int i = 0; i < cells->count; i++) sum = cell_add(sum, cells->at[i]);
    Cell best = cells->at[0];
    int least = INT_MAX;
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++) {
        int cost = columns_apart(cell_scale(*cell, cells->count), sum);
        cost = ((cost * GRID_LAYERS + cell->y) * MAX_SIDE + cell->z) * MAX_SIDE + cell->x;
        if (cost < least) best = *cell;
        least = int_min(least, cost);
    }
    return best;
}

bool aim_covers(const Cells *cells, Cell column)
{
    for (int i = 0; i < cells->count; i++)
        if (columns_apart(cells->at[i], column) == 0) return true;
    return false;
}

/* What a search looks for. A cost of INT_MAX rules a landing out. */
typedef struct {
    Cells lie;
    Cell cell;
    Cell offset;       /* from the middle of `cell`, in AIM_PARTS */
    const Grid *stack; /* if gaps are to be avoided */
} AimTarget;

typedef int AimCost(const AimTarget *target, const Cells *landing);

/* Costs, as squared distances in parts of a cell. */
enum {
    FAR = 4 * MAX_SIDE * MAX_SIDE * AIM_PARTS * AIM_PARTS,
    COVERS_GAP = AIM_PARTS * AIM_PARTS / 2
};

/* Returns the least cost, with the shortest path to a landing that has it. */
static int search(const Game *game, const PlacementLimits *limits, const AimTarget *target,
                  AimCost *cost, Path *path)
{
    VisibleState visible = visible_state_of(game);
    Placements placements;
    PlacementLimits anywhere = *limits;
    anywhere.on_others = true;
    placements_find(&placements, &visible, &anywhere);
    int least = INT_MAX;
    path->count = 0;
    for (int i = 0; i < placements.count; i++) {
        int each = cost(target, &placements.at[i].cells);
        if (each >= least) continue;
        least = each;
        placements_path(&placements, i, path);
        path->count--; /* the drop */
    }
    placements_free(&placements);
    return least;
}

/* The centroid as seen from above, in AIM_PARTS. It is clamped to the middle cube, so that it is
 * always on the piece. */
static Cell middle_spot(const Cells *cells)
{
    enum { REACH = AIM_PARTS / 2 - 1 };
    Cell middle = middle_cube(cells);
    Cell sum = {0, 0, 0};
    for (int i = 0; i < cells->count; i++) sum = cell_add(sum, cell_sub(cells->at[i], middle));
    return cell_add(cell_scale(middle, AIM_PARTS),
                    (Cell){int_clamp(sum.x * AIM_PARTS / cells->count, -REACH, REACH), 0,
                           int_clamp(sum.z * AIM_PARTS / cells->count, -REACH, REACH)});
}

static bool covers_gap(const Grid *stack, const Cells *landing)
{
    for (int i = 0; i < landing->count; i++) {
        Cell under = cell_sub(landing->at[i], CELL_UP);
        if (under.y >= 0 && !grid_filled(stack, under) && !cells_contain(landing, under))
            return true;
    }
    return false;
}

static int column_cost(const AimTarget *target, const Cells *landing)
{
    Cell spot = cell_add(cell_scale(target->cell, AIM_PARTS), target->offset);
    return columns_apart(middle_spot(landing), spot) +
           (target->stack && covers_gap(target->stack, landing) ? COVERS_GAP : 0) +
           (aim_covers(landing, target->cell) ? 0 : FAR);
}

static PlacementLimits at_this_height(bool no_turns)
{
    return (PlacementLimits){.radius = 4 * MAX_SIDE, .longest = 4 * MAX_SIDE, .no_turns = no_turns};
}

bool aim_at_column(const Game *game, Cell column, Cell offset, Path *path)
{
    PlacementLimits limits = at_this_height(true);
    AimTarget target = {
        .cell = column, .offset = offset, .stack = game_wants_arches(game) ? NULL : &game->grid};
    return search(game, &limits, &target, column_cost, path) < FAR;
}

static int turn_cost(const AimTarget *target, const Cells *landing)
{
    return aim_same_lie(&target->lie, landing) ? 0 : INT_MAX;
}

bool aim_turn(const Game *game, const Orientation *orientation, Path *path)
{
    PlacementLimits limits = at_this_height(false);
    limits.longest = 6; /* three turns, and room to step away from what is in the way */
    return search(game, &limits,
                  &(AimTarget){.lie = aim_cells(&game_seat(game)->piece, orientation)}, turn_cost,
                  path) == 0;
}

static int tuck_cost(const AimTarget *target, const Cells *landing)
{
    if (!cells_contain(landing, target->cell)) return INT_MAX;
    return columns_apart(middle_cube(landing), target->cell) +
           (aim_same_lie(&target->lie, landing) ? 0 : FAR);
}

/* A tuck may go anywhere in the well, which takes the fast searches. */
typedef struct {
    BodyCache bodies;
    Reach reach;
    Landings landings;
    Route route;
} TuckSearch;

/* Those searches ignore the lock timer, so this follows the route as the game would. */
static bool follow_route(Route *route, VisibleState *visible, Path *path)
{
    NodeCount budget = NODES_UNLIMITED;
    for (Command next; path->count < MAX_PATH_COMMANDS; path->at[path->count++] = next) {
        PackedPose pose = body_pack_pose(route->space.body, &visible->piece.pose);
        if (!route_extend(route, pose, &budget) || !route_command(route, pose, &next)) return false;
        if (next == COMMAND_DROP) return true;
        if (visible_state_step(visible, &visible->piece, &visible->lock, next) != STEP_TAKEN)
            return false;
    }
    return false;
}

bool aim_tuck(const Game *game, Cell cell, Path *path)
{
    TuckSearch *tuck = NEW(TuckSearch);
    VisibleState visible = visible_state_of(game);
    Bitboard stack;
    bitboard_from_grid(&stack, visible_state_obstacles(&visible));
    const Body *body = body_cached(&tuck->bodies, game_seat(game)->piece.shape, game->rules.well);
    tuck->reach.space.sinks = tuck->route.space.sinks = visible_state_sinks(&visible);
    reach_find_landings(&tuck->reach, body, &stack,
                        body_pack_pose(body, &game_seat(game)->piece.pose), &tuck->landings);
    AimTarget target = {piece_cells(&game_seat(game)->piece), .cell = cell};
    PackedPose best = {0};
    int least = INT_MAX;
    for (LandingIterator each = {0}; landings_next(&tuck->landings, body, &each);) {
        Cells landing = body_cells(body, each.pose);
        int cost = cubes_rest_on_actors(&visible.actors, &landing) ? INT_MAX
                                                                   : tuck_cost(&target, &landing);
        if (cost < least) best = each.pose;
        least = int_min(least, cost);
    }
    path->count = 0;
    if (least < INT_MAX) route_begin(&tuck->route, body, &stack, best);
    bool found = least < INT_MAX && follow_route(&tuck->route, &visible, path);
    if (!found) path->count = 0;
    free(tuck);
    return found;
}
