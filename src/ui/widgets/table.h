/* A small table that compares two columns of figures. */
#pragma once

#include "ui/widgets/layout.h"

enum { TABLE_COLUMNS = 2 };

typedef struct {
    const char *label;
    const char *cells[TABLE_COLUMNS];
} TableRow;

/* The first row is the heading. Returns the height. */
float table_draw(const Layout *layout, Rect rect, const TableRow *rows, int count);
