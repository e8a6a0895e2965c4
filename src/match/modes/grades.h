/* The grades of Master. They follow from the score alone, which there pays for speed as well as for
 * big clears, so a stored Result gives its grade without being played. */
#pragma once

#include "replay/summary.h"

typedef struct {
    const char *name;
    int64_t score; /* the least that earns it */
} Grade;

enum { GRADE_COUNT = 10 };

extern const Grade GRADES[GRADE_COUNT]; /* the lowest first */

bool grades_apply(const Setup *setup);

/* The grade that a score has earned. Every score has one. */
const Grade *grade_of(int64_t score);

/* The next one to earn, or NULL at the top. */
const Grade *grade_after(int64_t score);
