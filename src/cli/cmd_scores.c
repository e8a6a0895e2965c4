#include "cli/commands.h"
#include "match/results/titles.h"
#include "platform/os/clock.h"
#include "store/scores/scores.h"

#include <ctype.h>
#include <inttypes.h>

enum { PROGRESS_MICROS = 2000000 };

static const char *title_of(char title[TITLE_SIZE], const StoredGame *game)
{
    return title_of_table(title, &game->setup, game->verdict.category);
}

/* `rank` is 0 for an unranked game. */
static cJSON *game_json(const StoredGame *game, int rank)
{
    const Result *result = &game->result;
    char title[TITLE_SIZE];
    char date[DATE_SIZE];
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "mode", game->setup.mode);
    cJSON_AddItemToObject(object, "table",
                          standing_has_table(game->verdict.standing)
                              ? cJSON_CreateString(title_of(title, game))
                              : cJSON_CreateNull());
    cJSON_AddBoolToObject(object, "assisted", game->verdict.category.assisted);
    cJSON_AddItemToObject(object, "rank", rank ? cJSON_CreateNumber(rank) : cJSON_CreateNull());
    cJSON_AddStringToObject(object, "standing", STANDING_NAMES[game->verdict.standing].key);
    char owners[OWNERS_TEXT_SIZE];
    cJSON_AddItemToObject(object, "player",
                          *summary_owners(&game->setup, owners) ? cJSON_CreateString(owners)
                                                                : cJSON_CreateNull());
    cJSON_AddNumberToObject(object, "score", (double)result->score);
    cJSON_AddNumberToObject(object, "level", result->level);
    cJSON_AddNumberToObject(object, "layers", result->layers);
    cJSON_AddNumberToObject(object, "pieces", result->pieces);
    cJSON_AddNumberToObject(object, "time_ms", (double)result->time_ms);
    cJSON_AddStringToObject(object, "ending", ENDING_NAMES[result->ending]);
    cJSON_AddStringToObject(object, "date", clock_format_iso_date(date, result->date_ms));
    cJSON_AddStringToObject(object, "replay", game->path);
    return object;
}

static void print_json(const Scores *scores, bool all)
{
    cJSON *list = cJSON_CreateArray();
    for (int index = 0; index < scores->count; index++) {
        const ScoreTable *table = &scores->tables[index];
        for (const StoredGame *game = table->games; game < table->games + table->count; game++)
            cJSON_AddItemToArray(list, game_json(game, scores_rank(table, game)));
    }
    for (int i = 0; all && i < scores->other_count; i++)
        cJSON_AddItemToArray(list, game_json(&scores->others[i], 0));
    json_write_line(list, stdout);
}

/* The first `ranked` of the games have ranks. */
static void print_table(const char *title, const StoredGame *games, int count, int ranked)
{
    printf("%s\n Rank      Score  Level  Layers  Pieces        Time  Date              Replay\n",
           title);
    for (int i = 0; i < count; i++) {
        const Result *result = &games[i].result;
        char date[DATE_SIZE];
        printf(i < ranked ? "%5d" : "    -", i + 1);
        printf(" %10" PRId64 " %6d %7d %7d %5" PRId64 ":%02d.%02d  %s  ", result->score,
               result->level, result->layers, result->pieces, result->time_ms / 60000,
               (int)(result->time_ms / 1000 % 60), (int)(result->time_ms / 10 % 100),
               clock_format_date(date, "%Y-%m-%d %H:%M", result->date_ms));
        for (const char *c = paths_name(games[i].path); *c; c++)
            putchar(iscntrl((unsigned char)*c) ? '?' : *c);
        char owners[OWNERS_TEXT_SIZE];
        if (*summary_owners(&games[i].setup, owners)) printf("  by %s", owners);
        printf(i < ranked ? "\n" : "  (%s)\n", STANDING_NAMES[games[i].verdict.standing].label);
    }
    putchar('\n');
}

static void print_tables(const Scores *scores, const SaveFolders *folders, bool all)
{
    char title[TITLE_SIZE];
    for (int index = 0; index < scores->count; index++) {
        const ScoreTable *table = &scores->tables[index];
        print_table(title_of(title, table->games), table->games, table->count, table->ranked);
    }
    if (all && scores->other_count)
        print_table("Other games", scores->others, scores->other_count, 0);
    else if (scores->other_count)
        printf("Games in no table, which --all lists: %d\n", scores->other_count);
    printf(scores->games.count ? "The replays are in %s\n" : "No games yet in %s\n",
           folders->finished);
}

static void read_scores(Scores *scores, const SaveFolders *folders)
{
    ScoresReader *reader = scores_begin(scores, folders);
    for (int64_t next = clock_micros() + PROGRESS_MICROS; scores_read_next(reader);) {
        if (clock_micros() < next) continue;
        next = clock_micros() + PROGRESS_MICROS;
        int done = 0;
        int total = 0;
        scores_progress(reader, &done, &total);
        fprintf(stderr, "checking games for the first time: %d of %d\n", done, total);
    }
    scores_end(reader);
}

int cmd_scores(const Options *options)
{
    char folder[PATH_SIZE];
    char cache[PATH_SIZE];
    if (!paths_data(folder, ""))
        return fail(EXIT_FAILED, "there is no data folder: set XDG_DATA_HOME or HOME");
    paths_cache(cache, "");
    SaveFolders folders;
    save_folders_init(&folders, folder, cache);
    Scores scores;
    read_scores(&scores, &folders);

    /* A bad file does not affect the other games, so report it and still succeed. */
    for (const char *problem; (problem = messages_take(&scores.problems));)
        fail(EXIT_OK, "%s", problem);
    if (options->json)
        print_json(&scores, options->all);
    else
        print_tables(&scores, &folders, options->all);
    int status = flush_output("cannot write the scores");
    scores_free(&scores);
    return status;
}
