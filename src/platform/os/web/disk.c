/* Files, in a browser. page/files.js has them all in memory, so that these calls need not wait, and
 * saves each change at the end of the frame. A folder is only the start of a path. */
#include "platform/os/disk.h"

#include <emscripten.h>
#include <string.h>

typedef void Callback(void *context);

/* clang-format off */
EM_JS(int, file_open, (const char *path, bool create), {
    return Module.files.open(UTF8ToString(path), create);
})
EM_JS(void, file_close, (int file), { Module.files.close(file); })
EM_JS(size_t, file_size, (int file), { return Module.files.bytes(file).length; })
EM_JS(void, file_read, (int file, size_t offset, void *bytes, size_t size), {
    HEAPU8.set(Module.files.bytes(file).subarray(offset, offset + size), bytes);
})
EM_JS(void, file_write, (int file, size_t offset, const void *bytes, size_t size), {
    Module.files.write(file, offset, HEAPU8.subarray(bytes, bytes + size));
})
EM_JS(void, file_truncate, (int file, size_t size), { Module.files.truncate(file, size); })
EM_JS(bool, file_lock, (int file), { return Module.files.lock(file); })
EM_JS(bool, file_is_named, (int file, const char *path), {
    return Module.files.isNamed(file, UTF8ToString(path));
})
EM_JS(double, file_changed, (const char *path), {
    return Module.files.changed(UTF8ToString(path));
})
EM_JS(void, file_rename, (const char *from, const char *to), {
    Module.files.rename(UTF8ToString(from), UTF8ToString(to));
})
EM_JS(void, file_remove, (const char *path), { Module.files.remove(UTF8ToString(path)); })
EM_JS(void, folder_list, (const char *folder, char *name, size_t size, Callback *visit, void *context), {
    for (const each of Module.files.list(UTF8ToString(folder))) {
        stringToUTF8(each, name, size);
        wasmTable.get(visit)(context);
    }
})
/* clang-format on */

#define MISSING ((Error){ERROR_MISSING, "there is no such file"})

Error disk_open(const char *path, DiskAccess access, DiskFile *file)
{
    if (access == DISK_NEW && disk_exists(path)) return (Error){ERROR_TAKEN, "the file exists"};
    *file = file_open(path, access == DISK_NEW || access == DISK_OUTPUT);
    return *file ? SUCCESS : MISSING;
}

Error disk_close(DiskFile file)
{
    file_close(file);
    return SUCCESS;
}

Error disk_size(DiskFile file, uint64_t *size)
{
    *size = file_size(file);
    return SUCCESS;
}

Error disk_read(DiskFile file, uint64_t offset, void *bytes, size_t *size)
{
    size_t whole = file_size(file);
    size_t left = offset < whole ? whole - (size_t)offset : 0;
    if (*size > left) *size = left;
    file_read(file, (size_t)offset, bytes, *size);
    return SUCCESS;
}

Error disk_write(DiskFile file, uint64_t offset, const void *bytes, size_t *size)
{
    file_write(file, (size_t)offset, bytes, *size);
    return SUCCESS;
}

Error disk_truncate(DiskFile file, uint64_t size)
{
    file_truncate(file, (size_t)size);
    return SUCCESS;
}

/* The page tells the player itself when the browser refuses to store something. */
Error disk_flush(DiskFile file)
{
    (void)file;
    return SUCCESS;
}

void disk_copy_permissions(DiskFile from, DiskFile to)
{
    (void)from, (void)to;
}

bool disk_lock(DiskFile file)
{
    return file_lock(file);
}

bool disk_is_named(DiskFile file, const char *path)
{
    return file_is_named(file, path);
}

bool disk_exists(const char *path)
{
    return storage_changed_ms(path) != 0;
}

bool disk_same_file(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

Error disk_rename(const char *from, const char *to, DiskFile *replaced)
{
    if (!disk_exists(from)) return MISSING;
    file_rename(from, to);
    return replaced ? disk_close(*replaced) : SUCCESS;
}

Error disk_remove(const char *path)
{
    file_remove(path);
    return SUCCESS;
}

Error disk_make_folder(const char *path)
{
    (void)path;
    return SUCCESS;
}

void disk_flush_name(const char *path)
{
    (void)path;
}

Error disk_follow_links(const char *path, char target[PATH_SIZE])
{
    return paths_join(target, path, "") ? SUCCESS : MISSING;
}

/* Only paths_folder gives a second spelling of a path, with "/." at its end. */
bool disk_real_path(const char *path, char real[PATH_SIZE])
{
    if (!paths_join(real, path, "")) return false;
    size_t name = (size_t)(paths_name(real) - real);
    if (name > 0 && strcmp(real + name, ".") == 0) real[name - 1] = '\0';
    return true;
}

/* A page runs one frame at a time, so nothing can interleave and no lock is needed. */
bool disk_lock_folder(const char *path, bool wait, DiskFile *lock)
{
    (void)path, (void)wait;
    *lock = 0;
    return true;
}

void disk_unlock_folder(DiskFile lock)
{
    (void)lock;
}

bool storage_is_standard_input(const char *path)
{
    (void)path;
    return false;
}

typedef struct {
    const char *folder;
    StorageVisitor *visit;
    void *context;
    char name[PATH_SIZE];
} Listing;

static void visit_name(void *context)
{
    const Listing *listing = context;
    storage_visit(listing->folder, listing->name, listing->visit, listing->context);
}

Error storage_list(const char *folder, StorageVisitor *visit, void *context)
{
    Listing listing = {folder, visit, context, ""};
    folder_list(folder, listing.name, sizeof listing.name, visit_name, &listing);
    return SUCCESS;
}

int64_t storage_changed_ms(const char *path)
{
    return (int64_t)file_changed(path);
}

/* The page gives standard output to whoever asked for a trace. */
FILE *storage_open_stream(const char *path)
{
    (void)path;
    return stdout;
}
