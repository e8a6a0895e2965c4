/* One player's Dailies, day by day. The rule is decided here: of the games that a player begins on
 * a Daily's own day, the first is their try, and only it is ranked. */
#pragma once

#include "store/files/game_files.h"
#include "store/progress/notes.h"

typedef enum {
    DAY_MISSED,
    DAY_TRIED,
    DAY_FINISHED_LATER, /* by a later game, or with help */
    DAY_FINISHED,
} DayState;

typedef struct {
    int day; /* since 1970 */
    DayState state;
    int64_t time_ms;    /* of the try if that finished, and otherwise of the quickest game */
    int64_t started_ms; /* of the try, or 0 */
} DailyDay;

/* It starts as {0}, and only grows. */
typedef struct {
    DailyDay *days; /* a growable array, the oldest first, of those that were not missed */
} DailyRecord;

DailyDay daily_record_day(const DailyRecord *record, int day);

/* Whether a Daily that began then is the try, or would be. Once a try is noted it stays the try,
 * whatever the clock or a file says later. */
bool daily_is_try(const DailyRecord *record, int day, int64_t started_ms);

/* A NoteReader for a DailyRecord. */
void daily_record_read_note(void *record, const char *name);

/* Adds a game, and appends any note that it has earned to `notes`, unless that is NULL. Add games
 * in the order in which they began. Returns whether it is the try. */
bool daily_record_add(DailyRecord *record, const StoredGame *game, ProgressNote **notes);

/* The days finished in a row up to today or, while today's is still to do, up to yesterday. */
int daily_record_streak(const DailyRecord *record, int today);
int daily_record_best_streak(const DailyRecord *record);
