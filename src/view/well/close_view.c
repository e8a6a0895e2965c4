#include "view/well/close_view.h"

/* In cells, between the top of the stack and the drawn piece. */
static const float HIGHEST_GAP = 4.2F, TRUE_BELOW = 1, LEAST_GAP = 0.2F;

/* The height of the stack, and of whatever a puzzle has on it. */
static int occupied_height(const Game *game)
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
    int low = rules_are_puzzle(&game->rules) ? 0 : lowest_column_top(&game->grid);
    int top = int_max(occupied_height(game), low + 2);
    float longest = (float)longest_piece(&game->rules);
    float above_rim = (float)game->rules.well.y + longest / 2 + 1;
    Framing needed = {(float)low, fminf((float)top + longest + 0.6F, above_rim)};
    if (before.low <= needed.low && before.low >= needed.low - (float)slack)
        needed.low = before.low;
    if (before.high >= needed.high && before.high <= needed.high + (float)slack)
        needed.high = before.high;
    return needed;
}

/* The fall from the rim is squeezed into the room that the framing has above the stack, so the
 * piece sinks all the way, and its last cell is true. */
float close_view_lowering(const Camera *camera, const Game *game, const PolycubeModel *piece)
{
    float bottom = INFINITY;
    float top = -INFINITY;
    float headroom = INFINITY; /* by which it could rise, and stay in the picture */
    for (int i = 0; i < piece->cells.count; i++) {
        vec3s centre = polycube_centre(piece, piece->cells.at[i]);
        bottom = fminf(bottom, centre.y - 0.5F);
        top = fmaxf(top, centre.y + 0.5F);
        headroom = fminf(headroom, camera->framing.high + camera_spare_height(camera, centre) -
                                       centre.y - 0.5F);
    }
    float stack = (float)occupied_height(game);
    float gap = bottom - stack;
    float room = glm_clamp(gap + headroom, LEAST_GAP, fmaxf(HIGHEST_GAP, top - bottom + 1.6F));
    float true_below = fminf(TRUE_BELOW, room);
    float at_rim = fmaxf((float)game->rules.well.y - stack, room + 0.01F);
    float drawn = glm_lerp(true_below, room, progress(gap, true_below, at_rim));
    return fmaxf(gap - drawn, 0) * camera->now.closeness;
}

float close_view_piece_lowering(const Camera *camera, const Game *game)
{
    if (!game_has_piece(game)) return 0;
    Cells cells = piece_cells(&game->piece);
    PolycubeModel model = polycube_of_cells(&cells);
    return close_view_lowering(camera, game, &model);
}
