#include "scene.h"

static bool same(Orientation a, Orientation b)
{
    return cell_equal(a.x, b.x) && cell_equal(a.y, b.y) && cell_equal(a.z, b.z);
}

static Orientation product(Orientation a, Orientation b)
{
    return (Orientation){orientation_apply(&a, b.x), orientation_apply(&a, b.y),
                         orientation_apply(&a, b.z)};
}

TEST(the_matrices_are_24_different_rotations)
{
    assert_int_equal(ORIENTATION_COUNT, 24);
    assert_true(same(orientation_from_index(0), ORIENTATION_IDENTITY));
    for (int i = 0; i < 24; i++) {
        Orientation m = orientation_from_index(i);
        assert_int_equal(orientation_index(&m), i);
        assert_true(cell_dot(m.x, m.x) == 1 && cell_dot(m.y, m.y) == 1 && cell_dot(m.z, m.z) == 1);
        assert_int_equal(cell_dot(cell_cross(m.x, m.y), m.z), 1); /* never a mirror */
    }
}

TEST(they_form_a_group)
{
    for (int i = 0; i < 24; i++) {
        int inverses = 0;
        for (int j = 0; j < 24; j++) {
            Orientation both = product(orientation_from_index(i), orientation_from_index(j));
            assert_true(same(both, orientation_from_index(orientation_index(&both))));
            inverses += same(both, ORIENTATION_IDENTITY);
        }
        assert_int_equal(inverses, 1);
    }
}

TEST(quarter_turns_reach_them_all)
{
    Orientation reached[24] = {ORIENTATION_IDENTITY};
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (Command turn = COMMAND_TURN_POS_X; command_is_quarter_turn(turn); turn++) {
            Orientation next = orientation_turned(&reached[i], command_vector(turn));
            int known = 0;
            while (known < count && !same(reached[known], next)) known++;
            assert_in_range(known, 0, 23);
            reached[known] = next;
            count += known == count;
        }
    }
    assert_int_equal(count, 24);
}

TEST(turns_follow_the_right_hand_about_the_worlds_axes)
{
    const Orientation quarter[] = {
        [COMMAND_TURN_POS_X] = {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
        [COMMAND_TURN_NEG_X] = {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
        [COMMAND_TURN_POS_Y] = {{0, 0, -1}, {0, 1, 0}, {1, 0, 0}},
        [COMMAND_TURN_NEG_Y] = {{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}},
        [COMMAND_TURN_POS_Z] = {{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}},
        [COMMAND_TURN_NEG_Z] = {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}},
    };
    for (Command turn = COMMAND_TURN_POS_X; command_is_quarter_turn(turn); turn++) {
        assert_int_equal(command_turn(command_vector(turn)), turn);
        for (int i = 0; i < 24; i++) {
            Orientation m = orientation_from_index(i);
            Orientation turned = orientation_turned(&m, command_vector(turn));
            assert_true(same(turned, product(quarter[turn], m)));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_matrices_are_24_different_rotations),
        cmocka_unit_test(they_form_a_group),
        cmocka_unit_test(quarter_turns_reach_them_all),
        cmocka_unit_test(turns_follow_the_right_hand_about_the_worlds_axes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
