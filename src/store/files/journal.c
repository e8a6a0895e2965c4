#include "store/files/journal.h"

#include "base/memory.h"
#include "platform/os/clock.h"
#include "platform/os/jobs.h"

#include <stdio.h>
#include <string.h>

enum { RETRY_MICROS = 1000000, RESERVED_BYTES = 1 << 20 };

struct Journal {
    Journal *next;
    bool is_output, closed, resumable, has_failed;
    int64_t retry_at;
    Job folder_job; /* reads only `new_path`, so writing need not wait for it */
    char new_path[PATH_SIZE];
    char path_before_flush[PATH_SIZE];

    /* All of the rest belongs to `flush_job` while that is busy. */
    Job flush_job;
    HeldFile file;
    Bytes content;
    size_t drafted;         /* bytes at the end of the content that the next write replaces */
    size_t written;         /* bytes already in the file; 0 makes the next write replace it */
    bool changed, to_flush; /* what is still to be done */
    char folder[PATH_SIZE]; /* where the flush moves the file, or empty */
    Error result;
    bool reported;
};

static Journal *add(Journals *journals, const char *path)
{
    Journal *journal = NEW(Journal);
    snprintf(journal->new_path, PATH_SIZE, "%s", path);
    bytes_reserve(&journal->content, RESERVED_BYTES); /* so that a frame allocates nothing */
    journal->next = journals->first;
    return journals->first = journal;
}

static void make_folders(void *journal)
{
    storage_make_folders(((const Journal *)journal)->new_path);
}

static bool is_taken(const Journals *journals, const char *path)
{
    for (const Journal *each = journals->first; each; each = each->next)
        if (strcmp(journal_path(each), path) == 0) return true;
    return storage_changed_ms(path) != 0;
}

/* A game is found by its path even before it has a file, so no two may share one. */
Journal *journal_create(Journals *journals, const char *path)
{
    char name[PATH_SIZE];
    int number = 1;
    while (*path && storage_numbered(name, path, number) && is_taken(journals, name)) number++;
    Journal *journal = add(journals, number > 1 ? name : path);
    job_start(&journal->folder_job, make_folders, journal);
    return journal;
}

Journal *journal_adopt(Journals *journals, HeldFile *file, size_t kept)
{
    Journal *journal = add(journals, file->path);
    journal->file = *file;
    journal->written = kept;
    return journal;
}

Journal *journal_open_output(Journals *journals, const char *path, Error *result)
{
    HeldFile file = {0};
    *result = held_open_output(&file, path);
    Journal *journal = !result->kind ? journal_adopt(journals, &file, 0) : NULL;
    if (journal) journal->is_output = true;
    return journal;
}

static Error write_content(Journal *journal, const char *new_path)
{
    const Bytes *content = &journal->content;
    HeldFile *file = &journal->file;
    if (!*new_path) return (Error){ERROR_FAILED, "neither XDG_DATA_HOME nor HOME is set"};

    /* If the file is read-only or has been removed, continue in a new one. */
    if (file->open && (file->writable.kind || !held_has_name(file))) held_close(file);
    Error result = SUCCESS;
    if (!file->open)
        result = held_create(file, new_path, content->at, content->size);
    else if (journal->changed && journal->written == 0)
        result = held_replace(file, content->at, content->size);
    else if (journal->changed)
        result = held_write(file, journal->written, content->at + journal->written,
                            content->size - journal->written);
    journal->changed = result.kind;
    if (!journal->changed) journal->written = content->size;
    return result;
}

static void flush(void *context)
{
    Journal *journal = context;
    char moved[PATH_SIZE];
    bool moves = paths_join(moved, journal->folder, paths_name(journal_path(journal)));
    Error result = write_content(journal, journal->new_path);
    if (moves && !journal->file.open) result = write_content(journal, moved);
    if (!result.kind) result = held_flush(&journal->file);
    if (!result.kind && moves && !storage_same(journal->file.path, moved)) {
        result = held_move(&journal->file, journal->folder);
        if (!result.kind) result = held_flush(&journal->file);
    }
    journal->to_flush = result.kind;
    journal->result = result;
}

static void try_to_save(Journal *journal)
{
    journal->retry_at = clock_micros() + RETRY_MICROS;
    journal->reported = false;
    if (journal->to_flush) {
        snprintf(journal->path_before_flush, PATH_SIZE, "%s", journal_path(journal));
        job_start(&journal->flush_job, flush, journal);
    } else {
        journal->result = write_content(journal, journal->new_path);
    }
}

static void take_content(Journal *journal, const uint8_t *bytes, size_t size, size_t from)
{
    journal->content.size = from;
    bytes_put(&journal->content, bytes + from, size - from);
    if (size == journal->written && from == 0 && size > 0) return; /* an adopted file has it all */
    journal->changed = true;
    journal->to_flush = false;
    try_to_save(journal);
}

static void cut_content(Journal *journal, size_t kept)
{
    journal->content.size = kept;
    journal->drafted = 0;
    if (journal->written > kept) journal->written = kept;
}

void journal_append_draft(Journal *journal, const uint8_t *bytes, size_t firm, size_t size)
{
    if (!journal) return;
    job_wait(&journal->flush_job);
    size_t kept = journal->content.size - journal->drafted;
    if (size <= kept) return;
    if (journal->drafted) cut_content(journal, kept);
    journal->drafted = size - firm;
    take_content(journal, bytes, size, kept);
}

void journal_append(Journal *journal, const uint8_t *bytes, size_t size)
{
    journal_append_draft(journal, bytes, size, size);
}

void journal_replace(Journal *journal, const void *bytes, size_t size)
{
    if (!journal) return;
    job_wait(&journal->flush_job);
    journal->written = 0;
    take_content(journal, bytes, size, 0);
}

void journal_flush(Journal *journal, const char *folder)
{
    if (!journal) return;
    job_wait(&journal->flush_job);
    snprintf(journal->folder, PATH_SIZE, "%s", folder ? folder : "");
    journal->to_flush = true;
    try_to_save(journal);
}

void journal_close(Journal *journal, bool resumable)
{
    if (!journal) return;
    journal->closed = true;
    journal->resumable = resumable && journal->content.size > 0;
}

void journal_save_file(Journals *journals, const char *path, const void *bytes, size_t size)
{
    if (*path && is_taken(journals, path)) return;
    Journal *journal = journal_create(journals, path);
    journal_replace(journal, bytes, size);
    journal_flush(journal, NULL);
    journal_close(journal, false);
}

void journal_reopen(Journal *journal, size_t kept)
{
    job_wait(&journal->flush_job);
    journal->closed = journal->resumable = journal->to_flush = false;
    cut_content(journal, kept);
}

SaveState journal_state(const Journal *journal)
{
    if (!journal) return SAVE_NOTHING;
    if (job_busy(&journal->flush_job)) return SAVE_PENDING;
    if (journal->result.kind) return SAVE_FAILED;
    return journal->written || journal->content.size ? SAVE_DONE : SAVE_NOTHING;
}

const char *journal_path(const Journal *journal)
{
    if (job_busy(&journal->flush_job)) return journal->path_before_flush;
    return journal->file.open ? journal->file.path : journal->new_path;
}

const Bytes *journal_content(const Journal *journal)
{
    return &journal->content;
}

static void report(Journals *journals, Journal *journal)
{
    if (journal->reported) return;
    journal->reported = journal->has_failed = true;
    const char *cause = journal->result.cause;
    if (journal->is_output)
        messages_add(&journals->messages, "Cannot record to %s: %s.", journal->new_path, cause);
    else if (*journals->data_folder)
        messages_add(&journals->messages,
                     "Cannot save games in %s: %s. You can play on, and it will keep trying.",
                     journals->data_folder, cause);
    else
        messages_add(&journals->messages, "Cannot save games: %s. You can play on.", cause);
}

static void remove_journal(Journal **link)
{
    Journal *journal = *link;
    *link = journal->next;
    job_wait(&journal->folder_job);
    job_wait(&journal->flush_job);
    held_close(&journal->file);
    bytes_free(&journal->content);
    free(journal);
}

void journals_collect(Journals *journals)
{
    for (Journal **link = &journals->first; *link;) {
        Journal *journal = *link;
        SaveState state = journal_state(journal);
        if (state == SAVE_FAILED) report(journals, journal);
        bool saved = state == SAVE_DONE || state == SAVE_NOTHING;
        journals->late_saves |= saved && journal->has_failed;
        journal->has_failed &= !saved;
        if (journal->closed && saved && !job_busy(&journal->folder_job))
            remove_journal(link);
        else
            link = &journal->next;
    }
}

void journals_update(Journals *journals)
{
    journals_collect(journals);
    for (Journal *each = journals->first; each; each = each->next)
        if (journal_state(each) == SAVE_FAILED && clock_micros() >= each->retry_at)
            try_to_save(each);
}

bool journals_busy(const Journals *journals)
{
    for (const Journal *each = journals->first; each; each = each->next)
        if (job_busy(&each->flush_job)) return true;
    return false;
}

void journals_wait(Journals *journals)
{
    for (Journal *each = journals->first; each; each = each->next) {
        job_wait(&each->folder_job);
        job_wait(&each->flush_job);
        if (journal_state(each) == SAVE_FAILED) try_to_save(each);
        job_wait(&each->flush_job);
    }
    journals_collect(journals);
}

bool journals_failed(const Journals *journals)
{
    for (const Journal *each = journals->first; each; each = each->next)
        if (!each->is_output && journal_state(each) == SAVE_FAILED) return true;
    return false;
}

Journal *journals_next_resumable(const Journals *journals, const Journal *previous)
{
    Journal *each = previous ? previous->next : journals->first;
    while (each && !each->resumable) each = each->next;
    return each;
}

Journal *journals_find_resumable(const Journals *journals, const char *path)
{
    Journal *each = journals_next_resumable(journals, NULL);
    while (each && strcmp(journal_path(each), path) != 0)
        each = journals_next_resumable(journals, each);
    return each;
}

void journals_free(Journals *journals)
{
    while (journals->first) remove_journal(&journals->first);
    messages_free(&journals->messages);
}
