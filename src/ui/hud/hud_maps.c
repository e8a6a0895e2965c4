/* Maps of the layers at the landing, from above and turned to match the camera. They stand in one
 * column, the lowest at the bottom as in the well. */
#include "ui/hud/hud.h"
#include "view/draw2d.h"

enum { MOST_MAPS = 3 };

/* In units. */
static const float LABEL = 21, GAP = 17, LARGEST_CELL = 28, SMALL_MAP = 56;

/* The cell at that place on a map, counted from the far left. */
static Cell cell_on_map(const Hud *hud, int right, int nearer, int y)
{
    Cell well = hud->context.game->rules.well;
    Cell diagonal = cell_add(hud->frame.x, hud->frame.z);
    Cell far_left = {diagonal.x < 0 ? well.x - 1 : 0, y, diagonal.z < 0 ? well.z - 1 : 0};
    return cell_add(far_left, orientation_apply(&hud->frame, (Cell){right, 0, nearer}));
}

static void draw_hole(Canvas *canvas, Rect square, Colour colour)
{
    Point centre = at(square.x + square.w / 2, square.y + square.h / 2);
    if (square.w < 5)
        draw2d_rect(canvas, rect_inset(square, square.w < 3 ? 0 : 1), colour);
    else
        draw2d_cross(canvas, centre, 0.3F * square.w, 0.2F * square.w, colour);
}

static void draw_square(const Hud *hud, Rect square, Cell cell)
{
    const WellDrawContext *context = &hud->context;
    const Theme *theme = context->theme;
    Canvas *canvas = &context->lists->still;
    bool hole = grid_filled(&context->forecast.holes, cell);
    Colour empty = hole ? theme->sky_top : colour_mix(theme->panel, theme->grid, 0.1F);
    if (grid_filled(&context->target, cell)) empty = colour_mix(empty, theme->target, 0.45F);
    Colour filled =
        theme->layers[theme_cube_index(&context->game->rules, &context->game->paint, cell)];
    draw2d_rect(canvas, square, grid_filled(&context->game->grid, cell) ? filled : empty);
    if (hole) draw_hole(canvas, square, theme->warning);

    Cells actors = game_actors(context->game);
    if (cells_contain(&actors, cell))
        draw2d_disc(canvas, at(square.x + square.w / 2, square.y + square.h / 2), 0.38F * square.w,
                    cell_equal(cell, context->game->flag) ? theme->warning : theme->piece);
    if (cells_contain(&context->forecast.ghost, cell)) {
        draw2d_rect(canvas, square, theme->piece);
    } else if (grid_filled(&context->forecast.buried, cell)) {
        draw2d_rect(canvas, square, theme->warning);
        if (square.w >= 6) draw_hole(canvas, square, COLOUR_WHITE);
    }
    if (!cells_contain(&context->view->hint, cell)) return;
    draw2d_rect(canvas, rect_inset(square, 0.2F * square.w), theme->sky_top);
    draw2d_rect(canvas, rect_inset(square, 0.27F * square.w),
                context->view->hint_is_past ? theme->text_dim : theme->hint);
}

/* `size` is in cells, as the player sees the well. */
static void draw_map(const Hud *hud, Rect map, Cell size, int y)
{
    const Layout *layout = hud->layout;
    Canvas *canvas = &layout->lists->still;
    float u = layout->unit;
    float cell = map.w / (float)size.x;
    float seam = cell >= 5 ? fmaxf(rintf(cell / 12), 1) : 0;
    if (hud->context.forecast.clears >> y & 1) {
        Rect frame = rect_inset((Rect){map.x, map.y, map.w - seam, map.h - seam}, -4 * u);
        draw2d_rect(canvas, frame, layout->theme->accent);
        draw2d_rect(canvas, rect_inset(frame, 2 * u), layout->theme->sky_top);
    } else { /* the edge that is nearest to the player */
        draw2d_rect(canvas, (Rect){map.x, map.y + map.h + u, map.w - seam, 3 * u},
                    layout->theme->accent);
    }
    for (int nearer = 0; nearer < size.z; nearer++)
        for (int right = 0; right < size.x; right++)
            draw_square(hud,
                        (Rect){map.x + (float)right * cell, map.y + (float)nearer * cell,
                               cell - seam, cell - seam},
                        cell_on_map(hud, right, nearer, y));

    char number[NUMBER_TEXT_SIZE];
    TextStyle style = layout_type(layout, TYPE_CAPTION, ALIGN_RIGHT);
    style.spacing = 0;
    style.colour = colour_mix(theme_layer(layout->theme, y), layout->theme->text, 0.35F);
    text_draw(canvas, at(map.x - 7 * u, map.y + map.h / 2), style, format_count(number, y + 1));
}

/* The maps begin at the layer on which the piece will rest, if they can still show all of it. */
static int lowest_mapped(const Hud *hud, int count)
{
    const WellDrawContext *context = &hud->context;
    Cells cells = context->game->climber.steered
                      ? (Cells){1, {climber_cell(&context->game->climber)}}
                      : context->forecast.ghost;
    if (hud->view->match.type->has_lessons && context->view->hint.count)
        cells = context->view->hint;
    if (cells.count == 0) cells = context->view->effects.lock.cells;
    if (cells.count == 0) return int_max(grid_stack_height(&context->game->grid) - count, 0);
    Box box = cells_box(&cells);
    return int_max(box.min.y - (box.max.y - box.min.y + 1 < count), 0);
}

void hud_maps(const Hud *hud, Rect area)
{
    float u = hud->layout->unit;
    Cell well = hud->context.game->rules.well;
    Cell size = hud->frame.x.x == 0 ? (Cell){well.z, 0, well.x} : well;
    area.h -= 5 * u;
    int count = int_clamp((int)(area.h / ((SMALL_MAP + GAP) * u)), 2, MOST_MAPS);
    float cell = floorf(fminf(fminf((area.w - LABEL * u) / (float)size.x,
                                    ((area.h + GAP * u) / (float)count - GAP * u) / (float)size.z),
                              LARGEST_CELL * u));
    if (cell < 2) return;
    Rect map = {0, 0, (float)size.x * cell, (float)size.z * cell};
    map.x = rintf(area.x + (area.w + LABEL * u - map.w) / 2);
    if (hud->status.points_at_maps) {
        float height = (float)count * (map.h + GAP * u);
        Rect card = {map.x - (LABEL + 4) * u, area.y + area.h + 10 * u - height,
                     map.w + (LABEL + 10) * u, height};
        draw2d_round_rect(&hud->layout->lists->still, rect_inset(card, -2 * u), 14 * u,
                          hud->layout->theme->text_dim);
        layout_card(hud->layout, &hud->layout->lists->still, card, 1);
    }
    int lowest = int_min(lowest_mapped(hud, count), GRID_LAYERS - count);
    for (int i = 0; i < count; i++) {
        map.y = rintf(area.y + area.h - map.h - (float)i * (map.h + GAP * u));
        draw_map(hud, map, size, lowest + i);
    }
}
