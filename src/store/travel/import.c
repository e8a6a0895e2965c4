#include "store/travel/import.h"

#include "base/memory.h"
#include "base/words.h"
#include "platform/os/clock.h"
#include "platform/os/storage.h"
#include "store/files/accounts.h"
#include "store/progress/notes.h"
#include "store/settings/parser.h"
#include "store/travel/export_listing.h"
#include "store/travel/merge_files.h"
#include "store/travel/merge_settings.h"
#include "store/travel/same_players.h"

#include <string.h>

#define OTHERS_SETTINGS "imported"

enum { MOST_NOTES = 200000, MOST_PLAYERS = 2 * MAX_PROFILES };

typedef struct {
    char *key; /* "PLAYER/NOTE", or "PLAYER/" once their notes have been read */
    bool value;
} KnownNote;

struct Import {
    char data_folder[PATH_SIZE];
    ZipFile zip;
    ZipEntry *entries;
    ExportPart *parts;
    Bytes content; /* of the part last read */
    Error error;
    Messages messages;

    ShelvedFile *own_files;
    FileMerge files;
    Rename *renames;
    SamePlayers same;
    KnownNote *notes;
    const char *note_player;
    Span note_lines; /* that are left of `content` */
    int checked, noted, merged, players_read;

    int games, puzzles, achievements, profiles;
    SettingsMerge settings;
};

bool import_is_zip(const char *path)
{
    const char *suffix = strrchr(paths_name(path), '.');
    return (suffix && words_equal(suffix, ".zip")) || storage_begins_with(path, "PK\3\4");
}

Error import_open(Import **opened, const char *path, const char *data_folder)
{
    FileData data;
    Error error = storage_read(path, (size_t)LARGEST_EXPORT_MIB << 20, &data);
    if (error.kind == ERROR_TOO_LARGE)
        return error_new(error.kind, "it is larger than the limit of %d MiB", LARGEST_EXPORT_MIB);
    if (error.kind) return error;
    Import *import = NEW(Import);
    snprintf(import->data_folder, PATH_SIZE, "%s", data_folder);
    import->files.data_folder = import->data_folder;
    import->zip.bytes = (Bytes){data.bytes, data.size, data.size};
    sh_new_strdup(import->notes);
    error = zip_open(&import->zip, &import->entries);
    if (!error.kind) error = export_listing_read(&import->zip, import->entries, &import->parts);
    if (error.kind) {
        import_close(import, NULL);
        return error;
    }
    import->renames = renames_read(data_folder);
    *opened = import;
    return SUCCESS;
}

static bool read_part(Import *import, const ExportPart *part)
{
    if (!import->error.kind) import->error = zip_read(&import->zip, part->entry, &import->content);
    return !import->error.kind;
}

bool import_check_next(Import *import)
{
    if (!import->own_files && !import->checked)
        import->own_files = shelves_list(import->data_folder);
    if (import->noted < LENGTH_OF(import->own_files)) {
        merge_note_file(&import->files, &import->own_files[import->noted++]);
        return true;
    }
    if (import->checked == LENGTH_OF(import->parts)) return false;
    const ExportPart *part = &import->parts[import->checked++];
    if (!read_part(import, part)) return false;
    if (part->part == SHELF_FINISHED)
        same_players_note(&import->same, &import->files, import->renames, &import->content);
    return true;
}

/* The player may have been renamed here since. Returns false if it is no name. */
static bool find_present_name(const Import *import, Span text, char name[PLAYER_NAME_SIZE])
{
    Setup setup = {.started_ms = clock_now_ms()};
    span_copy(text, setup.player, sizeof setup.player);
    bool valid = span_length(text) < PLAYER_NAME_SIZE && player_name_length(setup.player) >= 0;
    renames_apply(import->renames, &setup);
    memcpy(name, setup.player, PLAYER_NAME_SIZE);
    return valid;
}

static int find_profile(const Profiles *profiles, const char *name)
{
    int index = profiles->count - 1;
    while (index > GUEST && !words_equal(name, profiles_name(profiles, index))) index--;
    return index > GUEST ? index : -1;
}

static void read_renames(Import *import)
{
    arrfree(import->renames);
    import->renames = renames_read(import->data_folder);
}

static bool exports_profile(const Import *import, const char *player)
{
    char name[PLAYER_NAME_SIZE];
    for (int i = 0; i < LENGTH_OF(import->parts); i++) {
        const char *file = import->parts[i].name;
        if (import->parts[i].part == PART_PLAYER &&
            find_present_name(import, (Span){file, strrchr(file, '.')}, name) &&
            words_equal(name, player))
            return true;
    }
    return false;
}

/* A player who has been renamed there keeps their name here. */
static void follow_renames(Import *import, const Profiles *profiles)
{
    for (int i = 0; i < LENGTH_OF(import->same.pairs) && !import->error.kind; i++) {
        const Rename *pair = &import->same.pairs[i];
        if (find_profile(profiles, pair->from) < 0 || find_profile(profiles, pair->to) >= 0 ||
            exports_profile(import, pair->from))
            continue;
        import->error = same_players_alias(pair, import->data_folder, import->renames);
        read_renames(import);
    }
}

/* Call it once the profiles have been added. */
static void follow_take_overs(Import *import, const Profiles *profiles)
{
    for (int i = 0; i < LENGTH_OF(import->same.pairs) && !import->error.kind; i++) {
        const Rename *pair = &import->same.pairs[i];
        char name[PLAYER_NAME_SIZE];
        find_present_name(import, span_of(pair->to), name);
        if (!*pair->from && find_profile(profiles, name) >= 0)
            import->error = renames_add(import->data_folder, "", name, pair->date_ms);
    }
}

/* Returns -1, with a message, if they cannot have one. */
static int find_or_add_profile(Import *import, Profiles *profiles, const char *file_name)
{
    char name[PLAYER_NAME_SIZE];
    bool valid = find_present_name(import, (Span){file_name, strrchr(file_name, '.')}, name);
    if (valid && find_profile(profiles, name) >= 0) return find_profile(profiles, name);
    const char *problem =
        valid ? profiles_name_problem(profiles, name, GUEST) : "That is no player's name.";
    if (problem) {
        messages_add(&import->messages, "The profile %s is left out. %s", file_name, problem);
        return -1;
    }
    import->error = accounts_forget(name); /* those of a deleted profile */
    if (!import->error.kind)
        import->error = renames_add(import->data_folder, NOBODY, name, clock_now_ms());
    if (import->error.kind) return -1;
    profiles_add(profiles, name, NO_PROFILE);
    import->profiles++;
    return profiles->count - 1;
}

/* Where the two devices disagree, the other's file is kept too, once. */
static void keep_others_settings(Import *import, const char *player)
{
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    char copy[PATH_SIZE] = "";
    paths_config(folder, OTHERS_SETTINGS);
    words_append(copy, sizeof copy, *player ? "player %s.ini" : EXPORT_SETTINGS, player);
    paths_join(path, folder, copy);
    FileData data;
    bool same = false;
    for (int number = 1; !same && storage_numbered(copy, path, number) &&
                         !storage_read(copy, SETTINGS_FILE_LIMIT, &data).kind;
         number++) {
        same = data.size == import->content.size &&
               memcmp(data.bytes, import->content.at, data.size) == 0;
        free(data.bytes);
    }
    if (!same) import->error = storage_create(path, import->content.at, import->content.size, copy);
}

void import_take_settings(Import *import, Profiles *profiles)
{
    follow_renames(import, profiles);
    ParsedIni *ini = NEW(ParsedIni);
    for (int i = 0; i < LENGTH_OF(import->parts); i++) {
        const ExportPart *part = &import->parts[i];
        if ((part->part != PART_SETTINGS && part->part != PART_PLAYER) || !read_part(import, part))
            continue;
        int profile =
            part->part == PART_PLAYER ? find_or_add_profile(import, profiles, part->name) : GUEST;
        if (profile < 0) continue;
        parser_read(ini, (const char *)import->content.at, profile != GUEST,
                    &(FileReport){&import->messages, part->entry->name, 0});
        SettingsMerge merge =
            merge_settings(profiles_settings(profiles, profile), &ini->settings, profile != GUEST);
        import->settings.taken += merge.taken;
        import->settings.kept += merge.kept;
        if (merge.kept) keep_others_settings(import, profiles_name(profiles, profile));
    }
    free(ini);
    follow_take_overs(import, profiles);
    read_renames(import);
}

/* Returns false if it was known already. */
static bool learn_note(Import *import, const char *player, const char *note)
{
    char key[PLAYER_NAME_SIZE + PATH_SIZE] = "";
    words_append(key, sizeof key, "%s/%s", player, note);
    bool is_new = shgeti(import->notes, key) < 0;
    if (is_new) shput(import->notes, key, true);
    return is_new;
}

static void learn_own_note(void *context, const char *note)
{
    Import *import = context;
    learn_note(import, import->note_player, note);
}

static void merge_note(Import *import, Span line)
{
    char player[PLAYER_NAME_SIZE];
    char note[2 * sizeof(ProgressNote)];
    Span name = span_before(line, "/");
    if (name.end == line.end || !find_present_name(import, span_trim(name), player)) return;
    span_copy(span_trim((Span){name.end + 1, line.end}), note, sizeof note);
    if (!*player) memcpy(player, import->same.guest, sizeof player);
    import->note_player = player;
    if (learn_note(import, player, "") && ++import->players_read <= MOST_PLAYERS)
        notes_read(import->data_folder, import->renames, player, learn_own_note, import);
    if (import->players_read > MOST_PLAYERS || import->achievements == MOST_NOTES)
        import->error = (Error){ERROR_TOO_LARGE, "it has more progress than players can make"};
    if (import->error.kind || !note_name_is_valid(note) || !learn_note(import, player, note))
        return;
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    HeldFile file = {0};
    notes_folder(folder, import->data_folder, import->renames, player);
    paths_join(path, folder, note);
    if (storage_changed_ms(path)) return; /* under a name in other letter case */
    import->error = held_create(&file, path, "", 0);
    held_close(&file);
    import->achievements++;
}

bool import_merge_next(Import *import)
{
    Span line;
    if (import->error.kind) return false;
    if (import->note_lines.start && span_take_line(&import->note_lines, &line)) {
        merge_note(import, line);
        return true;
    }
    import->note_lines = (Span){0};
    if (import->merged == LENGTH_OF(import->parts)) return false;
    const ExportPart *part = &import->parts[import->merged++];
    if (!read_part(import, part)) return false;
    if (part->part == PART_PROGRESS) import->note_lines = span_of((const char *)import->content.at);
    if (part->part >= SHELF_COUNT) return true;
    bool added = false;
    import->error =
        merge_add_file(&import->files, (Shelf)part->part, part->name, &import->content, &added);
    import->games += added && shelf_has_games((Shelf)part->part);
    import->puzzles += added && part->part == SHELF_PUZZLES;
    return true;
}

Error import_problem(const Import *import)
{
    return import->error;
}

int import_percent(const Import *import)
{
    int parts = int_max(LENGTH_OF(import->parts), 1);
    return 20 * import->checked / parts +
           20 * import->noted / int_max(LENGTH_OF(import->own_files), 1) +
           60 * import->merged / parts;
}

void import_describe_content(const Import *import, char text[IMPORT_TEXT_SIZE])
{
    int games = 0;
    int profiles = 0;
    for (int i = 0; i < LENGTH_OF(import->parts); i++) {
        int part = import->parts[i].part;
        games += part < SHELF_COUNT && shelf_has_games((Shelf)part);
        profiles += part == PART_PLAYER;
    }
    snprintf(text, IMPORT_TEXT_SIZE,
             profiles ? "Games in it: %d. Profiles: %d." : "Games in it: %d.", games, profiles);
}

void import_describe(const Import *import, char text[IMPORT_TEXT_SIZE])
{
    const struct {
        const char *format;
        int count;
    } lines[] = {{"Games added: %d.", import->games},
                 {"Its medals, bests and streak are added.", import->achievements},
                 {"Profiles added: %d. Choose yours under Profiles.", import->profiles},
                 {"Puzzles added: %d.", import->puzzles},
                 {"Settings taken: %d.", import->settings.taken}};
    *text = '\0';
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].count && *text) words_append(text, IMPORT_TEXT_SIZE, " ");
        if (lines[i].count) words_append(text, IMPORT_TEXT_SIZE, lines[i].format, lines[i].count);
    }
    if (!*text) words_append(text, IMPORT_TEXT_SIZE, "It has nothing that is not here already.");
    if (import->settings.kept)
        words_append(text, IMPORT_TEXT_SIZE,
                     " Settings that differ, and stay as they are here: %d.",
                     import->settings.kept);
}

void import_close(Import *import, Messages *messages)
{
    messages_move(messages, &import->messages);
    messages_free(&import->messages);
    zip_close(&import->zip, import->entries);
    merge_free(&import->files);
    shelves_free(import->own_files);
    bytes_free(&import->content);
    arrfree(import->parts);
    arrfree(import->renames);
    arrfree(import->same.pairs);
    shfree(import->notes);
    free(import);
}
