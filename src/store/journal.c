#include "store/journal.h"

#include "platform/clock.h"
#include "platform/thread.h"
#include "store/library.h"

#include <stdlib.h>
#include <string.h>

enum { PATIENCE_MICROS = 2000, RESERVED_BYTES = 1 << 20 };

#define NO_MEMORY ((FileResult){FILE_FAILED, "there is not enough memory"})

struct Journal {
    Thread *thread;
    size_t sent; /* the owner's alone */

    /* The writer's alone. It has the whole game, in case the file has to be made afresh. */
    JournalPlan plan;
    Bytes whole;

    /* Shared, under the thread's lock. Only the owner sets `closing` and `finished`. */
    Bytes inbox;
    bool closing, finished, busy;
    FileResult result;
};

static FileResult write_news(Journal *journal)
{
    JournalPlan *plan = &journal->plan;
    const Bytes *whole = &journal->whole;
    if (whole->failed) return NO_MEMORY;
    if (whole->size <= plan->kept) return (FileResult){FILE_OK, ""};
    FileResult result =
        plan->file.open
            ? held_write(&plan->file, plan->kept, whole->at + plan->kept, whole->size - plan->kept)
            : held_create(&plan->file, plan->path, whole->at, whole->size);
    if (result.status == FILE_OK) plan->kept = whole->size;
    return result;
}

static FileResult file_as_finished(Journal *journal, FileResult written)
{
    JournalPlan *plan = &journal->plan;
    FileResult result = written;
    if (result.status == FILE_OK) result = held_flush(&plan->file);
    if (result.status == FILE_OK) result = held_move(&plan->file, plan->finished_folder);
    if (result.status == FILE_OK) return held_flush(&plan->file);
    if (journal->whole.failed || (plan->file.open && result.status != FILE_MISSING)) return result;

    /* The file could never be made, or someone has removed it. */
    char path[PATH_SIZE];
    paths_join(path, plan->finished_folder, paths_name(plan->path));
    held_close(&plan->file);
    return files_create(path, journal->whole.at, journal->whole.size, plan->path);
}

static FileResult finish(Journal *journal, FileResult written)
{
    JournalPlan *plan = &journal->plan;
    FileResult result = written;
    if (plan->finished_folder && journal->finished) result = file_as_finished(journal, written);
    if (!plan->finished_folder && written.status == FILE_OK) result = held_flush(&plan->file);
    if (plan->file.open) memcpy(plan->path, plan->file.path, PATH_SIZE);
    held_close(&plan->file);
    return result;
}

/* Pieces are written but not flushed: that outlasts any end of the process, and the next piece
 * never has to queue behind the disk. */
static void run_writer(Thread *thread, void *context)
{
    Journal *journal = context;
    if (!journal->plan.file.open) files_make_folders(journal->plan.path); /* slow, so do it now */
    bytes_reserve(&journal->whole, RESERVED_BYTES);
    thread_lock(thread);
    for (bool last = false; !last;) {
        while (!journal->busy) thread_wait(thread);
        bytes_put(&journal->whole, journal->inbox.at, journal->inbox.size);
        journal->whole.failed |= journal->inbox.failed;
        journal->inbox.size = 0;
        last = journal->closing;

        thread_unlock(thread);
        FileResult result = write_news(journal);
        if (last) result = finish(journal, result);
        thread_lock(thread);

        journal->result = result;
        journal->busy = journal->inbox.size > 0 || journal->closing != last;
        thread_wake(thread);
    }
    thread_unlock(thread);
}

FileResult journal_start(Journal **journal, JournalPlan *plan)
{
    Journal *made = calloc(1, sizeof *made);
    if (made && bytes_reserve(&made->inbox, RESERVED_BYTES)) {
        made->plan = *plan;
        made->thread = thread_start(run_writer, made);
    }
    *journal = made && made->thread ? made : NULL;
    if (*journal) return (FileResult){FILE_OK, ""};
    if (made) bytes_free(&made->inbox);
    free(made);
    held_close(&plan->file);
    return NO_MEMORY;
}

FileResult journal_record(Journal **journal, const char *path)
{
    *journal = NULL;
    JournalPlan plan = {0};
    FileResult result = held_open_output(&plan.file, path);
    return result.status == FILE_OK ? journal_start(journal, &plan) : result;
}

/* With the lock held. */
static void hand_over(Journal *journal, const Bytes *file, size_t end)
{
    if (end > journal->sent)
        bytes_put(&journal->inbox, file->at + journal->sent, end - journal->sent);
    journal->inbox.failed |= file->failed;
    journal->sent = end;
    journal->busy = true;
    thread_wake(journal->thread);
}

void journal_sync(Journal *journal, const Match *match)
{
    if (!journal || journal->closing || match->recording.committed == journal->sent) return;
    thread_lock(journal->thread);
    bool stalled = journal->busy;
    hand_over(journal, &match->recording.bytes, match->recording.committed);
    int64_t deadline = clock_micros() + PATIENCE_MICROS;
    while (!stalled && journal->busy && thread_wait_until(journal->thread, deadline)) {
    }
    thread_unlock(journal->thread);
}

void journal_seal(Journal *journal, Match *match)
{
    if (!journal || journal->closing) return;
    Bytes file = match ? match_replay(match, library_now_ms()) : (Bytes){0};
    thread_lock(journal->thread);
    journal->closing = true;
    journal->finished = match && match_ended(match);
    hand_over(journal, &file, file.size);
    thread_unlock(journal->thread);
    bytes_free(&file);
}

bool journal_busy(Journal *journal)
{
    if (!journal) return false;
    thread_lock(journal->thread);
    bool busy = journal->busy;
    thread_unlock(journal->thread);
    return busy;
}

FileResult journal_result(Journal *journal)
{
    if (!journal) return (FileResult){FILE_OK, ""};
    thread_lock(journal->thread);
    FileResult result = journal->result;
    thread_unlock(journal->thread);
    return result;
}

const char *journal_wait(Journal *journal)
{
    if (!journal) return "";
    thread_lock(journal->thread);
    while (journal->busy) thread_wait(journal->thread);
    thread_unlock(journal->thread);
    return journal->plan.path;
}

FileResult journal_close(Journal *journal, Match *match)
{
    if (!journal) return (FileResult){FILE_OK, ""};
    journal_seal(journal, match);
    thread_join(journal->thread);
    FileResult result = journal->result;
    bytes_free(&journal->inbox);
    bytes_free(&journal->whole);
    free(journal);
    return result;
}
