#include "replay/stats.h"

/* A move that comes again sooner than this was repeated by the game, and not by a finger. */
enum { QUICKEST_TAP_TICKS = 5 };

/* Three quarter turns reach every orientation. */
enum { MOST_TURNS_NEEDED = 3 };

void heights_add(Heights *heights, int height)
{
    if (heights->locks >> heights->merges == MAX_HEIGHTS) {
        heights->count /= 2;
        heights->merges++;
        for (int i = 0; i < heights->count; i++)
            heights->at[i] = (uint8_t)int_max(heights->at[2 * i], heights->at[2 * i + 1]);
    }
    int point = heights->locks++ >> heights->merges;
    if (point == heights->count) heights->at[heights->count++] = 0;
    heights->at[point] = (uint8_t)int_max(heights->at[point], height);
}

void figures_add(Figures *sum, const Figures *more)
{
    sum->ticks += more->ticks;
    sum->pieces += more->pieces;
    sum->keys += more->keys;
    sum->wasted_turns += more->wasted_turns;
    sum->holes += more->holes;
    if (more->best_chain > sum->best_chain) sum->best_chain = more->best_chain;
}

double figures_pieces_a_second(const Figures *figures)
{
    return figures->ticks ? (double)figures->pieces * TICKS_PER_SECOND / (double)figures->ticks : 0;
}

double figures_per_piece(const Figures *figures, int64_t total)
{
    return figures->pieces ? (double)total / (double)figures->pieces : 0;
}

Stats stats_new(const Game *game)
{
    return (Stats){.stack = game->grid};
}

static void count_key(KeyCount *keys, Command command, int64_t tick)
{
    bool again = keys->run > 0 && command == keys->last;
    bool quick = command_is_move(command) && tick - keys->tick < QUICKEST_TAP_TICKS;
    bool held = again && (command == COMMAND_DOWN || quick);
    /* The first repeat comes after a longer delay, so it was taken for a tap. */
    if (held && !keys->held && keys->run > 1) keys->count--;
    *keys = (KeyCount){keys->count + !held, command, tick, again ? keys->run + 1 : 1, held};
}

/* The piece's cells, moved to the origin. */
static Cells normalised_cells(const Piece *piece)
{
    Cells cells = piece_cells(piece);
    return cells_shifted(&cells, cell_scale(cells_box(&cells).min, -1));
}

/* Whether exactly so many quarter turns give the piece that orientation. */
static bool turns_lead_to(Piece piece, const Cells *wanted, int turns)
{
    if (turns == 0) {
        Cells lie = normalised_cells(&piece);
        return cells_equal(&lie, wanted);
    }
    Orientation from = piece.pose.orientation;
    Command first = shape_is_upright(piece.shape) ? COMMAND_TURN_POS_Z : COMMAND_TURN_POS_X;
    for (Command turn = first; turn <= COMMAND_TURN_NEG_Z; turn++) {
        piece.pose.orientation = command_turned(turn, &from);
        if (turns_lead_to(piece, wanted, turns - 1)) return true;
    }
    return false;
}

/* A piece that went under an overhang may have needed every turn, so it wasted none. */
static int wasted_turns(const Stats *stats, const Piece *locked, int turns)
{
    if (turns == 0) return 0;
    Cells cells = piece_cells(locked);
    for (int rise = 1; rise < GRID_LAYERS; rise++)
        if (!grid_fits(&stats->stack, &cells, (Cell){0, rise, 0})) return 0;
    Cells wanted = normalised_cells(locked);
    Piece spawned = piece_spawn(locked->shape, stats->stack.size);
    int needed = 0;
    while (needed < int_min(turns, MOST_TURNS_NEEDED) && !turns_lead_to(spawned, &wanted, needed))
        needed++;
    return turns - needed;
}

static void count_lock(Stats *stats, const Game *game, const Event *locked)
{
    int seat = locked->seat;
    Cells cells = piece_cells(&locked->piece);
    Grid buried = grid_buried(&stats->stack, &cells);
    figures_add(&stats->figures,
                &(Figures){.pieces = 1,
                           .keys = stats->keys[seat].count,
                           .wasted_turns = wasted_turns(stats, &locked->piece, stats->turns[seat]),
                           .holes = grid_count_cubes(&buried)});
    stats->keys[seat] = (KeyCount){0};
    stats->turns[seat] = 0;
    stats->stack = game->grid;
    heights_add(&stats->heights, grid_stack_height(&game->grid));
}

void stats_note(Stats *stats, const Step *step, const Game *game, const Events *events)
{
    if (stats->stopped) return;
    stats->figures.ticks = game->tick;
    if (step->kind == STEP_COMMAND)
        count_key(&stats->keys[game->active], (Command)step->values[0], game->tick);
    if (step->kind == STEP_FILL) stats->stack = game->grid;
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        switch (event->kind) {
        case EVENT_TURNED: stats->turns[event->seat]++; break;
        case EVENT_LOCKED: count_lock(stats, game, event); break;
        case EVENT_CLEARED:
            stats->chain =
                event->clear.combo > 1 || event->clear.back_to_back ? stats->chain + 1 : 1;
            figures_add(&stats->figures, &(Figures){.best_chain = stats->chain});
            break;
        case EVENT_RESTAGED:
            stats->turns[0] = stats->chain = 0;
            stats->stack = game->grid;
            break;
        default: break;
        }
    }
}
