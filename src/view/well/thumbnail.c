#include "view/well/thumbnail.h"

#include "view/polycube.h"

void thumbnail_draw(Canvas *canvas, const Theme *theme, const Rules *rules, Rect box)
{
    const Scenario *scenario = &rules->scenario;
    Cell well = rules->well;
    bool climb = rules->goal.kind == GOAL_FLAG;
    Grid cubes = cell_bitmap_grid(&scenario->cubes, well);
    Grid target = cell_bitmap_grid(&scenario->target, well);
    well.y = int_max(grid_stack_height(&cubes), grid_stack_height(&target));
    if (climb) well.y = int_max(well.y, int_max(scenario->climber.y, scenario->flag.y) + 1);

    Projection projection = projection_aimed(glm_rad(24), glm_rad(34));
    projection.parallel = true;
    vec3s size = space_vector(well);
    float scale = fminf(box.w / glms_vec3_dot(size, glms_vec3_abs(projection.right)),
                        box.h / (glms_vec3_dot(size, glms_vec3_abs(projection.up)) + 0.3F));
    vec3s middle = v3_along(glms_vec3_scale(projection.right, box.x + box.w / 2), projection.up,
                            -(box.y + box.h / 2));

    /* From that side, rising coordinates go from far to near. Layer -1 is the floor. */
    for (int i = 0; i < well.x * (well.y + 1) * well.z; i++) {
        Cell cell = {i % well.x, i / (well.x * well.z) - 1, i / well.x % well.z};
        Cube cube = cube_at(v3_along(middle, v3_along(space_centre(cell), size, -0.5F), scale),
                            theme->plinth);
        cube.size = glms_vec3_fill(scale);
        if (cell.y < 0) {
            cube.size.y *= 0.2F;
            cube.centre.y += 0.4F * scale;
        } else if (grid_filled(&cubes, cell)) {
            cube.colour = theme_layer(theme, cell.y);
        } else if (grid_filled(&target, cell)) {
            cube.colour = theme->target;
        } else if (climb &&
                   (cell_equal(cell, scenario->climber) || cell_equal(cell, scenario->flag))) {
            cube.colour = cell_equal(cell, scenario->flag) ? theme->warning : theme->piece;
            cube.size = glms_vec3_fill(0.7F * scale);
        } else {
            continue;
        }
        cube.edge = colour_faded(COLOUR_BLACK, 0.35F);
        canvas_cube(canvas, &projection, &cube);
    }
}
