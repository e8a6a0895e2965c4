/* Measures replays and the store; docs/contributing/figures.md has the figures. It fills the folder
 * that it is given with 10,000 games of ten minutes each. */
#include "platform/os/clock.h"
#include "platform/os/storage.h"
#include "player.h"
#include "store/store.h"
#include "well/bot/bot.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { GAMES = 10000, TABLES = 20, TEN_MINUTES = 600 * TICKS_PER_SECOND, RUNS = 1001 };

static void require(bool holds, const char *what)
{
    if (holds) return;
    fprintf(stderr, "replay-bench: could not %s\n", what);
    exit(1);
}

static int by_value(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static void report(const char *what, int64_t *micros, size_t count)
{
    qsort(micros, count, sizeof *micros, by_value);
    int64_t median = micros[count / 2];
    printf("%-44s median %9.3f ms, worst %9.3f ms, of %zu\n", what, (double)median / 1000,
           (double)micros[count - 1] / 1000, count);
}

/* Level 0, so that the player lasts as long as is asked. */
static Setup setup_of(int table)
{
    Rules rules = rules_preset(PRESET_FLAT);
    rules.well.y = MAX_HEIGHT - table / 10;
    rules.preview = table % 5;
    rules.hold = table / 5 % 2;
    rules.start_level = 0;
    return mode_setup(MODE_MARATHON, &rules, (uint64_t)table, 0);
}

static void play(RecordedGame *recorded, int table, int ticks)
{
    Setup setup = setup_of(table);
    *recorded = (RecordedGame){0};
    recorded_start(recorded, &setup);
    Bot *bot = bot_new(SKILL_BEST, 1);
    for (int tick = 0; tick < ticks; tick++) {
        Command command;
        while (tick % 2 == 0 && bot_next(bot, &recorded->game, &command))
            recorded_apply(recorded, command);
        recorded_tick(recorded);
    }
    free(bot);
    require(!game_is_over(&recorded->game), "play for long enough");
    recorded->ending = ENDING_QUIT;
}

static void measure_long_game(void)
{
    RecordedGame recorded;
    play(&recorded, 0, 60 * TEN_MINUTES);
    printf("ten hours: %d pieces, %zu bytes\n", recorded.game.scoring.pieces,
           recorded.recording.bytes.size);
    Playback playback;
    int64_t times[RUNS] = {-clock_micros()};
    require(!playback_open_recorded(&playback, &recorded).kind, "play back");
    times[0] += clock_micros();
    report("open and verify ten hours", times, 1);
    Rng rng = {1};
    for (int run = 0; run < RUNS; run++) {
        int64_t start = clock_micros();
        playback_seek(&playback, rng_below(&rng, (int)playback.length));
        times[run] = clock_micros() - start;
    }
    report("seek in ten hours", times, RUNS);
    playback_free(&playback);
    recorded_free(&recorded);
}

static void measure_frames(const char *folder)
{
    Store *store = store_open(folder, "");
    Match match = {0};
    match_start(&match, &(MatchPlan){.setup = setup_of(0)});
    store_begin(store, &match);
    Player player = {.care = 200, .pace = 14};
    int64_t times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        player_play(&player, match.wells, run + 1);
        int64_t start = clock_micros();
        store_sync(store);
        times[run] = clock_micros() - start;
        clock_sleep(5000);
    }
    report("store_sync in the frame of a lock", times, RUNS);
    store_close(store); /* which leaves one game to continue */
    match_free(&match);
}

static void measure_start(const char *folder, const char *what)
{
    int64_t times[RUNS];
    for (int run = 0; run < RUNS; run++) {
        int64_t start = clock_micros();
        Store *store = store_open(folder, "");
        require(store_unfinished(store, INT_MAX)->count == 1, "find the unfinished game");
        store_progress(store, "");
        times[run] = clock_micros() - start;
        store_close(store);
    }
    report(what, times, RUNS);
}

static void fill(const SaveFolders *folders)
{
    for (int table = 0; table < TABLES; table++) {
        RecordedGame recorded;
        play(&recorded, table, TEN_MINUTES);
        for (int game = table; game < GAMES; game += TABLES) {
            char name[32];
            char path[PATH_SIZE];
            snprintf(name, sizeof name, "%d.wfr", game);
            paths_join(path, folders->finished, name);
            /* One more move, at another tick, makes it another game. */
            recorded_tick(&recorded);
            recorded_apply(&recorded, COMMAND_TURN_POS_Y + game / TABLES % 2);
            while (!game_has_piece(&recorded.game)) recorded_tick(&recorded);
            Bytes bytes = recorded_replay(&recorded, game);
            if (game == 0) {
                storage_make_folders(path);
                printf("ten minutes: %d pieces, %zu bytes\n", recorded.game.scoring.pieces,
                       bytes.size);
            }
            HeldFile file = {0};
            require(held_create(&file, path, bytes.at, bytes.size).kind == ERROR_NONE, "write");
            held_close(&file);
            bytes_free(&bytes);
        }
        recorded_free(&recorded);
    }
    sync();
}

static void evict(void *context, const char *path)
{
    (void)context;
    int descriptor = open(path, O_RDONLY);
    posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED);
    close(descriptor);
}

static void measure_tables(const SaveFolders *folders, bool cached, size_t runs, const char *what)
{
    int64_t times[5];
    for (size_t run = 0; run < runs; run++) {
        if (!cached) storage_list(folders->finished, evict, NULL);
        int64_t start = clock_micros();
        Scores scores;
        ScoresReader *reader = scores_begin(&scores, folders);
        while (scores_read_next(reader)) continue;
        scores_end(reader);
        times[run] = clock_micros() - start;
        require(scores.count == TABLES && scores.games.count == GAMES, "read every game");
        scores_free(&scores);
    }
    report(what, times, runs);
}

int main(int argc, char **argv)
{
    if (argc != 2 || access(argv[1], F_OK) == 0) {
        fputs("usage: replay-bench NEW_FOLDER\n", stderr);
        return 2;
    }
    SaveFolders folders;
    save_folders_init(&folders, argv[1], argv[1]);
    measure_long_game();
    measure_frames(argv[1]);
    measure_start(argv[1], "start with no finished game");
    fill(&folders);
    measure_start(argv[1], "start with 10,000");
    measure_tables(&folders, true, 1, "first check of 10,000 games");
    measure_tables(&folders, true, 5, "their tables, from the page cache");
    measure_tables(&folders, false, 5, "their tables, from the disk");
    return 0;
}
