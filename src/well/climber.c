#include "well/climber.h"

Pose climber_pose(Cell cell, Cell facing)
{
    return (Pose){cell_scale(cell, 2), {cell_cross(CELL_UP, facing), CELL_UP, facing}};
}

Cell climber_fall(const Grid *grid, Cell cell)
{
    cell.y -= grid_drop_distance(grid, &(Cells){1, {cell}});
    return cell;
}

Cell climber_step(const Grid *grid, Cell from, Cell step)
{
    Cell ahead = cell_add(from, step);
    if (!grid_inside(grid, ahead)) return from;
    if (!grid_filled(grid, ahead)) return climber_fall(grid, ahead);
    bool room = from.y + 1 < grid->size.y && grid_fits(grid, &(Cells){2, {from, ahead}}, CELL_UP);
    return room ? cell_add(ahead, CELL_UP) : from;
}

bool cubes_rest_on_actors(const Cells *actors, const Cells *cubes)
{
    for (int i = 0; i < actors->count; i++)
        if (cells_contain(cubes, cell_add(actors->at[i], CELL_UP))) return true;
    return false;
}
