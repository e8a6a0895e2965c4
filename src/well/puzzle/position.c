#include "well/puzzle/position.h"

#include "base/hash.h"
#include "well/puzzle/flood.h"

#include <string.h>

static void add_cube(Bitboard *stack, Cell cell)
{
    stack->columns[column_of(stack->size, cell)] |= (LayerMask)1 << cell.y;
    stack->height = int_max(stack->height, cell.y + 1);
}

static void read_pieces(Position *position, Problem *problem, const Game *game)
{
    if (!game_has_piece(game)) return;
    Shape coming[MAX_LISTED_PIECES];
    for (int i = dealer_left(&game_seat(game)->dealer, coming); i > 0; i--)
        problem->pieces[position->left++] = coming[i - 1];
    problem->pieces[position->left++] = game_seat(game)->piece.shape;
    for (int i = 0; i < position->left; i++)
        problem->cubes[i + 1] = problem->cubes[i] + shape_cells(problem->pieces[i])->count;
    problem->first_pose =
        game_has_climber(game) ? game_piece_after_switch(game).pose : game_seat(game)->piece.pose;
}

static void read_allowed(Region *allowed, const Game *game)
{
    memset(allowed, 0xFF, sizeof *allowed);
    if (!game_has_target(game)) return;
    CellBitmap whole = game->rules.scenario.cubes;
    for (size_t i = 0; i < sizeof whole.bits; i++)
        whole.bits[i] |= game->rules.scenario.target.bits[i];
    Grid grid = cell_bitmap_grid(&whole, game->rules.well);
    Bitboard finished = {0};
    bitboard_from_grid(&finished, &grid);
    memcpy(allowed->columns, finished.columns, sizeof finished.columns);
}

void position_of(Position *position, Problem *problem, const Game *game)
{
    const Rules *rules = &game->rules;
    *problem = (Problem){.goal = rules->goal,
                         .has_climber = game_has_climber(game),
                         .keeps_layers = rules->keep_layers};
    *position = (Position){.layers = game->scoring.layers, .flag = game->flag};
    bitboard_from_grid(&position->stack, &game->grid);
    read_pieces(position, problem, game);
    read_allowed(&problem->allowed, game);
    if (!problem->has_climber) return;
    region_add(&position->climber_cells, rules->well, climber_cell(&game->climber));
    if (bitboard_room(&position->stack) >= 0)
        flood_walks(&position->climber_cells, &position->stack);
}

static LayerMask without_layers(LayerMask column, LayerMask gone)
{
    while (gone) {
        LayerMask below = bits_below(bits_length(gone) - 1);
        gone &= below;
        column = (column & below) | (column >> 1 & ~below);
    }
    return column;
}

static void clear(Position *position, const Problem *problem, LayerMask full)
{
    Bitboard *stack = &position->stack;
    position->layers += layer_mask_count(full);
    LayerMask any = 0;
    for (int i = 0; i < bitboard_area(stack); i++) {
        any |= stack->columns[i] = without_layers(stack->columns[i], full);
        LayerMask *climber_cells = &position->climber_cells.columns[i];
        if (problem->has_climber)
            *climber_cells = column_fall(without_layers(*climber_cells, full), stack->columns[i]);
    }
    stack->height = bits_length(any);
    if (!problem->has_climber) return;
    Cell *flag = &position->flag;
    LayerMask lowered = without_layers((LayerMask)1 << flag->y, full);
    flag->y = bits_lowest(column_fall(lowered, stack->columns[column_of(stack->size, *flag)]));
}

void position_after(Position *after, const Position *before, const Problem *problem,
                    const Cells *cells, const Region *climber_cells)
{
    Bitboard *stack = &after->stack;
    *stack = before->stack;
    after->left = before->left - 1;
    after->layers = before->layers;
    after->flag = before->flag;
    if (problem->has_climber) after->climber_cells = *climber_cells;
    for (int i = 0; i < cells->count; i++) add_cube(stack, cells->at[i]);
    LayerMask full = problem->keeps_layers ? 0 : ~(LayerMask)0;
    for (int i = 0; full && i < bitboard_area(stack); i++) full &= stack->columns[i];
    if (full) clear(after, problem, full);
    if (problem->has_climber && bitboard_room(stack) >= 0)
        flood_walks(&after->climber_cells, stack);
}

uint64_t position_hash(const Position *position, const Problem *problem)
{
    uint64_t hash = hash_mix((uint64_t)position->left, (uint64_t)position->layers);
    for (int i = 0; i < bitboard_area(&position->stack); i++) {
        uint64_t climber_cells = problem->has_climber ? position->climber_cells.columns[i] : 0;
        hash = hash_mix(hash, climber_cells << 32 | position->stack.columns[i]);
    }
    return hash_cell(hash, position->flag);
}

void position_obstacles(Bitboard *obstacles, const Position *position, const Problem *problem,
                        const Cell *climber)
{
    *obstacles = position->stack;
    if (!problem->has_climber) return;
    add_cube(obstacles, position->flag);
    if (climber) add_cube(obstacles, *climber);
}
