/* Whole files, read within a limit and written so that no crash leaves half of one.
 * Every call may wait for the disk, and any thread may make it. */
#ifndef WELLFALL_PLATFORM_FILES_H
#define WELLFALL_PLATFORM_FILES_H

#include "platform/paths.h"

#include <stddef.h>
#include <stdint.h>

typedef enum {
    FILE_OK,
    FILE_MISSING,
    FILE_TOO_LARGE,
    FILE_NOT_REGULAR, /* a folder, a pipe or a device */
    FILE_TAKEN,       /* the name is in use, or another program holds the file */
    FILE_FAILED,      /* unreadable, read-only, full: the cause says which */
} FileStatus;

typedef struct {
    FileStatus status;
    char cause[80]; /* plain words to follow a colon, without the path: "no space left on device" */
} FileResult;

typedef struct {
    unsigned char *bytes; /* followed by a NUL that `size` does not count; the caller frees them */
    size_t size;
} FileData;

/* A file of more than `limit` bytes is refused unread, and a pipe is never waited for. On failure
 * `data` is empty. */
FileResult files_read(const char *path, size_t limit, FileData *data);

/* Whether it is a regular file whose first bytes are those of `start`. */
bool files_begins_with(const char *path, const char *start);

/* Whether the two paths lead to one file, through any links, or would once it was made. Devices and
 * pipes never count. */
bool files_same(const char *a, const char *b);

/* Whether standard input comes from that regular file. */
bool files_is_standard_input(const char *path);

/* Whether the path leads into that folder or one below it, through any links. */
bool files_lies_under(const char *path, const char *folder);

/* Visits all in a folder whose name does not begin with a dot, in no order. */
FileResult files_list(const char *folder, void (*visit)(void *context, const char *path),
                      void *context);

/* When the file was last written, in milliseconds since 1970; 0 if it is missing. */
int64_t files_changed_ms(const char *path);

/* Makes the folders that the path lies in. */
FileResult files_make_folders(const char *path);

/* The writers below make any missing folders, and return once the bytes are on the disk. */

/* Afterwards the file holds either all of the new bytes or all of the old. A symbolic link stays
 * a link, and the file that it names is replaced, keeping its permissions. */
FileResult files_replace(const char *path, const void *bytes, size_t size);

/* Makes a new file, and never overwrites. If the name is taken it tries NAME-2.EXT, NAME-3.EXT
 * and so on; `made` receives the path that it used. */
FileResult files_create(const char *path, const void *bytes, size_t size, char made[PATH_SIZE]);

/* Copies a file to PATH.damaged, or to the first such name not taken, which `kept` receives. */
FileResult files_keep_aside(const char *path, char kept[PATH_SIZE]);

#endif
