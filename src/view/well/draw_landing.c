/* The landing aids: wall shadows, guide lines, the ghost, and what the drop would do. */
#include "view/draw3d.h"
#include "view/polycube.h"
#include "view/well/draw.h"

static bool has_earlier_twin(const Cells *cells, int index, Cell axis)
{
    for (int i = 0; i < index; i++) {
        Cell gap = cell_sub(cells->at[i], cells->at[index]);
        if (cell_equal(cell_cross(gap, axis), (Cell){0, 0, 0})) return true;
    }
    return false;
}

static void draw_shadow(const WellDrawContext *context, const Wall *wall, const Cells *cells,
                        vec3s lag, Colour colour)
{
    const float side = 0.88F;
    vec3s inward = space_vector(wall->inward);
    vec3s along = glms_vec3_scale(space_vector(wall->along), side);
    for (int i = 0; i < cells->count; i++) {
        if (has_earlier_twin(cells, i, wall->inward)) continue;
        vec3s centre = glms_vec3_add(space_centre(cells->at[i]), lag);
        float out = glms_vec3_dot(glms_vec3_sub(centre, space_vector(wall->corner)), inward);
        vec3s corner = v3_along(v3_along(centre, inward, -out), along, -0.5F);
        corner.y -= side / 2;
        draw3d_face(&context->lists->live, &context->projection, corner, along, v3(0, side, 0),
                    colour_faded(colour, 1 - progress(corner.y - (float)context->game->rules.well.y,
                                                      -0.6F, 1.8F)));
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
static void draw_guide_lines(const WellDrawContext *context, const Cells *cells, vec3s lag)
{
    int fall = cells->at[0].y - context->forecast.ghost.at[0].y;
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
        vec3s top = space_vector((Cell){cell.x + out.x, low, cell.z + out.z});
        vec3s bottom = v3(top.x, (float)(high + 1 - fall), top.z);
        if (bottom.y < top.y)
            draw3d_line(&context->lists->live, &context->projection, glms_vec3_add(top, lag),
                        bottom, context->pixel, colour_faded(context->theme->accent, 0.3F));
    }
}

static void draw_bury_marks(const WellDrawContext *context)
{
    const Cells *ghost = &context->forecast.ghost;
    Canvas *canvas = &context->lists->live;
    for (int i = 0; i < ghost->count; i++) {
        Cell cell = ghost->at[i];
        for (cell.y--; cell.y >= 0 && !cells_contain(ghost, cell); cell.y--) {
            if (!grid_filled(&context->forecast.buried, cell)) continue;
            vec3s centre = space_centre(cell);
            Point point = project_point(&context->projection, centre);
            float radius =
                fminf(0.19F * projection_scale(&context->projection, centre), 13 * context->pixel);
            draw2d_disc(canvas, point, radius, context->theme->warning);
            draw2d_cross(canvas, point, 0.42F * radius, 0.24F * radius, COLOUR_WHITE);
            if (camera_overhead(&context->view->camera) > 0.5F) break; /* the rest lie behind it */
        }
    }
}

static void draw_clear_preview(const WellDrawContext *context)
{
    for (int y = 0; y < GRID_LAYERS; y++) {
        if (!(context->forecast.clears >> y & 1)) continue;
        draw_ring(context, (float)y, 2, context->theme->piece);
        draw_ring(context, (float)y + 1, 2, context->theme->piece);
    }
}

/* Smoked glass with a bright edge, which stands out against light and dark layers alike. */
static void draw_ghost(const WellDrawContext *context, const Cells *cells, Colour colour,
                       float tint)
{
    PolycubeModel model = polycube_of_cells(cells);
    float overhead = camera_overhead(&context->view->camera);
    Colour dark = context->theme->sky_top;
    polycube_draw_outline(&context->lists->live, &context->projection, &model,
                          (Outline){.colour = colour,
                                    .width = glm_lerp(2, 3, overhead) * context->pixel,
                                    .fill = colour_faded(colour_mix(dark, colour, tint),
                                                         glm_lerp(0.56F, 0.4F, overhead)),
                                    .border = colour_faded(dark, 0.7F)});
}

void draw_landing(const WellDrawContext *context)
{
    const Piece *piece = &context->game->piece;
    const Aids *aids = &context->aids;
    Canvas *canvas = &context->lists->live;
    Cells cells = piece_cells(piece);
    vec3s lag =
        glms_vec3_sub(motion_pivot(&context->view->motion), space_doubled(piece->pose.pivot));

    canvas->through = 0;
    Wall walls[4];
    int wall_count = aids->wall_shadows ? well_far_walls(context, walls) : 0;
    for (int i = 0; i < wall_count; i++)
        draw_shadow(context, &walls[i], &cells, lag, colour_faded(context->theme->piece, 0.17F));
    if (aids->clear_preview) draw_clear_preview(context);

    canvas->through = 0.5F;
    if (aids->guide_lines) draw_guide_lines(context, &cells, lag);
    canvas->through = 0.6F;
    if (aids->bury_marks) draw_bury_marks(context);
    canvas->through = 0.8F;
    Colour colour = context->look->coloured_ghost ? theme_piece(context->theme, piece->shape)
                                                  : context->theme->accent;
    if (!game_may_drop(context->game)) colour = context->theme->warning;
    const Cells *hint = &context->view->hint;
    bool on_hint = cells_equal(hint, &context->forecast.ghost);
    bool landed = cells_equal(&cells, &context->forecast.ghost);
    if (aids->ghost && !on_hint && !landed)
        draw_ghost(context, &context->forecast.ghost, colour, 0.45F);
    if (hint->count) draw_ghost(context, hint, context->theme->hint, on_hint ? 1 : 0.55F);
}
