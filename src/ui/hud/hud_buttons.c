/* The buttons that a mouse or a finger plays with. */
#include "base/memory.h"
#include "ui/hud/parts.h"
#include "view/draw/draw2d.h"

enum { MOST_BUTTONS = 8 };

static const float MORE_CELL = 84; /* in units */

typedef struct {
    const char *label;
    Action action;
    bool offered, on;
    bool urgent; /* it stands outside More, if it is the first such */
} Button;

void hud_pressable(const Hud *hud, Canvas *canvas, Hotspot spot, bool on)
{
    const Theme *theme = hud->layout->theme;
    float u = hud->layout->unit;
    bool lit = frame_points_at(hud->ui_frame, spot.rect);
    draw2d_round_rect(
        canvas, rect_inset(spot.rect, 2 * u), 9 * u,
        colour_faded(on ? theme->accent : theme->grid, (on ? 0.3F : 0.15F) + (lit ? 0.16F : 0)));
    frame_add_hotspot(hud->ui_frame, spot);
}

static int list_buttons(const Hud *hud, Button buttons[MOST_BUTTONS])
{
    const Game *game = hud->context.game;
    const Match *match = &hud->view->match;
    bool skips = hud->status.controls & SHOW_SKIP; /* Undo and Redo then mean Retry and Skip */
    bool helps = match_offers_help(match);
    bool undo = skips || game->rules.undo;
    const Button all[MOST_BUTTONS] = {
        {game->climber.steered ? "Piece" : "Climber", ACTION_SWITCH, game_has_climber(game),
         game->climber.steered, true},
        {"X-ray", ACTION_XRAY, hud->context.look->depth_aids,
         hud->view->slots[match_well_of(match, hud->player)].xray_on,
         hud->status.controls & TEACH_XRAY},
        {skips ? "Retry" : "Undo", ACTION_UNDO, undo, false, !skips},
        {skips ? "Skip" : "Redo", ACTION_REDO, undo, false, skips},
        {"Point", ACTION_TARGET, game_is_shared(game), false, false},
        {"View", ACTION_NEXT_VIEW, true, false, true},
        {"Hint", ACTION_HINT, !skips && helps, match->players[hud->player].hinting, false},
        {"Fit", ACTION_FIT, helps && match->type->has_fit && !(hud->status.untaught & TEACH_FIT),
         false, false},
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(all); i++)
        if (all[i].offered && input_allows(hud->ui_frame->input, DEVICE_KEYBOARD, all[i].action))
            buttons[count++] = all[i];
    return count;
}

static TextStyle label_style(const Layout *layout)
{
    return layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, layout->theme->text);
}

static void draw_button(const Hud *hud, Rect box, Button button)
{
    Canvas *canvas = &hud->layout->lists->live;
    hud_pressable(hud, canvas, (Hotspot){box, button.action, -1, 0}, button.on);
    text_draw(canvas, rect_middle(box), label_style(hud->layout), button.label);
}

static void draw_pause(const Hud *hud, Rect box)
{
    float u = hud->layout->unit;
    Point middle = rect_middle(box);
    draw_button(hud, box, (Button){"", .action = ACTION_PAUSE});
    for (int bar = 0; bar < 2; bar++)
        draw2d_rect(&hud->layout->lists->live,
                    (Rect){middle.x + (bar ? 2.0F : -7.0F) * u, middle.y - 8 * u, 5 * u, 16 * u},
                    hud->layout->theme->text);
}

/* Above the row, at its right. Returns its card. */
static Rect draw_more(const Hud *hud, const Button *buttons, int count, Rect row, Rect area)
{
    const Layout *layout = hud->layout;
    float padding = 3 * layout->unit;
    float width = fmaxf(layout_target(layout, MORE_CELL), row.w / 2 - padding);
    int rows = (count + 1) / 2;
    if ((float)rows * layout->target + 2 * padding + hud_gap(layout) > row.y - area.y) rows = 2;
    int columns = (count + rows - 1) / rows;
    Rect card = {.w = (float)columns * width + 2 * padding,
                 .h = (float)rows * layout->target + 2 * padding};
    card.x = fmaxf(row.x + row.w - card.w, area.x);
    card.y = fmaxf(row.y - hud_gap(layout) - card.h, area.y);
    frame_draw_overlay(hud->ui_frame, card);
    for (int i = 0; i < count; i++)
        draw_button(hud, rect_cell(rect_inset(card, padding), columns, rows, i), buttons[i]);
    return card;
}

Rect hud_buttons(const Hud *hud, Rect row, Rect area)
{
    const Layout *layout = hud->layout;
    Button buttons[MOST_BUTTONS];
    int count = list_buttons(hud, buttons);
    int first = 0;
    while (first < count - 1 && !buttons[first].urgent) first++;
    frame_draw_panel(hud->ui_frame, row);
    Rect rest = row;
    draw_pause(hud, rect_cut_right(&rest, layout->target));
    float more = layout_target(layout, 54);
    float needed = text_width(&layout->lists->font, label_style(layout), buttons[first].label);
    if (rest.w - more >= fmaxf(needed + 10 * layout->unit, layout->target)) {
        draw_button(hud, rect_cut_left(&rest, rest.w - more), buttons[first]);
        for (count--; first < count; first++) buttons[first] = buttons[first + 1];
    }
    draw_button(hud, rest, (Button){"More", ACTION_MENU_MORE, .on = hud->slot->more_open});
    return hud->slot->more_open && count > 0 ? draw_more(hud, buttons, count, row, area)
                                             : (Rect){0};
}

void hud_drop(const Hud *hud, Rect box)
{
    if (hud->context.game->climber.steered) return;
    const Layout *layout = hud->layout;
    const Theme *theme = layout->theme;
    float u = layout->unit;
    Colour colour = hud->context.forecast.fatal ? theme->warning : theme->accent;
    draw2d_round_rect(
        &layout->lists->still, rect_inset(box, 2 * u), 12 * u,
        colour_mix(colour, COLOUR_WHITE, frame_points_at(hud->ui_frame, box) ? 0.4F : 0));
    frame_add_hotspot(hud->ui_frame, (Hotspot){box, ACTION_HARD_DROP, -1, 0});
    TextStyle style = layout_tinted(layout, TYPE_NUMBER, ALIGN_CENTRE, theme->sky_top);
    text_draw(&layout->lists->still, rect_middle(box),
              layout_shrunk(layout, style, "Drop", box.w - 12 * u), "Drop");
}
