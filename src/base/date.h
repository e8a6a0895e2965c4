/* The calendar, for days counted from 1 January 1970. */
#pragma once

enum { DAYS_PER_WEEK = 7, MONTHS_PER_YEAR = 12 };

typedef struct {
    int year, month, day; /* the last two from 1 */
} Date;

/* The day must not be negative. */
Date date_of_day(int day);

int date_month_length(Date date);

/* From 0 for Monday. */
int date_weekday(int day);
