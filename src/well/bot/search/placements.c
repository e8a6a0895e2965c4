#include "well/bot/search/placements.h"

#include "base/memory.h"

/* Visits are numbered from 1, so that 0 can stand for none. */
typedef struct Visit {
    Pose pose;
    LockTimer lock;
    Command command; /* the command that led here from the parent */
    bool locked;
    int parent;
    int length;
    int same_pose; /* an earlier visit to this pose with a different lock timer, or 0 */
} Visit;

typedef struct {
    const VisibleState *visible;
    const PlacementLimits *limits;
    Placements found;
    int *last_visit; /* by pose */
    bool *dropped;   /* by pose: a drop has ended there */
} PlacementSearch;

static int pose_count(Cell well)
{
    return GRID_LAYERS * (well.z + 1) * (well.x + 1) * ORIENTATION_COUNT;
}

/* A pivot on a corner may lie on a wall, so there is one more place for it than there are cells. */
static int pose_index(const Pose *pose, Cell well)
{
    Cell cell = {(pose->pivot.x + 1) / 2, (pose->pivot.y + 1) / 2, (pose->pivot.z + 1) / 2};
    return ((cell.y * (well.z + 1) + cell.z) * (well.x + 1) + cell.x) * ORIENTATION_COUNT +
           orientation_index(&pose->orientation);
}

/* Whether a piece with timer `a` can go wherever one with `b` can. */
static bool timer_as_good(const LockTimer *a, const LockTimer *b)
{
    return a->restarts >= b->restarts && a->lowest >= b->lowest && (b->touched || !a->touched);
}

static bool is_new(const PlacementSearch *search, const Visit *visit)
{
    const Visit *visits = search->found.visits;
    for (int i = visit->same_pose; i; i = visits[i].same_pose)
        if ((visit->locked || !visits[i].locked) && timer_as_good(&visits[i].lock, &visit->lock))
            return false;
    return true;
}

static void add_visit(PlacementSearch *search, Visit visit)
{
    int *last = &search->last_visit[pose_index(&visit.pose, search->visible->grid.size)];
    visit.same_pose = *last;
    if (!is_new(search, &visit)) return;
    *last = LENGTH_OF(search->found.visits);
    arrput(search->found.visits, visit);
}

static void note_drop(PlacementSearch *search, Piece piece, int visit)
{
    const Grid *grid = visible_state_obstacles(search->visible);
    piece_sink(&piece, grid);
    bool *dropped = &search->dropped[pose_index(&piece.pose, grid->size)];
    if (*dropped) return;
    *dropped = true;

    Placements *found = &search->found;
    Cells cells = piece_cells(&piece);
    if (cubes_rest_on_actors(&search->visible->actors, &cells)) return;
    bool on_others = search->limits && search->limits->on_others;
    if (!on_others && !piece_grounded(&piece, &search->visible->grid)) return;
    if (placements_index(found, &cells) >= 0) return;
    arrput(found->at, ((Placement){cells, visit}));
    found->count++;
}

static bool within_limits(const PlacementLimits *limits, const Visit *visit)
{
    Cell gap = cell_sub(visit->pose.pivot, limits->centre);
    if (limits->no_turns && command_is_turn(visit->command)) return false;
    return visit->command != COMMAND_DOWN && !visit->locked && visit->length <= limits->longest &&
           int_max(abs(gap.x), abs(gap.z)) <= limits->radius;
}

static void expand(PlacementSearch *search, int index)
{
    Visit from = search->found.visits[index];
    Piece start = search->visible->piece;
    start.pose = from.pose;
    note_drop(search, start, index);
    if (from.locked || from.length == MAX_PATH_COMMANDS - 1) return;

    for (Command command = 0; command <= COMMAND_DOWN; command++) {
        Piece piece = start;
        LockTimer lock = from.lock;
        StepResult result = visible_state_step(search->visible, &piece, &lock, command);
        if (result == STEP_REFUSED) continue;
        Visit visit = {piece.pose, lock, command, result == STEP_LOCKED, index, from.length + 1, 0};
        if (!search->limits || within_limits(search->limits, &visit)) add_visit(search, visit);
    }
}

void placements_find(Placements *placements, const VisibleState *visible,
                     const PlacementLimits *limits)
{
    size_t poses = (size_t)pose_count(visible->grid.size);
    PlacementSearch search = {.visible = visible,
                              .limits = limits,
                              .last_visit = allocate(poses * sizeof(int)),
                              .dropped = allocate(poses * sizeof(bool))};
    arrput(search.found.visits, (Visit){0});
    add_visit(&search, (Visit){.pose = visible->piece.pose, .lock = visible->lock});
    for (int i = 1; i < LENGTH_OF(search.found.visits); i++) expand(&search, i);
    free(search.last_visit);
    free(search.dropped);
    *placements = search.found;
}

void placements_free(Placements *placements)
{
    arrfree(placements->at);
    arrfree(placements->visits);
    placements->count = 0;
}

int placements_index(const Placements *placements, const Cells *cells)
{
    for (int i = 0; i < placements->count; i++)
        if (cells_equal(&placements->at[i].cells, cells)) return i;
    return -1;
}

void placements_path(const Placements *placements, int index, Path *path)
{
    const Visit *visit = &placements->visits[placements->at[index].visit];
    path->count = visit->length;
    if (!visit->locked) path->at[path->count++] = COMMAND_DROP;
    for (; visit->parent; visit = &placements->visits[visit->parent])
        path->at[visit->length - 1] = visit->command;
}
