#include "view/well/thumbnail.h"

#include "view/draw/diorama.h"

void thumbnail_draw(Canvas *canvas, const Theme *theme, const Rules *rules, Rect box)
{
    const Scenario *scenario = &rules->scenario;
    Cell well = rules->well;
    bool climb = rules->goal.kind == GOAL_FLAG;
    Grid cubes = cell_bitmap_grid(&scenario->cubes, well);
    Grid target = cell_bitmap_grid(&scenario->target, well);
    well.y = int_max(grid_stack_height(&cubes), grid_stack_height(&target));
    if (climb) well.y = int_max(well.y, int_max(scenario->climber.y, scenario->flag.y) + 1);

    Diorama diorama = diorama_new(well, box, 24, 34);
    float scale = diorama.scale;

    /* Layer -1 is the floor. */
    for (int i = 0; i < well.x * (well.y + 1) * well.z; i++) {
        Cell cell = {i % well.x, i / (well.x * well.z) - 1, i / well.x % well.z};
        Cube cube = diorama_cube(&diorama, cell, theme->plinth);
        if (cell.y < 0) {
            cube.size.y *= 0.2F;
            cube.centre.y += 0.4F * scale;
        } else if (grid_filled(&cubes, cell)) {
            cube.colour = theme_layer(theme, cell.y);
        } else if (grid_filled(&target, cell)) {
            cube.colour = theme->target;
        } else if (climb &&
                   (cell_equal(cell, scenario->climber) || cell_equal(cell, scenario->flag))) {
            cube.colour = cell_equal(cell, scenario->flag) ? theme->target : theme->piece;
            cube.size = glms_vec3_fill(0.7F * scale);
        } else {
            continue;
        }
        canvas_cube(canvas, &diorama.projection, &cube);
    }
}
