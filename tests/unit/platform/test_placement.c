#include "check.h"
#include "platform/placement.h"

/* The second is smaller, lower, and to the left of the first. */
static const Place MONITORS[] = {{0, 0, 1920, 1080}, {-1280, 200, 1280, 720}};

static void assert_placed(Place window, int monitor_count, Place expected)
{
    Place placed = placement_on_screen(window, MONITORS, monitor_count);
    assert_memory_equal(&placed, &expected, sizeof expected);
}

TEST(a_window_belongs_to_the_monitor_that_shows_most_of_it)
{
    assert_int_equal(placement_monitor((Place){-500, 300, 800, 600}, MONITORS, 2), 1);
    assert_int_equal(placement_monitor((Place){-300, 300, 800, 600}, MONITORS, 2), 0);
    assert_int_equal(placement_monitor((Place){-9000, 0, 800, 600}, MONITORS, 2), 0);
}

TEST(a_window_that_fits_comes_back_to_the_same_place)
{
    assert_placed((Place){-1000, 250, 800, 600}, 2, (Place){-1000, 250, 800, 600});
}

TEST(a_window_is_never_restored_off_screen)
{
    assert_placed((Place){-1000, 250, 800, 600}, 1, (Place){0, 250, 800, 600});
    assert_placed((Place){-1000, 0, 800, 600}, 2, (Place){-1000, 200, 800, 600});
    assert_placed((Place){-1280, 200, 1400, 900}, 2, MONITORS[1]);
    assert_placed((Place){32767, 32767, 16384, 16384}, 2, MONITORS[0]);
}

TEST(a_first_window_is_only_shrunk)
{
    assert_placed((Place){UNPLACED, UNPLACED, 4000, 720}, 2,
                  (Place){UNPLACED, UNPLACED, 1920, 720});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_belongs_to_the_monitor_that_shows_most_of_it),
        cmocka_unit_test(a_window_that_fits_comes_back_to_the_same_place),
        cmocka_unit_test(a_window_is_never_restored_off_screen),
        cmocka_unit_test(a_first_window_is_only_shrunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
