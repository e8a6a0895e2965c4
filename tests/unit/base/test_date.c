#include "base/date.h"
#include "check.h"

#include <time.h>

TEST(dates_and_weekdays_are_those_of_the_c_library)
{
    for (int day = 0; day < 200 * 365; day++) {
        struct tm expected;
        gmtime_r(&(time_t){(time_t)day * 86400}, &expected);
        Date date = date_of_day(day);
        assert_int_equal(date.year, expected.tm_year + 1900);
        assert_int_equal(date.month, expected.tm_mon + 1);
        assert_int_equal(date.day, expected.tm_mday);
        assert_int_equal((date_weekday(day) + 1) % DAYS_PER_WEEK, expected.tm_wday);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_and_weekdays_are_those_of_the_c_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
