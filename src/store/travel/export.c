#include "store/travel/export.h"

#include "base/memory.h"
#include "base/words.h"
#include "platform/os/clock.h"
#include "platform/os/storage.h"
#include "replay/recording.h"
#include "store/progress/notes.h"
#include "store/travel/export_format.h"
#include "store/travel/zip_file.h"

#include <string.h>

struct Export {
    ZipFile zip;
    Rename *renames;
    ShelvedFile *files;
    int done, games;
    size_t unpacked;
    Error error;
    Messages messages;
};

static void add(Export *export, const char *folder, const char *name, const void *content,
                size_t size, int64_t date_ms)
{
    char path[ZIP_NAME_SIZE] = "";
    words_append(path, sizeof path, *folder ? "%s/%s" : "%s%s", folder, name);
    zip_add(&export->zip, path, content, size, date_ms);
    export->unpacked += size;
    if (export->zip.bytes.size > (size_t)(LARGEST_EXPORT_MIB - 8)
                                     << 20 || /* its index is yet to come */
        export->unpacked > (size_t)LARGEST_UNPACKED_MIB << 20)
        export->error = error_new(ERROR_TOO_LARGE, "it would be larger than the limit of %d MiB",
                                  LARGEST_EXPORT_MIB);
}

static bool read_file(Export *export, const char *path, size_t limit, FileData *data)
{
    Error error = storage_read(path, limit, data);
    if (error.kind && error.kind != ERROR_MISSING && error.kind != ERROR_NOT_REGULAR)
        messages_add(&export->messages, "%s is left out: %s.", path, error.cause);
    return !error.kind;
}

static void add_settings(Export *export, const char *folder, const char *path)
{
    FileData data;
    if (read_file(export, path, SETTINGS_FILE_LIMIT, &data))
        add(export, folder, paths_name(path), data.bytes, data.size, storage_changed_ms(path));
    free(data.bytes);
}

typedef struct {
    const char *player;
    Bytes text;
} NoteList;

static void list_note(void *context, const char *name)
{
    NoteList *list = context;
    char line[PLAYER_NAME_SIZE + sizeof(ProgressNote) + 2] = "";
    if (note_name_is_valid(name)) words_append(line, sizeof line, "%s/%s\n", list->player, name);
    bytes_put(&list->text, line, strlen(line));
}

Export *export_begin(const Profiles *profiles, const char *data_folder)
{
    Export *export = NEW(Export);
    export->renames = renames_read(data_folder);
    export->files = shelves_list(data_folder);
    zip_begin(&export->zip);
    char text[PATH_SIZE] = "";
    words_append(text, sizeof text,
                 EXPORT_HEADING "%d\nImport this zip file in Wellfall, under Profiles.\n",
                 EXPORT_VERSION);
    add(export, "", EXPORT_MARK, text, strlen(text), clock_now_ms());

    NoteList notes = {0};
    paths_config(text, EXPORT_SETTINGS);
    for (int i = 0; i < profiles->count; i++) {
        add_settings(export, i == GUEST ? "" : EXPORT_PLAYERS,
                     i == GUEST ? text : profiles->at[i]->saver.pending.file.path);
        notes.player = profiles_name(profiles, i);
        notes_read(data_folder, export->renames, notes.player, list_note, &notes);
    }
    add(export, "", EXPORT_PROGRESS, notes.text.at, notes.text.size, clock_now_ms());
    bytes_free(&notes.text);
    if (LENGTH_OF(export->files) > MOST_ZIP_ENTRIES - 2 * MAX_PROFILES)
        export->error = error_new(ERROR_TOO_LARGE, "it would hold more than the limit of %d files",
                                  MOST_ZIP_ENTRIES);
    return export;
}

/* The other device does not know of this one's renames, so a game goes with the name that its
 * player has now. It is empty if that is the name it has. */
static Bytes under_present_name(const Export *export, const FileData *data)
{
    Replay replay;
    Error error = replay_open(&replay, data->bytes, data->size);
    if ((error.kind && error.kind != ERROR_UNSEALED) || !replay.steps_start ||
        replay.setup.round.online)
        return (Bytes){0};
    Setup setup = replay.setup;
    renames_apply(export->renames, &setup);
    return fields_difference(SETUP_FIELDS, &setup, &replay.setup)
               ? recording_rewrite(&replay, &setup, !error.kind)
               : (Bytes){0};
}

bool export_next(Export *export)
{
    if (export->error.kind || export->done == LENGTH_OF(export->files)) return false;
    const ShelvedFile *file = &export->files[export->done++];
    FileData data;
    if (!read_file(export, file->path, SHELVES[file->shelf].largest_file, &data)) return true;
    Bytes renamed = export->renames && file->shelf <= SHELF_UNFINISHED
                        ? under_present_name(export, &data)
                        : (Bytes){0};
    add(export, SHELVES[file->shelf].folder, paths_name(file->path),
        renamed.at ? renamed.at : data.bytes, renamed.at ? renamed.size : data.size,
        storage_changed_ms(file->path));
    export->games += shelf_has_games(file->shelf);
    bytes_free(&renamed);
    free(data.bytes);
    return true;
}

int export_percent(const Export *export)
{
    return 100 * export->done / int_max(LENGTH_OF(export->files), 1);
}

int export_count_games(const Export *export)
{
    return export->games;
}

Error export_end(Export *export, Bytes *zip, Messages *messages)
{
    Error error = export->error;
    zip_end(&export->zip);
    *zip = export->zip.bytes;
    messages_move(messages, &export->messages);
    messages_free(&export->messages);
    shelves_free(export->files);
    arrfree(export->renames);
    free(export);
    return error;
}
