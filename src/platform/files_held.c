#include "platform/files_held.h"

#include "platform/files_posix.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whoever held it last may have moved it between our open and our lock. */
static bool still_there(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* flock, since a POSIX lock is lost when the process closes any descriptor of the file. A file
 * system that has no locks is played on without them. */
static FileResult hold(HeldFile *file, const char *path, int descriptor)
{
    bool locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    if (!locked || !still_there(descriptor, path)) {
        close(descriptor);
        return (FileResult){FILE_TAKEN, "another running copy is using it"};
    }
    *file = (HeldFile){.open = true, .descriptor = descriptor};
    snprintf(file->path, PATH_SIZE, "%s", path);
    return files_result(0);
}

FileResult held_open(HeldFile *file, const char *path)
{
    int descriptor = -1;
    FileResult writable = files_open_regular(path, O_RDWR, &descriptor);
    FileResult result = writable;
    if (result.status == FILE_FAILED) result = files_open_regular(path, O_RDONLY, &descriptor);
    if (result.status == FILE_OK) result = hold(file, path, descriptor);
    if (result.status == FILE_OK) file->writable = writable;
    return result;
}

FileResult held_open_output(HeldFile *file, const char *path)
{
    int descriptor = -1;
    FileResult result = files_open_regular(path, O_WRONLY | O_CREAT, &descriptor);
    return result.status == FILE_OK ? hold(file, path, descriptor) : result;
}

static int rename_to_free_name(const char *from, const char *path, char moved[PATH_SIZE])
{
    struct stat status;
    for (int number = 1; files_numbered(moved, path, number); number++)
        if (lstat(moved, &status) != 0) return rename(from, moved) == 0 ? 0 : errno;
    return ENAMETOOLONG;
}

static FileResult rename_held(HeldFile *file, const char *path)
{
    /* With the folder locked, no other copy can take a name between our look and our rename. */
    int folder = files_open_parent(path);
    if (folder < 0) return files_result(errno);
    flock(folder, LOCK_EX);
    char moved[PATH_SIZE];
    int error = rename_to_free_name(file->path, path, moved);
    close(folder);
    if (!error) snprintf(file->path, PATH_SIZE, "%s", moved);
    return files_result(error);
}

FileResult held_create(HeldFile *file, const char *path, const void *bytes, size_t size)
{
    char hidden[PATH_SIZE + 1];
    char draft[PATH_SIZE];
    const char *name = paths_name(path);
    snprintf(hidden, sizeof hidden, "%.*s.%s", (int)(name - path), path, name);
    int descriptor = -1;
    FileResult result = files_open_new(hidden, draft, &descriptor);
    if (result.status != FILE_OK) return result;

    result = hold(file, draft, descriptor);
    if (result.status == FILE_OK) result = held_write(file, 0, bytes, size);
    if (result.status == FILE_OK) result = rename_held(file, path);
    if (result.status != FILE_OK) {
        unlink(draft);
        held_close(file);
    }
    return result;
}

FileResult held_read(const HeldFile *file, size_t limit, FileData *data)
{
    return files_read_open(file->descriptor, limit, data);
}

static int cut(int descriptor, off_t size)
{
    if (lseek(descriptor, 0, SEEK_END) == size) return 0;
    return ftruncate(descriptor, size) == 0 && lseek(descriptor, size, SEEK_SET) == size ? 0
                                                                                         : errno;
}

FileResult held_write(const HeldFile *file, size_t offset, const void *bytes, size_t size)
{
    if (file->writable.status != FILE_OK) return file->writable;
    int error = cut(file->descriptor, (off_t)offset);
    if (!error) error = files_write_all(file->descriptor, bytes, size);
    if (error) cut(file->descriptor, (off_t)offset);
    return files_result(error);
}

FileResult held_overwrite(const HeldFile *file, const void *bytes, size_t size)
{
    if (file->writable.status != FILE_OK) return file->writable;
    lseek(file->descriptor, 0, SEEK_SET);
    int error = files_write_all(file->descriptor, bytes, size);
    return files_result(error ? error : cut(file->descriptor, (off_t)size));
}

FileResult held_flush(const HeldFile *file)
{
    if (fsync(file->descriptor) != 0) return files_result(errno);
    files_sync_name(file->path);
    return files_result(0);
}

FileResult held_move(HeldFile *file, const char *folder)
{
    char path[PATH_SIZE];
    if (!paths_join(path, folder, paths_name(file->path))) return files_result(ENAMETOOLONG);
    FileResult result = files_make_folders(path);
    return result.status == FILE_OK ? rename_held(file, path) : result;
}

void held_close(HeldFile *file)
{
    if (file->open) close(file->descriptor);
    *file = (HeldFile){0};
}
