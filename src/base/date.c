#include "base/date.h"

#include <stdbool.h>

static bool is_leap(int year)
{
    return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
}

int date_month_length(Date date)
{
    static const int LENGTHS[MONTHS_PER_YEAR] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return LENGTHS[date.month - 1] + (date.month == 2 && is_leap(date.year));
}

Date date_of_day(int day)
{
    Date date = {1970, 1, 1};
    for (; day >= 365 + is_leap(date.year); date.year++) day -= 365 + is_leap(date.year);
    for (; day >= date_month_length(date); date.month++) day -= date_month_length(date);
    date.day += day;
    return date;
}

int date_weekday(int day)
{
    enum { THURSDAY = 3 }; /* 1 January 1970 was a Thursday */
    return (day + THURSDAY) % DAYS_PER_WEEK;
}
