#include "view/well/thumbnail.h"

#include "view/polycube.h"

Thumbnail thumbnail_new(Cell size, Rect box, float yaw, float pitch)
{
    Projection projection = projection_aimed(glm_rad(yaw), glm_rad(pitch));
    projection.parallel = true;
    vec3s extent = space_vector(size);
    float scale = fminf(box.w / glms_vec3_dot(extent, glms_vec3_abs(projection.right)),
                        box.h / (glms_vec3_dot(extent, glms_vec3_abs(projection.up)) + 0.3F));
    vec3s middle = v3_along(glms_vec3_scale(projection.right, box.x + box.w / 2), projection.up,
                            -(box.y + box.h / 2));
    return (Thumbnail){projection, v3_along(middle, extent, -0.5F * scale), scale};
}

Cube thumbnail_cube(const Thumbnail *thumbnail, Cell cell, Colour colour)
{
    Cube cube = cube_at(v3_along(thumbnail->origin, space_centre(cell), thumbnail->scale), colour);
    cube.size = glms_vec3_fill(thumbnail->scale);
    cube.edge = colour_faded(COLOUR_BLACK, 0.35F);
    return cube;
}

void thumbnail_draw(Canvas *canvas, const Theme *theme, const Rules *rules, Rect box)
{
    const Scenario *scenario = &rules->scenario;
    Cell well = rules->well;
    bool climb = rules->goal.kind == GOAL_FLAG;
    Grid cubes = cell_bitmap_grid(&scenario->cubes, well);
    Grid target = cell_bitmap_grid(&scenario->target, well);
    well.y = int_max(grid_stack_height(&cubes), grid_stack_height(&target));
    if (climb) well.y = int_max(well.y, int_max(scenario->climber.y, scenario->flag.y) + 1);

    Thumbnail thumbnail = thumbnail_new(well, box, 24, 34);
    float scale = thumbnail.scale;

    /* Layer -1 is the floor. */
    for (int i = 0; i < well.x * (well.y + 1) * well.z; i++) {
        Cell cell = {i % well.x, i / (well.x * well.z) - 1, i / well.x % well.z};
        Cube cube = thumbnail_cube(&thumbnail, cell, theme->plinth);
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
        canvas_cube(canvas, &thumbnail.projection, &cube);
    }
}
