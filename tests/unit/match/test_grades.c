#include "check.h"
#include "match/match.h"
#include "match/modes/grades.h"

TEST(a_score_has_a_grade_and_one_to_aim_for)
{
    assert_string_equal(grade_of(0)->name, "Sand");
    for (int i = 1; i < GRADE_COUNT; i++) {
        assert_ptr_equal(grade_of(GRADES[i].score), &GRADES[i]);
        assert_ptr_equal(grade_of(GRADES[i].score - 1), &GRADES[i - 1]);
        assert_ptr_equal(grade_after(GRADES[i].score - 1), &GRADES[i]);
    }
    assert_null(grade_after(INT64_MAX));
}

TEST(only_master_has_grades)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Setup setup = mode_setup(mode, &rules, 1, 0);
        assert_int_equal(grades_apply(&setup), mode == MODE_MASTER);
    }
}

/* The median scores of docs/contributing/figures.md. Stored scores must keep the grades that they
 * earned. */
TEST(the_measured_scores_have_their_grades)
{
    assert_string_equal(grade_of(514000)->name, "Marble");
    assert_string_equal(grade_of(1134000)->name, "Granite");
    assert_string_equal(grade_of(2267000)->name, "Topaz");
    assert_string_equal(grade_of(2520000)->name, "Ruby");
    assert_string_equal(grade_of(2775000)->name, "Diamond");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_has_a_grade_and_one_to_aim_for),
        cmocka_unit_test(only_master_has_grades),
        cmocka_unit_test(the_measured_scores_have_their_grades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
