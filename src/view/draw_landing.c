/* Where the piece will land: its shadows, the guide lines, the ghost, and what the drop would do.
 */
#include "view/draw.h"
#include "view/paint.h"
#include "view/solid.h"

static bool has_earlier_twin(const Cells *cells, int index, Cell axis)
{
    for (int i = 0; i < index; i++) {
        Cell gap = cell_sub(cells->at[i], cells->at[index]);
        if (cell_equal(cell_cross(gap, axis), (Cell){0, 0, 0})) return true;
    }
    return false;
}

static void draw_shadow(const Shot *shot, const Wall *wall, const Cells *cells, vec3s lag,
                        Colour colour)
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
        sketch_face(&shot->scene->live, &shot->lens, corner, along, v3(0, side, 0),
                    colour_faded(colour, 1 - progress(corner.y - (float)shot->game->rules.well.y,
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

/* One from each outer corner of the piece's footprint. */
static void draw_guide_lines(const Shot *shot, const Cells *cells, vec3s lag)
{
    int fall = cells->at[0].y - shot->forecast.ghost.at[0].y;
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
            sketch_line(&shot->scene->live, &shot->lens, glms_vec3_add(top, lag), bottom,
                        shot->pixel, colour_faded(shot->theme->accent, 0.3F));
    }
}

static void draw_bury_marks(const Shot *shot)
{
    const Cells *ghost = &shot->forecast.ghost;
    Canvas *canvas = &shot->scene->live;
    for (int i = 0; i < ghost->count; i++) {
        Cell cell = ghost->at[i];
        for (cell.y--; cell.y >= 0 && !cells_contain(ghost, cell); cell.y--) {
            if (!grid_filled(&shot->forecast.buried, cell)) continue;
            vec3s centre = space_centre(cell);
            Point point = lens_project(&shot->lens, centre);
            float radius = fminf(0.19F * lens_scale(&shot->lens, centre), 13 * shot->pixel);
            paint_disc(canvas, point, radius, shot->theme->warning);
            paint_cross(canvas, point, 0.42F * radius, 0.24F * radius, COLOUR_WHITE);
            if (camera_overhead(&shot->stage->camera) > 0.5F) break; /* the rest lie behind it */
        }
    }
}

static void draw_clear_preview(const Shot *shot)
{
    for (int y = 0; y < GRID_LAYERS; y++) {
        if (!(shot->forecast.clears >> y & 1)) continue;
        draw_ring(shot, (float)y, 2, shot->theme->piece);
        draw_ring(shot, (float)y + 1, 2, shot->theme->piece);
    }
}

/* Smoked glass with a bright edge, which stands out against light and dark layers alike. */
static void draw_ghost(const Shot *shot, const Cells *cells, Colour colour, float tint)
{
    Solid solid = solid_of_cells(cells);
    float overhead = camera_overhead(&shot->stage->camera);
    Colour dark = shot->theme->sky_top;
    solid_draw_outline(&shot->scene->live, &shot->lens, &solid,
                       (Outline){.colour = colour,
                                 .width = glm_lerp(2, 3, overhead) * shot->pixel,
                                 .fill = colour_faded(colour_mix(dark, colour, tint),
                                                      glm_lerp(0.56F, 0.4F, overhead)),
                                 .border = colour_faded(dark, 0.7F)});
}

void draw_landing(const Shot *shot)
{
    const Piece *piece = &shot->game->piece;
    const Aids *aids = &shot->aids;
    Canvas *canvas = &shot->scene->live;
    Cells cells = piece_cells(piece);
    vec3s lag = glms_vec3_sub(motion_pivot(&shot->stage->motion), space_doubled(piece->pose.pivot));

    canvas->through = 0;
    Wall walls[4];
    int wall_count = aids->wall_shadows ? far_walls(shot, walls) : 0;
    for (int i = 0; i < wall_count; i++)
        draw_shadow(shot, &walls[i], &cells, lag, colour_faded(shot->theme->piece, 0.17F));
    if (aids->clear_preview) draw_clear_preview(shot);

    canvas->through = 0.5F;
    if (aids->guide_lines) draw_guide_lines(shot, &cells, lag);
    canvas->through = 0.6F;
    if (aids->bury_marks) draw_bury_marks(shot);
    canvas->through = 0.8F;
    Colour colour = shape_is_upright(piece->shape) ? theme_piece(shot->theme, piece->shape)
                                                   : shot->theme->accent;
    if (!game_may_drop(shot->game)) colour = shot->theme->warning;
    const Cells *hint = &shot->stage->hint;
    bool on_hint = cells_equal(hint, &shot->forecast.ghost);
    bool landed = cells_equal(&cells, &shot->forecast.ghost);
    if (aids->ghost && !on_hint && !landed) draw_ghost(shot, &shot->forecast.ghost, colour, 0.45F);
    if (hint->count) draw_ghost(shot, hint, shot->theme->hint, on_hint ? 1 : 0.55F);
}
