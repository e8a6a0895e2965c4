/* Where the piece will land: its shadow, the ghost, and what the drop would do. Also the hint. */
#include "view/well/draw.h"

static bool has_earlier_twin(const Cells *cells, int index, Cell axis)
{
    for (int i = 0; i < index; i++) {
        Cell gap = cell_sub(cells->at[i], cells->at[index]);
        if (cell_equal(cell_cross(gap, axis), (Cell){0, 0, 0})) return true;
    }
    return false;
}

/* From where the rules have the piece to where it is drawn. */
static vec3s drawn_offset(const WellDrawContext *context, const Cells *cells)
{
    vec3s sum = GLMS_VEC3_ZERO;
    for (int i = 0; i < cells->count; i++)
        sum = glms_vec3_add(
            sum, glms_vec3_sub(polycube_centre(&context->piece, context->piece.cells.at[i]),
                               space_centre(cells->at[i])));
    return glms_vec3_divs(sum, (float)cells->count);
}

static void draw_wall_shadow(const WellDrawContext *context, Wall wall, const Cells *cells,
                             vec3s offset)
{
    Cell inward = {(int)wall.inward.x, 0, (int)wall.inward.z};
    Colour colour = piece_colour(context);
    for (int i = 0; i < cells->count; i++) {
        if (has_earlier_twin(cells, i, inward)) continue;
        vec3s centre = glms_vec3_add(space_centre(cells->at[i]), offset);
        float out = glms_vec3_dot(glms_vec3_sub(centre, wall.corner), wall.inward);
        vec3s corner = v3_along(v3_along(centre, wall.inward, -out), wall.along, -0.5F);
        corner.y -= 0.5F;
        float on_wall = progress(corner.y - well_drawn_height(context), 0, -1.5F);
        Face face = face_filled(corner, wall.along, GLMS_YUP, colour_faded(colour, 0.4F * on_wall));
        face.flags = FACE_ONE_SIDED;
        arrput(context->scene->live_faces, face);
    }
}

/* The lowest and the highest of the cells in a column. Returns false if it has none. */
static bool column_span(const Cells *cells, int x, int z, int *low, int *high)
{
    *low = GRID_LAYERS;
    *high = -1;
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++) {
        if (cell->x != x || cell->z != z) continue;
        *low = int_min(*low, cell->y);
        *high = int_max(*high, cell->y);
    }
    return *high >= 0;
}

/* One line from each outer corner of the piece's footprint. */
static void draw_guide_lines(const WellDrawContext *context, const Cells *cells, vec3s offset)
{
    int fall = cells->at[0].y - context->forecast.ghost.at[0].y;
    Colour colour = colour_mix(piece_colour(context), COLOUR_WHITE, 0.5F);
    int low = 0;
    int high = 0;
    for (int i = 0; i < 4 * cells->count; i++) {
        Cell cell = cells->at[i / 4];
        Cell out = {i & 1, 0, i >> 1 & 1};
        if (has_earlier_twin(cells, i / 4, CELL_UP) ||
            column_span(cells, cell.x + 2 * out.x - 1, cell.z, &low, &high) ||
            column_span(cells, cell.x, cell.z + 2 * out.z - 1, &low, &high))
            continue;
        column_span(cells, cell.x, cell.z, &low, &high);
        vec3s bottom = space_vector((Cell){cell.x + out.x, high + 1 - fall, cell.z + out.z});
        vec3s top = glms_vec3_add(v3(bottom.x, (float)low, bottom.z), offset);
        if (bottom.y < top.y)
            arrput(context->scene->live_faces,
                   face_line(top, bottom, 1.2F, colour_faded(colour, 0.5F)));
    }
}

/* A faint shaft of the piece's colour, down each outer side of its footprint. It shows that the
 * piece is in the air, and which ghost is under it. */
static void draw_shaft(const WellDrawContext *context, const Cells *cells, vec3s offset)
{
    int fall = cells->at[0].y - context->forecast.ghost.at[0].y;
    Colour colour = colour_faded(piece_colour(context), context->look->shared ? 0.2F : 0.11F);
    int low = 0;
    int high = 0;
    for (int i = 0; i < 4 * cells->count; i++) {
        Cell cell = cells->at[i / 4];
        vec3s out = well_wall(context, i % 4).inward;
        if (has_earlier_twin(cells, i / 4, CELL_UP) ||
            column_span(cells, cell.x + (int)out.x, cell.z + (int)out.z, &low, &high))
            continue;
        column_span(cells, cell.x, cell.z, &low, &high);
        vec3s along = glms_vec3_cross(out, GLMS_YUP);
        vec3s top =
            v3_along(v3_along(glms_vec3_add(space_centre(cell), offset), out, 0.5F), along, -0.5F);
        top.y = (float)low + offset.y;
        Face face = face_filled(top, along, v3(0, (float)(high + 1 - fall) - top.y, 0), colour);
        face.fade = 255;
        face.flags = FACE_ONE_SIDED;
        if (face.b.y < 0) arrput(context->scene->live_faces, face);
    }
}

static vec3s floor_of(Cell cell)
{
    return v3_along(space_centre(cell), GLMS_YUP, -0.5F);
}

/* A cross on the cell's floor. Cubes hide it, so that it never seems to lie on one of them. */
static void draw_buried(const WellDrawContext *context, Cell cell)
{
    Face **faces = &context->scene->live_faces;
    vec3s centre = floor_of(cell);
    arrput(*faces, face_tile(centre, 0.74F, colour_faded(context->theme->warning, 0.9F)));
    for (int slope = -1; slope <= 1; slope += 2) {
        vec3s along = v3(0.46F, 0, 0.46F * (float)slope);
        vec3s across = v3(0.07F, 0, -0.07F * (float)slope);
        arrput(*faces, face_filled(v3_along(centre, glms_vec3_add(along, across), -0.5F), along,
                                   across, COLOUR_WHITE));
    }
}

/* Beside a hint the ghost is colourless, since a yellow one could be taken for it. */
static Colour ghost_tint(const WellDrawContext *context)
{
    bool hinted = context->view->hint.count && !context->look->shared && !shows_fatal(context);
    return hinted ? context->theme->piece : piece_colour(context);
}

/* In each column, the shadow lies on whatever is under the piece. Where the piece will rest on
 * that, the face has its colour. It notes the cell of any cross that it draws. */
static void draw_under(const WellDrawContext *context, Cell cube, Cells *crosses)
{
    const Grid *grid = &context->game->grid;
    Cell cell = cube;
    bool buries = false;
    for (; cell.y > 0 && !grid_filled(grid, (Cell){cell.x, cell.y - 1, cell.z}); cell.y--) {
        Cell below = {cell.x, cell.y - 1, cell.z};
        if (cells_contain(&context->forecast.ghost, below)) break;
        if (!context->aids.bury_marks || shows_fatal(context) ||
            !grid_filled(&context->forecast.buried, below))
            continue;
        Cube gap = cube_at(space_centre(below), colour_faded(context->theme->warning, 0.22F));
        gap.neighbours = grid_neighbours(&context->forecast.buried, below, false);
        gap.edge = colour_faded(context->theme->warning, 0.6F);
        gap.order = ORDER_GAP;
        gap.glow = 200;
        arrput(context->scene->live_cubes, gap);
        buries = true;
    }
    Cell support = {cell.x, cell.y - 1, cell.z};
    if (cell.y == cube.y && cells_contain(&context->forecast.ghost, support)) return;

    if (context->aids.ghost && context->look->depth_aids) {
        bool rests = cell.y == cube.y;
        Face face = rests
                        ? face_tile(floor_of(cell), 1.02F, colour_faded(ghost_tint(context), 0.62F))
                        : face_tile(floor_of(cell), 1.08F, colour_faded(COLOUR_BLACK, 0.7F));
        face.blur = rests ? 0 : 36;
        arrput(context->scene->live_faces, face);
    }
    if (!buries) return;
    draw_buried(context, cell);
    crosses->at[crosses->count++] = cell;
}

/* A crease of shade on each top face that meets the ghost. It shows where the ghost goes into the
 * stack, so that it never seems to float, or to stand a row nearer. */
static void draw_creases(const WellDrawContext *context, Cell cube)
{
    const Grid *grid = &context->game->grid;
    const Cells *ghost = &context->forecast.ghost;
    if (!cells_contain(ghost, cell_sub(cube, CELL_UP))) return;
    for (int i = 0; i < 4; i++) {
        vec3s out = well_wall(context, i).inward;
        Cell beside = {cube.x + (int)out.x, cube.y, cube.z + (int)out.z};
        if (grid_filled(grid, beside) || cells_contain(ghost, beside) ||
            !grid_filled(grid, cell_sub(beside, CELL_UP)))
            continue;
        vec3s along = glms_vec3_cross(out, GLMS_YUP);
        Face face = face_filled(v3_along(v3_along(floor_of(cube), out, 0.5F), along, -0.5F), along,
                                glms_vec3_scale(out, 0.4F), colour_faded(COLOUR_BLACK, 0.75F));
        face.fade = 255;
        arrput(context->scene->live_faces, face);
    }
}

static void draw_ring(const WellDrawContext *context, float y, float width, Colour colour)
{
    for (int i = 0; i < 4; i++)
        arrput(context->scene->live_faces,
               face_line(well_ring_corner(context, i, y, 0.03F),
                         well_ring_corner(context, i + 1, y, 0.03F), width, colour));
}

static void draw_clear_preview(const WellDrawContext *context)
{
    for (int y = 0; y < GRID_LAYERS; y++) {
        if (!(context->forecast.clears >> y & 1)) continue;
        draw_ring(context, (float)y + 0.5F, 8, colour_faded(context->theme->accent, 0.25F));
        draw_ring(context, (float)y + 0.5F, 2.5F, context->theme->accent);
    }
}

/* Whether the piece's own cubes hide the cell, so that no cutting away can show it. */
static bool is_tucked(const Cells *cells, Cell cell, vec3s to_eye)
{
    Cell over = cell_add(cell, CELL_UP);
    Cell nearer = fabsf(to_eye.x) > fabsf(to_eye.z) ? (Cell){to_eye.x > 0 ? 1 : -1, 0, 0}
                                                    : (Cell){0, 0, to_eye.z > 0 ? 1 : -1};
    return cells_contain(cells, over) && cells_contain(cells, cell_add(over, nearer));
}

/* The frame has gaps while another's piece would stop the drop short of it. */
static void mark_as_players(const WellDrawContext *context, Cube *ghost)
{
    Colour own = piece_colour(context);
    bool blocked = game_drop_is_blocked(context->game);
    ghost->colour = colour_faded(own, 0.55F);
    ghost->edge = colour_mix(own, COLOUR_WHITE, 0.25F);
    ghost->edge_gap = blocked ? 70 : 0;
    ghost->pattern = seat_pattern(context->game->active);
}

/* An empty frame, faintly filled with the piece's colour. It is fainter in front of a cross. */
static void draw_ghost(const WellDrawContext *context, const Cells *crosses)
{
    const Game *game = context->game;
    const Theme *theme = context->theme;
    Colour own = ghost_tint(context);
    bool plain = context->look->coloured_ghost;
    Cube look = cube_at(GLMS_VEC3_ZERO,
                        colour_faded(colour_mix(own, COLOUR_WHITE, 0.2F), plain ? 0.24F : 0.4F));
    look.edge = !game_may_drop(game) ? theme->warning : plain ? own : theme->piece;
    look.glow = 150;
    float cell_pixels =
        projection_scale(&context->projection, space_middle(&context->forecast.ghost));
    look.frame = plain ? 0
                       : colour_byte(glm_clamp(3.4F * context->scene->view.fine_line / cell_pixels,
                                               0.04F, 0.08F));
    look.order = ORDER_GHOST;
    if (context->look->shared) mark_as_players(context, &look);
    look.through = !context->aids.fade_blockers || game_has_climber(game) ? 190 : 0;

    PolycubeModel model = polycube_of_cells(&context->forecast.ghost);
    Cube *cubes = polycube_add(&context->scene->live_cubes, &model, look);
    for (int i = 0; i < model.cells.count && !plain; i++) {
        if (is_tucked(&model.cells, model.cells.at[i], context->projection.back))
            cubes[i].through = 190;
        float covers = 0;
        for (int j = 0; j < crosses->count; j++)
            covers = fmaxf(covers, cube_covers(context, cubes[i].centre, floor_of(crosses->at[j])));
        cubes[i].colour = colour_faded(cubes[i].colour, 1 - 0.7F * covers);
    }
}

void draw_landing(const WellDrawContext *context)
{
    const Aids *aids = &context->aids;
    const Cells *ghost = &context->forecast.ghost;
    Cells cells = piece_cells(&game_seat(context->game)->piece);
    vec3s offset = drawn_offset(context, &cells);
    for (int i = 0; i < 4 && aids->wall_shadows; i++)
        draw_wall_shadow(context, well_wall(context, i), &cells, offset);
    if (aids->clear_preview) draw_clear_preview(context);

    Cells crosses = {0};
    for (int i = 0; i < ghost->count; i++) draw_under(context, ghost->at[i], &crosses);
    for (int i = 0; i < ghost->count && aids->ghost && context->look->depth_aids; i++)
        draw_creases(context, ghost->at[i]);
    if (aids->guide_lines) draw_shaft(context, &cells, offset);
    if (aids->guide_lines && !context->look->shared) draw_guide_lines(context, &cells, offset);
    if (aids->ghost && !cells_equal(&cells, ghost)) draw_ghost(context, &crosses);
}

Cube mark_core(vec3s centre, Colour colour)
{
    Cube core = cube_at(centre, colour);
    core.size = glms_vec3_fill(0.34F);
    core.edge = colour_mix(colour, COLOUR_BLACK, 0.45F);
    core.glow = 110;
    core.through = 200;
    return core;
}

/* Corner brackets round a small core, so that it differs from the ghost in form. A place for a
 * piece that has gone already is grey and hollow. */
void draw_hint(const WellDrawContext *context)
{
    const WellView *view = context->view;
    PolycubeModel model = polycube_of_cells(&view->hint);
    Colour colour = view->hint_is_past ? context->theme->text_dim : context->theme->hint;
    Cube frame = cube_at(GLMS_VEC3_ZERO, colour_faded(colour, view->hint_is_past ? 0.18F : 0.1F));
    frame.edge = colour;
    frame.edge_gap = 110;
    frame.through = 150;
    polycube_add(&context->scene->live_cubes, &model, frame);
    if (view->hint_is_past) return;

    polycube_add(&context->scene->live_cubes, &model, mark_core(GLMS_VEC3_ZERO, colour));
}

/* A square on the floor of the cell, struck through if the piece cannot get there. */
void draw_aim(const WellDrawContext *context)
{
    const WellView *view = context->view;
    bool open = view->aim_mark == AIM_OPEN;
    Colour colour = open ? context->theme->accent : context->theme->text_dim;
    vec3s corner = v3_along(floor_of(view->aim_cell), v3(1, 0, 1), -0.42F);
    vec3s up = context->look->depth_aids ? v3(0, 0, 0.84F) : v3(0, 0.84F, 0);
    Face marks[] = {
        face_outline(corner, v3(0.84F, 0, 0), up, 3.5F, colour),
        face_line(corner, glms_vec3_add(v3_along(corner, GLMS_XUP, 0.84F), up), 3.5F, colour)};
    marks[0].fill = colour_faded(open ? colour : COLOUR_BLACK, 0.45F);
    for (int i = 0; i < (open ? 1 : 2); i++) {
        marks[i].through = 110;
        arrput(context->scene->live_faces, marks[i]);
    }
}
