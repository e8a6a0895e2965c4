#include "platform/os/storage_posix.h"

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Error storage_read(const char *path, size_t limit, FileData *data)
{
    *data = (FileData){0};
    int descriptor = -1;
    Error result = posix_open_regular(path, O_RDONLY, &descriptor);
    if (result.kind) return result;
    result = posix_read_open(descriptor, limit, data);
    close(descriptor);
    return result;
}

Error storage_read_text(const char *path, size_t limit, FileData *data)
{
    Error result = storage_read(path, limit, data);
    if (result.kind || strlen((const char *)data->bytes) == data->size) return result;
    free(data->bytes);
    *data = (FileData){0};
    return (Error){ERROR_FAILED, "it is not UTF-8 text"};
}

bool storage_begins_with(const char *path, const char *start)
{
    char head[64];
    size_t size = strlen(start);
    assert(size <= sizeof head);
    int descriptor = -1;
    if (posix_open_regular(path, O_RDONLY, &descriptor).kind) return false;
    bool begins = read(descriptor, head, size) == (ssize_t)size && memcmp(head, start, size) == 0;
    close(descriptor);
    return begins;
}

/* The path with no link left in it. The file need not exist, but its folder must. */
static bool resolve(const char *path, char resolved[PATH_SIZE])
{
    char target[PATH_SIZE];
    char folder[PATH_SIZE];
    if (posix_follow_links(path, target)) return false;
    const char *name = paths_name(target);
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - target), target);
    char *real = realpath(folder, NULL);
    bool found = real && paths_join(resolved, real, name);
    free(real);
    return found;
}

static bool same_regular_file(const struct stat *a, const struct stat *b)
{
    return S_ISREG(a->st_mode) && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool storage_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    if (stat(a, &first) == 0 && stat(b, &second) == 0) return same_regular_file(&first, &second);
    char real_a[PATH_SIZE];
    char real_b[PATH_SIZE];
    return resolve(a, real_a) && resolve(b, real_b) && strcmp(real_a, real_b) == 0;
}

bool storage_is_standard_input(const char *path)
{
    struct stat input;
    struct stat named;
    return fstat(STDIN_FILENO, &input) == 0 && stat(path, &named) == 0 &&
           same_regular_file(&input, &named);
}

bool storage_lies_under(const char *path, const char *folder)
{
    char resolved[PATH_SIZE];
    char *real = realpath(folder, NULL);
    bool under = real && resolve(path, resolved) && strncmp(resolved, real, strlen(real)) == 0 &&
                 resolved[strlen(real)] == '/';
    free(real);
    return under;
}

Error storage_list(const char *folder, void (*visit)(void *context, const char *path),
                   void *context)
{
    DIR *listing = opendir(folder);
    if (!listing) return posix_error(errno);
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        char path[PATH_SIZE];
        if (entry->d_name[0] != '.' && paths_join(path, folder, entry->d_name))
            visit(context, path);
    }
    closedir(listing);
    return SUCCESS;
}

int64_t storage_changed_ms(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    return (int64_t)status.st_mtim.tv_sec * 1000 + status.st_mtim.tv_nsec / 1000000;
}

Error storage_make_folders(const char *path)
{
    char folder[PATH_SIZE];
    if (!*path) return posix_error(ENOENT);
    if (snprintf(folder, sizeof folder, "%s", path) >= PATH_SIZE) return posix_error(ENAMETOOLONG);
    for (char *slash = strchr(folder + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folder, 0700) == 0) /* the mode that the XDG specification asks for */
            posix_sync_name(folder);
        else if (errno != EEXIST)
            return posix_error(errno);
        *slash = '/';
    }
    return SUCCESS;
}

/* Closes a new file, and removes it again unless all of it reached the disk. */
static Error finish_new_file(int descriptor, const char *path, int error)
{
    if (!error && fsync(descriptor) != 0) error = errno;
    if (close(descriptor) != 0 && !error) error = errno;
    if (error) unlink(path);
    if (!error) posix_sync_name(path);
    return posix_error(error);
}

Error storage_create(const char *path, const void *bytes, size_t size, char made[PATH_SIZE])
{
    int descriptor = -1;
    Error result = posix_open_new(path, made, &descriptor);
    if (result.kind) return result;
    return finish_new_file(descriptor, made, posix_write_all(descriptor, bytes, size));
}

Error storage_replace(const char *path, const void *bytes, size_t size)
{
    char target[PATH_SIZE];
    int error = posix_follow_links(path, target);
    if (error) return posix_error(error);

    /* A rename would get round a file that its owner made read-only, so ask the file first. */
    int descriptor = -1;
    Error result = posix_open_regular(target, O_WRONLY, &descriptor);
    if (result.kind && result.kind != ERROR_MISSING) return result;
    struct stat old;
    bool existed = descriptor >= 0 && fstat(descriptor, &old) == 0;
    if (descriptor >= 0) close(descriptor);

    char wanted[PATH_SIZE + 8];
    char draft[PATH_SIZE];
    snprintf(wanted, sizeof wanted, "%s.new", target);
    result = storage_create(wanted, bytes, size, draft);
    if (result.kind) return result;
    if (existed) chmod(draft, old.st_mode & 0777);
    if (rename(draft, target) != 0) {
        result = posix_error(errno);
        unlink(draft);
    }
    posix_sync_name(target);
    return result;
}

static int copy(int from, int to)
{
    for (;;) {
        char block[16384];
        ssize_t count = read(from, block, sizeof block);
        if (count <= 0) return count < 0 ? errno : 0;
        int error = posix_write_all(to, block, (size_t)count);
        if (error) return error;
    }
}

Error storage_keep_aside(const char *path, char kept[PATH_SIZE])
{
    int from = -1;
    Error result = posix_open_regular(path, O_RDONLY, &from);
    if (result.kind) return result;
    char wanted[PATH_SIZE + 8];
    snprintf(wanted, sizeof wanted, "%s.damaged", path);
    int to = -1;
    result = posix_open_new(wanted, kept, &to);
    if (!result.kind) result = finish_new_file(to, kept, copy(from, to));
    close(from);
    return result;
}

Error storage_rename(const char *path, const char *new_path)
{
    /* Where letter case is ignored, the new name may be the same file's. */
    if (access(new_path, F_OK) == 0 && !storage_same(path, new_path)) return posix_error(EEXIST);
    if (rename(path, new_path) != 0) return posix_error(errno);
    posix_sync_name(new_path);
    return SUCCESS;
}
