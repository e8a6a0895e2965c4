/* `wellfall export` and `wellfall import`. */
#include "cli/commands.h"
#include "platform/os/storage.h"
#include "store/files/outputs.h"
#include "store/travel/export.h"
#include "store/travel/import.h"

#include <stdio.h>

typedef struct {
    char data_folder[PATH_SIZE];
    SettingsFile file;
    Settings settings;
    Profiles profiles;
    Messages messages;
} OwnFiles;

static bool open_own_files(OwnFiles *own)
{
    char path[PATH_SIZE];
    if (!paths_data(own->data_folder, "") || !paths_config(path, "settings.ini")) return false;
    settings_load(&own->file, path, &own->settings, &own->messages);
    paths_config(path, "players");
    profiles_load(&own->profiles, path, &own->settings, &own->messages);
    return true;
}

/* A message is about one file, and does not fail the rest. */
static int close_own_files(OwnFiles *own, const char *verb, const char *path, Error error)
{
    bool saved = settings_save(&own->file, &own->settings, &own->messages);
    profiles_free(&own->profiles, &own->messages);
    for (const char *text; (text = messages_take(&own->messages));) fail(EXIT_OK, "%s", text);
    messages_free(&own->messages);
    if (error.kind) return fail(EXIT_FAILED, "cannot %s %s: %s", verb, path, error.cause);
    return saved ? flush_output("cannot write to standard output") : EXIT_FAILED;
}

static int fail_for_folders(void)
{
    return fail(EXIT_FAILED, "there is no data folder or no settings folder: set HOME");
}

int cmd_export(const Options *options)
{
    static OwnFiles own;
    const char *path = options->file;
    if (!path) return fail(EXIT_WRONG_CALL, "export needs a FILE");
    const char *problem =
        storage_changed_ms(path) ? "it is there already" : output_problem(path, OUTPUT_TRACE);
    if (problem) return fail(EXIT_WRONG_CALL, "cannot export to %s: %s", path, problem);
    if (!open_own_files(&own)) return fail_for_folders();
    Export *export = export_begin(&own.profiles, own.data_folder);
    while (export_next(export)) continue;
    int games = export_count_games(export);
    Bytes zip;
    Error error = export_end(export, &zip, &own.messages);
    if (!error.kind) error = storage_replace(path, zip.at, zip.size);
    if (!error.kind) printf("Games exported: %d.\n", games);
    bytes_free(&zip);
    return close_own_files(&own, "export to", path, error);
}

int cmd_import(const Options *options)
{
    static OwnFiles own;
    if (!options->file) return fail(EXIT_WRONG_CALL, "import needs a FILE");
    if (!open_own_files(&own)) return fail_for_folders();
    Import *import = NULL;
    Error error = import_open(&import, options->file, own.data_folder);
    if (import) {
        char text[IMPORT_TEXT_SIZE];
        while (import_check_next(import)) continue;
        import_take_settings(import, &own.profiles);
        while (import_merge_next(import)) continue;
        error = import_problem(import);
        import_describe(import, text);
        if (!error.kind) puts(text);
        import_close(import, &own.messages);
    }
    return close_own_files(&own, "import", options->file, error);
}
