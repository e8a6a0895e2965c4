/* What each player has earned: their Journey, their Dailies and the puzzles that they have solved.
 * Their stored games decide it, and store/progress/notes.h makes it last. */
#pragma once

#include "store/files/journal.h"
#include "store/progress/daily_record.h"
#include "store/progress/journey_progress.h"
#include "store/progress/puzzle_progress.h"
#include "store/scores/scores.h"

/* One player's. It only grows. */
typedef struct {
    char player[PLAYER_NAME_SIZE];
    Journey journey;
    DailyRecord daily;
    SolvedPuzzle *puzzles; /* a growable array */
    bool shares;           /* they were a player in 2.0.0, when all shared their progress */

    bool notes_read;
    int scores_added;      /* the book's `readings` when the scores were last added, or 0 */
    Setup *dailies;        /* begun before any scores were added, so each may be the try */
    ProgressNote *unsaved; /* both are growable arrays */
} Progress;

/* Whether that player played the stored game, in its first well. */
bool progress_owns(const Progress *progress, const Setup *game);

/* The store calls the rest. */

/* The progress of every player who has been asked about. It starts as {0}, except `journals`. */
typedef struct {
    Journals *journals;
    Rename *renames;      /* as of the last progress_refresh */
    Progress **players;   /* both are growable arrays */
    const Scores *scores; /* NULL unless they are up to date */
    int readings;         /* of the scores, so far */
} ProgressBook;

/* These last until the next progress_refresh. */
Progress *progress_of_player(ProgressBook *book, const char *player);
Progress *progress_of_game(ProgressBook *book, const Setup *game);

/* Rereads the notes, to include another running copy's. Returns whether any player has
 * been renamed since the last time. */
bool progress_refresh(ProgressBook *book);

/* Adds the games of freshly read scores, which must last until the next call. Accepts NULL. */
void progress_use_scores(ProgressBook *book, const Scores *scores);

/* Call these when a Daily is first saved, when any game ends, and when a stage is skipped. They
 * write their notes at once. */
void progress_begin_daily(ProgressBook *book, const Setup *setup);
void progress_end_game(ProgressBook *book, const Replay *replay);
void progress_skip_stage(ProgressBook *book, const Setup *game);

/* Saves notes that were rebuilt from the scores, at most `most` for each player. */
void progress_save(ProgressBook *book, int most);

void progress_free(ProgressBook *book);
