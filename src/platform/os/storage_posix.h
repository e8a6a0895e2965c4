/* POSIX helpers shared by the storage*.c files. Nothing outside this folder includes this. */
#pragma once

#include "platform/os/storage.h"

/* The Error for an errno value, where 0 is success. */
Error posix_error(int error);

/* Opens a regular file. It refuses anything else, and never blocks on a pipe. */
Error posix_open_regular(const char *path, int flags, int *descriptor);

/* Makes the folders, then an empty file under the first name not taken. */
Error posix_open_new(const char *path, char made[PATH_SIZE], int *descriptor);

Error posix_read_open(int descriptor, size_t limit, FileData *data);

/* Returns 0 or an errno value. */
int posix_write_all(int descriptor, const void *bytes, size_t size);

/* Unlike realpath, this also follows a link to a file that does not exist yet. Returns 0 or an
 * errno value. */
int posix_follow_links(const char *path, char target[PATH_SIZE]);

/* A descriptor of the folder that the path lies in, or -1. */
int posix_open_parent(const char *path);

/* Syncs the parent folder, so that a new name survives a power cut where the file system allows. */
void posix_sync_name(const char *path);

/* PATH itself for 1, then NAME-2.EXT and so on. Returns false if that is too long. */
bool posix_numbered(char numbered[PATH_SIZE], const char *path, int number);
