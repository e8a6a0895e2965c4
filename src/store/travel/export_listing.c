#include "store/travel/export_listing.h"

#include "base/memory.h"
#include "base/span.h"
#include "base/words.h"
#include "store/settings/settings_file.h"

#include <string.h>

enum { LARGEST_MARK = 4096, LARGEST_PROGRESS = 8 << 20 };

static const char *file_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

static bool leaves_its_folder(const char *path)
{
    return strncmp(path, "../", 3) == 0 || strstr(path, "/../") ||
           strcmp(file_name(path), "..") == 0 || *path == '/' || (*path && path[1] == ':');
}

static Error check_mark(ZipFile *zip, const ZipEntry *mark)
{
    Bytes text = {0};
    Error error = mark && mark->size <= LARGEST_MARK ? zip_read(zip, mark, &text) : SUCCESS;
    const char *start = text.size ? span_of((const char *)text.at).start : "";
    long version = strncmp(start, EXPORT_HEADING, strlen(EXPORT_HEADING)) == 0
                       ? strtol(start + strlen(EXPORT_HEADING), NULL, 10)
                       : 0;
    bytes_free(&text);
    if (error.kind || version == EXPORT_VERSION) return error;
    return version > EXPORT_VERSION ? (Error){ERROR_NEWER, "it is from a newer Wellfall"}
                                    : (Error){ERROR_DAMAGED, "it is not an export of Wellfall"};
}

static bool is_in(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && file_name(path) == path + length + 1;
}

/* Returns -1 for a file that no export has. */
static int part_of(const char *path)
{
    const char *name = file_name(path);
    const char *suffix = strrchr(name, '.');
    if (!*name || *name == '.') return -1;
    for (int shelf = 0; shelf < SHELF_COUNT; shelf++)
        if (is_in(path, SHELVES[shelf].folder)) return shelf;
    if (is_in(path, EXPORT_PLAYERS) && suffix && words_equal(suffix, ".ini")) return PART_PLAYER;
    return strcmp(path, EXPORT_SETTINGS) == 0   ? PART_SETTINGS
           : strcmp(path, EXPORT_PROGRESS) == 0 ? PART_PROGRESS
                                                : -1;
}

static size_t largest_of(int part)
{
    return part < SHELF_COUNT      ? SHELVES[part].largest_file
           : part == PART_PROGRESS ? LARGEST_PROGRESS
                                   : SETTINGS_FILE_LIMIT;
}

static int by_part_and_name(const void *a, const void *b)
{
    const ExportPart *first = a;
    const ExportPart *second = b;
    return first->part != second->part ? first->part - second->part
                                       : strcmp(first->name, second->name);
}

Error export_listing_read(ZipFile *zip, const ZipEntry *entries, ExportPart **parts)
{
    const ZipEntry *mark = NULL;
    for (int i = 0; i < LENGTH_OF(entries); i++) {
        const char *name = entries[i].name;
        if (leaves_its_folder(name))
            return error_new(ERROR_DAMAGED,
                             "its file '%.100s' would lie outside the game's folders", name);
        if (strcmp(file_name(name), EXPORT_MARK) == 0 &&
            (!mark || strlen(name) < strlen(mark->name)))
            mark = &entries[i];
    }
    Error error = check_mark(zip, mark);
    if (error.kind || !mark) return error;

    size_t root = strlen(mark->name) - strlen(EXPORT_MARK);
    uint64_t total = 0;
    for (const ZipEntry *entry = entries; entry < entries + LENGTH_OF(entries); entry++) {
        int part = strncmp(entry->name, mark->name, root) == 0 ? part_of(entry->name + root) : -1;
        if (part < 0) continue;
        total += entry->size;
        if (entry->size > largest_of(part))
            return error_new(ERROR_TOO_LARGE,
                             "its file '%.100s' is larger than the limit of %zu bytes", entry->name,
                             largest_of(part));
        if (total > (uint64_t)LARGEST_UNPACKED_MIB << 20)
            return error_new(ERROR_TOO_LARGE, "it unpacks to more than the limit of %d MiB",
                             LARGEST_UNPACKED_MIB);
        arrput(*parts, ((ExportPart){part, file_name(entry->name), entry}));
    }
    if (*parts) qsort(*parts, arrlenu(*parts), sizeof **parts, by_part_and_name);
    return SUCCESS;
}
