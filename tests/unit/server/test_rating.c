#include "check.h"
#include "server/rating.h"

TEST(it_gives_the_figures_of_glickmans_example)
{
    const RatedGame games[] = {{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
    Rating after = rating_after((Rating){1500, 200, 0.06}, games, 3);
    assert_float_equal(after.rating, 1464.06, 0.02);
    assert_float_equal(after.deviation, 151.52, 0.01);
    assert_float_equal(after.volatility, 0.05999, 0.00001);
}

TEST(a_rest_makes_it_less_certain_but_never_less_than_a_new_one)
{
    assert_float_equal(rating_rested((Rating){1700, 200, 0.06}, 1).deviation, 200.27, 0.01);
    assert_float_equal(rating_rested((Rating){1700, 200, 0.06}, 1e6).deviation, 350, 0.001);
    assert_float_equal(rating_rested((Rating){1700, 200, 0.06}, -5).deviation, 200, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_figures_of_glickmans_example),
        cmocka_unit_test(a_rest_makes_it_less_certain_but_never_less_than_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
