/* A map of each occupied layer, from above and turned to match the camera. They stand in columns,
 * the lowest layer at the bottom as in the well. */
#include "ui/hud/hud.h"
#include "view/draw2d.h"

enum { MAPS_AT_A_TIME = 4 };

/* In units. */
static const float LABEL = 21, GAP = 8, LARGEST_CELL = 18;

typedef struct {
    int across, down; /* cells, as the player sees the well */
    int rows;         /* maps in a column */
    float cell, column_width;
} MapLayout;

/* The number of columns that gives the largest cells. */
static MapLayout lay_out_maps(const Hud *hud, Rect area, int maps)
{
    Cell well = hud->context.game->rules.well;
    float u = hud->layout->unit;
    bool sideways = hud->frame.x.x == 0;
    MapLayout best = {sideways ? well.z : well.x, sideways ? well.x : well.z, maps, 0, area.w};
    for (int columns = 1; columns <= 4; columns++) {
        int rows = (maps + columns - 1) / columns;
        float width = area.w / (float)columns;
        float cell = floorf(fminf(fminf((width - (LABEL + 3) * u) / (float)best.across,
                                        (area.h / (float)rows - GAP * u) / (float)best.down),
                                  LARGEST_CELL * u));
        if (cell > best.cell) best = (MapLayout){best.across, best.down, rows, cell, width};
    }
    return best;
}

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

/* What the next drop would do changes with every step, so it goes on the live canvas. */
static void draw_square(const Hud *hud, Canvas *still, Rect square, Cell cell)
{
    const WellDrawContext *context = &hud->context;
    const Theme *theme = context->theme;
    Canvas *live = &context->lists->live;
    bool hole = grid_filled(&context->forecast.holes, cell);
    Colour empty = hole ? theme->sky_top : colour_mix(theme->panel, theme->grid, 0.1F);
    if (grid_filled(&context->target, cell)) empty = colour_mix(empty, theme->target, 0.45F);
    Colour filled =
        theme->layers[theme_cube_index(&context->game->rules, &context->game->paint, cell)];
    draw2d_rect(still, square, grid_filled(&context->game->grid, cell) ? filled : empty);
    if (hole) draw_hole(still, square, theme->warning);

    Cells actors = game_actors(context->game);
    if (cells_contain(&actors, cell))
        draw2d_disc(live, at(square.x + square.w / 2, square.y + square.h / 2), 0.38F * square.w,
                    cell_equal(cell, context->game->flag) ? theme->warning : theme->piece);
    if (cells_contain(&context->view->hint, cell)) draw2d_rect(live, square, theme->hint);
    if (cells_contain(&context->forecast.ghost, cell)) {
        if (cells_contain(&context->view->hint, cell)) square = rect_inset(square, 0.2F * square.w);
        draw2d_rect(live, square, theme->piece);
    } else if (grid_filled(&context->forecast.buried, cell)) {
        draw2d_rect(live, square, theme->warning);
        if (square.w >= 6) draw_hole(live, square, COLOUR_WHITE);
    }
}

static void draw_map(const Hud *hud, const MapLayout *plan, Rect map, int y)
{
    const Layout *layout = hud->layout;
    float u = layout->unit;
    /* A layer that only the ghost reaches comes and goes as the piece moves. */
    Canvas *canvas = y < grid_stack_height(&hud->context.game->grid) ? &layout->lists->still
                                                                     : &layout->lists->live;
    float seam = plan->cell >= 5 ? fmaxf(rintf(plan->cell / 12), 1) : 0;
    if (hud->context.forecast.clears >> y & 1) {
        Rect frame = rect_inset((Rect){map.x, map.y, map.w - seam, map.h - seam}, -2.5F * u);
        Point corners[] = {at(frame.x, frame.y), at(frame.x + frame.w, frame.y),
                           at(frame.x + frame.w, frame.y + frame.h),
                           at(frame.x, frame.y + frame.h)};
        for (int i = 0; i < 4; i++)
            draw2d_line(&layout->lists->live, corners[i], corners[(i + 1) % 4], 2 * u,
                        layout->theme->piece);
    }
    for (int nearer = 0; nearer < plan->down; nearer++)
        for (int right = 0; right < plan->across; right++)
            draw_square(hud, canvas,
                        (Rect){map.x + (float)right * plan->cell,
                               map.y + (float)nearer * plan->cell, plan->cell - seam,
                               plan->cell - seam},
                        cell_on_map(hud, right, nearer, y));

    char number[NUMBER_TEXT_SIZE];
    TextStyle style = layout_type(layout, TYPE_CAPTION, ALIGN_RIGHT);
    style.spacing = 0;
    style.colour = colour_mix(theme_layer(layout->theme, y), layout->theme->text, 0.35F);
    text_draw(canvas, at(map.x - 5 * u, map.y + map.h / 2), style, format_count(number, y + 1));
}

void hud_maps(const Hud *hud, Rect area)
{
    const WellDrawContext *context = &hud->context;
    float u = hud->layout->unit;
    int count =
        int_max(grid_stack_height(&context->game->grid), grid_stack_height(&context->target));
    Cells actors = game_actors(context->game);
    if (actors.count) count = int_max(count, cells_box(&actors).max.y + 1);
    if (context->forecast.ghost.count)
        count = int_max(count, cells_box(&context->forecast.ghost).max.y + 1);

    /* Room is made a few maps at a time, so that they seldom shift. */
    MapLayout plan = lay_out_maps(
        hud, area,
        int_max((count + MAPS_AT_A_TIME - 1) / MAPS_AT_A_TIME, 2 - hud->compact) * MAPS_AT_A_TIME);
    if (plan.cell < 1) return;
    Rect map = {0, 0, (float)plan.across * plan.cell, (float)plan.down * plan.cell};
    if (hud->status.points_at_maps) {
        float height = (float)int_min(count, plan.rows) * (map.h + GAP * u) + 6 * u;
        Rect card = {area.x - 4 * u, area.y + area.h + 7 * u - height, map.w + (LABEL + 10) * u,
                     height};
        draw2d_round_rect(&hud->layout->lists->still, rect_inset(card, -2 * u), 14 * u,
                          hud->layout->theme->hint);
        layout_card(hud->layout, &hud->layout->lists->still, card, 1);
    }
    for (int y = 0; y < count; y++) {
        int column = y / plan.rows;
        map.x = rintf(area.x + (float)column * plan.column_width + LABEL * u);
        map.y = rintf(area.y + area.h - map.h - (float)(y % plan.rows) * (map.h + GAP * u));
        draw_map(hud, &plan, map, y);
    }
}
