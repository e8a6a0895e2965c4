#include "ui/widgets/table.h"

#include "view/draw2d.h"

static const float ROW = 26, GAP = 12; /* in units */
static const float COLUMN_SHARE = 0.27F;

float table_units(int rows)
{
    return (float)rows * ROW + GAP;
}

void table_draw(const Layout *layout, Rect rect, const TableRow *rows, int count)
{
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    for (int row = 0; row < count; row++) {
        float y = rect.y + ((float)row + 0.5F) * ROW * u;
        if (row % 2)
            draw2d_round_rect(canvas,
                              (Rect){rect.x - 8 * u, y - ROW * u / 2, rect.w + 16 * u, ROW * u},
                              5 * u, colour_faded(layout->theme->grid, 0.08F));
        text_draw(canvas, at(rect.x, y), layout_type(layout, TYPE_SMALL, ALIGN_LEFT),
                  rows[row].label);
        TextStyle style = layout_type(layout, row ? TYPE_BODY : TYPE_SMALL, ALIGN_RIGHT);
        style.max_width = COLUMN_SHARE * rect.w - 8 * u;
        if (row == 0) style.colour = layout->theme->accent;
        for (int column = 0; column < TABLE_COLUMNS; column++) {
            float from_right = (float)(TABLE_COLUMNS - 1 - column) * COLUMN_SHARE;
            text_draw(canvas, at(rect.x + (1 - from_right) * rect.w, y), style,
                      rows[row].cells[column]);
        }
    }
}
