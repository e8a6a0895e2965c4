#include "well/puzzle/position.h"

#include "base/hash.h"
#include "well/puzzle/spread.h"

static bool climbs(const Problem *problem)
{
    return problem->goal.kind == GOAL_FLAG;
}

static void read_pieces(Position *position, Problem *problem, const Game *game)
{
    if (!game_has_piece(game)) return;
    Shape coming[MAX_LISTED_PIECES];
    for (int i = dealer_left(&game->dealer, coming); i > 0; i--)
        problem->pieces[position->left++] = coming[i - 1];
    problem->pieces[position->left++] = game->piece.shape;
    for (int i = 0; i < position->left; i++)
        problem->cubes[i + 1] = problem->cubes[i] + shape_cells(problem->pieces[i])->count;
    problem->first_pose =
        game_has_climber(game) ? game_piece_after_switch(game).pose : game->piece.pose;
}

void position_of(Position *position, Problem *problem, const Game *game)
{
    const Rules *rules = &game->rules;
    *problem = (Problem){.goal = rules->goal};
    *position = (Position){.layers = game->scoring.layers, .flag = game->flag};
    stack_from_grid(&position->stack, &game->grid);
    read_pieces(position, problem, game);
    if (rules->goal.kind == GOAL_BUILD) {
        CellBitmap whole = rules->scenario.cubes;
        for (size_t i = 0; i < sizeof whole.bits; i++)
            whole.bits[i] |= rules->scenario.target.bits[i];
        Grid figure = cell_bitmap_grid(&whole, rules->well);
        stack_from_grid(&problem->figure, &figure);
    }
    if (!climbs(problem)) return;
    Cell climber = climber_cell(&game->climber);
    position->stands.columns[column_of(rules->well, climber)] = (LayerMask)1 << climber.y;
    if (stack_room(&position->stack) >= 0) spread_walks(&position->stands, &position->stack);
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
    Stack *stack = &position->stack;
    position->layers += layer_mask_count(full);
    LayerMask any = 0;
    for (int i = 0; i < stack_area(stack); i++) {
        any |= stack->columns[i] = without_layers(stack->columns[i], full);
        LayerMask *stands = &position->stands.columns[i];
        if (climbs(problem))
            *stands = spread_fall(without_layers(*stands, full), stack->columns[i]);
    }
    stack->height = bits_length(any);
    if (!climbs(problem)) return;
    Cell *flag = &position->flag;
    LayerMask lowered = without_layers((LayerMask)1 << flag->y, full);
    flag->y = bits_lowest(spread_fall(lowered, stack->columns[column_of(stack->size, *flag)]));
}

void position_after(Position *after, const Position *before, const Problem *problem,
                    const Cells *cells, const Region *stands)
{
    Stack *stack = &after->stack;
    *stack = before->stack;
    after->left = before->left - 1;
    after->layers = before->layers;
    after->flag = before->flag;
    if (climbs(problem)) after->stands = *stands;
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++) {
        stack->columns[column_of(stack->size, *cell)] |= (LayerMask)1 << cell->y;
        stack->height = int_max(stack->height, cell->y + 1);
    }
    LayerMask full = problem->goal.kind == GOAL_BUILD ? 0 : ~(LayerMask)0;
    for (int i = 0; full && i < stack_area(stack); i++) full &= stack->columns[i];
    if (full) clear(after, problem, full);
    if (climbs(problem) && stack_room(stack) >= 0) spread_walks(&after->stands, stack);
}

uint64_t position_hash(const Position *position, const Problem *problem)
{
    uint64_t hash = hash_mix((uint64_t)position->left, (uint64_t)position->layers);
    for (int i = 0; i < stack_area(&position->stack); i++) {
        uint64_t stands = climbs(problem) ? position->stands.columns[i] : 0;
        hash = hash_mix(hash, stands << 32 | position->stack.columns[i]);
    }
    return hash_cell(hash, position->flag);
}

void position_obstacles(Stack *obstacles, const Position *position, const Problem *problem,
                        const Cell *climber)
{
    *obstacles = position->stack;
    const Cell *figures[] = {climbs(problem) ? &position->flag : NULL, climber};
    for (int i = 0; i < 2 && figures[i]; i++) {
        obstacles->columns[column_of(obstacles->size, *figures[i])] |= (LayerMask)1
                                                                       << figures[i]->y;
        obstacles->height = int_max(obstacles->height, figures[i]->y + 1);
    }
}
