#include "store/progress/progress.h"

#include "base/memory.h"
#include "base/words.h"
#include "well/puzzle/puzzle.h"

#include <inttypes.h>
#include <limits.h>

/* A puzzle's note is its fingerprint, a dot and one of these. */
static const char *const PUZZLE_WORDS[] = {"", "hinted", "solved"};

PuzzleProgress progress_of_puzzle(const Progress *progress, uint64_t fingerprint)
{
    PuzzleProgress best = PUZZLE_UNSOLVED;
    for (int i = 0; i < LENGTH_OF(progress->puzzles); i++)
        if (progress->puzzles[i].fingerprint == fingerprint) best = progress->puzzles[i].progress;
    return best;
}

/* Returns whether it is better than what was known. */
static bool add_puzzle(Progress *progress, SolvedPuzzle solved)
{
    bool better = solved.progress > progress_of_puzzle(progress, solved.fingerprint);
    if (better) arrput(progress->puzzles, solved);
    return better;
}

/* Up to 2.0.0 a game with no table had neither a name nor a start, whoever played it. */
bool progress_owns(const Progress *progress, const Setup *game)
{
    return words_equal(game->player, progress->player) ||
           (progress->shares && game->ranking == RANK_NOT && !game->started_ms);
}

static void read_note(void *context, const char *name)
{
    Progress *progress = context;
    journey_read_note(&progress->journey, name);
    daily_record_read_note(&progress->daily, name);
    char *end = NULL;
    uint64_t fingerprint = strtoull(name, &end, 16);
    int word = *end == '.' ? words_find(end + 1, PUZZLE_WORDS, COUNT_OF(PUZZLE_WORDS)) : -1;
    if (word > 0) add_puzzle(progress, (SolvedPuzzle){fingerprint, (PuzzleProgress)word});
}

static void add_win(Progress *progress, const StoredGame *game)
{
    journey_add_win(&progress->journey, game, &progress->unsaved);
    journey_add_lessons(&progress->journey, game, &progress->unsaved);
    int flags = game->result.flags;
    if (!rules_are_puzzle(&game->setup.rules) || game->result.ending != ENDING_GOAL ||
        flags & FLAG_BOT)
        return;
    SolvedPuzzle solved = {puzzle_fingerprint(&game->setup.rules),
                           flags & (FLAG_ASSISTED | FLAG_UNRANKED) ? PUZZLE_HINTED : PUZZLE_SOLVED};
    if (add_puzzle(progress, solved))
        arrput(progress->unsaved,
               note_named("%016" PRIx64 ".%s", solved.fingerprint, PUZZLE_WORDS[solved.progress]));
}

/* Until the stored games have been seen, one of them may be the day's try. */
static void add_begun_dailies(Progress *progress)
{
    if (!progress->scores_added) return;
    for (int i = 0; i < LENGTH_OF(progress->dailies); i++) {
        StoredGame game = {.setup = progress->dailies[i], .verdict.standing = STANDING_NOT_ENDED};
        daily_record_add(&progress->daily, &game, &progress->unsaved);
    }
    arrfree(progress->dailies);
}

static void add_scores(Progress *progress, const Scores *scores)
{
    Journey in_scores = {0};
    for (int i = 0; i < scores->games.count; i++) {
        const StoredGame *game = &scores->games.at[i];
        if (!progress_owns(progress, &game->setup)) continue;
        add_win(progress, game);
        journey_add_loss(&in_scores, game);
    }
    for (int i = 0; i < STAGE_COUNT; i++)
        progress->journey.stages[i].losses =
            int_max(progress->journey.stages[i].losses, in_scores.stages[i].losses);
    for (int i = 0; i < scores->dailies.count; i++)
        if (progress_owns(progress, &scores->dailies.at[i].setup))
            daily_record_add(&progress->daily, &scores->dailies.at[i], &progress->unsaved);
}

static void bring_up_to_date(ProgressBook *book, Progress *progress)
{
    if (!progress->notes_read)
        progress->shares = notes_read(book->journals->data_folder, book->renames, progress->player,
                                      read_note, progress);
    progress->notes_read = true;
    if (!book->scores || progress->scores_added == book->readings) return;
    add_scores(progress, book->scores);
    progress->scores_added = book->readings;
    add_begun_dailies(progress);
}

Progress *progress_of_player(ProgressBook *book, const char *player)
{
    int index = 0;
    while (index < LENGTH_OF(book->players) && !words_equal(book->players[index]->player, player))
        index++;
    if (index == LENGTH_OF(book->players)) {
        arrput(book->players, NEW(Progress));
        snprintf(book->players[index]->player, PLAYER_NAME_SIZE, "%s", player);
    }
    bring_up_to_date(book, book->players[index]);
    return book->players[index];
}

/* The newest go first, so that a game's own notes never wait behind rebuilt ones. */
static void save_notes(ProgressBook *book, Progress *progress, int most)
{
    for (; most > 0 && LENGTH_OF(progress->unsaved) > 0; most--) {
        char folder[PATH_SIZE];
        char path[PATH_SIZE];
        ProgressNote note = arrpop(progress->unsaved);
        notes_folder(folder, book->journals->data_folder, book->renames, progress->player);
        paths_join(path, folder, note.name);
        journal_save_file(book->journals, path, "", 0);
    }
}

void progress_save(ProgressBook *book, int most)
{
    for (int i = 0; i < LENGTH_OF(book->players); i++) save_notes(book, book->players[i], most);
}

bool progress_refresh(ProgressBook *book)
{
    Rename *renames = renames_read(book->journals->data_folder);
    bool renamed = LENGTH_OF(renames) != LENGTH_OF(book->renames);
    if (renamed) {
        progress_save(book, INT_MAX);
        if (book->players) journals_wait(book->journals); /* what is forgotten must be read back */
        progress_free(book);
    }
    arrfree(book->renames);
    book->renames = renames;
    for (int i = 0; i < LENGTH_OF(book->players); i++) book->players[i]->notes_read = false;
    return renamed;
}

void progress_use_scores(ProgressBook *book, const Scores *scores)
{
    if (scores == book->scores) return;
    book->scores = scores;
    if (!scores) return;
    book->readings++;
    for (int i = 0; i < LENGTH_OF(book->players); i++) {
        book->players[i]->notes_read = false;
        bring_up_to_date(book, book->players[i]);
    }
}

Progress *progress_of_game(ProgressBook *book, const Setup *game)
{
    Setup setup = *game;
    renames_apply(book->renames, &setup);
    return progress_of_player(book, setup.player);
}

enum { MOST_NOTES_OF_A_GAME = 2 };

void progress_begin_daily(ProgressBook *book, const Setup *setup)
{
    Progress *progress = progress_of_game(book, setup);
    arrput(progress->dailies, *setup);
    add_begun_dailies(progress);
    save_notes(book, progress, MOST_NOTES_OF_A_GAME);
}

void progress_end_game(ProgressBook *book, const Replay *replay)
{
    StoredGame game = {.setup = replay->setup, .result = replay->result};
    if (game.setup.stage.number) game.verdict = ranking_judge(replay);
    Progress *progress = progress_of_game(book, &game.setup);
    add_win(progress, &game);
    journey_add_loss(&progress->journey, &game);
    save_notes(book, progress, MOST_NOTES_OF_A_GAME);
}

void progress_skip_stage(ProgressBook *book, const Setup *game)
{
    Progress *progress = progress_of_game(book, game);
    journey_skip(&progress->journey, game->stage.number, &progress->unsaved);
    save_notes(book, progress, 1);
}

void progress_free(ProgressBook *book)
{
    for (int i = 0; i < LENGTH_OF(book->players); i++) {
        Progress *progress = book->players[i];
        arrfree(progress->daily.days);
        arrfree(progress->puzzles);
        arrfree(progress->dailies);
        arrfree(progress->unsaved);
        free(progress);
    }
    arrfree(book->players);
    arrfree(book->renames);
    book->scores = NULL;
}
