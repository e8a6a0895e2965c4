/* A small table that compares two columns of figures. */
#pragma once

#include "ui/widgets/layout.h"

enum { TABLE_COLUMNS = 2 };

typedef struct {
    const char *label;
    const char *cells[TABLE_COLUMNS];
} TableRow;

/* Its height, with a gap below. */
float table_units(int rows);

/* The first row is the heading. */
void table_draw(const Layout *layout, Rect rect, const TableRow *rows, int count);
