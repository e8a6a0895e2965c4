/* Lets running copies take turns at reading, editing and replacing a file. The lock is on the
 * file's folder, since the file itself may be missing, and each save replaces it. */
#ifndef WELLFALL_PLATFORM_FOLDER_LOCK_H
#define WELLFALL_PLATFORM_FOLDER_LOCK_H

#include "platform/files.h"

typedef struct {
    int descriptor;
} FolderLock;

/* Makes the folder that the path lies in, and waits for its lock. It gives up after two seconds,
 * as the holder may have been suspended. A file system that has no locks is used without them. */
FileResult folder_lock(FolderLock *lock, const char *path);

/* Only after folder_lock has succeeded. */
void folder_unlock(FolderLock lock);

#endif
