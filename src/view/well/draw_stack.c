/* The floor and the settled cubes. */
#include "view/well/draw.h"

#include <string.h>

/* The seconds into a clear in which the layers above come down. */
static const float SETTLE_FROM = 0.15F, SETTLE_TO = 0.3F;
static const float GREYING_SECONDS = 0.8F, RISE_SECONDS = 0.16F;

/* How each layer is drawn in this frame. */
typedef struct {
    float y, glow, grey;
    Colour colour;
    bool clearing;
    bool by_all; /* it goes in the colours of those who filled it */
} LayerLook;

typedef struct {
    const WellDrawContext *context;
    Grid solid, glass;
    const PaintGrid *paint;
    LayerLook layers[GRID_LAYERS];
    int height;
} StackDrawState;

/* The game has already removed cleared layers. To animate the clear, this puts back those of their
 * cubes that have not burst, and lifts the other layers over them. */
static void arrange_layers(StackDrawState *stack)
{
    const WellDrawContext *context = stack->context;
    const Grid *grid = &context->game->grid;
    const Effects *effects = &context->view->effects;
    const ClearEffect *clear = &effects->clear;
    LayerMask clearing = clear->age < SETTLE_TO ? clear->layers : 0;
    float settled = glm_ease_quad_in(progress(clear->age, SETTLE_FROM, SETTLE_TO));
    float sunk = (float)effects->risen *
                 (1 - glm_ease_quad_out(progress(effects->rise_age, 0, RISE_SECONDS)));
    stack->paint = clearing ? &clear->paint : &context->game->paint;

    for (int y = 0, final_y = 0; y < GRID_LAYERS; y++) {
        LayerLook *look = &stack->layers[y];
        *look = (LayerLook){(float)y, .colour = theme_layer(context->theme, y),
                            .clearing = clearing >> y & 1,
                            .by_all = (clearing & clear->by_all) >> y & 1};
        for (int i = 0; look->clearing && i < grid->size.x * grid->size.z; i++) {
            Cell cell = {i % grid->size.x, y, i / grid->size.x};
            if (clear->age < clear_burst_time(clear, cell)) grid_fill(&stack->solid, cell);
        }
        if (look->clearing) continue;
        memcpy(stack->solid.rows[y], grid->rows[final_y], sizeof grid->rows[final_y]);
        look->y = fmaxf(glm_lerp((float)y, (float)final_y, settled) - sunk, 0);
        look->colour = colour_mix(look->colour, theme_layer(context->theme, final_y), settled);
        if (context->aids.clear_preview && (context->forecast.clears >> y & 1)) look->glow = 0.3F;
        final_y++;
    }
    stack->height = grid_stack_height(&stack->solid);
}

/* A lost game's colour drains from the top down. */
static void grey_layers(StackDrawState *stack)
{
    const WellDrawContext *context = stack->context;
    if (!game_is_over(context->game) || context->game->won) return;
    float front = (1 - progress(context->view->effects.over_age, 0, GREYING_SECONDS)) *
                      (float)(stack->height + 3) -
                  3;
    for (int y = 0; y < stack->height; y++)
        stack->layers[y].grey = 0.7F * progress((float)y, front, front + 3);
}

/* It is see-through when the eye is below it. */
static bool floor_is_solid(const WellDrawContext *context)
{
    return context->projection.eye.y > 0;
}

uint32_t grid_neighbours(const Grid *grid, Cell cell, bool on_floor)
{
    uint32_t mask = 0;
    uint32_t full_row = on_floor ? (1U << grid->size.x) - 1 : 0;
    for (int y = int_max(cell.y - 1, -1); y <= int_min(cell.y + 1, GRID_LAYERS - 1); y++)
        for (int z = int_max(cell.z - 1, 0); z <= int_min(cell.z + 1, grid->size.z - 1); z++)
            mask |= ((y < 0 ? full_row : grid->rows[y][z]) << 1 >> cell.x & 7) *
                    NEIGHBOUR(-1, y - cell.y, z - cell.z);
    return mask;
}

/* How brightly the light that runs through a cleared layer shines on one of its cubes. */
static float clearing_glow(const ClearEffect *clear, Cell cell)
{
    float burst = clear_burst_time(clear, cell);
    return (clear->flash ? 0.9F : 0.3F) * progress(clear->age, burst - 0.09F, burst - 0.03F);
}

static Cube settled_cube(const StackDrawState *stack, Cell cell)
{
    const WellDrawContext *context = stack->context;
    const Game *game = context->game;
    const LayerLook *look = &stack->layers[cell.y];
    CubePaint paint = paint_grid_at(stack->paint, cell);
    bool own_colour = game->rules.colour_by_piece && paint >= 0;
    int index = theme_cube_index(&game->rules, stack->paint, cell);

    Colour grey = colour_mix(context->theme->text_dim, context->theme->plinth, 0.45F);
    Colour colour =
        own_colour ? theme_cube_palette(context->theme, &game->rules)[index] : look->colour;
    if (context->look->shared) /* so that the players' colours stand out */
        colour = colour_mix(colour, grey, 0.3F);
    if (look->by_all && paint_seat(paint) >= 0)
        colour = player_colour(context->view->colours[paint_seat(paint)]);
    colour = colour_mix(colour, grey, fmaxf(look->grey, paint == PAINT_RUBBLE ? 0.62F : 0));
    if (game_is_over(game) && !game->won && cell.y >= game->rules.well.y)
        colour = context->theme->warning;
    if (context->has_target && !grid_filled(&context->target, cell))
        colour = paint >= 0 ? context->theme->warning : colour_mix(colour, grey, 0.8F);

    float glow = look->clearing ? clearing_glow(&context->view->effects.clear, cell) : look->glow;
    Cube cube = cube_at(v3_along(space_centre(cell), GLMS_YUP, look->y - (float)cell.y),
                        colour_mix(colour, COLOUR_WHITE, look->clearing ? glow : 0.15F * glow));
    cube.pattern = context->aids.patterns ? (uint8_t)(index + 1) : 0;
    if (game->rules.goal.kind == GOAL_TEAM_LAYERS && paint_seat(paint) >= 0)
        cube.pattern = seat_pattern(paint_seat(paint)); /* it matters whose cubes a layer has */
    cube.glow = colour_byte(fmaxf(glow, context->look->stack_glow));
    return cube;
}

static Cube as_glass(Cube cube, float opacity)
{
    cube.edge = colour_faded(colour_mix(cube.colour, COLOUR_WHITE, 0.1F), 0.7F);
    cube.colour = colour_faded(cube.colour, opacity);
    return cube;
}

/* A cube that is cut away turns to smoke. It has no bright edge, so it cannot be taken for the
 * ghost. */
static Cube as_smoke(Cube cube)
{
    cube.edge = colour_faded(colour_mix(cube.colour, COLOUR_BLACK, 0.6F), 0.6F);
    cube.colour = colour_faded(colour_mix(cube.colour, COLOUR_BLACK, 0.1F), 0.42F);
    return cube;
}

/* Under X-ray the stack is see-through, and each hole is a small solid cube. */
static void add_cell(const StackDrawState *stack, Cell cell)
{
    const WellDrawContext *context = stack->context;
    const uint32_t all_sides = NEIGHBOUR(-1, 0, 0) | NEIGHBOUR(1, 0, 0) | NEIGHBOUR(0, -1, 0) |
                               NEIGHBOUR(0, 1, 0) | NEIGHBOUR(0, 0, -1) | NEIGHBOUR(0, 0, 1);
    bool solid = grid_filled(&stack->solid, cell);
    if (solid || grid_filled(&stack->glass, cell)) {
        uint32_t neighbours = solid ? grid_neighbours(&stack->solid, cell, floor_is_solid(context))
                                    : grid_neighbours(&stack->glass, cell, false);
        if ((neighbours & all_sides) == all_sides) return;
        Cube cube = settled_cube(stack, cell);
        cube.neighbours = neighbours;
        if (solid)
            arrput(context->scene->solid, cube);
        else
            arrput(context->scene->glass,
                   context->view->xray ? as_glass(cube, 0.26F) : as_smoke(cube));
    } else if (context->view->xray && grid_filled(&context->forecast.holes, cell)) {
        Cube cube = cube_at(space_centre(cell), context->theme->warning);
        cube.size = glms_vec3_fill(0.6F);
        cube.glow = 110;
        arrput(context->scene->solid, cube);
    }
}

/* A tile for each column, so that the floor takes shadows and creases as the stack does. */
static void add_floor(const StackDrawState *stack)
{
    const WellDrawContext *context = stack->context;
    Cell size = stack->solid.size;
    for (int i = 0; i < size.x * size.z; i++) {
        Cell cell = {i % size.x, -1, i / size.x};
        Cube tile = cube_at(space_centre(cell),
                            colour_mix(context->theme->plinth, context->theme->grid, 0.2F));
        tile.centre.y = -FLOOR_DEPTH / 2;
        tile.size.y = FLOOR_DEPTH;
        tile.neighbours = grid_neighbours(&stack->solid, cell, true);
        if (floor_is_solid(context))
            arrput(context->scene->solid, tile);
        else
            arrput(context->scene->glass, as_glass(tile, 0.1F));
    }
}

void draw_stack(const WellDrawContext *context)
{
    Cell size = context->game->grid.size;
    StackDrawState stack = {.context = context, .solid = grid_empty(size)};
    arrange_layers(&stack);
    grey_layers(&stack);
    stack.glass = context->view->xray ? stack.solid : context->cut;
    for (int y = 0; y < stack.height; y++) {
        for (int z = 0; z < size.z; z++) {
            stack.glass.rows[y][z] &= stack.solid.rows[y][z];
            stack.solid.rows[y][z] &= (uint16_t)~stack.glass.rows[y][z];
        }
    }
    add_floor(&stack);
    for (int i = 0; i < stack.height * size.z * size.x; i++)
        add_cell(&stack, (Cell){i % size.x, i / (size.x * size.z), i / size.x % size.z});
}
