#include "store/scores.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static bool is_assisted(const StoredGame *game)
{
    return game->result.marks & MARK_ASSISTED;
}

static int compare_tables(Setup a, bool a_assisted, Setup b, bool b_assisted)
{
    if (a_assisted != b_assisted) return a_assisted - b_assisted;
    a.seed = b.seed = 0;
    return fields_compare(SETUP_FIELDS, &a, &b, NULL);
}

static int by_table(const StoredGame *a, const StoredGame *b)
{
    return compare_tables(a->setup, is_assisted(a), b->setup, is_assisted(b));
}

static int64_t ranked_time(const StoredGame *game)
{
    bool timed = game->setup.ranking == RANK_BY_TIME && game->result.ending == ENDING_GOAL;
    return timed ? game->result.time_ms : INT64_MAX;
}

static int by_table_and_rank(const void *first, const void *second)
{
    const StoredGame *a = first;
    const StoredGame *b = second;
    int order = by_table(a, b);
    if (!order) order = compare_numbers(ranked_time(a), ranked_time(b));
    if (!order && ranked_time(a) == INT64_MAX)
        order = compare_numbers(b->result.score, a->result.score);
    return order ? order : game_list_by_date(a, b);
}

static int by_last_played(const void *first, const void *second)
{
    const ScoreTable *a = first;
    const ScoreTable *b = second;
    return game_list_by_date(&b->history[b->count - 1], &a->history[a->count - 1]);
}

static void read_game(void *context, const char *path)
{
    Scores *scores = context;
    FileData data;
    Replay replay;
    Diagnosis diagnosis = library_read(path, &data, &replay);
    if (diagnosis.fault)
        notices_add(&scores->problems, "Left out of the scores: %s: %s.", path, diagnosis.cause);
    else if (replay.result.ending && replay.setup.ranking != RANK_NOT &&
             !(replay.result.marks & (MARK_BOT | MARK_UNRANKED)))
        game_list_add(&scores->games, path, &replay.setup, &replay.result);
    free(data.bytes);
}

/* Takes the run of games that begins at `first`. */
static ScoreTable make_table(Scores *scores, int first)
{
    const StoredGame *ranked = scores->games.at + first;
    StoredGame *history = scores->histories + first;
    ScoreTable table = {ranked->setup, is_assisted(ranked), 0, ranked, history};
    table.setup.seed = 0;
    for (; first + table.count < scores->games.count; table.count++) {
        if (by_table(ranked, &ranked[table.count]) != 0) break;
        history[table.count] = ranked[table.count];
    }
    qsort(history, (size_t)table.count, sizeof *history, game_list_by_date);
    return table;
}

void scores_load(Scores *scores, const Library *library)
{
    *scores = (Scores){0};
    FileResult listed = files_list(library->finished, read_game, scores);
    if (listed.status != FILE_OK && listed.status != FILE_MISSING)
        notices_add(&scores->problems, "Cannot read the scores in %s: %s.", library->finished,
                    listed.cause);
    GameList *games = &scores->games;
    if (!games->count) return;

    game_list_sort(games, by_table_and_rank);
    scores->histories = calloc((size_t)games->count, sizeof *scores->histories);
    scores->tables = calloc((size_t)games->count, sizeof *scores->tables);
    if (!scores->histories || !scores->tables || games->memory.failed) {
        notices_add(&scores->problems, "There is not enough memory for the scores.");
        return;
    }
    for (int first = 0; first < games->count; first += scores->tables[scores->count++].count)
        scores->tables[scores->count] = make_table(scores, first);
    qsort(scores->tables, (size_t)scores->count, sizeof *scores->tables, by_last_played);
}

void scores_free(Scores *scores)
{
    free(scores->tables);
    free(scores->histories);
    game_list_free(&scores->games);
    notices_free(&scores->problems);
    *scores = (Scores){0};
}

const ScoreTable *scores_table(const Scores *scores, const Setup *setup, bool assisted)
{
    for (int i = 0; i < scores->count; i++) {
        const ScoreTable *table = &scores->tables[i];
        if (compare_tables(table->setup, table->assisted, *setup, assisted) == 0) return table;
    }
    return NULL;
}

int scores_rank(const ScoreTable *table, const char *path)
{
    for (int i = 0; table && i < table->count; i++)
        if (strcmp(table->ranked[i].path, path) == 0) return i + 1;
    return 0;
}

const char *scores_title(char title[TITLE_SIZE], const ScoreTable *table)
{
    const Rules *rules = &table->setup.rules;
    Rules usual = rules_preset(PRESET_STANDARD);
    char day[32] = "";
    const struct tm *date = gmtime(&(time_t){(time_t)table->setup.day * (DAY_MS / 1000)});
    if (table->setup.day && date) strftime(day, sizeof day, " %Y-%m-%d", date);
    char dealing[32] = "";
    char preview[32] = "";
    if (rules->randomizer != usual.randomizer)
        snprintf(dealing, sizeof dealing, ", %s", RANDOMIZER_NAMES[rules->randomizer]);
    if (rules->preview != usual.preview)
        snprintf(preview, sizeof preview, ", preview %d", rules->preview);
    snprintf(title, TITLE_SIZE, "%s%s, %dx%dx%d %s, level %d%s%s%s%s", table->setup.mode, day,
             rules->well.x, rules->well.z, rules->well.y, PIECE_SET_NAMES[rules->set],
             rules->start_level, dealing, preview, rules->hold ? "" : ", no hold",
             table->assisted ? ", assisted" : "");
    return title;
}
