#include "view/corners/corners_view.h"

#include "view/camera/picking.h"

enum { TRAY_WIDTH = 6, TRAY_GAP = 1, TRAY_COLUMNS = 3, TRAY_ROWS = 7 };

/* The board with a tray on each side. */
static const Cell CORNERS_VIEW_SIZE = {CORNERS_SIZE + 2 * (TRAY_WIDTH + TRAY_GAP), 1, CORNERS_SIZE};

static const float SLOT = 2, TRAY_CUBE = 0.36F; /* in cells */
static const float SUNK = 0.55F;                /* a placed piece is a tile, not a tower */
static const float HOVER = 0.75F, FALL_SECONDS = 0.12F;

typedef struct {
    const WellView *view;
    const CornersGame *game;
    const Theme *theme;
    Scene *scene;
} CornersDrawContext;

void corners_view_init(WellView *view, const ViewOptions *options)
{
    *view = (WellView){.options = options,
                       .camera = camera_new(CORNERS_VIEW_SIZE, SUBJECT_BOARD, VIEW_WHOLE),
                       .effects = effects_new()};
}

/* The board's cells start after the first tray. */
static vec3s on_board(vec3s point)
{
    return v3_along(point, GLMS_XUP, TRAY_WIDTH + TRAY_GAP);
}

static vec3s tray_corner(CornersSide side)
{
    return v3(side == CORNERS_B ? 0.0F : (float)(CORNERS_VIEW_SIZE.x - TRAY_WIDTH), 0, 0);
}

/* The largest pieces, which are played first, lie at the far end. */
static Shape shape_in_slot(int slot)
{
    Shape shape = 0;
    for (int i = 0; i <= slot; i++) shape = shape_set_next(corners_pieces(), shape, -1);
    return shape;
}

/* Off the table it gives a point that is on neither the board nor a tray. */
static vec3s point_under(const Projection *projection, float x, float y)
{
    vec3s table = v3((float)CORNERS_VIEW_SIZE.x, 0.01F, (float)CORNERS_VIEW_SIZE.z);
    vec3s point;
    return pick_point(projection, at(x, y), table, NULL, &point) ? point : v3(-1, 0, -1);
}

Cell corners_view_cell_at(const Projection *projection, float x, float y)
{
    vec3s point = glms_vec3_sub(point_under(projection, x, y), on_board(GLMS_VEC3_ZERO));
    return (Cell){(int)floorf(point.x), 0, (int)floorf(point.z)};
}

Shape corners_view_tray_at(const Projection *projection, CornersSide side, float x, float y)
{
    vec3s point = glms_vec3_sub(point_under(projection, x, y), tray_corner(side));
    int column = (int)floorf(point.x / SLOT);
    int row = (int)floorf(point.z / SLOT);
    if (column < 0 || column >= TRAY_COLUMNS || row < 0 || row >= TRAY_ROWS) return SHAPE_NONE;
    return shape_in_slot(row * TRAY_COLUMNS + column);
}

/* One dark and one light. */
Colour corners_view_side_colour(const Theme *theme, CornersSide side)
{
    return side == CORNERS_B ? colour_mix(theme->paints[0], COLOUR_WHITE, 0.1F) : theme->paints[3];
}

/* The board and the trays are marked out on one slab. */
static void draw_board(const CornersDrawContext *context)
{
    Face **faces = &context->scene->faces;
    const Theme *theme = context->theme;
    vec3s depth = v3(0, 0, CORNERS_SIZE);
    vec3s size = glms_vec3_adds(space_vector(CORNERS_VIEW_SIZE), 2 * FLOOR_BORDER);
    Face slab = face_filled(v3(-FLOOR_BORDER, 0, -FLOOR_BORDER), v3(size.x, 0, 0), v3(0, 0, size.z),
                            theme->plinth);
    slab.line = colour_mix(theme->plinth, theme->grid, 0.3F);
    slab.line_width = 1;
    arrput(*faces, slab);

    Face board = face_filled(on_board(GLMS_VEC3_ZERO), v3(CORNERS_SIZE, 0, 0), depth, theme->floor);
    board.line = colour_faded(theme->grid, 0.36F);
    board.line_width = 1;
    board.flags = FACE_GRID;
    arrput(*faces, board);
    for (CornersSide side = CORNERS_B; side <= CORNERS_W; side++) {
        Face tray = face_filled(tray_corner(side), v3(TRAY_WIDTH, 0, 0), depth, theme->floor);
        tray.line = corners_view_side_colour(theme, side);
        tray.line_width = side == context->game->turn && !corners_game_over(context->game) ? 2 : 0;
        arrput(*faces, tray);
    }
}

/* Marks the cells where the side to move may start a piece and, more faintly, those of the other
 * side. */
static void draw_open_corners(const CornersDrawContext *context)
{
    const CornersGame *game = context->game;
    for (int i = 1; i >= 0; i--) {
        CornersSide side = i ? corners_other(game->turn) : game->turn;
        Area open = game->fitting[side] ? corners_open(&game->board, side) : (Area){0};
        float reach = i ? 0.15F : 0.27F;
        for (Cell cell; area_take(&open, &cell);)
            arrput(
                context->scene->faces,
                face_filled(glms_vec3_add(on_board(space_vector(cell)), v3(0.5F - reach, 0, 0.5F)),
                            v3(reach, 0, -reach), v3(reach, 0, reach),
                            colour_faded(corners_view_side_colour(context->theme, side),
                                         i ? 0.55F : 0.95F)));
    }
}

static vec3s slot_centre(CornersSide side, int slot)
{
    int row = slot / TRAY_COLUMNS;
    return glms_vec3_add(tray_corner(side), v3(SLOT * ((float)(slot % TRAY_COLUMNS) + 0.5F), 0,
                                               SLOT * ((float)row + 0.5F)));
}

static void draw_tray(const CornersDrawContext *context, CornersSide side)
{
    const CornersGame *game = context->game;
    for (int slot = 0; slot < CORNERS_PIECES; slot++) {
        Shape shape = shape_in_slot(slot);
        if (!shape_set_has(game->board.unplayed[side], shape)) continue;
        PolycubeModel model = polycube_of_cells(shape_cells(shape));
        model.scale = TRAY_CUBE;
        model.origin = v3_along(slot_centre(side, slot), space_vector(cells_box(&model.cells).max),
                                -TRAY_CUBE / 2);
        model.origin.y = TRAY_CUBE * (1 - SUNK) / 2;
        Colour colour = corners_view_side_colour(context->theme, side);
        if (!shape_set_has(game->fitting[side], shape))
            colour = colour_mix(colour, context->theme->floor, 0.7F);
        Cube look = cube_at(GLMS_VEC3_ZERO, colour);
        look.size.y = 1 - SUNK;
        polycube_add(&context->scene->solid, &model, look);
        if (side == game->turn && shape == game->cursor.shape && !corners_game_over(game))
            arrput(context->scene->live_faces,
                   face_outline(glms_vec3_add(slot_centre(side, slot), v3(-SLOT / 2, 0, -SLOT / 2)),
                                v3(SLOT, 0, 0), v3(0, 0, SLOT), 2, context->theme->piece));
    }
}

static void draw_placed_cube(const CornersDrawContext *context, Cell cell, CornersSide side)
{
    const CornersGame *game = context->game;
    const LockEffect *last = &context->view->effects.lock;
    Cube cube =
        cube_at(on_board(space_centre(cell)), corners_view_side_colour(context->theme, side));
    for (int i = 0; i < 9; i++)
        if (area_has(game->board.cubes[side], cell_add(cell, (Cell){i % 3 - 1, 0, i / 3 - 1})))
            cube.neighbours |= NEIGHBOUR(i % 3 - 1, 0, i / 3 - 1);
    cube.size.y = 1 - SUNK;
    cube.centre.y -= SUNK / 2;
    cube.pattern = context->view->options->aids.patterns ? (uint8_t)(1 + 3 * side) : 0;
    if (game->laid_count > 0 && cells_contain(&game->laid[game->laid_count - 1].cells, cell)) {
        cube.centre.y += HOVER * (1 - glm_ease_quad_in(progress(last->age, 0, FALL_SECONDS)));
        cube.colour = colour_mix(cube.colour, COLOUR_WHITE, 0.28F);
    }
    arrput(context->scene->solid, cube);
}

static void draw_placed(const CornersDrawContext *context)
{
    for (int i = 0; i < CORNERS_SIZE * CORNERS_SIZE; i++) {
        Cell cell = {i % CORNERS_SIZE, 0, i / CORNERS_SIZE};
        for (CornersSide side = CORNERS_B; side <= CORNERS_W; side++)
            if (area_has(context->game->board.cubes[side], cell))
                draw_placed_cube(context, cell, side);
    }
}

/* Flat on the board, or on top of what lies there. A cell that breaks a rule has a cross. */
static void draw_footprint(const CornersDrawContext *context, const Cells *cells, Colour colour,
                           Area faulty)
{
    const CornersBoard *board = &context->game->board;
    Face **faces = &context->scene->live_faces;
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++) {
        vec3s corner = on_board(space_vector(*cell));
        if (area_has(area_union(board->cubes[0], board->cubes[1]), *cell)) corner.y = 1 - SUNK;
        Face square = face_filled(corner, GLMS_XUP, GLMS_ZUP, colour_faded(colour, 0.4F));
        square.line = colour;
        square.line_width = 1.5F;
        square.through = 180;
        arrput(*faces, square);
        for (int i = 0; i < 2 && area_has(faulty, *cell); i++)
            arrput(*faces,
                   face_line(glms_vec3_add(corner, v3(0.3F, 0, i ? 0.3F : 0.7F)),
                             glms_vec3_add(corner, v3(0.7F, 0, i ? 0.7F : 0.3F)), 3, COLOUR_WHITE));
    }
}

static void draw_held_piece(const CornersDrawContext *context)
{
    const CornersGame *game = context->game;
    const Motion *motion = &context->view->motion;
    CornersMove ghost = corners_game_ghost(game);
    bool legal = corners_verdict(&game->board, &ghost) == CORNERS_LEGAL;
    draw_footprint(context, &context->view->hint, context->theme->hint, (Area){0});
    draw_footprint(context, &ghost.cells, legal ? context->theme->accent : context->theme->warning,
                   area_without(AREA_BOARD, corners_room(&game->board, game->turn)));

    /* The piece is see-through while the move is illegal, so that the crosses show. */
    PolycubeModel model = polycube_of_shape(game->cursor.shape, on_board(motion_pivot(motion)),
                                            motion_rotation(motion));
    model.origin.y += HOVER - SUNK / 2;
    Colour colour = colour_mix(corners_view_side_colour(context->theme, game->turn), COLOUR_WHITE,
                               legal ? 0.5F : 0.2F);
    Cube look = cube_at(GLMS_VEC3_ZERO, colour_faded(colour, legal ? 0.92F : 0.38F));
    look.size.y = 1 - SUNK;
    look.edge = colour;
    look.glow = 90;
    polycube_add(&context->scene->live_cubes, &model, look);
}

Projection corners_view_draw(const WellView *view, const CornersGame *game, DrawLists *lists,
                             Rect viewport)
{
    const ViewOptions *options = view->options;
    Projection projection =
        camera_projection(&view->camera, viewport, options->camera.field_of_view);
    CornersDrawContext context = {view, game, &THEMES[options->theme],
                                  draw_lists_add_scene(lists, &projection, viewport)};
    /* The board takes the well's place, and the trays overhang it. */
    context.scene->view.anchor =
        scenery_anchor(&lists->scenery, view->camera.well, CORNERS_SIZE, 4);
    draw_board(&context);
    draw_open_corners(&context);
    draw_tray(&context, CORNERS_B);
    draw_tray(&context, CORNERS_W);
    draw_placed(&context);
    if (!corners_game_over(game)) draw_held_piece(&context);
    return projection;
}
