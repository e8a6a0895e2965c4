#include "ui/widgets/menu_row.h"

#include "view/draw/draw2d.h"

static const float ROW = 44, ENDS = 6, SLOT = 140, LEAST_VALUE = 130; /* in units */

/* One row as it is being drawn. */
typedef struct {
    UiFrame *frame;
    const Layout *layout;
    Canvas *canvas;
    const Menu *menu;
    Item item;
    int index;
    bool focused;
    int column; /* in focus */
    TextStyle label;
} Row;

static void add_target(const Row *row, Rect rect, Action action, int column)
{
    frame_add_hotspot(row->frame, (Hotspot){rect, action, row->index, column});
}

static float height_of(const Row *row, float width, TextStyle style, const char *text)
{
    return text_height(row->canvas->font, width, style, text);
}

/* The height of a line that holds text of that height. */
static float line_for(const Row *row, float text)
{
    return fmaxf(text + 2 * ENDS * row->layout->unit, layout_target(row->layout, ROW));
}

static Rect padded(const Row *row, Rect rect)
{
    return rect_pad(rect, ROW_PADDING * row->layout->unit, 0);
}

/* Draws the label beside a control of that size, or else above it, and cuts both off the room.
 * Returns the control's box. */
static Rect place_control(const Row *row, Rect *room, float width, float height)
{
    const char *label = row->item.label;
    float u = row->layout->unit;
    Rect words = {room->x + ROW_PADDING * u, room->y, room->w - width - (ROW_PADDING + 4) * u, 0};
    if (*label &&
        words.w >= fmaxf(text_widest_word(row->canvas->font, row->label, label), 110 * u)) {
        words.h = fmaxf(line_for(row, height_of(row, words.w, row->label, label)), height);
        text_wrap_centred(row->canvas, words, row->label, label);
        Rect line = rect_cut_top(room, words.h);
        return rect_cut_right(&line, width);
    }
    if (*label) rect_cut_top(room, ENDS * u);
    rect_cut_top(room, text_wrap(row->canvas, padded(row, *room), row->label, label));
    return rect_cut_top(room, height);
}

static void draw_chevron(const Row *row, Rect box, float way, Colour colour)
{
    float size = 6 * row->layout->unit;
    Point centre = rect_middle(box);
    Point tip = at(centre.x + way * size / 2, centre.y);
    for (int side = -1; side <= 1; side += 2)
        draw2d_line(row->canvas, tip, at(tip.x - way * size, tip.y + size * (float)side),
                    0.36F * size, colour);
}

static void draw_slider(const Row *row, Rect box, Colour colour)
{
    float u = row->layout->unit;
    Rect bar = {box.x, box.y + box.h / 2 + 13 * u, box.w, fmaxf(3 * u, 1)};
    draw2d_rect(row->canvas, bar, colour_faded(row->layout->theme->text_dim, 0.25F));
    bar.w *= row->item.fill;
    draw2d_rect(row->canvas, bar, colour);
    draw2d_disc(row->canvas, at(bar.x + bar.w, bar.y + bar.h / 2), 5 * u, colour);
    add_target(row, box, ACTION_SLIDE, 0);
}

/* The arrows keep their places whatever the value, so that neither moves from under the pointer. */
static void draw_value(const Row *row, Rect *room)
{
    const Layout *layout = row->layout;
    const Item *item = &row->item;
    float u = layout->unit;
    float arrow = layout_target(layout, 36);
    float width = *item->label ? fmaxf(0.46F * room->w, 2 * arrow + LEAST_VALUE * u) : room->w;
    TextStyle style = layout_tinted(layout, TYPE_BODY, ALIGN_CENTRE,
                                    row->focused ? layout->theme->accent : layout->theme->text_dim);
    style = layout_shrunk(layout, style, item->value, width - 2 * arrow);
    Rect box = place_control(row, room, width,
                             line_for(row, height_of(row, width - 2 * arrow, style, item->value)));
    Rect middle = rect_pad(box, arrow, 0);
    bool slides = item->fill >= 0;
    text_wrap_centred(row->canvas,
                      (Rect){middle.x, middle.y - (slides ? 4 * u : 0), middle.w, box.h}, style,
                      item->value);
    if (!item->act) return;

    Colour marks = colour_faded(style.colour, row->focused ? 1 : 0.6F);
    draw_chevron(row, (Rect){box.x, box.y, arrow, box.h}, -1,
                 colour_faded(marks, item->at_end < 0 ? 0.25F : 1));
    draw_chevron(row, (Rect){middle.x + middle.w, box.y, arrow, box.h}, 1,
                 colour_faded(marks, item->at_end > 0 ? 0.25F : 1));
    add_target(row, rect_cut_left(&box, arrow), ACTION_MENU_LEFT, 0);
    add_target(row, slides ? rect_cut_right(&box, arrow) : box, ACTION_MENU_RIGHT, 0);
    if (slides) draw_slider(row, middle, marks);
}

/* The small button for an item's `clear`. Returns the colour for its label. */
static Colour draw_clear_back(const Row *row, Rect target, Rect button, int column)
{
    const Theme *theme = row->layout->theme;
    bool lit = row->frame->pointing && frame_points_at(row->frame, target);
    draw2d_round_rect(row->canvas, button, 7 * row->layout->unit,
                      lit ? theme->warning : colour_faded(theme->grid, 0.2F));
    add_target(row, target, ACTION_MENU_CLEAR, column);
    return lit ? theme->sky_top : theme->text_dim;
}

/* A bin, since a cross would be taken for the X key or a PlayStation button. */
static void draw_bin(const Row *row, Rect target, int slot)
{
    Canvas *canvas = row->canvas;
    float u = row->layout->unit;
    float x = rect_middle(target).x;
    float y = rect_middle(target).y;
    Colour colour =
        draw_clear_back(row, target, (Rect){x - 14 * u, y - 14 * u, 28 * u, 28 * u}, slot);
    draw2d_line(canvas, at(x - 2 * u, y - 7 * u), at(x + 2 * u, y - 7 * u), 2 * u, colour);
    draw2d_line(canvas, at(x - 6.5F * u, y - 5 * u), at(x + 6.5F * u, y - 5 * u), 2 * u, colour);
    draw2d_polygon(canvas,
                   (Point[]){at(x - 5 * u, y - 2.5F * u), at(x + 5 * u, y - 2.5F * u),
                             at(x + 4 * u, y + 8 * u), at(x - 4 * u, y + 8 * u)},
                   4, colour);
}

static void draw_binding(const Row *row, Rect *room)
{
    const Layout *layout = row->layout;
    float u = layout->unit;
    float bin = frame_has_pointer(row->frame) ? layout_target(layout, 36) : 0;
    float width = BINDING_SLOTS * (SLOT * u + bin);
    int lines = width > room->w ? BINDING_SLOTS : 1;
    Rect slots = place_control(row, room, width, (float)lines * line_for(row, 0));
    Prompts prompts = frame_prompts_for(row->frame, row->menu->binding_kind);
    for (int slot = 0; slot < BINDING_SLOTS && !row->canvas->muted; slot++) {
        Control control = row->item.controls[slot];
        Rect box = rect_cell(slots, BINDING_SLOTS / lines, lines, slot);
        draw2d_round_rect(row->canvas, rect_inset(box, 2 * u), 7 * u,
                          row->focused && slot == row->column
                              ? colour_faded(layout->theme->accent, 0.3F)
                              : colour_faded(layout->theme->grid, 0.07F));
        Rect bin_box = rect_cut_right(&box, bin);
        if (bin > 0 && control != CONTROL_NONE) draw_bin(row, bin_box, slot);
        add_target(row, box, ACTION_MENU_ACCEPT, slot);
        prompts.opacity = control == CONTROL_NONE ? 0.4F : 1;
        Point left = rect_middle(box);
        left.x -= prompt_control(&prompts, NULL, left, control) / 2;
        prompt_control(&prompts, row->canvas, left, control);
    }
}

/* Returns the width that it keeps for its `clear` at the right. */
static float draw_button(const Row *row, const char *help, Rect *room)
{
    const Layout *layout = row->layout;
    const Item *item = &row->item;
    Font *font = row->canvas->font;
    float u = layout->unit;
    TextStyle note = layout_type(layout, TYPE_SMALL, ALIGN_CENTRE);
    float clear =
        item->clear ? fmaxf(text_width(font, note, row->menu->clear_label) + 28 * u, layout->target)
                    : 0;
    Rect words = padded(row, (Rect){room->x, room->y, room->w - clear, 0});
    TextStyle value = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    value.may_cut = item->has_name;
    if (item->marked) value.colour = layout->theme->accent;
    bool one_line =
        text_width(font, row->label, item->label) + 16 * u + text_width(font, value, item->value) <=
        words.w;
    float label = height_of(row, words.w, row->label, item->label);
    float text = label + (one_line ? 0 : height_of(row, words.w, value, item->value));
    TextStyle small = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    float all = text + height_of(row, words.w, small, help);
    Rect line = rect_cut_top(room, line_for(row, all));
    words.y += (line.h - all) / 2;
    text_wrap(row->canvas, (Rect){words.x, words.y + text, words.w, 0}, small, help);
    text_wrap(row->canvas, words, row->label, item->label);
    value.align = one_line ? ALIGN_RIGHT : ALIGN_LEFT;
    if (one_line)
        text_draw(row->canvas, at(words.x + words.w, words.y + label / 2), value, item->value);
    else
        text_wrap(row->canvas, (Rect){words.x, words.y + label, words.w, 0}, value, item->value);
    if (!item->clear) return 0;

    Rect target = rect_cut_right(&line, clear);
    note.colour = draw_clear_back(row, target, rect_pad(target, 5 * u, line.h / 2 - 16 * u), 0);
    text_draw(row->canvas, rect_middle(target), note, row->menu->clear_label);
    return clear;
}

float menu_row_draw(UiFrame *frame, const Menu *menu, const Cursor *cursor, int index,
                    bool with_help, Rect room)
{
    const Layout *layout = &frame->layout;
    const Theme *theme = layout->theme;
    float u = layout->unit;
    Row row = {frame,
               layout,
               &layout->lists->live,
               menu,
               menu_item(menu, index),
               index,
               index == cursor->focus && (!menu->mouse_only || frame->pointing),
               cursor->column,
               layout_type(layout, TYPE_BODY, ALIGN_LEFT)};
    const Item *item = &row.item;
    if (item->kind == ITEM_HEADING)
        return 18 * u + text_wrap(row.canvas, rect_pad(room, ROW_PADDING * u, 14 * u),
                                  layout_type(layout, TYPE_CAPTION, ALIGN_LEFT), item->label);

    row.label.may_cut = item->has_name;
    bool warns = item->marked && item->kind == ITEM_BINDING;
    row.label.colour =
        warns ? theme->warning : colour_mix(theme->text, theme->text_dim, row.focused ? 0 : 0.3F);
    Rect whole = room;
    const char *help = with_help ? item->help : "";
    float kept = 0;
    if (item->kind == ITEM_VALUE) draw_value(&row, &room);
    if (item->kind == ITEM_BINDING) draw_binding(&row, &room);
    if (item->kind == ITEM_BUTTON) kept = draw_button(&row, help, &room);
    if (item->kind != ITEM_BUTTON && *help)
        room.y += ENDS * u + text_wrap(row.canvas, padded(&row, room),
                                       layout_type(layout, TYPE_SMALL, ALIGN_LEFT), help);
    whole.h = room.y - whole.y;
    add_target(&row, (Rect){whole.x, whole.y, whole.w - kept, whole.h},
               item->kind == ITEM_BUTTON ? ACTION_MENU_ACCEPT : ACTION_NONE, 0);
    if (!row.focused) return whole.h;
    Canvas *under = &layout->lists->still;
    draw2d_round_rect(under, whole, 8 * u, colour_faded(theme->accent, 0.15F));
    draw2d_round_rect(under, (Rect){whole.x, whole.y + 10 * u, 3.5F * u, whole.h - 20 * u}, 2 * u,
                      theme->accent);
    return whole.h;
}
