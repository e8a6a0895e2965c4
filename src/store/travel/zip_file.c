#include "store/travel/zip_file.h"

#include "base/date.h"
#include "base/memory.h"
#include "replay/summary.h"

#include <string.h>
#include <unzip.h>
#include <zip.h>

enum { ZIP_ENCRYPTED = 1, ZIP_UTF8 = 1 << 11 };

#define DAMAGED ((Error){ERROR_DAMAGED, "it is damaged or cut short"})

static voidpf open_memory(voidpf zip, const char *name, int mode)
{
    (void)name, (void)mode;
    return zip;
}

static uLong read_memory(voidpf unused, voidpf stream, void *into, uLong size)
{
    (void)unused;
    ZipFile *zip = stream;
    if (size > zip->bytes.size - zip->at) size = (uLong)(zip->bytes.size - zip->at);
    if (size) memcpy(into, zip->bytes.at + zip->at, size);
    zip->at += size;
    return size;
}

static uLong write_memory(voidpf unused, voidpf stream, const void *from, uLong size)
{
    (void)unused;
    ZipFile *zip = stream;
    size_t end = zip->bytes.size;
    zip->bytes.size = zip->at;
    bytes_put(&zip->bytes, from, size);
    zip->at = zip->bytes.size;
    if (end > zip->at) zip->bytes.size = end;
    return size;
}

static long tell_memory(voidpf unused, voidpf stream)
{
    (void)unused;
    return (long)((ZipFile *)stream)->at;
}

static long seek_memory(voidpf unused, voidpf stream, uLong offset, int origin)
{
    (void)unused;
    ZipFile *zip = stream;
    size_t from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                  : origin == ZLIB_FILEFUNC_SEEK_CUR ? zip->at
                                                     : zip->bytes.size;
    if (offset > zip->bytes.size - from) return -1;
    zip->at = from + offset;
    return 0;
}

static int succeed(voidpf unused, voidpf stream)
{
    (void)unused, (void)stream;
    return 0;
}

static zlib_filefunc_def memory_of(ZipFile *zip)
{
    return (zlib_filefunc_def){open_memory, read_memory, write_memory, tell_memory,
                               seek_memory, succeed,     succeed,      zip};
}

/* In memory, writing can fail only for want of that. */

void zip_begin(ZipFile *zip)
{
    zlib_filefunc_def memory = memory_of(zip);
    zip->library = zipOpen2("", APPEND_STATUS_CREATE, NULL, &memory);
    if (!zip->library) abort();
}

void zip_add(ZipFile *zip, const char *name, const void *content, size_t size, int64_t date_ms)
{
    Date date = date_of_day((int)(date_ms / DAY_MS));
    zip_fileinfo info = {.dosDate = (uLong)(int_clamp(date.year - 1980, 0, 63) << 25 |
                                            date.month << 21 | date.day << 16)};
    if (zipOpenNewFileInZip4(zip->library, name, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                             Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, NULL,
                             0, 0, ZIP_UTF8) ||
        (size && zipWriteInFileInZip(zip->library, content, (unsigned)size)) ||
        zipCloseFileInZip(zip->library))
        abort();
}

void zip_end(ZipFile *zip)
{
    if (zip->library && zipClose(zip->library, NULL)) abort();
    zip->library = NULL;
}

static Error list_entry(ZipFile *zip, ZipEntry **entries)
{
    unz_file_info64 info;
    unz64_file_pos place;
    char name[ZIP_NAME_SIZE] = "";
    if (unzGetCurrentFileInfo64(zip->library, &info, name, sizeof name - 1, NULL, 0, NULL, 0) ||
        unzGetFilePos64(zip->library, &place))
        return DAMAGED;
    if (info.flag & ZIP_ENCRYPTED) return (Error){ERROR_DAMAGED, "it is locked with a password"};
    for (char *slash = name; (slash = strchr(slash, '\\'));) *slash = '/';
    size_t size = info.uncompressed_size < INT32_MAX ? (size_t)info.uncompressed_size : INT32_MAX;
    ZipEntry entry = {memcpy(allocate(strlen(name) + 1), name, strlen(name) + 1), size,
                      place.pos_in_zip_directory, place.num_of_file};
    arrput(*entries, entry);
    return SUCCESS;
}

Error zip_open(ZipFile *zip, ZipEntry **entries)
{
    zlib_filefunc_def memory = memory_of(zip);
    unz_global_info64 whole;
    bool is_zip = zip->bytes.size >= 2 && memcmp(zip->bytes.at, "PK", 2) == 0;
    if (!is_zip) return (Error){ERROR_DAMAGED, "it is not a zip file"};
    zip->library = unzOpen2("", &memory);
    if (!zip->library || unzGetGlobalInfo64(zip->library, &whole)) return DAMAGED;
    if (whole.number_entry > MOST_ZIP_ENTRIES)
        return error_new(ERROR_TOO_LARGE, "it holds more than the limit of %d files",
                         MOST_ZIP_ENTRIES);
    Error error = SUCCESS;
    for (uint64_t i = 0; i < whole.number_entry && !error.kind; i++)
        error = i && unzGoToNextFile(zip->library) ? DAMAGED : list_entry(zip, entries);
    return error;
}

void zip_close(ZipFile *zip, ZipEntry *entries)
{
    if (zip->library) unzClose(zip->library);
    for (int i = 0; i < LENGTH_OF(entries); i++) free(entries[i].name);
    arrfree(entries);
    bytes_free(&zip->bytes);
    *zip = (ZipFile){0};
}

/* Closing an entry checks its CRC. */
Error zip_read(ZipFile *zip, const ZipEntry *entry, Bytes *content)
{
    content->size = 0;
    bytes_reserve(content, entry->size + 1);
    bool opened = !unzGoToFilePos64(zip->library, &(unz64_file_pos){entry->place, entry->index}) &&
                  !unzOpenCurrentFile(zip->library);
    bool whole = opened && unzReadCurrentFile(zip->library, content->at, (unsigned)entry->size) ==
                               (int)entry->size;
    if ((opened && unzCloseCurrentFile(zip->library)) || !whole)
        return error_new(ERROR_DAMAGED, "its file '%.100s' is damaged", entry->name);
    content->size = entry->size;
    content->at[entry->size] = '\0';
    return SUCCESS;
}
