#include "well/bot/body.h"

#include "well/srs.h"

static Offset offset_of(Cell cell)
{
    return (Offset){(int8_t)cell.x, (int8_t)cell.y, (int8_t)cell.z};
}

static Cell cell_of(Offset offset)
{
    return (Cell){offset.x, offset.y, offset.z};
}

static void sort_by_length(Cells *arms)
{
    for (int i = 1; i < arms->count; i++) {
        Cell arm = arms->at[i];
        int j = i;
        for (; j > 0 && cell_dot(arms->at[j - 1], arms->at[j - 1]) > cell_dot(arm, arm); j--)
            arms->at[j] = arms->at[j - 1];
        arms->at[j] = arm;
    }
}

static Turn build_turn(const Piece *piece, Command command)
{
    Cell axis = command_vector(command);
    Orientation turned = orientation_turned(&piece->pose.orientation, axis);
    Turn turn = {.facing = (uint8_t)orientation_index(&turned)};
    Cell kicks[KICK_COUNT];
    if (!shape_is_upright(piece->shape)) {
        turn.kick_count = KICK_COUNT;
        piece_kicks(&turned, kicks);
    } else if (axis.z != 0) {
        turn.kick_count = SRS_KICK_COUNT;
        srs_kicks(piece->shape, &piece->pose.orientation, axis, kicks);
    }
    for (int i = 0; i < turn.kick_count; i++) turn.kicks[i] = offset_of(kicks[i]);
    return turn;
}

static Facing build_facing(const Piece *piece, Cell well)
{
    Cells cells = piece_cells(piece);
    Box box = cells_box(&cells);
    Cell size = box_size(box);
    Facing facing = {.corner = offset_of(cell_sub(cell_scale(box.min, 2), piece->pose.pivot)),
                     .layers = (uint8_t)size.y,
                     .span_x = (uint8_t)int_max(0, well.x - size.x + 1),
                     .span_z = (uint8_t)int_max(0, well.z - size.z + 1)};
    for (int i = 0; i < cells.count; i++) {
        Cell cube = cell_sub(cells.at[i], box.min);
        facing.cubes[i] = offset_of(cube);
        facing.columns[i] = (uint8_t)(cube.z * well.x + cube.x);
        if (!cells_contain(&cells, cell_add(cells.at[i], CELL_DOWN))) facing.undersides++;
    }
    if (shape_is_upright(piece->shape) && piece->pose.orientation.z.z != 1) {
        facing.span_x = facing.span_z = 0;
        return facing;
    }
    for (int turn = 0; turn < TURN_COUNT; turn++)
        facing.turns[turn] = build_turn(piece, (Command)(COMMAND_TURN_POS_X + turn));
    return facing;
}

static void build(Body *body, Shape shape, Cell well)
{
    Piece piece = piece_spawn(shape, well);
    Pose spawn = piece.pose;
    sort_by_length(&piece.arms);
    body->cube_count = piece.arms.count;
    body->lane_count = 0;
    body->upright = shape_is_upright(shape);
    Cells cells[ORIENTATION_COUNT];
    for (int f = 0; f < ORIENTATION_COUNT; f++) {
        piece.pose.orientation = orientation_from_index(f);
        Facing *facing = &body->facings[f];
        *facing = build_facing(&piece, well);
        facing->first_lane = (uint16_t)body->lane_count;
        body->lane_count += facing_lane_count(facing);
        cells[f] = body_cells(body, (Spot){.facing = (uint8_t)f});
        while (!cells_equal(&cells[facing->twin], &cells[f]) ||
               body->facings[facing->twin].span_x != facing->span_x)
            facing->twin++;
    }
    body->spawn = body_spot(body, &spawn);
}

const Body *body_cached(BodyCache *cache, Shape shape, Cell well)
{
    if (!cell_equal(cache->well, well)) cache->built = 0;
    cache->well = well;
    if (!(cache->built >> shape & 1)) build(&cache->bodies[shape], shape, well);
    cache->built |= UINT64_C(1) << shape;
    return &cache->bodies[shape];
}

Spot body_spot(const Body *body, const Pose *pose)
{
    int f = orientation_index(&pose->orientation);
    Cell doubled = cell_add(pose->pivot, cell_of(body->facings[f].corner));
    return (Spot){(uint8_t)f, (uint8_t)(doubled.x / 2), (uint8_t)(doubled.y / 2),
                  (uint8_t)(doubled.z / 2)};
}

Cells body_cells(const Body *body, Spot spot)
{
    Cells cells = {.count = body->cube_count};
    for (int i = 0; i < cells.count; i++)
        cells.at[i] =
            cell_add(cell_of(body->facings[spot.facing].cubes[i]), (Cell){spot.x, spot.y, spot.z});
    return cells;
}
