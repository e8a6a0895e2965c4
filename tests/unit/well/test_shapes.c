#include "scene.h"

#include <limits.h>

/* A name for a polycube that ignores where it is and how it is turned, but not mirroring. It is
 * the least, over the 24 orientations, of the sorted numbers of its cells in a 5x5x5 box. */
static int64_t signature(const Cells *cells)
{
    int64_t least = INT64_MAX;
    for (int o = 0; o < ORIENTATION_COUNT; o++) {
        Orientation matrix = orientation_from_index(o);
        Cells turned = *cells;
        for (int i = 0; i < cells->count; i++)
            turned.at[i] = orientation_apply(&matrix, cells->at[i]);
        turned = cells_shifted(&turned, cell_scale(cells_box(&turned).min, -1));
        int64_t digits = 0;
        for (int n = 0; n < 125; n++)
            if (cells_contain(&turned, scene_cell((Cell){5, 5, 5}, n)))
                digits = digits * 126 + n + 1;
        if (digits < least) least = digits;
    }
    return least;
}

typedef struct {
    int count;
    Cells cells[64];
    int64_t signatures[64];
} Polycubes;

static int find(const Polycubes *all, const Cells *cells)
{
    int64_t wanted = signature(cells);
    for (int i = 0; i < all->count; i++)
        if (all->signatures[i] == wanted) return i;
    return -1;
}

static void add_if_new(Polycubes *all, const Cells *cells)
{
    if (find(all, cells) >= 0) return;
    assert_in_range(all->count, 0, COUNT(all->cells) - 1);
    all->cells[all->count] = *cells;
    all->signatures[all->count++] = signature(cells);
}

/* Every polycube of one to five cubes, grown a cube at a time without the game's catalogue. */
static Polycubes grow_polycubes(void)
{
    const Cell faces[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    Polycubes all = {0};
    add_if_new(&all, &CELLS({0, 0, 0}));
    for (const Cells *parent = all.cells; parent->count < 5; parent++) {
        for (int i = 0; i < parent->count * 6; i++) {
            Cells child = *parent;
            child.at[child.count++] = cell_add(parent->at[i / 6], faces[i % 6]);
            if (!cells_contain(parent, child.at[parent->count])) add_if_new(&all, &child);
        }
    }
    return all;
}

static void assert_set_is(PieceSet set, const Cells *expected, int count)
{
    Polycubes found = {0};
    int members = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (!shape_in_set(shape, set)) continue;
        members++;
        add_if_new(&found, shape_cells(shape));
    }
    assert_int_equal(members, count);
    assert_int_equal(found.count, count);
    for (int i = 0; i < count; i++) assert_true(find(&found, &expected[i]) >= 0);
}

TEST(extended_is_all_41_polycubes_and_tetra_the_8_of_four_cubes)
{
    Polycubes all = grow_polycubes();
    int by_size[6] = {0};
    for (int i = 0; i < all.count; i++) by_size[all.cells[i].count]++;
    assert_memory_equal(by_size, ((int[]){0, 1, 1, 2, 8, 29}), sizeof by_size);
    assert_set_is(SET_EXTENDED, all.cells, 41);
    assert_set_is(SET_TETRA, all.cells + 1 + 1 + 2, 8);
}

TEST(flat_has_8_named_pieces_and_basic_the_7_of_soma)
{
    const char *names[] = {"cube", "domino", "I3", "O", "L3", "T", "S", "L", "tripod"};
    const Cells drawn[] = {
        CELLS({0, 0, 0}),
        CELLS({0, 0, 0}, {0, 1, 0}),
        CELLS({0, 0, 0}, {0, 1, 0}, {0, 2, 0}),
        CELLS({0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {1, 1, 0}),
        CELLS({0, 0, 0}, {0, 1, 0}, {1, 1, 0}),
        CELLS({0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {1, 1, 0}),
        CELLS({0, 0, 0}, {0, 1, 0}, {1, 1, 0}, {1, 2, 0}),
        CELLS({0, 0, 0}, {0, 1, 0}, {0, 2, 0}, {1, 2, 0}),
        CELLS({1, 1, 1}, {0, 1, 1}, {1, 0, 1}, {1, 1, 0}),
        CELLS({0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, 1, 1}),
        CELLS({0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {1, 1, -1}),
    };
    assert_set_is(SET_FLAT, drawn, 8);
    assert_set_is(SET_BASIC, drawn + 4, 7);
    for (int i = 0; i < COUNT(names); i++)
        assert_int_equal(signature(shape_cells(shape_named(names[i]))), signature(&drawn[i]));
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++)
        assert_int_equal(shape_named(shape_name(shape)), shape);
}

/* Lower is flatter: the height counts first, then the cubes off the lowest layer. */
static int steepness(const Piece *piece)
{
    Cells cells = piece_cells(piece);
    Box box = cells_box(&cells);
    int raised = 0;
    for (int i = 0; i < cells.count; i++) raised += cells.at[i].y > box.min.y;
    return box_size(box).y * 10 + raised;
}

TEST(a_piece_appears_lying_as_flat_as_it_can)
{
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        Piece spawned = piece_spawn(shape, (Cell){5, 12, 5});
        assert_int_equal(orientation_index(&spawned.pose.orientation), 0);
        for (int o = 0; o < ORIENTATION_COUNT; o++) {
            Piece other = scene_piece(shape, o, (Cell){0, 0, 0});
            if (steepness(&other) < steepness(&spawned))
                fail_msg("%s is flatter in orientation %d", shape_name(shape), o);
        }
    }
}

TEST(it_appears_at_the_rim_centred_toward_minus_x_and_z)
{
    for (int n = 0; n < 64; n++) {
        Rules rules = scene_rules((Cell){3 + n % 8, 4 + n % 21, 3 + n / 8}, 1);
        for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
            if (!rules_allow_shape(&rules, shape)) continue;
            Piece piece = piece_spawn(shape, rules.well);
            Box box = piece_box(&piece);
            assert_true(box.min.x >= 0 && box.min.y == rules.well.y && box.min.z >= 0);
            assert_in_range(rules.well.x - 1 - box.max.x, box.min.x, box.min.x + 1);
            assert_in_range(rules.well.z - 1 - box.max.z, box.min.z, box.min.z + 1);
        }
    }
}

/* The squared distance from a point in doubled coordinates to the centroid, scaled up. */
static int distance_to_centroid(const Cells *cells, Cell point)
{
    Cell gap = cell_scale(point, cells->count);
    for (int i = 0; i < cells->count; i++) gap = cell_sub(gap, cell_scale(cells->at[i], 2));
    return cell_dot(gap, gap);
}

TEST(the_pivot_is_the_centre_or_corner_nearest_the_centroid)
{
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        const Cells *cells = shape_cells(shape);
        int to_centre = INT_MAX, to_corner = INT_MAX;
        for (int n = 0; n < 6 * 6 * 6; n++) {
            Cell centre = cell_scale(scene_cell((Cell){6, 6, 6}, n), 2);
            Cell corner = cell_sub(centre, (Cell){1, 1, 1});
            to_centre = int_min(to_centre, distance_to_centroid(cells, centre));
            to_corner = int_min(to_corner, distance_to_centroid(cells, corner));
        }
        Cell pivot = shape_pivot(shape);
        int odd = (pivot.x % 2 != 0) + (pivot.y % 2 != 0) + (pivot.z % 2 != 0);
        assert_int_equal(odd, to_centre <= to_corner ? 0 : 3);
        assert_int_equal(distance_to_centroid(cells, pivot), int_min(to_centre, to_corner));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(extended_is_all_41_polycubes_and_tetra_the_8_of_four_cubes),
        cmocka_unit_test(flat_has_8_named_pieces_and_basic_the_7_of_soma),
        cmocka_unit_test(a_piece_appears_lying_as_flat_as_it_can),
        cmocka_unit_test(it_appears_at_the_rim_centred_toward_minus_x_and_z),
        cmocka_unit_test(the_pivot_is_the_centre_or_corner_nearest_the_centroid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
