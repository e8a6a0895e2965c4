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
    int scores_added;      /* the number of the last reading that was added, or 0 */
    Setup *dailies;        /* begun before any was, so that it is not yet known which is the try */
    ProgressNote *unsaved; /* both are growable arrays */
} Progress;

/* Whether that player played the stored game, in its first well. */
bool progress_owns(const Progress *progress, const Setup *game);

/* The store calls the rest. */

/* The progress of every player who has been asked about. It starts as {0} but for `journals`. */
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

/* Has the notes read again, to include another running copy's. Returns whether any player has
 * been renamed since the last time. */
bool progress_refresh(ProgressBook *book);

/* Adds the games of a new reading. They must last until it is called again, which may be with NULL.
 */
void progress_use_scores(ProgressBook *book, const Scores *scores);

/* For a Daily as it is first saved, and for any game as it ends. These three note what they add at
 * once. */
void progress_begin_daily(ProgressBook *book, const Setup *setup);
void progress_end_game(ProgressBook *book, const Replay *replay);
void progress_skip_stage(ProgressBook *book, const Setup *game);

/* Saves up to so many of each player's notes that were rebuilt from the scores. */
void progress_save(ProgressBook *book, int most);

void progress_free(ProgressBook *book);
