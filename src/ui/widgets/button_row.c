#include "ui/widgets/button_row.h"

#include "view/draw/draw2d.h"

#include <assert.h>

static const float SIDE = 7, REMINDER_LINE = 32; /* in units */

void button_row_add_group(ButtonRow *row, LabelledActions actions, Action pressed)
{
    assert(row->count < MAX_ROW_BUTTONS);
    row->at[row->count] = actions;
    row->pressed[row->count++] = pressed;
}

void button_row_add(ButtonRow *row, const char *label, Action action)
{
    button_row_add_group(row, (LabelledActions){label, action, 1}, action);
}

static TextStyle touch_style(const Layout *layout)
{
    return layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, layout->theme->text);
}

static float width_of(const UiFrame *frame, const ButtonRow *row, int index)
{
    const Layout *layout = &frame->layout;
    const LabelledActions *button = &row->at[index];
    bool pressable = row->pressed[index] != ACTION_NONE;
    if (frame_is_touched(frame) && !pressable) return 0;
    Prompts prompts = frame_prompts(frame, frame->input->last_device);
    float width = frame_is_touched(frame)
                      ? text_width(&layout->lists->font, touch_style(layout), button->label) +
                            10 * layout->unit
                      : prompt_labelled(&prompts, NULL, at(0, 0), button->first, button->count,
                                        button->label);
    return fmaxf(width + 2 * SIDE * layout->unit, pressable ? layout->target : 0);
}

float button_row_width(const UiFrame *frame, const ButtonRow *row)
{
    float width = 0;
    for (int i = 0; i < row->count; i++) width += width_of(frame, row, i);
    return width;
}

static void draw_button(UiFrame *frame, const ButtonRow *row, int index, Rect box)
{
    const Layout *layout = &frame->layout;
    const LabelledActions *button = &row->at[index];
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    bool pressable = row->pressed[index] != ACTION_NONE;
    bool lit = pressable && frame_has_pointer(frame) && frame_points_at(frame, box);
    if (pressable) frame_add_hotspot(frame, (Hotspot){box, row->pressed[index], -1, 0});
    if (lit || frame_is_touched(frame))
        draw2d_round_rect(canvas, rect_pad(box, 2 * u, 3 * u), 8 * u,
                          colour_faded(layout->theme->grid, lit ? 0.3F : 0.18F));
    Prompts prompts = frame_prompts(frame, frame->input->last_device);
    if (frame_is_touched(frame))
        text_draw(canvas, rect_middle(box), touch_style(layout), button->label);
    else
        prompt_labelled(&prompts, canvas, at(box.x + SIDE * u, box.y + box.h / 2), button->first,
                        button->count, button->label);
}

float button_row_draw(UiFrame *frame, const ButtonRow *row, Rect room)
{
    const Layout *layout = &frame->layout;
    float widths[MAX_ROW_BUTTONS];
    for (int i = 0; i < row->count; i++) widths[i] = width_of(frame, row, i);
    float height = 0;
    for (int first = 0, end = 0; first < row->count; first = end) {
        float width = 0;
        float line = 0;
        for (; end < row->count && (width == 0 || width + widths[end] <= room.w + 0.5F); end++) {
            width += widths[end];
            if (widths[end] > 0) line = fmaxf(line, REMINDER_LINE * layout->unit);
            if (row->pressed[end] != ACTION_NONE) line = fmaxf(line, layout->target);
        }
        Rect rest = {room.x + (room.w - width) * (float)row->align / 2, room.y + height, width,
                     line};
        for (int i = first; i < end; i++)
            if (widths[i] > 0) draw_button(frame, row, i, rect_cut_left(&rest, widths[i]));
        height += line;
    }
    return height;
}
