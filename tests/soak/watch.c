#include "watch.h"
#include "replay/round_cursor.h"

static void check_stack(const Game *game)
{
    const Grid *grid = &game->grid;
    Cell well = game->rules.well;
    MUST(cell_equal(grid->size, well));
    for (int y = 0; y < GRID_LAYERS; y++)
        for (int z = 0; z < MAX_SIDE; z++) MUST(grid->rows[y][z] >> (z < well.z ? well.x : 0) == 0);
    MUST(game->rules.keep_layers || !grid_full_layers(grid));
    MUST(game->rubble.layers >= 0 && game->rubble.layers <= grid_stack_height(grid));
    if (game_has_piece(game) && !game_is_shared(game)) MUST(grid_stack_height(grid) <= well.y);
}

static void check_piece(const Game *game)
{
    const Piece *piece = &game_seat(game)->piece;
    Cells cells = piece_cells(piece);
    Grid obstacles = game_obstacles(game);
    Grid ground = game_ground(game);
    MUST(rules_are_puzzle(&game->rules) || rules_allow_shape(&game->rules, piece->shape));
    MUST(cells.count == shape_cells(piece->shape)->count);
    MUST(grid_fits(&obstacles, &cells, (Cell){0, 0, 0}));
    MUST((game_seat(game)->phase == PHASE_GROUNDED) ==
         (piece_grounded(piece, &ground) && game_may_drop(game)));

    Cells ghost = game_ghost(game);
    MUST(grid_fits(&ground, &ghost, (Cell){0, 0, 0}));
    MUST(!grid_fits(&ground, &ghost, CELL_DOWN));
}

static void check_figures(const Game *game)
{
    Cells figures = game_actors(game);
    for (const Cell *cell = figures.at; cell < figures.at + figures.count; cell++) {
        MUST(grid_inside(&game->grid, *cell) && !grid_filled(&game->grid, *cell));
        MUST(cell->y == 0 || grid_filled(&game->grid, cell_add(*cell, CELL_DOWN)));
    }
}

static void check_cubes_are_conserved(const Watch *watch, const Game *game, const Events *events,
                                      int cubes)
{
    int area = game->rules.well.x * game->rules.well.z;
    int least = watch->cubes;
    int most_more = 0;
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        if (event->kind == EVENT_LOCKED) least += shape_cells(event->piece.shape)->count;
        if (event->kind == EVENT_CLEARED) least -= area * layer_mask_count(event->clear.layers);
        if (event->kind == EVENT_RUBBLE_ROSE) most_more += (area - 1) * event->rubble;
    }
    MUST(cubes >= least + (most_more > 0) && cubes <= least + most_more);
}

static void check_progress(const Game *before, const Game *game, const Events *events)
{
    const ScoreState *was = &before->scoring;
    const ScoreState *scoring = &game->scoring;
    MUST(scoring->score >= was->score && scoring->layers >= was->layers);
    MUST(scoring->level >= was->level && scoring->level <= MAX_LEVEL);
    MUST((scoring->pieces > was->pieces) == (step_event(events, EVENT_LOCKED) != NULL));
    MUST(!game_is_over(before) || summary_hash(game) == summary_hash(before));
    if (step_event(events, EVENT_DROPPED)) {
        Cells ghost = game_ghost(before);
        Cells locked = piece_cells(&step_event(events, EVENT_LOCKED)->piece);
        MUST(cells_equal(&locked, &ghost));
    }
}

static void check_step(void *context, const Game *game, const Events *events)
{
    Watch *watch = context;
    const Game *before = &watch->before;
    bool restacked = differ(&game->grid, &before->grid, sizeof game->grid);
    int cubes = restacked ? grid_count_cubes(&game->grid) : watch->cubes;
    MUST(game_seat(game)->phase < PHASE_COUNT && (!game->won || game_is_over(game)));
    MUST(game->tick == before->tick || game->tick == before->tick + 1);

    /* What has not changed since it was last checked still holds. */
    bool changed = restacked || game_seat(game)->phase != game_seat(before)->phase ||
                   game_has_climber(game) || game->rubble.layers != before->rubble.layers;
    if (changed) check_stack(game);
    if (game_has_piece(game) &&
        (changed ||
         differ(&game_seat(game)->piece, &game_seat(before)->piece, sizeof game_seat(game)->piece)))
        check_piece(game);
    check_figures(game);

    /* An undo or a new lesson changes the well at a stroke. */
    if (!step_event(events, EVENT_RESTAGED)) {
        if (!watch->setting_up) check_cubes_are_conserved(watch, game, events, cubes);
        check_progress(before, game, events);
        watch->totals->pieces += game->scoring.pieces - before->scoring.pieces;
        watch->totals->layers += game->scoring.layers - before->scoring.layers;
        watch->totals->wins += game->won && !before->won;
    }
    watch->before = *game;
    watch->cubes = cubes;
}

void watch_begin(Watch *watch, RecordedGame *match, Totals *totals)
{
    *watch = (Watch){match->game, grid_count_cubes(&match->game.grid), false, totals};
    match->listener = (Listener){check_step, watch};
    check_stack(&match->game);
    check_piece(&match->game);
}

void watch_check_replay(RecordedGame *match)
{
    Bytes file = recorded_replay(match, 0);
    Replay replay;
    static RoundCursor cursor;
    MUST(!replay_open(&replay, file.at, file.size).kind);
    MUST(!round_cursor_verify(&cursor, &replay).kind);
    for (int well = 0; well < cursor.count; well++)
        MUST(summary_hash(&cursor.wells[well].game) == summary_hash(&match[well].game));
    bytes_free(&file);
}
