/* Files, on Windows. A DiskFile is a handle. Every file is opened so that others may still read,
 * write, rename and remove it, as on POSIX. */
#include "platform/os/disk.h"

#include "base/hash.h"
#include "platform/os/windows/wide.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };
enum { RENAME_TRIES = 20, RENAME_PAUSE_MS = 5, LARGEST_TRANSFER = 1 << 30 };

static HANDLE handle_of(DiskFile file)
{
    return (HANDLE)file; /* NOLINT(performance-no-int-to-ptr) */
}

/* The cause is in the player's language, as Windows words it. */
static Error error_of(DWORD code)
{
    Error result = {code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ? ERROR_MISSING
                    : code == ERROR_FILE_EXISTS || code == ERROR_ALREADY_EXISTS  ? ERROR_TAKEN
                    : code == ERROR_NOT_SAME_DEVICE                              ? ERROR_OTHER_DISK
                                                                                 : ERROR_FAILED,
                    ""};
    wchar_t words[sizeof result.cause] = L"";
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, code, 0, words, ARRAYSIZE(words), NULL);
    while (length > 0 && wcschr(L". \r\n", words[length - 1])) words[--length] = L'\0';
    if (!length || !wide_to_utf8(words, result.cause, sizeof result.cause))
        return error_new(result.kind, "Windows error %lu", code);
    result.cause[0] = (char)tolower((unsigned char)result.cause[0]);
    return result;
}

static Error check(BOOL succeeded)
{
    return succeeded ? SUCCESS : error_of(GetLastError());
}

static bool is_folder(const WideText *path)
{
    DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

Error disk_open(const char *path, DiskAccess access, DiskFile *file)
{
    static const struct {
        DWORD rights, creation;
    } MODES[] = {[DISK_READ] = {GENERIC_READ, OPEN_EXISTING},
                 [DISK_WRITE] = {GENERIC_WRITE, OPEN_EXISTING},
                 [DISK_READ_WRITE] = {GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING},
                 [DISK_OUTPUT] = {GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS},
                 [DISK_NEW] = {GENERIC_READ | GENERIC_WRITE, CREATE_NEW}};
    WideText wide = wide_path(path);
    HANDLE handle = CreateFileW(wide.text, MODES[access].rights, SHARE_ALL, NULL,
                                MODES[access].creation, FILE_ATTRIBUTE_NORMAL, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        DWORD code = GetLastError();
        if (!is_folder(&wide)) return error_of(code);
        return access == DISK_NEW ? error_of(ERROR_FILE_EXISTS) : IS_A_FOLDER;
    }
    if (GetFileType(handle) != FILE_TYPE_DISK) {
        CloseHandle(handle);
        return IS_NOT_REGULAR;
    }
    *file = (DiskFile)handle;
    return SUCCESS;
}

Error disk_close(DiskFile file)
{
    return check(CloseHandle(handle_of(file)));
}

Error disk_size(DiskFile file, uint64_t *size)
{
    LARGE_INTEGER bytes = {0};
    Error result = check(GetFileSizeEx(handle_of(file), &bytes));
    *size = (uint64_t)bytes.QuadPart;
    return result;
}

static OVERLAPPED place_of(uint64_t offset)
{
    OVERLAPPED place = {0};
    place.Offset = (DWORD)offset;
    place.OffsetHigh = (DWORD)(offset >> 32);
    return place;
}

static DWORD transfer_size(size_t size)
{
    return size < LARGEST_TRANSFER ? (DWORD)size : LARGEST_TRANSFER;
}

Error disk_read(DiskFile file, uint64_t offset, void *bytes, size_t *size)
{
    OVERLAPPED place = place_of(offset);
    DWORD count = 0;
    BOOL read = ReadFile(handle_of(file), bytes, transfer_size(*size), &count, &place);
    *size = count;
    return check(read || GetLastError() == ERROR_HANDLE_EOF);
}

Error disk_write(DiskFile file, uint64_t offset, const void *bytes, size_t *size)
{
    OVERLAPPED place = place_of(offset);
    DWORD count = 0;
    BOOL written = WriteFile(handle_of(file), bytes, transfer_size(*size), &count, &place);
    *size = count;
    return check(written);
}

Error disk_truncate(DiskFile file, uint64_t size)
{
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return check(SetFileInformationByHandle(handle_of(file), FileEndOfFileInfo, &end, sizeof end));
}

/* A read-only handle has nothing to flush, and flushing it would fail. */
Error disk_flush(DiskFile file)
{
    return check(FlushFileBuffers(handle_of(file)) || GetLastError() == ERROR_ACCESS_DENIED);
}

/* A new file takes its permissions from its folder, as the old one did. */
void disk_copy_permissions(DiskFile from, DiskFile to)
{
    (void)from, (void)to;
}

/* Windows stops others from reading locked bytes, so lock a byte far beyond the end of any file. */
bool disk_lock(DiskFile file)
{
    OVERLAPPED place = place_of(UINT64_C(1) << 62);
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &place) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

/* A handle that is good only for asking about the file or folder. */
static HANDLE open_for_metadata(const char *path)
{
    WideText wide = wide_path(path);
    return CreateFileW(wide.text, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                       NULL);
}

static bool look_at(const char *path, BY_HANDLE_FILE_INFORMATION *facts)
{
    HANDLE handle = open_for_metadata(path);
    if (handle == INVALID_HANDLE_VALUE) return false;
    bool known = GetFileInformationByHandle(handle, facts);
    CloseHandle(handle);
    return known;
}

static bool same_index(const BY_HANDLE_FILE_INFORMATION *a, const BY_HANDLE_FILE_INFORMATION *b)
{
    return !(a->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) &&
           a->nFileIndexHigh == b->nFileIndexHigh && a->nFileIndexLow == b->nFileIndexLow;
}

/* The volumes are not compared, as Wine loses the volume of a file that is renamed while open. */
bool disk_is_named(DiskFile file, const char *path)
{
    BY_HANDLE_FILE_INFORMATION held;
    BY_HANDLE_FILE_INFORMATION named;
    return GetFileType(handle_of(file)) == FILE_TYPE_DISK &&
           GetFileInformationByHandle(handle_of(file), &held) && look_at(path, &named) &&
           same_index(&held, &named);
}

bool disk_exists(const char *path)
{
    WideText wide = wide_path(path);
    return GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES;
}

bool disk_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    return look_at(a, &first) && look_at(b, &second) && same_index(&first, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber;
}

/* Retries, because Windows cannot replace a file that is open, and a virus scanner or another copy
 * of the game may be reading it for a moment. */
static Error move(const char *from, const char *to)
{
    WideText old_name = wide_path(from);
    WideText new_name = wide_path(to);
    for (int tries = 1;; tries++) {
        if (MoveFileExW(old_name.text, new_name.text, MOVEFILE_REPLACE_EXISTING)) return SUCCESS;
        DWORD code = GetLastError();
        if (tries == RENAME_TRIES ||
            (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION))
            return error_of(code);
        Sleep(RENAME_PAUSE_MS);
    }
}

/* The replaced file must be closed first. If the rename fails and it cannot be reopened,
 * disk_is_named reports it as gone. */
Error disk_rename(const char *from, const char *to, DiskFile *replaced)
{
    if (replaced) disk_close(*replaced);
    Error result = move(from, to);
    if (!result.kind || !replaced) return result;
    *replaced = 0;
    if (!disk_open(to, DISK_READ_WRITE, replaced).kind && !disk_lock(*replaced)) {
        disk_close(*replaced);
        *replaced = 0;
    }
    return result;
}

Error disk_remove(const char *path)
{
    WideText wide = wide_path(path);
    return check(DeleteFileW(wide.text));
}

Error disk_make_folder(const char *path)
{
    WideText wide = wide_path(path);
    return is_folder(&wide) ? error_of(ERROR_ALREADY_EXISTS)
                            : check(CreateDirectoryW(wide.text, NULL));
}

/* NTFS journals its names, and has no call for this. */
void disk_flush_name(const char *path)
{
    (void)path;
}

bool disk_real_path(const char *path, char real[PATH_SIZE])
{
    HANDLE handle = open_for_metadata(path);
    if (handle == INVALID_HANDLE_VALUE) return false;
    WideText wide;
    DWORD length = GetFinalPathNameByHandleW(handle, wide.text, PATH_SIZE, FILE_NAME_NORMALIZED);
    CloseHandle(handle);
    if (length == 0) { /* some virtual drives cannot tell */
        WideText given = wide_text(path);
        length = GetFullPathNameW(given.text, PATH_SIZE, wide.text, NULL);
    }
    return length > 0 && length < PATH_SIZE && wide_to_utf8(wide.text, real, PATH_SIZE);
}

Error disk_follow_links(const char *path, char target[PATH_SIZE])
{
    if (!*path) return error_of(ERROR_PATH_NOT_FOUND);
    WideText wide = wide_path(path);
    DWORD attributes = GetFileAttributesW(wide.text);
    bool is_link =
        attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
    if (is_link && disk_real_path(path, target)) return SUCCESS;
    return snprintf(target, PATH_SIZE, "%s", path) < PATH_SIZE
               ? SUCCESS
               : error_of(ERROR_FILENAME_EXCED_RANGE);
}

/* A folder cannot be locked, so this is a mutex that is named after it. Windows releases that too
 * when its holder is killed. */
bool disk_lock_folder(const char *path, bool wait, DiskFile *lock)
{
    char folder[PATH_SIZE];
    char real[PATH_SIZE];
    char name[64];
    *lock = 0;
    if (!disk_real_path(paths_folder(folder, path), real)) return true;
    snprintf(name, sizeof name, "Global\\Wellfall-%016" PRIx64,
             hash_bytes(0, (const uint8_t *)real, strlen(real)));
    HANDLE mutex = CreateMutexA(NULL, FALSE, name);
    if (mutex && WaitForSingleObject(mutex, wait ? INFINITE : 0) == WAIT_TIMEOUT) {
        CloseHandle(mutex);
        return false;
    }
    *lock = (DiskFile)mutex;
    return true;
}

void disk_unlock_folder(DiskFile lock)
{
    if (!lock) return;
    ReleaseMutex(handle_of(lock));
    disk_close(lock);
}

bool storage_is_standard_input(const char *path)
{
    return disk_is_named((DiskFile)GetStdHandle(STD_INPUT_HANDLE), path);
}

Error storage_list(const char *folder, StorageVisitor *visit, void *context)
{
    char pattern[PATH_SIZE];
    if (!paths_join(pattern, folder, "*")) return error_of(ERROR_PATH_NOT_FOUND);
    WideText wide = wide_path(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(wide.text, &entry);
    if (listing == INVALID_HANDLE_VALUE) return error_of(GetLastError());
    do {
        char name[3 * MAX_PATH];
        if (wide_to_utf8(entry.cFileName, name, sizeof name))
            storage_visit(folder, name, visit, context);
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
    return SUCCESS;
}

/* A FILETIME counts tenths of a microsecond from 1601. */
int64_t storage_changed_ms(const char *path)
{
    const int64_t ms_until_1970 = INT64_C(11644473600000);
    BY_HANDLE_FILE_INFORMATION facts;
    if (!look_at(path, &facts)) return 0;
    FILETIME time = facts.ftLastWriteTime;
    int64_t changed =
        (int64_t)(((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / 10000) -
        ms_until_1970;
    return changed ? changed : 1;
}

FILE *storage_open_stream(const char *path)
{
    WideText wide = wide_path(path);
    return _wfopen(wide.text, L"wb");
}
