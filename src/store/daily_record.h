/* The days on which the Daily was played, and their streaks, from the stored games and from
 * the notes that outlast them. */
#pragma once

#include "store/journal.h"
#include "store/scores.h"

typedef enum {
    DAY_MISSED,
    DAY_TRIED,
    DAY_FINISHED_LATER, /* by a try after the first, or with help */
    DAY_FINISHED,
} DayState;

typedef struct {
    int day; /* since 1970 */
    DayState state;
    int64_t time_ms; /* of the first try if that finished, and otherwise of the quickest */
} DailyDay;

/* It starts as {0}. */
typedef struct {
    DailyDay *days; /* a growable array, the oldest first, of those that were not missed */
} DailyRecord;

/* A game counts only for its own date, and only if it was played then. */
void daily_record_read(DailyRecord *record, const Scores *scores, const GameList *unfinished,
                       const char *data_folder);

/* Notes each finish that has no note yet. */
void daily_record_note(Journals *journals, const Scores *scores);

void daily_record_free(DailyRecord *record);

DailyDay daily_record_day(const DailyRecord *record, int day);

/* The days finished in a row up to today or, while today's is still to do, up to yesterday. */
int daily_record_streak(const DailyRecord *record, int today);
int daily_record_best_streak(const DailyRecord *record);
