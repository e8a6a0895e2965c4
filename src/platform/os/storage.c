#include "platform/os/storage_parts.h"
#include "platform/os/system.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool storage_numbered(char numbered[PATH_SIZE], const char *path, int number)
{
    if (number == 1) return snprintf(numbered, PATH_SIZE, "%s", path) < PATH_SIZE;
    const char *dot = strrchr(paths_name(path), '.');
    if (!dot) dot = path + strlen(path);
    return snprintf(numbered, PATH_SIZE, "%.*s-%d%s", (int)(dot - path), path, number, dot) <
           PATH_SIZE;
}

Error storage_open_new(const char *path, char made[PATH_SIZE], DiskFile *file)
{
    Error result = storage_make_folders(path);
    for (int number = 1; !result.kind; number++) {
        if (!storage_numbered(made, path, number)) return NAME_TOO_LONG;
        Error opened = disk_open(made, DISK_NEW, file);
        if (opened.kind != ERROR_TAKEN) return opened;
    }
    return result;
}

Error storage_read_open(DiskFile file, size_t limit, FileData *data)
{
    *data = (FileData){0};
    uint64_t wanted = 0;
    Error result = disk_size(file, &wanted);
    if (result.kind) return result;
    if (wanted > limit)
        return error_new(ERROR_TOO_LARGE, "it is larger than the limit of %zu bytes", limit);
    unsigned char *bytes = malloc((size_t)wanted + 1);
    if (!bytes) return (Error){ERROR_FAILED, "cannot allocate memory"};
    size_t size = 0;
    for (size_t count = 1; !result.kind && count > 0 && size < wanted; size += count) {
        count = (size_t)wanted - size;
        result = disk_read(file, size, bytes + size, &count);
    }
    if (result.kind) {
        free(bytes);
        return result;
    }
    bytes[size] = '\0';
    *data = (FileData){bytes, size};
    return SUCCESS;
}

Error storage_write_open(DiskFile file, uint64_t offset, const void *bytes, size_t size)
{
    for (size_t done = 0, count = 0; done < size; done += count) {
        count = size - done;
        Error result = disk_write(file, offset + done, (const char *)bytes + done, &count);
        if (result.kind) return result;
    }
    return SUCCESS;
}

Error storage_read(const char *path, size_t limit, FileData *data)
{
    *data = (FileData){0};
    DiskFile file = 0;
    Error result = disk_open(path, DISK_READ, &file);
    if (result.kind) return result;
    result = storage_read_open(file, limit, data);
    disk_close(file);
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
    DiskFile file = 0;
    if (disk_open(path, DISK_READ, &file).kind) return false;
    bool begins = !disk_read(file, 0, head, &size).kind && size == strlen(start) &&
                  memcmp(head, start, size) == 0;
    disk_close(file);
    return begins;
}

/* Folders that are missing count as if they had been made. `depth` ends a loop of links. */
static bool resolve_within(int depth, const char *path, char resolved[PATH_SIZE])
{
    char target[PATH_SIZE];
    char folder[PATH_SIZE];
    if (disk_real_path(path, resolved)) return true;
    if (depth == 0 || disk_follow_links(path, target).kind) return false;
    const char *name = paths_name(target);
    int length = (int)(name - target);
    if (length > 1)
        snprintf(folder, sizeof folder, "%.*s", length - 1, target);
    else
        paths_folder(folder, target);
    if (!resolve_within(depth - 1, folder, resolved)) return false;

    if (strcmp(name, "..") == 0) {
        length = (int)(paths_name(resolved) - resolved);
        resolved[length > 1 ? length - 1 : length] = '\0';
        return true;
    }
    if (!paths_join(folder, resolved, strcmp(name, ".") == 0 ? "" : name)) return false;
    return disk_real_path(folder, resolved) || paths_join(resolved, folder, "");
}

/* The path with no link left in it. Neither the file nor its folder need exist. */
static bool resolve(const char *path, char resolved[PATH_SIZE])
{
    enum { MOST_MISSING_FOLDERS = 64 };
    return resolve_within(MOST_MISSING_FOLDERS, path, resolved);
}

bool storage_same(const char *a, const char *b)
{
    if (storage_changed_ms(a) && storage_changed_ms(b)) return disk_same_file(a, b);
    char real_a[PATH_SIZE];
    char real_b[PATH_SIZE];
    return resolve(a, real_a) && resolve(b, real_b) && strcmp(real_a, real_b) == 0;
}

bool storage_lies_under(const char *path, const char *folder)
{
    char resolved[PATH_SIZE];
    char real[PATH_SIZE];
    return resolve(folder, real) && resolve(path, resolved) &&
           strncmp(resolved, real, strlen(real)) == 0 &&
           resolved[strlen(real)] == PATH_SEPARATORS[0];
}

void storage_visit(const char *folder, const char *name, StorageVisitor *visit, void *context)
{
    char path[PATH_SIZE];
    if (*name != '.' && paths_join(path, folder, name)) visit(context, path);
}

static Error make_folder(const char *folder)
{
    Error result = disk_make_folder(folder);
    if (!result.kind) disk_flush_name(folder);
    return result.kind == ERROR_TAKEN ? SUCCESS : result;
}

/* From the deepest upwards, since a drive or a network share cannot be made. */
Error storage_make_folders(const char *path)
{
    char folder[PATH_SIZE];
    if (!*path) return (Error){ERROR_MISSING, "no such file or directory"};
    if (strlen(path) >= PATH_SIZE) return NAME_TOO_LONG;
    int length = (int)(paths_name(path) - path) - 1;
    if (length <= 0) return SUCCESS;
    snprintf(folder, sizeof folder, "%.*s", length, path);
    Error result = make_folder(folder);
    if (result.kind != ERROR_MISSING) return result;
    result = storage_make_folders(folder);
    return result.kind ? result : make_folder(folder);
}

/* Closes a new file, and removes it again unless all of it reached the disk. */
static Error finish_new_file(DiskFile file, const char *path, Error written)
{
    Error result = written.kind ? written : disk_flush(file);
    Error closed = disk_close(file);
    if (!result.kind) result = closed;
    if (result.kind)
        disk_remove(path);
    else
        disk_flush_name(path);
    return result;
}

/* `like` may be NULL, or a file whose permissions the new one gets. */
static Error create_like(const DiskFile *like, const char *path, const void *bytes, size_t size,
                         char made[PATH_SIZE])
{
    DiskFile file = 0;
    Error result = storage_open_new(path, made, &file);
    if (result.kind) return result;
    if (like) disk_copy_permissions(*like, file);
    return finish_new_file(file, made, storage_write_open(file, 0, bytes, size));
}

Error storage_create(const char *path, const void *bytes, size_t size, char made[PATH_SIZE])
{
    return create_like(NULL, path, bytes, size, made);
}

Error storage_replace(const char *path, const void *bytes, size_t size)
{
    char target[PATH_SIZE];
    Error result = disk_follow_links(path, target);
    if (result.kind) return result;

    /* A rename would replace even a read-only file, so first check that the old one can be
     * written. */
    DiskFile old = 0;
    result = disk_open(target, DISK_WRITE, &old);
    if (result.kind && result.kind != ERROR_MISSING) return result;
    bool existed = !result.kind;

    char wanted[PATH_SIZE + 8];
    char draft[PATH_SIZE];
    snprintf(wanted, sizeof wanted, "%s.new", target);
    result = create_like(existed ? &old : NULL, wanted, bytes, size, draft);
    if (existed) disk_close(old);
    if (result.kind) return result;
    result = disk_rename(draft, target, NULL);
    if (result.kind) disk_remove(draft);
    disk_flush_name(target);
    return result;
}

static Error copy(DiskFile from, DiskFile to)
{
    for (uint64_t done = 0;;) {
        char block[16384];
        size_t count = sizeof block;
        Error result = disk_read(from, done, block, &count);
        if (!result.kind) result = storage_write_open(to, done, block, count);
        if (result.kind || count == 0) return result;
        done += count;
    }
}

Error storage_keep_aside(const char *path, char kept[PATH_SIZE])
{
    DiskFile from = 0;
    Error result = disk_open(path, DISK_READ, &from);
    if (result.kind) return result;
    char wanted[PATH_SIZE + 8];
    snprintf(wanted, sizeof wanted, "%s.damaged", path);
    DiskFile to = 0;
    result = storage_open_new(wanted, kept, &to);
    if (!result.kind) result = finish_new_file(to, kept, copy(from, to));
    disk_close(from);
    return result;
}

Error storage_rename(const char *path, const char *new_path)
{
    /* Where letter case is ignored, the new name may be the same file's. */
    if (disk_exists(new_path) && !storage_same(path, new_path))
        return (Error){ERROR_TAKEN, "file exists"};
    Error result = disk_rename(path, new_path, NULL);
    if (!result.kind) disk_flush_name(new_path);
    return result;
}

Error storage_remove(const char *path)
{
    Error result = disk_remove(path);
    if (!result.kind) disk_flush_name(path);
    return result.kind == ERROR_MISSING ? SUCCESS : result;
}
