#include "well/puzzle/solver.h"

#include "well/bot/reach.h"

#include <stdlib.h>
#include <string.h>

enum { SEEN_SIZE = 1 << 18 };

typedef struct {
    Spot spot;
    int lane, rank;
} Move;

/* Finding where a piece can get to costs most, so it is left until some landing looks any good. */
typedef enum { STAGE_LISTING, STAGE_FLOODING, STAGE_TRYING } Stage;

/* One piece of the search. The arrays keep their memory from one use to the next. */
typedef struct {
    Position position;
    const Body *body;
    Stage stage;
    Bytes moves; /* Moves */
    size_t tried;
    Bytes stands;   /* Cells where the climber may wait; with no climber, one that means nothing */
    Bytes landings; /* for each of those that has been flooded, a LayerMask for each lane */
} Frame;

struct Solver {
    Problem problem;
    SolverState verdict;
    Nodes budget, spent;
    int depth;
    Frame frames[MAX_LISTED_PIECES + 1];
    uint64_t seen[SEEN_SIZE]; /* positions, by hash; a newer one may push an older one out */
    Solution solution;

    /* For the deepest frame. */
    Reach reach;
    Landings landings;
    Walk listing;
};

Solver *solver_new(void)
{
    return calloc(1, sizeof(Solver));
}

void solver_free(Solver *solver)
{
    for (int i = 0; solver && i <= MAX_LISTED_PIECES; i++) {
        bytes_free(&solver->frames[i].moves);
        bytes_free(&solver->frames[i].stands);
        bytes_free(&solver->frames[i].landings);
    }
    free(solver);
}

static bool climbs(const Solver *solver)
{
    return solver->problem.goal.kind == GOAL_FLAG;
}

static Move move_at(const Frame *frame, size_t index)
{
    return ((const Move *)frame->moves.at)[index];
}

static size_t stand_count(const Frame *frame)
{
    return frame->stands.size / sizeof(Cell);
}

static Cell stand_at(const Frame *frame, size_t index)
{
    return ((const Cell *)frame->stands.at)[index];
}

/* Begins with every place where the piece would rest, whether or not it can get there. */
static void enter(Solver *solver, Frame *frame)
{
    const Problem *problem = &solver->problem;
    const Position *position = &frame->position;
    frame->body = body_cached(&solver->solution.bodies, problem->pieces[position->left - 1],
                              position->stack.size);
    frame->stage = STAGE_LISTING;
    frame->moves.size = frame->stands.size = frame->landings.size = frame->tried = 0;

    Stack obstacles;
    position_obstacles(&obstacles, position, problem, NULL);
    Stack closed = obstacles;
    for (int i = 0; problem->goal.kind == GOAL_BUILD && i < stack_area(&closed); i++)
        closed.columns[i] |= ~problem->figure.columns[i];
    Reach *reach = &solver->reach;
    space_init(&reach->space, frame->body, &closed);
    memcpy(reach->reached, reach->space.fits, (size_t)frame->body->lane_count * sizeof(LayerMask));
    space_init(&reach->space, frame->body, &obstacles);
    reach_landings(reach, &solver->landings);
    solver->listing = (Walk){0};
    solver->spent += frame->body->lane_count / 2;
}

/* Where the climber may wait while the piece locks there, going by the floods so far made.
 * Returns false if there is nowhere, or with no climber if the piece cannot get there. */
static bool find_stands(const Solver *solver, const Frame *frame, Move move, const Cells *cells,
                        Region *stands)
{
    Cell well = frame->position.stack.size;
    if (climbs(solver)) *stands = frame->position.stands;
    size_t lanes = (size_t)frame->body->lane_count;
    for (size_t i = 0; frame->stage == STAGE_TRYING && i < stand_count(frame); i++) {
        if (((const LayerMask *)frame->landings.at)[i * lanes + (size_t)move.lane] >> move.spot.y &
            1)
            continue;
        if (!climbs(solver)) return false;
        stands->columns[column_of(well, stand_at(frame, i))] &=
            ~((LayerMask)1 << stand_at(frame, i).y);
    }
    if (!climbs(solver)) return true;

    if (cells_contain(cells, cell_add(frame->position.flag, CELL_UP))) return false;
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++)
        stands->columns[column_of(well, *cell)] &= ~bits_raised(3, cell->y - 1);
    LayerMask any = 0;
    for (int i = 0; i < well.x * well.z; i++) any |= stands->columns[i];
    return any;
}

/* Plays the move into the next frame's position. */
static Outlook play(Solver *solver, Frame *frame, Move move)
{
    Cells cells = body_cells(frame->body, move.spot);
    Region stands;
    solver->spent += stack_area(&frame->position.stack) * (climbs(solver) ? 2 : 1) / 2;
    if (!find_stands(solver, frame, move, &cells, &stands)) return OUTLOOK_LOST;
    position_after(&frame[1].position, &frame->position, &solver->problem, &cells, &stands);
    return position_outlook(&frame[1].position, &solver->problem);
}

static int by_rank(const void *a, const void *b)
{
    const Move *first = a;
    const Move *second = b;
    if (first->rank != second->rank) return first->rank - second->rank;
    return first->lane != second->lane ? first->lane - second->lane
                                       : first->spot.y - second->spot.y;
}

static void list_stands(const Solver *solver, Frame *frame)
{
    Cell well = frame->position.stack.size;
    if (!climbs(solver)) bytes_put(&frame->stands, &(Cell){0}, sizeof(Cell));
    for (int i = 0; climbs(solver) && i < well.x * well.z; i++)
        for (LayerMask rest = frame->position.stands.columns[i]; rest; rest &= rest - 1)
            bytes_put(&frame->stands, &(Cell){i % well.x, bits_lowest(rest), i / well.x},
                      sizeof(Cell));
}

static void list_next(Solver *solver, Frame *frame)
{
    if (landings_next(&solver->landings, frame->body, &solver->listing)) {
        Move move = {solver->listing.spot, solver->listing.lane - 1, -1};
        Outlook outlook = play(solver, frame, move);
        if (outlook == OUTLOOK_OPEN)
            move.rank = position_rank(&frame[1].position, &solver->problem);
        if (outlook != OUTLOOK_LOST) bytes_put(&frame->moves, &move, sizeof move);
    } else if (frame->moves.size == 0) {
        frame->stage = STAGE_TRYING;
    } else {
        qsort(frame->moves.at, frame->moves.size / sizeof(Move), sizeof(Move), by_rank);
        list_stands(solver, frame);
        frame->stage = STAGE_FLOODING;
    }
}

static void flood_next(Solver *solver, Frame *frame)
{
    const Body *body = frame->body;
    size_t size = (size_t)body->lane_count * sizeof(LayerMask);
    size_t index = frame->landings.size / size;
    Cell stand = stand_at(frame, index);
    Stack obstacles;
    position_obstacles(&obstacles, &frame->position, &solver->problem,
                       climbs(solver) ? &stand : NULL);
    Spot start = solver->depth ? body->spawn : body_spot(body, &solver->problem.first_pose);
    Nodes nodes = SOLVER_BUDGET;
    reach_begin(&solver->reach, body, &obstacles, start);
    reach_flood(&solver->reach, &nodes);
    reach_landings(&solver->reach, &solver->landings);
    solver->spent += SOLVER_BUDGET - nodes + body->lane_count / 2;
    bytes_put(&frame->landings, solver->landings.at, size);
    if (index + 1 == stand_count(frame)) frame->stage = STAGE_TRYING;
}

/* Keeps those of a leg's stands from which the climber can go on to the next leg's. */
static void narrow_stands(const Solver *solver, const Frame *frame, Leg *leg)
{
    Cell well = frame->position.stack.size;
    for (size_t i = 0; i < stand_count(frame); i++) {
        Cell stand = stand_at(frame, i);
        if (!region_has(&leg->stands, well, stand)) continue;
        int column = column_of(well, stand);
        Region alone = {0};
        alone.columns[column] = (LayerMask)1 << stand.y;
        Position after;
        position_after(&after, &frame->position, &solver->problem, &leg->cells, &alone);
        LayerMask met = 0;
        for (int c = 0; c < well.x * well.z; c++)
            met |= after.stands.columns[c] & leg[1].stands.columns[c];
        if (!met) leg->stands.columns[column] &= ~alone.columns[column];
    }
}

/* The frames up to `count` hold the way to a win. */
static void write_solution(Solver *solver, int count)
{
    Solution *solution = &solver->solution;
    solution->count = count;
    for (int i = count; i >= 0; i--) {
        const Frame *frame = &solver->frames[i];
        const Position *position = &frame->position;
        Leg *leg = &solution->legs[i];
        *leg = (Leg){.position = *position};
        if (i == count) {
            leg->stands.columns[column_of(position->stack.size, position->flag)] =
                (LayerMask)1 << position->flag.y;
            continue;
        }
        Move move = move_at(frame, frame->tried - 1);
        leg->spot = move.spot;
        leg->cells = body_cells(frame->body, move.spot);
        find_stands(solver, frame, move, &leg->cells, &leg->stands);
        if (climbs(solver)) narrow_stands(solver, frame, leg);
    }
    solver->verdict = SOLVER_SOLVED;
}

static void try_next(Solver *solver, Frame *frame)
{
    if (frame->tried * sizeof(Move) == frame->moves.size) {
        if (solver->depth-- == 0) solver->verdict = SOLVER_LOST;
        return;
    }
    Outlook outlook = play(solver, frame, move_at(frame, frame->tried++));
    if (outlook == OUTLOOK_WON) write_solution(solver, solver->depth + 1);
    if (outlook != OUTLOOK_OPEN) return;
    uint64_t hash = position_hash(&frame[1].position, &solver->problem);
    if (solver->seen[hash % SEEN_SIZE] == hash) return;
    solver->seen[hash % SEEN_SIZE] = hash;
    enter(solver, &solver->frames[++solver->depth]);
}

void solver_begin(Solver *solver, const Game *game, Nodes budget)
{
    solver->budget = budget;
    solver->spent = solver->depth = 0;
    memset(solver->seen, 0, sizeof solver->seen);
    Frame *root = solver->frames;
    position_of(&root->position, &solver->problem, game);
    Outlook outlook = position_outlook(&root->position, &solver->problem);
    solver->verdict = outlook == OUTLOOK_OPEN ? SOLVER_THINKING : SOLVER_LOST;
    if (outlook == OUTLOOK_OPEN) enter(solver, root);
    if (outlook == OUTLOOK_WON) write_solution(solver, 0);
}

SolverState solver_think(Solver *solver, Nodes slice)
{
    static void (*const STEPS[])(Solver *, Frame *) = {
        [STAGE_LISTING] = list_next, [STAGE_FLOODING] = flood_next, [STAGE_TRYING] = try_next};
    for (Nodes start = solver->spent;
         solver->verdict == SOLVER_THINKING && solver->spent - start < slice;) {
        Frame *frame = &solver->frames[solver->depth];
        bool no_memory = frame->moves.failed || frame->stands.failed || frame->landings.failed;
        if (no_memory || solver->spent >= solver->budget)
            solver->verdict = SOLVER_GAVE_UP;
        else
            STEPS[frame->stage](solver, frame);
    }
    return solver->verdict;
}

Nodes solver_spent(const Solver *solver)
{
    return solver->spent;
}

Solution *solver_solution(Solver *solver)
{
    return &solver->solution;
}
