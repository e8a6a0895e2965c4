#include "well/bot/placements.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

/* Visits are numbered from 1, so that 0 can stand for none. */
typedef struct Visit {
    Pose pose;
    LockTimer lock;
    Command command; /* that led here from the parent */
    bool locked;
    int parent;
    int length;
    int same_pose; /* an earlier visit, with another lock timer */
} Visit;

typedef struct {
    const VisibleState *visible;
    const Tether *tether;
    Placements found;
    int visit_count, capacity;
    int *last_visit; /* by pose */
    bool *dropped;   /* by pose: a drop has ended there */
} Search;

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

static bool is_new(const Search *search, const Visit *visit)
{
    const Visit *visits = search->found.visits;
    for (int i = visit->same_pose; i; i = visits[i].same_pose)
        if ((visit->locked || !visits[i].locked) && timer_as_good(&visits[i].lock, &visit->lock))
            return false;
    return true;
}

static bool add_visit(Search *search, Visit visit)
{
    int *last = &search->last_visit[pose_index(&visit.pose, search->visible->grid.size)];
    visit.same_pose = *last;
    if (!is_new(search, &visit)) return true;
    if (search->visit_count + 1 >= search->capacity) {
        search->capacity *= 2;
        Visit *grown = realloc(search->found.visits, (size_t)search->capacity * sizeof *grown);
        if (!grown) return false;
        search->found.visits = grown;
    }
    *last = ++search->visit_count;
    search->found.visits[*last] = visit;
    return true;
}

static void note_drop(Search *search, Piece piece, int visit)
{
    const Grid *grid = &search->visible->grid;
    Cells cells = piece_cells(&piece);
    piece_shift(&piece, (Cell){0, -grid_drop_distance(grid, &cells), 0});
    bool *dropped = &search->dropped[pose_index(&piece.pose, grid->size)];
    if (*dropped) return;
    *dropped = true;

    Placements *found = &search->found;
    cells = piece_cells(&piece);
    if (figures_bear(&search->visible->figures, &cells)) return;
    if (placements_index(found, &cells) < 0) found->at[found->count++] = (Placement){cells, visit};
}

static bool tether_allows(const Tether *tether, const Visit *visit)
{
    Cell gap = cell_sub(visit->pose.pivot, tether->centre);
    return visit->command != COMMAND_DOWN && !visit->locked && visit->length <= tether->longest &&
           int_max(abs(gap.x), abs(gap.z)) <= tether->radius;
}

static bool expand(Search *search, int index)
{
    Visit from = search->found.visits[index];
    Piece start = search->visible->piece;
    start.pose = from.pose;
    note_drop(search, start, index);
    if (from.locked || from.length == MAX_PATH_COMMANDS - 1) return true;

    for (Command command = 0; command <= COMMAND_DOWN; command++) {
        Piece piece = start;
        LockTimer lock = from.lock;
        StepResult result = visible_state_step(search->visible, &piece, &lock, command);
        if (result == STEP_REFUSED) continue;
        Visit visit = {piece.pose, lock, command, result == STEP_LOCKED, index, from.length + 1, 0};
        if (search->tether && !tether_allows(search->tether, &visit)) continue;
        if (!add_visit(search, visit)) return false;
    }
    return true;
}

bool placements_find(Placements *placements, const VisibleState *visible, const Tether *tether)
{
    size_t poses = (size_t)pose_count(visible->grid.size);
    Search search = {.visible = visible,
                     .tether = tether,
                     .found.at = malloc(poses * sizeof(Placement)),
                     .found.visits = calloc(FIRST_CAPACITY, sizeof(Visit)),
                     .capacity = FIRST_CAPACITY,
                     .last_visit = calloc(poses, sizeof(int)),
                     .dropped = calloc(poses, sizeof(bool))};
    bool ok = search.found.at && search.found.visits && search.last_visit && search.dropped &&
              add_visit(&search, (Visit){.pose = visible->piece.pose, .lock = visible->lock});
    for (int i = 1; ok && i <= search.visit_count; i++) ok = expand(&search, i);
    free(search.last_visit);
    free(search.dropped);
    *placements = search.found;
    if (!ok) placements_free(placements);
    return ok;
}

void placements_free(Placements *placements)
{
    free(placements->at);
    free(placements->visits);
    *placements = (Placements){0};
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
