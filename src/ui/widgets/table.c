#include "ui/widgets/table.h"

#include "view/draw/draw2d.h"

float table_draw(const Layout *layout, Rect rect, const TableRow *rows, int count)
{
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    float column_width = fmaxf(0.27F * rect.w, 76 * u);
    float label_width = rect.w - TABLE_COLUMNS * column_width;
    TextStyle label = layout_type(layout, TYPE_SMALL, ALIGN_LEFT);
    float top = rect.y;
    for (int row = 0; row < count; row++) {
        bool large = row > 0 && column_width > 100 * u;
        TextStyle figure = layout_type(layout, large ? TYPE_BODY : TYPE_SMALL, ALIGN_RIGHT);
        figure.colour = row ? layout->theme->text : layout->theme->accent;
        figure.may_cut = row == 0; /* a player's name */
        float height = text_height(canvas->font, label_width, label, rows[row].label);
        for (int column = 0; column < TABLE_COLUMNS; column++)
            height = fmaxf(height, text_height(canvas->font, column_width - 6 * u, figure,
                                               rows[row].cells[column]));
        Rect line = rect_cut_top(&rect, height + 3 * u);
        if (row % 2)
            draw2d_round_rect(canvas, rect_pad(line, -6 * u, 0), 5 * u,
                              colour_faded(layout->theme->grid, 0.08F));
        text_wrap_centred(canvas, rect_cut_left(&line, label_width), label, rows[row].label);
        for (int column = 0; column < TABLE_COLUMNS; column++) {
            rect_cut_left(&line, 6 * u);
            text_wrap_centred(canvas, rect_cut_left(&line, column_width - 6 * u), figure,
                              rows[row].cells[column]);
        }
    }
    return rect.y - top + 8 * u;
}
