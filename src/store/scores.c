#include "store/scores.h"

#include "base/hash.h"
#include "base/memory.h"

#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

enum { MAX_CACHE_BYTES = 256 << 20 };

/* The cache file is an array of these, sorted by key, and then their checksum. */
typedef struct {
    uint64_t key, table, game;
    uint32_t standing;
    uint16_t assisted, untimed;
    Figures figures;
} CachedVerdict;

/* Remembers the verdicts of ranking_judge, so that each replay is played through only once. The key
 * is a hash of the file, so a changed file is judged again. A cache that is missing, damaged or
 * from another version counts as empty. */
typedef struct {
    FileData file;
    size_t known;        /* the number of entries in the file */
    CachedVerdict *used; /* a growable array of the entries asked for in this pass */
    bool grown;
} VerdictCache;

static uint64_t checksum(const uint8_t *entries, size_t size)
{
    return hash_bytes(hash_mix(RANKING_VERSION, RULES_VERSION), entries, size);
}

static int by_key(const void *a, const void *b)
{
    return COMPARE(((const CachedVerdict *)a)->key, ((const CachedVerdict *)b)->key);
}

static VerdictCache verdict_cache_read(const char *path)
{
    FileData data;
    storage_read(path, MAX_CACHE_BYTES, &data);
    size_t size = data.size - data.size % sizeof(CachedVerdict);
    bool valid = data.size == size + sizeof(uint64_t) &&
                 reader_fixed(&(Reader){data.bytes + size, data.bytes + data.size, false},
                              sizeof(uint64_t)) == checksum(data.bytes, size);
    return (VerdictCache){.file = data, .known = valid ? size / sizeof(CachedVerdict) : 0};
}

/* Opens the bytes as replay_open does and, if they are valid, gives their verdict. */
static Error verdict_cache_judge(VerdictCache *cache, const uint8_t *bytes, size_t size,
                                 Replay *replay, RankVerdict *verdict)
{
    CachedVerdict entry = {.key = hash_bytes(0, bytes, size)};
    const CachedVerdict *known =
        cache->known ? bsearch(&entry, cache->file.bytes, cache->known, sizeof entry, by_key)
                     : NULL;
    if (known && known->standing >= STANDING_COUNT) known = NULL;
    Error error = (known ? replay_reopen : replay_open)(replay, bytes, size);
    if (error.kind) return error;

    if (known) {
        Category category = {known->assisted, known->untimed};
        *verdict = (RankVerdict){(Standing)known->standing, category, known->table, known->game,
                                 known->figures};
    } else {
        *verdict = ranking_judge(replay);
    }
    entry.table = verdict->table;
    entry.game = verdict->game;
    entry.figures = verdict->figures;
    entry.standing = verdict->standing;
    entry.assisted = verdict->category.assisted;
    entry.untimed = verdict->category.untimed;
    arrput(cache->used, entry);
    cache->grown |= !known;
    return error;
}

/* Saves what is new, and frees the cache. After a `complete` pass over the games, it forgets those
 * that were not asked for. A failure only costs time later, so it is not reported. */
static void verdict_cache_close(VerdictCache *cache, const char *path, bool complete)
{
    Bytes file = {0};
    bytes_put(&file, cache->used, arrlenu(cache->used) * sizeof(CachedVerdict));
    if (!complete) bytes_put(&file, cache->file.bytes, cache->known * sizeof(CachedVerdict));
    if (cache->grown) {
        qsort(file.at, file.size / sizeof(CachedVerdict), sizeof(CachedVerdict), by_key);
        bytes_put_fixed(&file, checksum(file.at, file.size), sizeof(uint64_t));
        storage_replace(path, file.at, file.size);
    }
    bytes_free(&file);
    arrfree(cache->used);
    free(cache->file.bytes);
}

typedef struct {
    Scores *scores;
    VerdictCache cache;
    GameList open_dailies; /* in play or left for later: they are tries too */
    ScoresProgress progress;
    int done, total;
    bool stopped;
} ScoresReader;

static void count_file(void *reader, const char *path)
{
    (void)path;
    ((ScoresReader *)reader)->total++;
}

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

static void finish_file(ScoresReader *reader, const char *path, Error error)
{
    if (error.kind)
        messages_add(&reader->scores->problems, "Left out of the scores: %s: %s.", path,
                     error.cause);
    const ScoresProgress *progress = &reader->progress;
    reader->done = int_min(reader->done + 1, reader->total);
    reader->stopped =
        progress->tell && !progress->tell(progress->context, reader->done, reader->total);
}

static void read_finished(void *context, const char *path)
{
    ScoresReader *reader = context;
    if (reader->stopped) return;
    FileData data;
    Error error = storage_read(path, MAX_REPLAY_BYTES, &data);
    if (!error.kind) error = add_game(reader, path, &data);
    free(data.bytes);
    finish_file(reader, path, error);
}

/* A game that ended and could not be moved out of `unfinished` counts like any other. */
static void read_unfinished(void *context, const char *path)
{
    ScoresReader *reader = context;
    if (reader->stopped) return;
    FileData data;
    Replay replay = {0};
    Error error = SUCCESS;
    if (!replay_file_read(path, &data, &replay).kind && replay.result.ending)
        error = add_game(reader, path, &data);
    else if (replay.steps_start && replay.setup.day && !(replay.result.marks & MARK_UNRANKED))
        game_list_add(&reader->open_dailies, path, &replay.setup, &replay.result);
    free(data.bytes);
    finish_file(reader, path, error);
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

/* A file from 1.0.0 has no start time, so use the time of its last save. */
static int64_t start_of(const StoredGame *game)
{
    return game->setup.started_ms ? game->setup.started_ms : game->result.date_ms;
}

/* Whether `other` showed the player the day's pieces before `game` was over. */
static bool came_before(const StoredGame *other, const StoredGame *game)
{
    Standing standing = other->verdict.standing;
    if (other == game || other->setup.day != game->setup.day) return false;
    if (!standing_has_table(standing) && standing != STANDING_NOT_ENDED) return false;
    if (start_of(other) != start_of(game)) return start_of(other) < game->result.date_ms;
    return other->result.ending && game_list_by_date(other, game) < 0;
}

static void set_later_tries_apart(GameList *games, const GameList *open_dailies)
{
    for (StoredGame *game = games->at; game < games->at + games->count; game++) {
        if (!game->setup.day || game->verdict.standing != STANDING_RANKED) continue;
        bool later = false;
        for (int i = 0; i < games->count && !later; i++) later = came_before(&games->at[i], game);
        for (int i = 0; i < open_dailies->count && !later; i++)
            later = came_before(&open_dailies->at[i], game);
        if (later) game->verdict.standing = STANDING_LATER_TRY;
    }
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

void scores_load(Scores *scores, const SaveFolders *folders, ScoresProgress progress)
{
    *scores = (Scores){0};
    ScoresReader reader = {scores, verdict_cache_read(folders->verdicts), .progress = progress};
    storage_list(folders->unfinished, count_file, &reader);
    storage_list(folders->finished, count_file, &reader);
    storage_list(folders->unfinished, read_unfinished, &reader);
    Error listed = storage_list(folders->finished, read_finished, &reader);
    if (listed.kind && listed.kind != ERROR_MISSING)
        messages_add(&scores->problems, "Cannot read the scores in %s: %s.", folders->finished,
                     listed.cause);
    verdict_cache_close(&reader.cache, folders->verdicts, !reader.stopped);

    drop_copies(&scores->games);
    set_later_tries_apart(&scores->games, &reader.open_dailies);
    game_list_free(&reader.open_dailies);
    make_tables(scores);
}

void scores_free(Scores *scores)
{
    arrfree(scores->tables);
    arrfree(scores->histories);
    game_list_free(&scores->games);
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
