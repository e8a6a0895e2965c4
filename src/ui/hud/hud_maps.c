/* Maps of the layers that can still be filled, from above and turned to match the camera. They
 * stand in one column, the lowest at the bottom as in the well. */
#include "ui/hud/parts.h"
#include "view/draw/draw2d.h"

enum { MOST_MAPS = 3 };

/* In units. */
static const float LABEL = 26, GAP = 10, LARGEST_CELL = 28, SMALL_MAP = 64, LEAST_MAP = 40;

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
    if (square.w >= 6) draw2d_cross(canvas, centre, 0.3F * square.w, 0.2F * square.w, colour);
}

static void draw_square(const Hud *hud, Rect square, Cell cell)
{
    const WellDrawContext *context = &hud->context;
    const Theme *theme = context->theme;
    Canvas *canvas = &context->lists->still;
    bool hole = grid_filled(&context->forecast.holes, cell);
    Colour empty = hole ? colour_mix(theme->panel, theme->warning, 0.55F)
                        : colour_mix(theme->panel, theme->grid, 0.1F);
    if (grid_filled(&context->target, cell)) empty = colour_mix(empty, theme->target, 0.45F);
    Colour filled = theme_cube_palette(theme, &context->game->rules)[theme_cube_index(
        &context->game->rules, &context->game->paint, cell)];
    int seat = paint_seat(paint_grid_at(&context->game->paint, cell));
    if (seat >= 0)
        filled = colour_mix(player_colour(context->view->colours[seat]), theme->panel, 0.35F);
    draw2d_rect(canvas, square, grid_filled(&context->game->grid, cell) ? filled : empty);
    if (hole) draw_hole(canvas, square, theme->text);

    Cells actors = game_actors(context->game);
    if (cells_contain(&actors, cell))
        draw2d_disc(canvas, at(square.x + square.w / 2, square.y + square.h / 2), 0.38F * square.w,
                    cell_equal(cell, context->game->flag) ? theme->target : theme->piece);
    if (cells_contain(&context->forecast.ghost, cell)) {
        draw2d_rect(canvas, square, theme->piece);
    } else if (grid_filled(&context->forecast.buried, cell)) {
        draw2d_rect(canvas, square, theme->warning);
        draw_hole(canvas, square, COLOUR_WHITE);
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
    }
    for (int nearer = 0; nearer < size.z; nearer++)
        for (int right = 0; right < size.x; right++)
            draw_square(hud,
                        (Rect){map.x + (float)right * cell, map.y + (float)nearer * cell,
                               cell - seam, cell - seam},
                        cell_on_map(hud, right, nearer, y));

    char number[NUMBER_TEXT_SIZE];
    TextStyle style = layout_type(layout, TYPE_CAPTION, ALIGN_RIGHT);
    style.colour = colour_mix(theme_layer(layout->theme, y), layout->theme->text, 0.35F);
    text_draw(canvas, at(map.x - 7 * u, map.y + map.h / 2), style, format_count(number, y + 1));
}

static bool holds_layer(const Cells *cells, int y)
{
    for (int i = 0; i < cells->count; i++)
        if (cells->at[i].y == y) return true;
    return false;
}

/* It has been begun, or is asked for, and has a gap that is not buried. */
static bool is_open(const Hud *hud, int y)
{
    const WellDrawContext *context = &hud->context;
    Cell well = context->game->rules.well;
    Cells actors = game_actors(context->game);
    bool begun = holds_layer(&actors, y) || holds_layer(&context->view->hint, y);
    bool has_gap = holds_layer(&context->view->hint, y);
    for (int i = 0; i < well.x * well.z; i++) {
        Cell cell = {i % well.x, y, i / well.x};
        bool filled = grid_filled(&context->game->grid, cell);
        begun |= filled || grid_filled(&context->target, cell);
        has_gap |= !filled && !grid_filled(&context->forecast.holes, cell);
    }
    return begun && has_gap;
}

/* The lowest open layers, but the last gives way to the one that the piece would land in. Their
 * number changes only when a piece locks. Returns it. */
static int choose_layers(const Hud *hud, int most, int layers[MOST_MAPS])
{
    const WellDrawContext *context = &hud->context;
    Cells cells = context->game->climber.steered
                      ? (Cells){1, {climber_cell(&context->game->climber)}}
                      : context->forecast.ghost;
    int landing = cells.count ? cells_box(&cells).min.y : -1;
    int count = 0;
    for (int y = 0; y < GRID_LAYERS && count < most; y++)
        if (is_open(hud, y)) layers[count++] = y;
    if (count == most && landing > layers[count - 1]) layers[count - 1] = landing;
    if (count == 0)
        layers[count++] = int_min(grid_stack_height(&context->game->grid), GRID_LAYERS - 1);
    return count;
}

void hud_maps(const Hud *hud, Rect room)
{
    static const char CAPTION_TEXT[] = "Layers from above";
    const Layout *layout = hud->layout;
    float u = layout->unit;
    float padding = hud_padding(layout);
    Cell well = hud->context.game->rules.well;
    Cell size = hud->frame.x.x == 0 ? (Cell){well.z, 0, well.x} : well;
    TextStyle style = layout_type(layout, TYPE_CAPTION, ALIGN_LEFT);
    if (hud->status.points_at_maps) style.colour = layout->theme->hint;
    Rect inside = rect_inset(room, padding);
    float caption = text_height(&layout->lists->font, inside.w, style, CAPTION_TEXT);
    float height = inside.h - caption;
    if (height < (LEAST_MAP + GAP) * u || inside.w < (LABEL + LEAST_MAP) * u) return;
    int most = int_clamp((int)(height / ((SMALL_MAP + GAP) * u)), 1, MOST_MAPS);
    float cell = floorf(fminf(fminf((inside.w - LABEL * u) / (float)size.x,
                                    (height / (float)most - GAP * u) / (float)size.z),
                              LARGEST_CELL * u));
    if (cell < 2) return;

    int layers[MOST_MAPS];
    int count = choose_layers(hud, most, layers);
    Rect map = {0, 0, (float)size.x * cell, (float)size.z * cell};
    Rect panel = rect_cut_bottom(&room, (float)count * (map.h + GAP * u) + caption + 2 * padding);
    frame_draw_panel(hud->ui_frame, panel);
    inside = rect_inset(panel, padding);
    text_wrap(&layout->lists->still, inside, style, CAPTION_TEXT);
    map.x = rintf(inside.x + (inside.w + LABEL * u - map.w) / 2);
    for (int i = 0; i < count; i++) {
        map.y = rintf(inside.y + inside.h - map.h - (float)i * (map.h + GAP * u));
        draw_map(hud, map, size, layers[i]);
    }
}
