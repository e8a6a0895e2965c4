/* Zip files in memory, by minizip. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum {
    MOST_ZIP_ENTRIES = 65000,
    ZIP_NAME_SIZE = 512
}; /* the plain format has 16 bits for a count */

/* It starts as {0}, and must not move while it is open. */
typedef struct {
    Bytes bytes;
    size_t at;
    void *library;
} ZipFile;

void zip_begin(ZipFile *zip);
void zip_add(ZipFile *zip, const char *name, const void *content, size_t size, int64_t date_ms);
/* `bytes` is then the file, for the caller to free. */
void zip_end(ZipFile *zip);

typedef struct {
    char *name; /* with forward slashes */
    size_t size;
    uint64_t place, index;
} ZipEntry;

/* Reads the list of the file in `bytes` into a growable array. Even after an error, call zip_close,
 * which frees both. */
Error zip_open(ZipFile *zip, ZipEntry **entries);
void zip_close(ZipFile *zip, ZipEntry *entries);

/* Replaces `content`, and puts a NUL after it. It reads no more than the entry's stated size. */
Error zip_read(ZipFile *zip, const ZipEntry *entry, Bytes *content);
