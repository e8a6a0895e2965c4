/* The one interface to stored data: named files in folders. It is built on disk.h.
 *
 * Files are read whole, within a limit, and written so that no crash leaves half of one. Any thread
 * may make any call. An Error's cause names no path, as in "no space left on device". */
#pragma once

#include "base/error.h"
#include "platform/os/paths.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    unsigned char *bytes; /* followed by a NUL that `size` does not count; the caller frees them */
    size_t size;
} FileData;

/* A file of more than `limit` bytes is refused unread, and a pipe is never waited for. On failure
 * `data` is empty. */
Error storage_read(const char *path, size_t limit, FileData *data);

/* The same, but it refuses a file with a NUL in it, such as one in UTF-16. */
Error storage_read_text(const char *path, size_t limit, FileData *data);

/* Whether it is a regular file whose first bytes are those of `start`. */
bool storage_begins_with(const char *path, const char *start);

/* Whether two paths lead to the same file after following links. The file need not exist yet.
 * Devices and pipes never match. */
bool storage_same(const char *a, const char *b);

/* Whether standard input comes from that regular file. */
bool storage_is_standard_input(const char *path);

/* Whether the path leads into that folder or one below it, through any links. Neither need
 * exist yet. */
bool storage_lies_under(const char *path, const char *folder);

/* Calls `visit` for each entry whose name does not begin with a dot, in no particular order. */
typedef void StorageVisitor(void *context, const char *path);
Error storage_list(const char *folder, StorageVisitor *visit, void *context);

/* When the file was last written, in milliseconds since 1970; 0 if it is missing. */
int64_t storage_changed_ms(const char *path);

/* PATH itself for 1, then NAME-2.EXT and so on. Returns false if that is too long. */
bool storage_numbered(char numbered[PATH_SIZE], const char *path, int number);

/* Makes the path's missing parent folders. */
Error storage_make_folders(const char *path);

/* Like fopen with "w". It is for an output that is read while it grows, and may be a pipe. */
FILE *storage_open_stream(const char *path);

/* The writers below make any missing folders, and return once the bytes are on the disk. */

/* Afterwards the file holds either all of the new bytes or all of the old. A symbolic link stays
 * a link, and the file that it names is replaced, keeping its permissions. */
Error storage_replace(const char *path, const void *bytes, size_t size);

/* Makes a new file, and never overwrites. If the name is taken it tries NAME-2.EXT, NAME-3.EXT
 * and so on; `made` receives the path that it used. */
Error storage_create(const char *path, const void *bytes, size_t size, char made[PATH_SIZE]);

/* Gives a file another name in its folder, which must not be another file's. */
Error storage_rename(const char *path, const char *new_path);

/* A file that is missing is no error. */
Error storage_remove(const char *path);

/* Copies a file to PATH.damaged, or to the first such name not taken, which `kept` receives. */
Error storage_keep_aside(const char *path, char kept[PATH_SIZE]);

typedef intptr_t DiskFile; /* whatever the system calls an open file */

/* A file that stays open while it grows, locked against other running copies of the game. The
 * system drops the lock however the process ends. Every call may wait for the disk. A HeldFile
 * starts as {0}, and a failed open leaves it so. */
typedef struct {
    bool open;
    char path[PATH_SIZE];
    DiskFile disk;
    Error writable;
} HeldFile;

/* The two opens return ERROR_TAKEN at once if another process holds the file. */

/* Opens an existing file. A read-only file opens too, and each write then returns the reason. */
Error held_open(HeldFile *file, const char *path);

/* Opens a file for writing, and keeps its content. It makes the file if needed, but no folders. */
Error held_open_output(HeldFile *file, const char *path);

/* Makes a file under the first name not taken, as storage_create does. Others never see it empty or
 * unlocked. */
Error held_create(HeldFile *file, const char *path, const void *bytes, size_t size);

Error held_read(const HeldFile *file, size_t limit, FileData *data);

/* Replaces everything from `offset` on. The bytes then survive a crash, but not a power cut until
 * held_flush. After a failure the file ends at `offset`. */
Error held_write(const HeldFile *file, size_t offset, const void *bytes, size_t size);

/* Afterwards the file holds either all of the new bytes or all of the old. */
Error held_replace(HeldFile *file, const void *bytes, size_t size);

/* False once someone has removed or renamed it. */
bool held_has_name(const HeldFile *file);

/* Returns once the bytes and the name are on the disk. */
Error held_flush(const HeldFile *file);

/* Moves the file into a folder on any file system, making the folder if needed. It never
 * overwrites: a name that is taken gets a number. */
Error held_move(HeldFile *file, const char *folder);

void held_close(HeldFile *file);

/* Is given a file's text, and may replace the file. If it could not be read, `text` is NULL and
 * `read` says why. */
typedef Error TextEditor(void *context, const char *path, const char *text, Error read);

/* Reads a file of the settings folder and calls `edit`, under a lock, so that running copies take
 * turns. It waits two seconds at most for the lock, as its holder may have been suspended. */
Error storage_edit_text(const char *path, size_t limit, TextEditor *edit, void *context);
