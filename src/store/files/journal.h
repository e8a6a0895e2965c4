/* A Journal saves bytes to one file, and retries until it succeeds.
 *
 * It writes on the caller's thread, which takes microseconds, so a crash cannot lose what the
 * player has seen. Flushing waits for the disk, so a job does that. After a failure the journal
 * keeps its bytes, and journals_update retries every second. */
#pragma once

#include "base/bytes.h"
#include "base/messages.h"
#include "platform/os/storage.h"

typedef struct Journal Journal;

/* Owns every journal that is open, or still has something to save. It starts as {0}. */
typedef struct {
    Journal *first;
    char data_folder[PATH_SIZE]; /* named in error messages */
    bool late_saves;             /* set when a retry succeeds; anyone may clear it */
    Messages messages;           /* each cause of failure, once */
} Journals;

/* The functions that take a Journal also take NULL, and then do nothing. */

/* A new file, under the first free name like `path`. Nothing is made until there is something to
 * write. */
Journal *journal_create(Journals *journals, const char *path);

/* Saves a whole file in one go, unless there is one at that path. */
void journal_save_file(Journals *journals, const char *path, const void *bytes, size_t size);

/* Takes over a file that is open. Its first `kept` bytes stay if the journal is appended to. */
Journal *journal_adopt(Journals *journals, HeldFile *file, size_t kept);

/* A file that the player named, which is replaced at the first write. Returns NULL, with the reason
 * in `result`, if it cannot be opened. */
Journal *journal_open_output(Journals *journals, const char *path, Error *result);

/* `bytes` is the whole content, and begins with all that was given before. */
void journal_append(Journal *journal, const uint8_t *bytes, size_t size);
void journal_replace(Journal *journal, const void *bytes, size_t size);

/* As journal_append, but the next write replaces whatever comes after the first `firm` bytes. */
void journal_append_draft(Journal *journal, const uint8_t *bytes, size_t firm, size_t size);

/* Has a job flush the file to the disk, and move it into `folder` unless that is NULL. */
void journal_flush(Journal *journal, const char *folder);

/* Releases the journal. It is freed, and its file unlocked, once everything is saved. Until then a
 * `resumable` one can be found and reopened. */
void journal_close(Journal *journal, bool resumable);

typedef enum { SAVE_NOTHING, SAVE_PENDING, SAVE_DONE, SAVE_FAILED } SaveState;

SaveState journal_state(const Journal *journal);

/* Where the file is, or will be created. After a move, it changes once the flush is done. */
const char *journal_path(const Journal *journal);
const Bytes *journal_content(const Journal *journal);

/* Reports failures, and frees the journals that are closed and saved. It never waits. */
void journals_collect(Journals *journals);

/* Collects, and starts the retries that are due. Call it every frame. */
void journals_update(Journals *journals);

/* Whether any is SAVE_PENDING. */
bool journals_busy(const Journals *journals);

/* Retries everything unsaved once more, and waits for the outcome. */
void journals_wait(Journals *journals);

/* After journals_wait: whether anything but an output could not be saved. */
bool journals_failed(const Journals *journals);

/* The next closed, resumable journal after `previous`, or from NULL the first. Its game is not
 * safely on the disk yet, and its file is still locked. */
Journal *journals_next_resumable(const Journals *journals, const Journal *previous);

/* The resumable journal with this path, or NULL. */
Journal *journals_find_resumable(const Journals *journals, const char *path);

/* Takes back a closed journal, to go on from the first `kept` bytes of its content. */
void journal_reopen(Journal *journal, size_t kept);

void journals_free(Journals *journals);
