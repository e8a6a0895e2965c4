/* The storage calls that use locks: held files, and storage_edit_text. */
#include "platform/os/clock.h"
#include "platform/os/storage_posix.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TIMEOUT_MICROS = 2000000, LOCK_RETRY_NANOS = 1000000 };

/* The previous holder may have moved the file between our open and our lock. */
static bool still_there(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* Uses flock, because a POSIX lock is lost when the process closes any descriptor of the file. On a
 * file system with no locks, the game goes on without them. */
static Error hold(HeldFile *file, const char *path, int descriptor)
{
    bool locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    if (!locked || !still_there(descriptor, path)) {
        close(descriptor);
        return (Error){ERROR_TAKEN, "another running copy is using it"};
    }
    *file = (HeldFile){.open = true, .descriptor = descriptor};
    snprintf(file->path, PATH_SIZE, "%s", path);
    return SUCCESS;
}

Error held_open(HeldFile *file, const char *path)
{
    int descriptor = -1;
    Error writable = posix_open_regular(path, O_RDWR, &descriptor);
    Error result = writable;
    if (result.kind == ERROR_FAILED) result = posix_open_regular(path, O_RDONLY, &descriptor);
    if (!result.kind) result = hold(file, path, descriptor);
    if (!result.kind) file->writable = writable;
    return result;
}

Error held_open_output(HeldFile *file, const char *path)
{
    int descriptor = -1;
    Error result = posix_open_regular(path, O_WRONLY | O_CREAT, &descriptor);
    return !result.kind ? hold(file, path, descriptor) : result;
}

static int rename_to_free_name(const char *from, const char *path, char moved[PATH_SIZE])
{
    struct stat status;
    for (int number = 1; posix_numbered(moved, path, number); number++)
        if (lstat(moved, &status) != 0) return rename(from, moved) == 0 ? 0 : errno;
    return ENAMETOOLONG;
}

/* Returns a value of errno. */
static int rename_held(HeldFile *file, const char *path)
{
    /* With the folder locked, no other copy can take the name between our check and our rename. */
    int folder = posix_open_parent(path);
    if (folder < 0) return errno;
    flock(folder, LOCK_EX);
    char moved[PATH_SIZE];
    int error = rename_to_free_name(file->path, path, moved);
    close(folder);
    if (!error) snprintf(file->path, PATH_SIZE, "%s", moved);
    return error;
}

static void discard(HeldFile *file)
{
    unlink(file->path);
    held_close(file);
}

/* Writes the bytes to a new hidden file beside `path`, and holds it. */
static Error write_draft(HeldFile *draft, const char *path, const void *bytes, size_t size)
{
    char hidden[PATH_SIZE + 1];
    char made[PATH_SIZE];
    const char *name = paths_name(path);
    snprintf(hidden, sizeof hidden, "%.*s.%s", (int)(name - path), path, name);
    int descriptor = -1;
    Error result = posix_open_new(hidden, made, &descriptor);
    if (!result.kind) result = hold(draft, made, descriptor);
    if (!result.kind) result = held_write(draft, 0, bytes, size);
    if (result.kind && draft->open) discard(draft);
    return result;
}

Error held_create(HeldFile *file, const char *path, const void *bytes, size_t size)
{
    Error result = write_draft(file, path, bytes, size);
    if (result.kind) return result;
    int error = rename_held(file, path);
    if (error) discard(file);
    return posix_error(error);
}

Error held_read(const HeldFile *file, size_t limit, FileData *data)
{
    return posix_read_open(file->descriptor, limit, data);
}

static int cut(int descriptor, off_t size)
{
    if (lseek(descriptor, 0, SEEK_END) == size) return 0;
    return ftruncate(descriptor, size) == 0 && lseek(descriptor, size, SEEK_SET) == size ? 0
                                                                                         : errno;
}

Error held_write(const HeldFile *file, size_t offset, const void *bytes, size_t size)
{
    if (file->writable.kind) return file->writable;
    int error = cut(file->descriptor, (off_t)offset);
    if (!error) error = posix_write_all(file->descriptor, bytes, size);
    if (error) cut(file->descriptor, (off_t)offset);
    return posix_error(error);
}

Error held_replace(HeldFile *file, const void *bytes, size_t size)
{
    if (file->writable.kind) return file->writable;
    char target[PATH_SIZE];
    HeldFile draft = {0};
    Error result = posix_error(posix_follow_links(file->path, target));
    if (!result.kind) result = write_draft(&draft, target, bytes, size);
    if (result.kind) return result;
    struct stat old;
    if (fstat(file->descriptor, &old) == 0) fchmod(draft.descriptor, old.st_mode & 0777);
    if (rename(draft.path, target) != 0) {
        result = posix_error(errno);
        discard(&draft);
        return result;
    }
    close(file->descriptor);
    file->descriptor = draft.descriptor;
    return result;
}

bool held_has_name(const HeldFile *file)
{
    return still_there(file->descriptor, file->path);
}

Error held_flush(const HeldFile *file)
{
    if (fsync(file->descriptor) != 0) return posix_error(errno);
    posix_sync_name(file->path);
    return SUCCESS;
}

/* The old file is removed only once the new one is on the disk. */
static Error move_by_copying(HeldFile *file, const char *path)
{
    FileData data;
    HeldFile copy = {0};
    Error result = held_read(file, SIZE_MAX - 1, &data);
    if (!result.kind) result = held_create(&copy, path, data.bytes, data.size);
    free(data.bytes);
    if (result.kind) return result;
    result = held_flush(&copy);
    if (!result.kind && unlink(file->path) != 0) result = posix_error(errno);
    if (!result.kind) {
        held_close(file);
        *file = copy;
    } else {
        discard(&copy);
    }
    return result;
}

Error held_move(HeldFile *file, const char *folder)
{
    char path[PATH_SIZE];
    if (!paths_join(path, folder, paths_name(file->path))) return posix_error(ENAMETOOLONG);
    Error result = storage_make_folders(path);
    if (result.kind) return result;
    int error = rename_held(file, path);
    return error == EXDEV ? move_by_copying(file, path) : posix_error(error);
}

void held_close(HeldFile *file)
{
    if (file->open) close(file->descriptor);
    *file = (HeldFile){0};
}

/* Returns false if it timed out. A file system that has no locks is used without them. */
static bool wait_for_lock(int descriptor)
{
    int64_t deadline = clock_micros() + LOCK_TIMEOUT_MICROS;
    while (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (clock_micros() >= deadline) return false;
        nanosleep(&(struct timespec){.tv_nsec = LOCK_RETRY_NANOS}, NULL);
    }
    return true;
}

/* The lock is on the folder, since the file may be missing, and each save replaces it. */
Error storage_edit_text(const char *path, size_t limit, TextEditor *edit, void *context)
{
    if (!*path)
        return (Error){ERROR_FAILED, "there is no settings folder; set XDG_CONFIG_HOME or HOME"};
    Error result = storage_make_folders(path);
    if (result.kind) return result;
    char *target = realpath(path, NULL); /* links in two folders may name one file */
    int folder = posix_open_parent(target ? target : path);
    free(target);

    if (folder < 0 || wait_for_lock(folder)) {
        FileData data;
        Error read = storage_read_text(path, limit, &data);
        result = edit(context, path, (const char *)data.bytes, read);
        free(data.bytes);
    } else {
        result = (Error){ERROR_TAKEN, "another running copy has locked the folder"};
    }
    if (folder >= 0) close(folder);
    return result;
}
