/* The settled cubes: only those that can be seen, from far to near. */
#include "view/polycube.h"
#include "view/well/draw.h"

#include <string.h>

/* The seconds into a clear at which its steps begin and end. */
static const float SHRINK_FROM = 0.05F, SHRINK_TO = 0.19F, SETTLE_FROM = 0.13F, SETTLE_TO = 0.3F;
static const float GREYING_SECONDS = 0.8F, RISE_SECONDS = 0.16F;

/* How each layer is drawn in this frame. */
typedef struct {
    float y, size, glow, grey;
    Colour colour;
} LayerLook;

typedef struct {
    const WellDrawContext *context;
    Grid solid, glass, clearing; /* `glass` is drawn see-through */
    const PaintGrid *paint;
    LayerLook layers[GRID_LAYERS];
    int height;
    int order[3][GRID_LAYERS]; /* for each axis, the coordinates from far to near */
} StackDrawState;

/* The game has already removed cleared layers. To animate the clear, this puts them back and lifts
 * the other layers over them. */
static void arrange_layers(StackDrawState *stack)
{
    const WellDrawContext *context = stack->context;
    const Grid *grid = &context->game->grid;
    const ClearEffect *clear = &context->view->effects.clear;
    LayerMask clearing = clear->age < SETTLE_TO ? clear->layers : 0;
    float settled = glm_ease_quad_inout(progress(clear->age, SETTLE_FROM, SETTLE_TO));
    const Effects *effects = &context->view->effects;
    float sunk = (float)effects->risen *
                 (1 - glm_ease_quad_out(progress(effects->rise_age, 0, RISE_SECONDS)));
    stack->paint = clearing ? &clear->paint : &context->game->paint;

    for (int y = 0, final_y = 0; y < GRID_LAYERS; y++) {
        LayerLook *look = &stack->layers[y];
        *look = (LayerLook){.y = (float)y, .size = 1, .colour = theme_layer(context->theme, y)};
        if (clearing >> y & 1) {
            look->size = 1 - glm_ease_quad_in(progress(clear->age, SHRINK_FROM, SHRINK_TO));
            look->glow = clear->flash ? 0.85F : 0;
            for (int z = 0; z < grid->size.z && look->size > 0; z++)
                stack->clearing.rows[y][z] = (uint16_t)((1U << grid->size.x) - 1);
            continue;
        }
        memcpy(stack->solid.rows[y], grid->rows[final_y], sizeof grid->rows[final_y]);
        look->y = fmaxf(glm_lerp((float)y, (float)final_y, settled) - sunk, 0);
        look->colour = colour_mix(look->colour, theme_layer(context->theme, final_y), settled);
        if (context->aids.clear_preview && (context->forecast.clears >> y & 1)) look->glow = 0.42F;
        final_y++;
    }
    stack->height = int_max(grid_stack_height(&stack->solid), grid_stack_height(&stack->clearing));
}

/* A lost game's colour drains from the top down. */
static void grey_layers(StackDrawState *stack)
{
    const WellDrawContext *context = stack->context;
    if (context->game->phase != PHASE_OVER || context->game->won) return;
    float front = (1 - progress(context->view->effects.over_age, 0, GREYING_SECONDS)) *
                      (float)(stack->height + 3) -
                  3;
    for (int y = 0; y < stack->height; y++)
        stack->layers[y].grey = 0.7F * progress((float)y, front, front + 3);
}

/* Whether the line from a point to the eye crosses a cell, grown a little. */
static bool blocks(vec3s from, vec3s to_eye, Cell cell)
{
    const float reach = 0.62F;
    vec3s offset = glms_vec3_sub(space_centre(cell), from);
    float enter = 0;
    float leave = 1;
    for (int axis = 0; axis < 3 && enter <= leave; axis++) {
        float step = copysignf(fmaxf(fabsf(to_eye.raw[axis]), 1e-4F), to_eye.raw[axis]);
        float a = (offset.raw[axis] - reach) / step;
        float b = (offset.raw[axis] + reach) / step;
        enter = glm_max(enter, glm_min(a, b));
        leave = glm_min(leave, glm_max(a, b));
    }
    return enter <= leave;
}

/* Fades the cubes between the piece and the eye. Each sight line starts near the top of a cube, so
 * that a piece in a snug gap fades nothing. */
static void fade_blockers(StackDrawState *stack)
{
    const WellDrawContext *context = stack->context;
    Cells piece = piece_cells(&context->game->piece);
    Cell size = stack->solid.size;
    for (const Cell *cube = piece.at; cube < piece.at + piece.count; cube++) {
        vec3s from = v3_along(space_centre(*cube), GLMS_YUP, 0.45F);
        vec3s to_eye = glms_vec3_sub(context->projection.eye, from);
        int lowest = cube->y + (context->view->camera.now.pitch > glm_rad(20));
        for (int i = lowest * size.x * size.z; i < stack->height * size.x * size.z; i++) {
            Cell cell = {i % size.x, i / (size.x * size.z), i / size.x % size.z};
            if (!grid_filled(&stack->solid, cell) || !blocks(from, to_eye, cell)) continue;
            stack->solid.rows[cell.y][cell.z] &= (uint16_t) ~(1U << cell.x);
            grid_fill(&stack->glass, cell);
        }
    }
}

/* The floor counts as cubes, so that it hides undersides and darkens the crease. */
static uint32_t neighbours_of(const Grid *grid, Cell cell)
{
    uint32_t mask = cell.y == 0 ? 0x1FF : 0;
    for (int y = int_max(cell.y - 1, 0); y <= int_min(cell.y + 1, GRID_LAYERS - 1); y++)
        for (int z = int_max(cell.z - 1, 0); z <= int_min(cell.z + 1, grid->size.z - 1); z++)
            mask |= ((uint32_t)grid->rows[y][z] << 1 >> cell.x & 7) *
                    NEIGHBOUR(-1, y - cell.y, z - cell.z);
    return mask;
}

static bool shows_a_face(vec3s to_eye, uint32_t neighbours)
{
    uint32_t facing = NEIGHBOUR(to_eye.x > 0 ? 1 : -1, 0, 0) |
                      NEIGHBOUR(0, to_eye.y > 0 ? 1 : -1, 0) |
                      NEIGHBOUR(0, 0, to_eye.z > 0 ? 1 : -1);
    return (neighbours & facing) != facing;
}

static void colour_cube(const StackDrawState *stack, Cell cell, Cube *cube)
{
    const WellDrawContext *context = stack->context;
    const Game *game = context->game;
    const LayerLook *look = &stack->layers[cell.y];
    CubePaint paint = paint_grid_at(stack->paint, cell);
    bool own_colour = game->rules.colour_by_piece && paint >= 0;
    int index = theme_cube_index(&game->rules, stack->paint, cell);

    Colour grey = colour_mix(context->theme->text_dim, context->theme->plinth, 0.45F);
    Colour colour = own_colour ? context->theme->layers[index] : look->colour;
    colour = colour_mix(colour, grey, fmaxf(look->grey, paint == PAINT_RUBBLE ? 0.68F : 0));
    if (game->phase == PHASE_OVER && !game->won && cell.y >= game->rules.well.y)
        colour = context->theme->warning;
    if (context->has_target && !grid_filled(&context->target, cell))
        colour = paint >= 0 ? context->theme->warning : colour_mix(colour, grey, 0.8F);
    cube->colour = colour_mix(colour, COLOUR_WHITE, look->glow);
    cube->pattern = context->aids.patterns ? (uint8_t)(index + 1) : 0;
    cube->glow = colour_byte(fmaxf(look->glow, context->look->stack_glow));
}

static void draw_cube(const StackDrawState *stack, const Grid *grid, Cell cell, BatchKind kind)
{
    const WellDrawContext *context = stack->context;
    const LayerLook *look = &stack->layers[cell.y];
    vec3s centre = space_centre(cell);
    centre.y += look->y - (float)cell.y;
    uint32_t neighbours = look->size < 1 ? 0 : neighbours_of(grid, cell);
    if (!shows_a_face(glms_vec3_sub(context->projection.eye, centre), neighbours)) return;

    Cube cube = cube_at(centre, look->colour);
    colour_cube(stack, cell, &cube);
    cube.size = look->size;
    cube.neighbours = neighbours;
    if (kind == BATCH_GLASS) cube.colour.a = colour_byte(context->view->xray ? 0.25F : 0.3F);
    canvas_cube(&context->lists->still, kind, &context->projection, &cube);
}

/* Under X-ray the stack is see-through, and each hole is a small solid cube. */
static void draw_hole(const StackDrawState *stack, Cell cell)
{
    const WellDrawContext *context = stack->context;
    Cube cube = cube_at(space_centre(cell), context->theme->warning);
    cube.size = 0.6F;
    cube.glow = 70;
    canvas_cube(&context->lists->still, BATCH_CUBES, &context->projection, &cube);
}

static void draw_cells(const StackDrawState *stack, BatchKind kind)
{
    Cell size = stack->solid.size;
    for (int i = 0; i < stack->height * size.z; i++) {
        Cell cell = {0, stack->order[1][i / size.z], stack->order[2][i % size.z]};
        for (int j = 0; j < size.x; j++) {
            cell.x = stack->order[0][j];
            if (kind == BATCH_GLASS) {
                if (grid_filled(&stack->glass, cell)) draw_cube(stack, &stack->glass, cell, kind);
            } else if (grid_filled(&stack->solid, cell)) {
                draw_cube(stack, &stack->solid, cell, kind);
            } else if (grid_filled(&stack->clearing, cell)) {
                draw_cube(stack, &stack->clearing, cell, kind);
            } else if (stack->context->view->xray &&
                       grid_filled(&stack->context->forecast.holes, cell)) {
                draw_hole(stack, cell);
            }
        }
    }
}

void draw_stack(const WellDrawContext *context)
{
    Grid empty = grid_empty(context->game->grid.size);
    StackDrawState stack = {.context = context, .solid = empty, .glass = empty, .clearing = empty};
    arrange_layers(&stack);
    grey_layers(&stack);
    if (context->view->xray) {
        stack.glass = stack.solid;
        stack.solid = empty;
    } else if (context->aids.fade_blockers && game_has_piece(context->game)) {
        fade_blockers(&stack);
    }
    board_order(stack.order[0], empty.size.x, context->projection.eye.x);
    board_order(stack.order[1], stack.height, context->projection.eye.y);
    board_order(stack.order[2], empty.size.z, context->projection.eye.z);
    draw_cells(&stack, BATCH_CUBES);
    if (grid_stack_height(&stack.glass) > 0) draw_cells(&stack, BATCH_GLASS);
}
