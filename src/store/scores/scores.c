#include "store/scores/scores.h"

#include "base/memory.h"
#include "base/words.h"
#include "store/progress/daily_record.h"
#include "store/scores/verdict_cache.h"

#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

struct ScoresReader {
    Scores *scores;
    const SaveFolders *folders;
    VerdictCache cache;
    char **paths; /* a growable array, with the `unfinished` first */
    int unfinished, done;
    GameList open_dailies; /* in play or left for later: they are tries too */
};

static Error add_game(ScoresReader *reader, const char *path, const FileData *data)
{
    Replay replay;
    RankVerdict verdict;
    Error error = verdict_cache_judge(&reader->cache, data->bytes, data->size, &replay, &verdict);
    if (error.kind) return error;
    if (verdict.standing == STANDING_FALSE_RESULT)
        return error_new(ERROR_DAMAGED, "it does not play back to its stated result");
    if (verdict.standing == STANDING_NEWER)
        return error_new(ERROR_NEWER, "it needs a newer Wellfall");
    game_list_add(&reader->scores->games, path, &replay.setup, &replay.result)->verdict = verdict;
    return SUCCESS;
}

static Error read_finished(ScoresReader *reader, const char *path)
{
    FileData data;
    Error error = storage_read(path, MAX_REPLAY_BYTES, &data);
    if (!error.kind) error = add_game(reader, path, &data);
    free(data.bytes);
    return error;
}

/* A game that ended and could not be moved out of `unfinished` counts like any other. */
static Error read_unfinished(ScoresReader *reader, const char *path)
{
    FileData data;
    Replay replay = {0};
    Error error = SUCCESS;
    if (!replay_file_read(path, &data, &replay).kind && replay.result.ending)
        error = add_game(reader, path, &data);
    else if (replay.steps_start && replay.setup.day && !(replay.result.flags & FLAG_UNRANKED))
        game_list_add(&reader->open_dailies, path, &replay.setup, &replay.result)
            ->verdict.standing = STANDING_NOT_ENDED;
    free(data.bytes);
    return error;
}

/* Sorts copies of a game so that the one to keep is first: one in a table, then an assisted one,
 * then the oldest. */
static int by_game(const void *first, const void *second)
{
    const StoredGame *a = first;
    const StoredGame *b = second;
    int order = COMPARE(a->verdict.game, b->verdict.game);
    if (!order)
        order = standing_has_table(b->verdict.standing) - standing_has_table(a->verdict.standing);
    if (!order) order = b->verdict.category.assisted - a->verdict.category.assisted;
    return order ? order : game_list_by_date(a, b);
}

static void drop_copies(GameList *games)
{
    game_list_sort(games, by_game);
    int kept = 0;
    for (int i = 0; i < games->count; i++) {
        if (kept && games->at[i].verdict.game == games->at[kept - 1].verdict.game &&
            standing_has_table(games->at[i].verdict.standing))
            free(games->at[i].path);
        else
            games->at[kept++] = games->at[i];
    }
    games->count = kept;
}

static int64_t start_of(const StoredGame *game)
{
    return summary_started_ms(&game->setup, &game->result);
}

/* Two games continued from copies of one save share a start, and then the first to end is first. */
static int pointers_by_start(const void *first, const void *second)
{
    const StoredGame *a = *(const StoredGame *const *)first;
    const StoredGame *b = *(const StoredGame *const *)second;
    int order = COMPARE(start_of(a), start_of(b));
    if (!order) order = !a->result.ending - !b->result.ending;
    return order ? order : game_list_by_date(a, b);
}

/* Takes the first player's games out of `dailies`, which are in the order begun. */
static void rank_one_players_dailies(ScoresReader *reader, const Rename *renames,
                                     StoredGame **dailies, int *count)
{
    const char *player = dailies[0]->setup.player;
    DailyRecord record = {0};
    notes_read(reader->folders->data, renames, player, daily_record_read_note, &record);
    int64_t last_start = 0;
    int left = 0;
    for (int i = 0; i < *count; i++) {
        StoredGame *game = dailies[i];
        if (!words_equal(game->setup.player, player)) {
            dailies[left++] = game;
            continue;
        }
        bool is_try = daily_record_add(&record, game, NULL) && start_of(game) != last_start;
        last_start = start_of(game);
        if (!is_try && game->verdict.standing == STANDING_RANKED)
            game->verdict.standing = STANDING_LATER_TRY;
        game_list_add(&reader->scores->dailies, game->path, &game->setup, &game->result)->verdict =
            game->verdict;
    }
    arrfree(record.days);
    *count = left;
}

static void rename_players_and_rank_dailies(ScoresReader *reader)
{
    Rename *renames = renames_read(reader->folders->data);
    StoredGame **dailies = NULL;
    for (int open = 0; open < 2; open++) {
        GameList *list = open ? &reader->open_dailies : &reader->scores->games;
        for (int i = 0; i < list->count; i++) {
            StoredGame *game = &list->at[i];
            renames_apply(renames, &game->setup);
            if (game->setup.day && game->verdict.standing <= STANDING_NOT_ENDED)
                arrput(dailies, game);
        }
    }
    int count = LENGTH_OF(dailies);
    if (count) qsort((void *)dailies, (size_t)count, sizeof(StoredGame *), pointers_by_start);
    while (count) rank_one_players_dailies(reader, renames, dailies, &count);
    arrfree(dailies);
    arrfree(renames);
}

static int by_table_and_rank(const void *first, const void *second)
{
    const StoredGame *a = first;
    const StoredGame *b = second;
    bool tabled = standing_has_table(a->verdict.standing);
    bool ranked = a->verdict.standing == STANDING_RANKED;
    int order = standing_has_table(b->verdict.standing) - tabled;
    if (!order && tabled) order = COMPARE(a->verdict.table, b->verdict.table);
    if (!order) order = (b->verdict.standing == STANDING_RANKED) - ranked;
    if (order || !ranked) return order ? order : game_list_newest_first(a, b);
    Ranking ranking = a->setup.ranking;
    order = ranking_compare(ranking, ranking_figure(ranking, &a->result),
                            ranking_figure(ranking, &b->result));
    return order ? order : game_list_by_date(a, b);
}

static int pointers_by_date(const void *a, const void *b)
{
    return game_list_by_date(*(const StoredGame *const *)a, *(const StoredGame *const *)b);
}

static int by_last_played(const void *first, const void *second)
{
    const ScoreTable *a = first;
    const ScoreTable *b = second;
    return game_list_newest_first(a->history[a->count - 1], b->history[b->count - 1]);
}

/* Makes a table of the consecutive games from `first` that belong together. */
static ScoreTable make_table(Scores *scores, int first)
{
    const StoredGame **history = scores->histories + first;
    ScoreTable table = {.games = scores->games.at + first, .history = history};
    for (const StoredGame *game = table.games; first + table.count < scores->games.count; game++) {
        if (!standing_has_table(game->verdict.standing) ||
            game->verdict.table != table.games->verdict.table)
            break;
        table.ranked += game->verdict.standing == STANDING_RANKED;
        history[table.count++] = game;
    }
    qsort((void *)history, (size_t)table.count, sizeof(const StoredGame *), pointers_by_date);
    return table;
}

static void make_tables(Scores *scores)
{
    GameList *games = &scores->games;
    if (!games->count) return;
    game_list_sort(games, by_table_and_rank);
    arrsetlen(scores->histories, (size_t)games->count);
    int first = 0;
    while (first < games->count && standing_has_table(games->at[first].verdict.standing)) {
        ScoreTable table = make_table(scores, first);
        arrput(scores->tables, table);
        first += table.count;
        scores->count++;
    }
    if (scores->count)
        qsort(scores->tables, (size_t)scores->count, sizeof *scores->tables, by_last_played);
    scores->others = games->at + first;
    scores->other_count = games->count - first;
}

static void list_file(void *reader, const char *path)
{
    size_t size = strlen(path) + 1;
    arrput(((ScoresReader *)reader)->paths, memcpy(allocate(size), path, size));
}

ScoresReader *scores_begin(Scores *scores, const SaveFolders *folders)
{
    *scores = (Scores){0};
    ScoresReader *reader = NEW(ScoresReader);
    *reader = (ScoresReader){scores, folders, .cache = verdict_cache_read(folders->verdicts)};
    storage_list(folders->unfinished, list_file, reader);
    reader->unfinished = LENGTH_OF(reader->paths);
    Error listed = storage_list(folders->finished, list_file, reader);
    if (listed.kind && listed.kind != ERROR_MISSING)
        messages_add(&scores->problems, "Cannot read the scores in %s: %s.", folders->finished,
                     listed.cause);
    return reader;
}

bool scores_read_next(ScoresReader *reader)
{
    if (reader->done == LENGTH_OF(reader->paths)) return false;
    const char *path = reader->paths[reader->done];
    Error error =
        (reader->done++ < reader->unfinished ? read_unfinished : read_finished)(reader, path);
    if (error.kind)
        messages_add(&reader->scores->problems, "Left out of the scores: %s: %s.", path,
                     error.cause);
    return true;
}

void scores_progress(const ScoresReader *reader, int *done, int *total)
{
    *done = reader->done;
    *total = LENGTH_OF(reader->paths);
}

void scores_end(ScoresReader *reader)
{
    verdict_cache_close(&reader->cache, reader->folders->verdicts,
                        reader->done == LENGTH_OF(reader->paths));
    drop_copies(&reader->scores->games);
    rename_players_and_rank_dailies(reader);
    make_tables(reader->scores);
    game_list_free(&reader->open_dailies);
    for (int i = 0; i < LENGTH_OF(reader->paths); i++) free(reader->paths[i]);
    arrfree(reader->paths);
    free(reader);
}

void scores_free(Scores *scores)
{
    arrfree(scores->tables);
    arrfree(scores->histories);
    game_list_free(&scores->games);
    game_list_free(&scores->dailies);
    messages_free(&scores->problems);
    *scores = (Scores){0};
}

const ScoreTable *scores_table(const Scores *scores, const Setup *setup, Category category)
{
    uint64_t wanted = ranking_table(setup, category);
    for (int i = 0; i < scores->count; i++)
        if (scores->tables[i].games->verdict.table == wanted) return &scores->tables[i];
    return NULL;
}

const StoredGame *scores_best(const ScoreTable *table, const char *player)
{
    for (int i = 0; table && i < table->ranked; i++)
        if (summary_is_owned_by(&table->games[i].setup, player)) return &table->games[i];
    return NULL;
}

const StoredGame *scores_find(const Scores *scores, const char *path, const ScoreTable **table)
{
    for (int index = 0; index < scores->count; index++) {
        *table = &scores->tables[index];
        for (int i = 0; i < (*table)->count; i++)
            if (strcmp((*table)->games[i].path, path) == 0) return &(*table)->games[i];
    }
    *table = NULL;
    return NULL;
}
