#include "platform/os/storage.h"

#include "platform/os/clock.h"
#include "platform/os/storage_posix.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_MICROS = 2000000, PAUSE_NANOS = 1000000 };

Error folder_lock(FolderLock *lock, const char *path)
{
    Error result = storage_make_folders(path);
    if (result.kind) return result;
    char *target = realpath(path, NULL); /* links in two folders may name one file */
    lock->descriptor = posix_open_parent(target ? target : path);
    free(target);
    if (lock->descriptor < 0) return result;

    int64_t deadline = clock_micros() + PATIENCE_MICROS;
    while (flock(lock->descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (clock_micros() >= deadline) {
            close(lock->descriptor);
            return (Error){ERROR_TAKEN, "another running copy has locked the folder"};
        }
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOS}, NULL);
    }
    return result;
}

void folder_unlock(FolderLock lock)
{
    if (lock.descriptor >= 0) close(lock.descriptor);
}
