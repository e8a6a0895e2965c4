#include "store/progress/daily_record.h"

#include "base/memory.h"
#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>

/* A note is "daily-DAY.try.START", or "daily-DAY.first.TIME" or "daily-DAY.later.TIME", in ms. */
static const char *const NOTE_WORDS[] = {"", "try", "later", "first"};

/* Where that day is in the record, or would be. */
static int place_of(const DailyRecord *record, int day)
{
    int low = 0;
    for (int high = LENGTH_OF(record->days); low < high;) {
        int middle = (low + high) / 2;
        if (record->days[middle].day < day)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

DailyDay daily_record_day(const DailyRecord *record, int day)
{
    int place = place_of(record, day);
    bool found = place < LENGTH_OF(record->days) && record->days[place].day == day;
    return found ? record->days[place] : (DailyDay){.day = day};
}

bool daily_is_try(const DailyRecord *record, int day, int64_t started_ms)
{
    int64_t noted = daily_record_day(record, day).started_ms;
    return day && started_ms / DAY_MS == day && (!noted || noted == started_ms);
}

/* Keeps a try's start, or a finish's time, if it is better than what is known. */
static void improve(DailyRecord *record, int day, DayState state, int64_t ms, ProgressNote **notes)
{
    DailyDay known = daily_record_day(record, day);
    bool better = state == DAY_TRIED
                      ? !known.started_ms || ms < known.started_ms
                      : state > known.state || (state == known.state && ms < known.time_ms);
    if (!better) return;
    int place = place_of(record, day);
    if (known.state == DAY_MISSED) {
        arrput(record->days, known);
        for (int i = LENGTH_OF(record->days) - 1; i > place; i--)
            record->days[i] = record->days[i - 1];
    }
    *(state == DAY_TRIED ? &known.started_ms : &known.time_ms) = ms;
    if (state > known.state) known.state = state;
    record->days[place] = known;
    if (notes) arrput(*notes, note_named("daily-%d.%s.%" PRId64, day, NOTE_WORDS[state], ms));
}

void daily_record_read_note(void *record, const char *name)
{
    char words[3][16];
    int64_t day = 0;
    int64_t ms = 0;
    if (sscanf(name, "daily-%15[0-9].%15[a-z].%15s", words[0], words[1], words[2]) != 3) return;
    int state = words_find(words[1], NOTE_WORDS, COUNT_OF(NOTE_WORDS));
    if (state > 0 && words_number(words[0], 1, LAST_DATE_MS / DAY_MS, &day) &&
        words_number(words[2], 0, LAST_DATE_MS, &ms))
        improve(record, (int)day, (DayState)state, ms, NULL);
}

bool daily_record_add(DailyRecord *record, const StoredGame *game, ProgressNote **notes)
{
    int day = game->setup.day;
    int64_t started_ms = summary_started_ms(&game->setup, &game->result);
    bool is_try = daily_is_try(record, day, started_ms);
    if (is_try) improve(record, day, DAY_TRIED, started_ms, notes);
    Standing standing = game->verdict.standing;
    bool clean = standing == STANDING_RANKED && !game->verdict.category.assisted;
    if (standing == STANDING_RANKED || standing == STANDING_LATER_TRY)
        improve(record, day, clean && is_try ? DAY_FINISHED : DAY_FINISHED_LATER,
                game->result.time_ms, notes);
    return is_try;
}

static bool is_finished(const DailyRecord *record, int day)
{
    return daily_record_day(record, day).state >= DAY_FINISHED_LATER;
}

int daily_record_streak(const DailyRecord *record, int today)
{
    int last = is_finished(record, today) ? today : today - 1;
    int length = 0;
    while (is_finished(record, last - length)) length++;
    return length;
}

int daily_record_best_streak(const DailyRecord *record)
{
    int best = 0;
    for (int i = 0; i < LENGTH_OF(record->days); i++)
        if (!is_finished(record, record->days[i].day + 1))
            best = int_max(best, daily_record_streak(record, record->days[i].day));
    return best;
}
