#include "app/commands.h"
#include "app/state_json.h"
#include "store/scores.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

static cJSON *game_json(const ScoreTable *table, int index)
{
    const StoredGame *game = &table->ranked[index];
    const Result *result = &game->result;
    char title[TITLE_SIZE];
    char date[DATE_SIZE];
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "mode", game->setup.mode);
    cJSON_AddStringToObject(object, "table", scores_title(title, table));
    cJSON_AddBoolToObject(object, "assisted", table->assisted);
    cJSON_AddNumberToObject(object, "rank", index + 1);
    cJSON_AddNumberToObject(object, "score", (double)result->score);
    cJSON_AddNumberToObject(object, "level", result->level);
    cJSON_AddNumberToObject(object, "layers", result->layers);
    cJSON_AddNumberToObject(object, "pieces", result->pieces);
    cJSON_AddNumberToObject(object, "time_ms", (double)result->time_ms);
    cJSON_AddStringToObject(object, "ending", ENDING_NAMES[result->ending]);
    cJSON_AddStringToObject(object, "date",
                            library_date(date, "%Y-%m-%dT%H:%M:%S%z", result->date_ms));
    cJSON_AddStringToObject(object, "replay", game->path);
    return object;
}

static bool print_json(const Scores *scores)
{
    cJSON *list = cJSON_CreateArray();
    for (int table = 0; table < scores->count; table++)
        for (int i = 0; i < scores->tables[table].count; i++)
            cJSON_AddItemToArray(list, game_json(&scores->tables[table], i));
    return json_write_line(list, stdout);
}

static void print_row(const StoredGame *game, int rank)
{
    const Result *result = &game->result;
    char date[DATE_SIZE];
    printf("%5d %10" PRId64 " %6d %7d %7d %5" PRId64 ":%02d.%02d  %s  ", rank, result->score,
           result->level, result->layers, result->pieces, result->time_ms / 60000,
           (int)(result->time_ms / 1000 % 60), (int)(result->time_ms / 10 % 100),
           library_date(date, "%Y-%m-%d %H:%M", result->date_ms));
    for (const char *c = paths_name(game->path); *c; c++)
        putchar(iscntrl((unsigned char)*c) ? '?' : *c);
    putchar('\n');
}

static bool print_tables(const Scores *scores, const Library *library)
{
    for (int index = 0; index < scores->count; index++) {
        const ScoreTable *table = &scores->tables[index];
        char title[TITLE_SIZE];
        printf(
            "%s\n Rank      Score  Level  Layers  Pieces        Time  Date              Replay\n",
            scores_title(title, table));
        for (int i = 0; i < table->count; i++) print_row(&table->ranked[i], i + 1);
        putchar('\n');
    }
    printf(scores->count ? "The replays are in %s\n" : "No games yet in %s\n", library->finished);
    return fflush(stdout) == 0 && !ferror(stdout);
}

int cmd_scores(const Options *options)
{
    char folder[PATH_SIZE];
    if (!paths_data(folder, ""))
        return fail(EXIT_FAILED, "there is no data folder: set XDG_DATA_HOME or HOME");
    Library library;
    library_init(&library, folder);
    Scores scores;
    scores_load(&scores, &library);
    /* A bad file costs no other game, so it is named but is no failure. */
    for (const char *problem; (problem = notices_take(&scores.problems));)
        fail(EXIT_OK, "%s", problem);
    bool printed = options->json ? print_json(&scores) : print_tables(&scores, &library);
    int status =
        printed ? EXIT_OK : fail(EXIT_FAILED, "cannot write the scores: %s", strerror(errno));
    scores_free(&scores);
    return status;
}
