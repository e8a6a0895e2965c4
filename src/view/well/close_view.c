#include "view/well/close_view.h"

#include "view/well/look.h"

int close_view_stack_top(const Game *game)
{
    int height = grid_stack_height(&game->grid);
    if (game_has_target(game)) {
        Grid target = cell_bitmap_grid(&game->rules.scenario.target, game->rules.well);
        height = int_max(height, grid_stack_height(&target));
    }
    Cells actors = game_actors(game);
    return actors.count ? int_max(height, cells_box(&actors).max.y + 1) : height;
}

static int lowest_column_top(const Grid *grid)
{
    int height = grid_stack_height(grid);
    int lowest = height;
    for (int i = 0; i < grid->size.x * grid->size.z; i++) {
        Cell cell = {i % grid->size.x, height - 1, i / grid->size.x};
        while (cell.y >= 0 && !grid_filled(grid, cell)) cell.y--;
        lowest = int_min(lowest, cell.y + 1);
    }
    return lowest;
}

static int longest_piece(const Rules *rules)
{
    int longest = 3; /* so that even small pieces hang clear of their landing */
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (rules_allow_shape(rules, shape))
            longest = int_max(longest, shape_longest_extent(shape));
    return longest;
}

Framing close_view_framing(const Game *game, Framing before, int slack)
{
    int low = well_look(&game->rules)->keeps_floor ? 0 : lowest_column_top(&game->grid);
    int top = int_max(close_view_stack_top(game), low + 2);
    float longest = (float)longest_piece(&game->rules);
    float above_rim = (float)game->rules.well.y + longest / 2 + 1;
    Framing needed = {(float)low, fminf((float)top + longest + 0.6F, above_rim)};
    if (well_look(&game->rules)->shared) needed.high = (float)game->rules.well.y + 2;
    if (before.low <= needed.low && before.low >= needed.low - (float)slack)
        needed.low = before.low;
    if (before.high >= needed.high && before.high <= needed.high + (float)slack)
        needed.high = before.high;
    return needed;
}
