#include "corners/pieces.h"

#include "well/orientation.h"

#include <assert.h>

enum { MAX_FORMS_OF_SHAPE = 8 };

Shape shape_set_next(ShapeSet set, Shape from, int direction)
{
    for (int steps = 1; steps <= SHAPE_COUNT; steps++) {
        Shape shape = (from + steps * direction + 2 * SHAPE_COUNT) % SHAPE_COUNT;
        if (shape_set_has(set, shape)) return shape;
    }
    return SHAPE_NONE;
}

ShapeSet corners_pieces(void)
{
    ShapeSet flat = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (cells_box(shape_cells(shape)).max.y == 0) flat |= shape_set_of(shape);
    return flat;
}

Cells corners_at_origin(const Cells *cells)
{
    return cells_shifted(cells, cell_scale(cells_box(cells).min, -1));
}

static bool among(const CornersForm *forms, int count, const Cells *cells)
{
    for (int i = 0; i < count; i++)
        if (cells_equal(&forms[i].cells, cells)) return true;
    return false;
}

/* Returns how many it wrote. */
static int list_forms(Shape shape, CornersForm *forms)
{
    int count = 0;
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        Orientation matrix = orientation_from_index(index);
        if (matrix.y.y == 0) continue; /* on edge */
        Cells cells = *shape_cells(shape);
        for (int i = 0; i < cells.count; i++) cells.at[i] = orientation_apply(&matrix, cells.at[i]);
        cells = corners_at_origin(&cells);
        if (!among(forms, count, &cells)) forms[count++] = (CornersForm){shape, cells};
    }
    return count;
}

void corners_atlas_init(CornersAtlas *atlas)
{
    ShapeSet pieces = corners_pieces();
    int count = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (shape_set_has(pieces, shape)) count += list_forms(shape, atlas->forms + count);
    assert(count == CORNERS_FORMS);
}

Shape corners_shape_of(const Cells *cells)
{
    ShapeSet pieces = corners_pieces();
    Cells wanted = corners_at_origin(cells);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (!shape_set_has(pieces, shape) || shape_cells(shape)->count != cells->count) continue;
        CornersForm forms[MAX_FORMS_OF_SHAPE];
        if (among(forms, list_forms(shape, forms), &wanted)) return shape;
    }
    return SHAPE_NONE;
}
