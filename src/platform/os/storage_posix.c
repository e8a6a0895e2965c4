#include "platform/os/storage_posix.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

Error posix_error(int error)
{
    Error result = SUCCESS;
    if (!error) return result;
    result.kind = error == ENOENT ? ERROR_MISSING : error == EEXIST ? ERROR_TAKEN : ERROR_FAILED;
    strerror_r(error, result.cause, sizeof result.cause);
    result.cause[0] = (char)tolower((unsigned char)result.cause[0]);
    return result;
}

Error posix_open_regular(const char *path, int flags, int *descriptor)
{
    struct stat status;
    *descriptor = -1;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return S_ISDIR(status.st_mode) ? (Error){ERROR_NOT_REGULAR, "it is a folder"}
                                       : (Error){ERROR_NOT_REGULAR, "it is not a regular file"};
    *descriptor = open(path, flags | O_CLOEXEC | O_NONBLOCK, 0666);
    return posix_error(*descriptor < 0 ? errno : 0);
}

Error posix_open_new(const char *path, char made[PATH_SIZE], int *descriptor)
{
    *descriptor = -1;
    Error result = storage_make_folders(path);
    for (int number = 1; !result.kind && *descriptor < 0; number++) {
        if (!posix_numbered(made, path, number)) return posix_error(ENAMETOOLONG);
        *descriptor = open(made, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (*descriptor < 0 && errno != EEXIST) result = posix_error(errno);
    }
    return result;
}

Error posix_read_open(int descriptor, size_t limit, FileData *data)
{
    *data = (FileData){0};
    struct stat status;
    if (fstat(descriptor, &status) != 0) return posix_error(errno);
    if ((unsigned long long)status.st_size > limit)
        return error_new(ERROR_TOO_LARGE, "it is larger than the limit of %zu bytes", limit);
    size_t wanted = (size_t)status.st_size;
    unsigned char *bytes = malloc(wanted + 1);
    if (!bytes) return posix_error(ENOMEM);
    size_t size = 0;
    while (size < wanted) {
        ssize_t count = pread(descriptor, bytes + size, wanted - size, (off_t)size);
        if (count == 0) break;
        if (count > 0) size += (size_t)count;
        if (count > 0 || errno == EINTR) continue;
        Error result = posix_error(errno);
        free(bytes);
        return result;
    }
    bytes[size] = '\0';
    *data = (FileData){bytes, size};
    return SUCCESS;
}

int posix_write_all(int descriptor, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = write(descriptor, (const char *)bytes + done, size - done);
        if (count < 0 && errno != EINTR) return errno;
        if (count > 0) done += (size_t)count;
    }
    return 0;
}

int posix_follow_links(const char *path, char target[PATH_SIZE])
{
    if (!*path) return ENOENT;
    if (snprintf(target, PATH_SIZE, "%s", path) >= PATH_SIZE) return ENAMETOOLONG;
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[PATH_SIZE];
        ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0) return 0;
        size_t kept = link[0] == '/' ? 0 : (size_t)(paths_name(target) - target);
        if (kept + (size_t)length >= PATH_SIZE) return ENAMETOOLONG;
        memcpy(target + kept, link, (size_t)length);
        target[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}

int posix_open_parent(const char *path)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%.*s.", (int)(paths_name(path) - path), path);
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

void posix_sync_name(const char *path)
{
    int descriptor = posix_open_parent(path);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

bool posix_numbered(char numbered[PATH_SIZE], const char *path, int number)
{
    if (number == 1) return snprintf(numbered, PATH_SIZE, "%s", path) < PATH_SIZE;
    const char *dot = strrchr(paths_name(path), '.');
    if (!dot) dot = path + strlen(path);
    return snprintf(numbered, PATH_SIZE, "%.*s-%d%s", (int)(dot - path), path, number, dot) <
           PATH_SIZE;
}
