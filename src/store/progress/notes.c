#include "store/progress/notes.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/words.h"
#include "platform/os/storage.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#define FOLDER "progress"

ProgressNote note_named(const char *format, ...)
{
    ProgressNote note;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.name, sizeof note.name, format, arguments);
    va_end(arguments);
    return note;
}

/* No name of a device on Windows has as many letters before its dot. */
bool note_name_is_valid(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789._-");
    size_t first = strcspn(name, ".");
    return !name[length] && length < sizeof(ProgressNote) && first > 4 && first < length &&
           name[length - 1] != '.';
}

/* How many players had given the name up, in the first `count` renames. */
static int earlier_holders(const Rename *renames, int count, const char *name)
{
    int holders = 0;
    for (int i = 0; i < count; i++) holders += words_equal(renames[i].from, name);
    return holders;
}

/* Each holder of a name has a folder, so a rename moves no file. The name is hashed, since systems
 * differ in the folder names that they allow and tell apart. */
static void folder_of(char folder[PATH_SIZE], const char *data_folder, const char *name,
                      int earlier)
{
    uint64_t hash = 0;
    for (const uint8_t *c = (const uint8_t *)name; *c; c++) /* tolower depends on the locale */
        hash = hash_mix(hash, *c >= 'A' && *c <= 'Z' ? *c + 32U : *c);
    char inside[64];
    snprintf(inside, sizeof inside, *name ? FOLDER "/player-%016" PRIx64 : FOLDER "/guest", hash);
    if (earlier) words_append(inside, sizeof inside, "-%d", earlier + 1);
    paths_join(folder, data_folder, inside);
}

void notes_folder(char folder[PATH_SIZE], const char *data_folder, const Rename *renames,
                  const char *player)
{
    folder_of(folder, data_folder, player, earlier_holders(renames, LENGTH_OF(renames), player));
}

typedef struct {
    const char *data_folder;
    const Rename *renames;
    NoteReader *read;
    void *context;
} Reading;

static void read_file_name(void *context, const char *path)
{
    const Reading *reading = context;
    reading->read(reading->context, paths_name(path));
}

/* Reads for whoever had the name after the first `count` renames. Returns whether they were a
 * player before any rename was listed. */
static bool read_holder(Reading *reading, const char *name, int count)
{
    char folder[PATH_SIZE];
    int earlier = earlier_holders(reading->renames, count, name);
    folder_of(folder, reading->data_folder, name, earlier);
    storage_list(folder, read_file_name, reading);

    bool had_it_first = earlier == 0;
    bool played_before = false;
    for (int i = count - 1; i >= 0 && !words_equal(reading->renames[i].from, name); i--) {
        const Rename *rename = &reading->renames[i];
        if (!words_equal(rename->to, name)) continue;
        had_it_first &= !*rename->from; /* taking over the guest's games changes no name */
        if (!words_equal(rename->from, NOBODY))
            played_before |= read_holder(reading, rename->from, i);
    }
    return had_it_first || played_before;
}

bool notes_read(const char *data_folder, const Rename *renames, const char *player,
                NoteReader *read, void *context)
{
    Reading reading = {data_folder, renames, read, context};
    char shared[PATH_SIZE];
    paths_join(shared, data_folder, FOLDER);
    bool shares = read_holder(&reading, player, LENGTH_OF(renames));
    if (shares) storage_list(shared, read_file_name, &reading);
    return shares;
}
