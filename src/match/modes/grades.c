#include "match/modes/grades.h"

#include "match/modes/modes.h"

/* Stones, from soft to hard. Set by paced bots, as in docs/contributing/figures.md. */
/* clang-format off */
const Grade GRADES[GRADE_COUNT] = {
    {"Sand",          0},
    {"Clay",      20000},
    {"Chalk",     80000},
    {"Slate",    200000},
    {"Marble",   450000},
    {"Granite",  900000},
    {"Jade",    1500000},
    {"Topaz",   2100000},
    {"Ruby",    2400000},
    {"Diamond", 2700000},
};
/* clang-format on */

bool grades_apply(const Setup *setup)
{
    return mode_named(setup->mode) == MODE_MASTER;
}

const Grade *grade_of(int64_t score)
{
    const Grade *grade = &GRADES[GRADE_COUNT - 1];
    while (grade > GRADES && score < grade->score) grade--;
    return grade;
}

const Grade *grade_after(int64_t score)
{
    const Grade *next = grade_of(score) + 1;
    return next < GRADES + GRADE_COUNT ? next : NULL;
}
