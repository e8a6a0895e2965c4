#include "well/puzzle/solver.h"

#include "base/memory.h"
#include "well/bot/search/reach.h"

#include <string.h>

enum { SEEN_SIZE = 1 << 18 };

typedef struct {
    PackedPose pose;
    int lane, rank;
} SolverMove;

/* Each depth lists and ranks the places where the piece could rest, floods to find which it can
 * reach, and then tries those in order. Flooding costs most, so it is skipped if every place
 * loses. */
typedef enum { FRAME_LISTING, FRAME_FLOODING, FRAME_TRYING } FramePhase;

/* One depth of the search, which places one piece. The arrays are reused between positions. */
typedef struct {
    Position position;
    const Body *body;
    FramePhase phase;
    SolverMove *moves;
    int tried;
    Cell *climber_cells; /* where the climber may wait; one dummy cell if there is no climber */
    LayerMask *landings; /* [climber cell][lane], for the cells flooded so far */
} SolverFrame;

struct Solver {
    Problem problem;
    SolverState state;
    NodeCount budget, spent;
    int depth;
    SolverFrame frames[MAX_LISTED_PIECES + 1];
    uint64_t seen[SEEN_SIZE]; /* hashes of visited positions; a newer one may replace an older */
    Solution solution;

    /* Scratch space for the deepest frame. */
    Reach reach;
    Landings landings;
    LandingIterator listing;
};

Solver *solver_new(void)
{
    return NEW(Solver);
}

void solver_free(Solver *solver)
{
    for (int i = 0; solver && i <= MAX_LISTED_PIECES; i++) {
        arrfree(solver->frames[i].moves);
        arrfree(solver->frames[i].climber_cells);
        arrfree(solver->frames[i].landings);
    }
    free(solver);
}

/* Starts a frame by finding every place where the piece would rest, reachable or not. */
static void enter(Solver *solver, SolverFrame *frame)
{
    const Problem *problem = &solver->problem;
    const Position *position = &frame->position;
    frame->body = body_cached(&solver->solution.bodies, problem->pieces[position->left - 1],
                              position->stack.size);
    frame->phase = FRAME_LISTING;
    frame->tried = 0;
    arrsetlen(frame->moves, 0);
    arrsetlen(frame->climber_cells, 0);
    arrsetlen(frame->landings, 0);

    Bitboard obstacles;
    position_obstacles(&obstacles, position, problem, NULL);
    /* Treat every pose that fits within the allowed cells as reached, and keep those that rest. */
    Bitboard closed = obstacles;
    for (int i = 0; i < bitboard_area(&closed); i++)
        closed.columns[i] |= ~problem->allowed.columns[i];
    Reach *reach = &solver->reach;
    space_init(&reach->space, frame->body, &closed);
    memcpy(reach->reached, reach->space.fits, (size_t)frame->body->lane_count * sizeof(LayerMask));
    space_init(&reach->space, frame->body, &obstacles);
    reach_landings(reach, &solver->landings);
    solver->listing = (LandingIterator){0};
    solver->spent += frame->body->lane_count / 2;
}

/* Finds where the climber may wait while the piece makes this move, using the floods if they are
 * done. Returns false if there is no such cell or, with no climber, if the move is unreachable. */
static bool find_climber_cells(const Solver *solver, const SolverFrame *frame, SolverMove move,
                               const Cells *cells, Region *climber_cells)
{
    Cell well = frame->position.stack.size;
    if (solver->problem.has_climber) *climber_cells = frame->position.climber_cells;
    for (int i = 0; frame->phase == FRAME_TRYING && i < LENGTH_OF(frame->climber_cells); i++) {
        if (frame->landings[i * frame->body->lane_count + move.lane] >> move.pose.y & 1) continue;
        if (!solver->problem.has_climber) return false;
        region_remove(climber_cells, well, frame->climber_cells[i]);
    }
    if (!solver->problem.has_climber) return true;

    /* The piece may not lock on top of the flag, nor in or on top of the climber's cell. */
    if (cells_contain(cells, cell_add(frame->position.flag, CELL_UP))) return false;
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++)
        climber_cells->columns[column_of(well, *cell)] &= ~bits_raised(3, cell->y - 1);
    LayerMask any = 0;
    for (int i = 0; i < well.x * well.z; i++) any |= climber_cells->columns[i];
    return any;
}

/* Plays the move into the next frame's position. */
static PositionStatus play(Solver *solver, SolverFrame *frame, SolverMove move)
{
    Cells cells = body_cells(frame->body, move.pose);
    Region climber_cells;
    solver->spent +=
        bitboard_area(&frame->position.stack) * (solver->problem.has_climber ? 2 : 1) / 2;
    if (!find_climber_cells(solver, frame, move, &cells, &climber_cells)) return POSITION_LOST;
    position_after(&frame[1].position, &frame->position, &solver->problem, &cells, &climber_cells);
    return position_status(&frame[1].position, &solver->problem);
}

static int by_rank(const void *a, const void *b)
{
    const SolverMove *first = a;
    const SolverMove *second = b;
    if (first->rank != second->rank) return first->rank - second->rank;
    return first->lane != second->lane ? first->lane - second->lane
                                       : first->pose.y - second->pose.y;
}

static void list_climber_cells(const Solver *solver, SolverFrame *frame)
{
    Cell well = frame->position.stack.size;
    if (!solver->problem.has_climber) {
        arrput(frame->climber_cells, (Cell){0});
        return;
    }
    for (int i = 0; i < well.x * well.z; i++)
        for (LayerMask rest = frame->position.climber_cells.columns[i]; rest; rest &= rest - 1)
            arrput(frame->climber_cells, ((Cell){i % well.x, bits_lowest(rest), i / well.x}));
}

static void list_next(Solver *solver, SolverFrame *frame)
{
    if (landings_next(&solver->landings, frame->body, &solver->listing)) {
        SolverMove move = {solver->listing.pose, solver->listing.lane - 1, -1};
        PositionStatus status = play(solver, frame, move);
        if (status == POSITION_OPEN)
            move.rank = position_rank(&frame[1].position, &solver->problem);
        if (status != POSITION_LOST) arrput(frame->moves, move);
    } else if (LENGTH_OF(frame->moves) == 0) {
        frame->phase = FRAME_TRYING;
    } else {
        qsort(frame->moves, arrlenu(frame->moves), sizeof(SolverMove), by_rank);
        list_climber_cells(solver, frame);
        frame->phase = FRAME_FLOODING;
    }
}

static void flood_next(Solver *solver, SolverFrame *frame)
{
    const Body *body = frame->body;
    int index = LENGTH_OF(frame->landings) / body->lane_count;
    Bitboard obstacles;
    position_obstacles(&obstacles, &frame->position, &solver->problem,
                       &frame->climber_cells[index]);
    PackedPose start =
        solver->depth ? body->spawn : body_pack_pose(body, &solver->problem.first_pose);
    solver->spent +=
        reach_find_landings(&solver->reach, body, &obstacles, start, &solver->landings);
    solver->spent += body->lane_count / 2;
    size_t lanes = (size_t)body->lane_count;
    memcpy(arraddnptr(frame->landings, lanes), solver->landings.at, lanes * sizeof(LayerMask));
    if (index + 1 == LENGTH_OF(frame->climber_cells)) frame->phase = FRAME_TRYING;
}

/* Keeps only the waiting cells from which the climber can walk on to one of the next step's. */
static void narrow_climber_cells(const Solver *solver, const SolverFrame *frame, SolutionStep *step)
{
    Cell well = frame->position.stack.size;
    for (int i = 0; i < LENGTH_OF(frame->climber_cells); i++) {
        Cell cell = frame->climber_cells[i];
        if (!region_has(&step->climber_cells, well, cell)) continue;
        Region alone = {0};
        region_add(&alone, well, cell);
        Position after;
        position_after(&after, &frame->position, &solver->problem, &step->cells, &alone);
        LayerMask met = 0;
        for (int c = 0; c < well.x * well.z; c++)
            met |= after.climber_cells.columns[c] & step[1].climber_cells.columns[c];
        if (!met) region_remove(&step->climber_cells, well, cell);
    }
}

/* Builds the solution from the moves being tried in the first `count` frames. */
static void write_solution(Solver *solver, int count)
{
    Solution *solution = &solver->solution;
    solution->count = count;
    for (int i = count; i >= 0; i--) {
        const SolverFrame *frame = &solver->frames[i];
        const Position *position = &frame->position;
        SolutionStep *step = &solution->steps[i];
        *step = (SolutionStep){.position = *position};
        if (i == count) {
            region_add(&step->climber_cells, position->stack.size, position->flag);
            continue;
        }
        SolverMove move = frame->moves[frame->tried - 1];
        step->pose = move.pose;
        step->cells = body_cells(frame->body, move.pose);
        find_climber_cells(solver, frame, move, &step->cells, &step->climber_cells);
        if (solver->problem.has_climber) narrow_climber_cells(solver, frame, step);
    }
    solver->state = SOLVER_SOLVED;
}

static void try_next(Solver *solver, SolverFrame *frame)
{
    if (frame->tried == LENGTH_OF(frame->moves)) {
        if (solver->depth-- == 0) solver->state = SOLVER_LOST;
        return;
    }
    PositionStatus status = play(solver, frame, frame->moves[frame->tried++]);
    if (status == POSITION_WON) write_solution(solver, solver->depth + 1);
    if (status != POSITION_OPEN) return;
    uint64_t hash = position_hash(&frame[1].position, &solver->problem);
    if (solver->seen[hash % SEEN_SIZE] == hash) return;
    solver->seen[hash % SEEN_SIZE] = hash;
    enter(solver, &solver->frames[++solver->depth]);
}

void solver_begin(Solver *solver, const Game *game, NodeCount budget)
{
    solver->budget = budget;
    solver->spent = solver->depth = 0;
    memset(solver->seen, 0, sizeof solver->seen);
    SolverFrame *root = solver->frames;
    position_of(&root->position, &solver->problem, game);
    PositionStatus status = position_status(&root->position, &solver->problem);
    solver->state = status == POSITION_OPEN ? SOLVER_THINKING : SOLVER_LOST;
    if (status == POSITION_OPEN) enter(solver, root);
    if (status == POSITION_WON) write_solution(solver, 0);
}

SolverState solver_think(Solver *solver, NodeCount slice)
{
    static void (*const STEPS[])(Solver *, SolverFrame *) = {
        [FRAME_LISTING] = list_next, [FRAME_FLOODING] = flood_next, [FRAME_TRYING] = try_next};
    for (NodeCount start = solver->spent;
         solver->state == SOLVER_THINKING && solver->spent - start < slice;) {
        SolverFrame *frame = &solver->frames[solver->depth];
        if (solver->spent >= solver->budget)
            solver->state = SOLVER_GAVE_UP;
        else
            STEPS[frame->phase](solver, frame);
    }
    return solver->state;
}

NodeCount solver_spent(const Solver *solver)
{
    return solver->spent;
}

Solution *solver_solution(Solver *solver)
{
    return &solver->solution;
}
