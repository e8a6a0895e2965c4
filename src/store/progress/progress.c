#include "store/progress/progress.h"

#include "base/memory.h"
#include "base/words.h"
#include "match/game_type.h"

#include <limits.h>

/* Up to 2.0.0 a game with no table had neither a name nor a start, whoever played it. */
bool progress_owns(const Progress *progress, const Setup *game)
{
    return summary_is_owned_by(game, progress->player) ||
           (progress->shares && game->ranking == RANK_NOT && !game->started_ms);
}

static void read_note(void *context, const char *name)
{
    Progress *progress = context;
    journey_read_note(&progress->journey, name);
    daily_record_read_note(&progress->daily, name);
    puzzle_progress_read_note(&progress->puzzles, name);
}

static void add_win(Progress *progress, const StoredGame *game)
{
    journey_add_win(&progress->journey, game, &progress->unsaved);
    journey_add_lessons(&progress->journey, game, &progress->unsaved);
    puzzle_progress_add(&progress->puzzles, game, &progress->unsaved);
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
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (summary_is_owner(&setup, seat))
            return progress_of_player(book, summary_name(&setup, seat));
    return progress_of_player(book, "");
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
    if (mode_type(&game.setup)->has_medals) game.verdict = ranking_judge(replay);
    Setup named = game.setup;
    renames_apply(book->renames, &named);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!summary_is_owner(&named, seat)) continue;
        Progress *progress = progress_of_player(book, summary_name(&named, seat));
        add_win(progress, &game);
        journey_add_loss(&progress->journey, &game);
        save_notes(book, progress, MOST_NOTES_OF_A_GAME);
    }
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
