/* Follows a Match into a file. A thread of its own does the writing, so a slow disk never holds
 * up a frame. After a failure it keeps everything, and tries again at the next lock.
 *
 * The store uses journals for every game. For `--record` alone:
 *
 *     Journal *journal = NULL;
 *     FileResult result = journal_record(&journal, path);
 *     journal_sync(journal, &match);          after each command or frame
 *     result = journal_close(journal, &match);
 *
 * Every function takes a NULL journal, and does nothing. */
#ifndef WELLFALL_STORE_JOURNAL_H
#define WELLFALL_STORE_JOURNAL_H

#include "match/match.h"
#include "platform/files_held.h"

typedef struct Journal Journal;

typedef struct {
    HeldFile file;               /* the journal takes it over; if it is not open, `path` is made */
    size_t kept;                 /* so much of the recording is in the file already */
    char path[PATH_SIZE];        /* nothing is made until there is something to write */
    const char *finished_folder; /* if any, where it moves once the game has an ending */
} JournalPlan;

FileResult journal_start(Journal **journal, JournalPlan *plan);

/* A journal that will replace that file. Fails at once if it cannot be opened. */
FileResult journal_record(Journal **journal, const char *path);

/* Hands over what the match has committed since the last call: usually nothing, which costs
 * nothing. Otherwise it gives the writer 2 ms at most, so that a lock is as a rule in the file
 * before it is on the screen. */
void journal_sync(Journal *journal, const Match *match);

/* Hands over the rest and the result, without waiting. The journal then takes no more. With a
 * NULL match it is left as it is. */
void journal_seal(Journal *journal, Match *match);

/* Whether the writer has yet to deal with something that was handed over. */
bool journal_busy(Journal *journal);

/* How the latest write went. */
FileResult journal_result(Journal *journal);

/* Seals, unless `match` is NULL, then waits for the writer and frees the journal. */
FileResult journal_close(Journal *journal, Match *match);

/* Waits until it is not busy. Once it is sealed, the result is the path that the file ended under.
 */
const char *journal_wait(Journal *journal);

#endif
