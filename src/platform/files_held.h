/* A file that stays open as it grows, locked against other copies of the game. The system drops
 * the lock however the process ends. Every call may wait for the disk. */
#ifndef WELLFALL_PLATFORM_FILES_HELD_H
#define WELLFALL_PLATFORM_FILES_HELD_H

#include "platform/files.h"

/* It starts as {0}, and is so again after a failure to open it. */
typedef struct {
    bool open;
    char path[PATH_SIZE];
    int descriptor;
    FileResult writable;
} HeldFile;

/* These two give FILE_TAKEN, without waiting, if another holds the file. */

/* Opens a file that exists. One that can only be read opens too, and each write says why. */
FileResult held_open(HeldFile *file, const char *path);

/* Opens a file for writing, making it (but no folder) if need be. What it holds is left alone. */
FileResult held_open_output(HeldFile *file, const char *path);

/* Makes a file under the first name not taken, as files_create does. Others never see it empty or
 * unlocked. */
FileResult held_create(HeldFile *file, const char *path, const void *bytes, size_t size);

FileResult held_read(const HeldFile *file, size_t limit, FileData *data);

/* Replaces all from `offset` on. The bytes then outlast the process, though not yet a power cut.
 * A failure leaves none of them. */
FileResult held_write(const HeldFile *file, size_t offset, const void *bytes, size_t size);

/* Afterwards the file holds either all of the new bytes or all of the old. */
FileResult held_replace(HeldFile *file, const void *bytes, size_t size);

/* False once someone has removed or renamed it. */
bool held_has_name(const HeldFile *file);

/* Returns once the bytes and the name are on the disk. */
FileResult held_flush(const HeldFile *file);

/* Moves it into a folder that is made if need be, on any file system. It never overwrites: a name
 * that is taken there gets a number. */
FileResult held_move(HeldFile *file, const char *folder);

void held_close(HeldFile *file);

#endif
