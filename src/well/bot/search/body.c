#include "well/bot/search/body.h"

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
    Turn turn = {.rotation = (uint8_t)orientation_index(&turned)};
    Cell kicks[KICK_COUNT];
    turn.kick_count = (uint8_t)piece_kicks(piece, command, kicks);
    for (int i = 0; i < turn.kick_count; i++) turn.kicks[i] = offset_of(kicks[i]);
    return turn;
}

static Rotation build_rotation(const Piece *piece, Cell well)
{
    Cells cells = piece_cells(piece);
    Box box = cells_box(&cells);
    Cell size = box_size(box);
    Rotation rotation = {.corner = offset_of(cell_sub(cell_scale(box.min, 2), piece->pose.pivot)),
                         .layers = (uint8_t)size.y,
                         .span_x = (uint8_t)int_max(0, well.x - size.x + 1),
                         .span_z = (uint8_t)int_max(0, well.z - size.z + 1)};
    for (int i = 0; i < cells.count; i++) {
        Cell cube = cell_sub(cells.at[i], box.min);
        rotation.cubes[i] = offset_of(cube);
        rotation.columns[i] = (uint8_t)(cube.z * well.x + cube.x);
        if (!cells_contain(&cells, cell_add(cells.at[i], CELL_DOWN))) rotation.undersides++;
    }
    if (shape_is_upright(piece->shape) && piece->pose.orientation.z.z != 1) {
        rotation.span_x = rotation.span_z = 0;
        return rotation;
    }
    for (int turn = 0; turn < TURN_COUNT; turn++)
        rotation.turns[turn] = build_turn(piece, (Command)(COMMAND_TURN_POS_X + turn));
    return rotation;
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
    for (int r = 0; r < ORIENTATION_COUNT; r++) {
        piece.pose.orientation = orientation_from_index(r);
        Rotation *rotation = &body->rotations[r];
        *rotation = build_rotation(&piece, well);
        rotation->first_lane = (uint16_t)body->lane_count;
        body->lane_count += rotation_lane_count(rotation);
        cells[r] = body_cells(body, (PackedPose){.rotation = (uint8_t)r});
        while (!cells_equal(&cells[rotation->canonical], &cells[r]) ||
               body->rotations[rotation->canonical].span_x != rotation->span_x)
            rotation->canonical++;
    }
    body->spawn = body_pack_pose(body, &spawn);
}

const Body *body_cached(BodyCache *cache, Shape shape, Cell well)
{
    if (!cell_equal(cache->well, well)) cache->built = 0;
    cache->well = well;
    if (!(cache->built >> shape & 1)) build(&cache->bodies[shape], shape, well);
    cache->built |= UINT64_C(1) << shape;
    return &cache->bodies[shape];
}

PackedPose body_pack_pose(const Body *body, const Pose *pose)
{
    int r = orientation_index(&pose->orientation);
    Cell doubled = cell_add(pose->pivot, cell_of(body->rotations[r].corner));
    return (PackedPose){(uint8_t)r, (uint8_t)(doubled.x / 2), (uint8_t)(doubled.y / 2),
                        (uint8_t)(doubled.z / 2)};
}

Cells body_cells(const Body *body, PackedPose pose)
{
    Cells cells = {.count = body->cube_count};
    for (int i = 0; i < cells.count; i++)
        cells.at[i] = cell_add(cell_of(body->rotations[pose.rotation].cubes[i]),
                               (Cell){pose.x, pose.y, pose.z});
    return cells;
}
