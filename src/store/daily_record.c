#include "store/daily_record.h"

#include "base/memory.h"
#include "base/words.h"
#include "store/progress_note.h"

#include <inttypes.h>
#include <stdio.h>

/* A note is named as in "daily-20820.first.83250", with its time in milliseconds. */
static const char *const FINISHES[] = {"later", "first"};

static DayState state_of(const StoredGame *game)
{
    switch (game->verdict.standing) {
    case STANDING_RANKED:
        return game->verdict.category.assisted ? DAY_FINISHED_LATER : DAY_FINISHED;
    case STANDING_LATER_TRY: return DAY_FINISHED_LATER;
    case STANDING_GOAL_MISSED: return DAY_TRIED;
    default: return DAY_MISSED;
    }
}

static int by_day(const void *a, const void *b)
{
    return ((const DailyDay *)a)->day - ((const DailyDay *)b)->day;
}

/* A day's best entry comes first. */
static int by_day_and_merit(const void *first, const void *second)
{
    const DailyDay *a = first;
    const DailyDay *b = second;
    int order = by_day(a, b);
    if (!order) order = (int)b->state - (int)a->state;
    return order ? order : ranking_compare(RANK_BY_TIME, a->time_ms, b->time_ms);
}

static void add(DailyDay **tries, const StoredGame *game, DayState state)
{
    DailyDay entry = {game->setup.day, state, game->result.time_ms};
    if (entry.day && state != DAY_MISSED) arrput(*tries, entry);
}

void daily_record_note(Journals *journals, const Scores *scores)
{
    for (const StoredGame *game = scores->games.at; game < scores->games.at + scores->games.count;
         game++) {
        if (!game->setup.day || state_of(game) < DAY_FINISHED_LATER) continue;
        char name[PROGRESS_NAME_SIZE];
        snprintf(name, sizeof name, "daily-%d.%s.%" PRId64, game->setup.day,
                 FINISHES[state_of(game) == DAY_FINISHED], game->result.time_ms);
        progress_note_save(journals, name);
    }
}

static void read_note(void *context, const char *path)
{
    char words[3][16];
    int64_t day = 0;
    int64_t time_ms = 0;
    if (sscanf(paths_name(path), "daily-%15[0-9].%15[a-z].%15s", words[0], words[1], words[2]) != 3)
        return;
    int finish = words_find(words[1], FINISHES, COUNT_OF(FINISHES));
    DailyDay **tries = context;
    if (finish >= 0 && words_number(words[0], 1, LAST_DATE_MS / DAY_MS, &day) &&
        words_number(words[2], 0, INT32_MAX, &time_ms))
        arrput(*tries, ((DailyDay){(int)day, finish ? DAY_FINISHED : DAY_FINISHED_LATER, time_ms}));
}

void daily_record_read(DailyRecord *record, const Scores *scores, const GameList *unfinished,
                       const char *data_folder)
{
    DailyDay *tries = NULL;
    progress_notes_list(data_folder, read_note, &tries);
    for (int i = 0; i < scores->games.count; i++)
        add(&tries, &scores->games.at[i], state_of(&scores->games.at[i]));
    for (int i = 0; i < unfinished->count; i++)
        if (!(unfinished->at[i].result.marks & MARK_UNRANKED))
            add(&tries, &unfinished->at[i], DAY_TRIED);

    daily_record_free(record);
    if (!tries) return;
    qsort(tries, arrlenu(tries), sizeof *tries, by_day_and_merit);
    for (int i = 0; i < LENGTH_OF(tries); i++)
        if (i == 0 || tries[i].day != tries[i - 1].day) arrput(record->days, tries[i]);
    arrfree(tries);
}

void daily_record_free(DailyRecord *record)
{
    arrfree(record->days);
}

DailyDay daily_record_day(const DailyRecord *record, int day)
{
    DailyDay missed = {.day = day};
    const DailyDay *found =
        record->days ? bsearch(&missed, record->days, arrlenu(record->days), sizeof missed, by_day)
                     : NULL;
    return found ? *found : missed;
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
