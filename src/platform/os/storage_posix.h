/* What the files*.c share. Nothing outside this folder includes it. */
#pragma once

#include "platform/os/storage.h"

/* The result for a value of errno, where 0 is success. */
Error files_result(int error);

/* Opens without ever waiting on a pipe, and refuses all but a regular file. */
Error files_open_regular(const char *path, int flags, int *descriptor);

/* Makes the folders, then an empty file under the first name not taken. */
Error files_open_new(const char *path, char made[PATH_SIZE], int *descriptor);

Error files_read_open(int descriptor, size_t limit, FileData *data);

/* Returns a value of errno. */
int files_write_all(int descriptor, const void *bytes, size_t size);

/* Unlike realpath, this also follows a link to a file that does not exist yet. Returns a value of
 * errno. */
int files_follow_links(const char *path, char target[PATH_SIZE]);

/* A descriptor of the folder that the path lies in, or -1. */
int files_open_parent(const char *path);

/* Makes a new name outlast a power cut, where the file system can. */
void files_sync_name(const char *path);

/* PATH itself for 1, then NAME-2.EXT and so on. Returns false if that is too long. */
bool files_numbered(char numbered[PATH_SIZE], const char *path, int number);
