#include "store/settings/profiles.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/span.h"
#include "base/words.h"
#include "platform/os/storage.h"
#include "platform/os/system.h"

#include <stdio.h>
#include <string.h>

/* A pad's key is a hash of its identity, and in its lowest bits one of its port. */
enum { PORT_BITS = 10, IDENTITY_KEYS = (1 << 20) - 1 };

static const char SUFFIX[] = ".ini";
static const char NAME_TAKEN[] = "Another player has that name.";
static const char NO_ROOM[] = "There is room for 32 players.";

Settings *profiles_settings(const Profiles *profiles, int index)
{
    return index == GUEST ? profiles->guest : &profiles->at[index]->settings;
}

const char *profiles_name(const Profiles *profiles, int index)
{
    return index == GUEST ? "" : profiles->at[index]->name;
}

static void path_of(const Profiles *profiles, const char *name, char path[PATH_SIZE])
{
    char file[PLAYER_NAME_SIZE + sizeof SUFFIX];
    snprintf(file, sizeof file, "%s%s", name, SUFFIX);
    paths_join(path, profiles->folder, file);
}

/* Returns false if it is not a profile's file. */
static bool name_of_file(const char *path, char name[PATH_SIZE])
{
    snprintf(name, PATH_SIZE, "%s", paths_name(path));
    char *suffix = strrchr(name, '.');
    if (!suffix || !words_equal(suffix, SUFFIX)) return false;
    *suffix = '\0';
    return true;
}

static const char *spelling_problem(const char *name)
{
    int length = player_name_length(name);
    if (length == 0) return "A name needs at least one character.";
    if (length < 0) return "A name must be UTF-8, with none of / \\ < > : \" | ? *.";
    if (length > LONGEST_PLAYER_NAME) return "A name has 16 characters at most.";
    if (*name == '.') return "A name cannot begin with a dot.";
    return system_reserves_name(name) ? "Windows keeps that name for a device." : NULL;
}

static bool is_loaded_name(const Profiles *profiles, const char *name, int except)
{
    for (int i = 1; i < profiles->count; i++)
        if (i != except && words_equal(name, profiles->at[i]->name)) return true;
    return words_equal(name, "Guest");
}

typedef struct {
    const char *name;
    const char *own_path;
    bool found;
} NamesakeSearch;

static void look_for_namesake(void *context, const char *path)
{
    NamesakeSearch *search = context;
    char name[PATH_SIZE];
    search->found |= name_of_file(path, name) && words_equal(name, search->name) &&
                     strcmp(path, search->own_path) != 0;
}

/* A name is also taken by a file that was not loaded, or that another running copy has made. */
static bool is_other_files_name(const Profiles *profiles, const char *name, int renamed)
{
    char new_path[PATH_SIZE];
    path_of(profiles, name, new_path);
    NamesakeSearch search = {
        name, renamed == GUEST ? new_path : profiles->at[renamed]->saver.pending.file.path, false};
    storage_list(profiles->folder, look_for_namesake, &search);
    return search.found;
}

const char *profiles_name_problem(const Profiles *profiles, const char *name, int renamed)
{
    const char *problem = spelling_problem(name);
    if (problem) return problem;
    if (is_loaded_name(profiles, name, renamed) || is_other_files_name(profiles, name, renamed))
        return NAME_TAKEN;
    return renamed == GUEST && profiles->count == MAX_PROFILES ? NO_ROOM : NULL;
}

static Profile *open_profile(Profiles *profiles, const char *name, const char *path,
                             Messages *messages)
{
    Profile *profile = profiles->at[profiles->count++] = NEW(Profile);
    span_copy(span_of(name), profile->name, sizeof profile->name);
    SettingsFile file;
    settings_load_profile(&file, path, &profile->settings, messages);
    saver_init(&profile->saver, &file, &profile->settings);
    return profile;
}

/* Which profiles are loaded first, when there are too many. */
typedef enum { CLAIM_KEYBOARD, CLAIM_PAD, CLAIM_NONE } Claim;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    char file_name[PLAYER_NAME_SIZE + sizeof SUFFIX];
    RememberedDevices devices;
    Claim claim;
} ProfileFile;

typedef struct {
    ProfileFile *files; /* a growable array */
    Messages *messages;
} ProfileListing;

static void report_left_out(Messages *messages, const char *path, const char *problem)
{
    messages_add(messages, "%s is left out. %s", path, problem);
}

static void list_file(void *context, const char *path)
{
    ProfileListing *listing = context;
    char name[PATH_SIZE];
    if (!name_of_file(path, name)) return;
    const char *problem = spelling_problem(name);
    if (problem) {
        report_left_out(listing->messages, path, problem);
        return;
    }
    Settings settings;
    settings_load_profile(&(SettingsFile){0}, path, &settings, NULL);
    ProfileFile file = {.devices = settings.devices, .claim = CLAIM_NONE};
    span_copy(span_of(name), file.name, sizeof file.name);
    span_copy(span_of(paths_name(path)), file.file_name, sizeof file.file_name);
    arrput(listing->files, file);
}

static int by_claim_and_name(const void *first, const void *second)
{
    const ProfileFile *a = first;
    const ProfileFile *b = second;
    int order = (int)a->claim - (int)b->claim;
    if (!order) order = strcmp(a->name, b->name);
    return order ? order : strcmp(a->file_name, b->file_name);
}

/* Returns false if `claimed`, a growable array, already has that pad. */
static bool claim_pad(int **claimed, int key)
{
    for (int i = 0; i < LENGTH_OF(*claimed); i++)
        if ((*claimed)[i] == key) return false;
    arrput(*claimed, key);
    return true;
}

/* Copies of a file all remember the same devices. Each device goes to the first of them by name. */
static void sort_by_claim(ProfileFile *files)
{
    if (!files) return;
    qsort(files, arrlenu(files), sizeof *files, by_claim_and_name);
    int *pads = NULL;
    bool keyboard_free = true;
    for (ProfileFile *file = files; file < files + arrlen(files); file++) {
        for (const int *key = file->devices.pads; key < file->devices.pads + REMEMBERED_PADS; key++)
            if (*key && claim_pad(&pads, *key)) file->claim = CLAIM_PAD;
        if (file->devices.keyboard && keyboard_free) file->claim = CLAIM_KEYBOARD;
        keyboard_free &= !file->devices.keyboard;
    }
    arrfree(pads);
    qsort(files, arrlenu(files), sizeof *files, by_claim_and_name);
}

static void open_files(Profiles *profiles, const ProfileFile *files, Messages *messages)
{
    int count = LENGTH_OF(files);
    int next = 0;
    for (; next < count && profiles->count < MAX_PROFILES; next++) {
        char path[PATH_SIZE];
        paths_join(path, profiles->folder, files[next].file_name);
        if (is_loaded_name(profiles, files[next].name, GUEST))
            report_left_out(messages, path, NAME_TAKEN);
        else
            open_profile(profiles, files[next].name, path, messages);
    }
    if (next < count)
        messages_add(messages, "%s That leaves out %d of the files in %s.", NO_ROOM, count - next,
                     profiles->folder);
}

static int by_name(const void *a, const void *b)
{
    return strcmp((*(Profile *const *)a)->name, (*(Profile *const *)b)->name);
}

void profiles_load(Profiles *profiles, const char *folder, Settings *guest, Messages *messages)
{
    *profiles = (Profiles){.guest = guest, .count = 1};
    snprintf(profiles->folder, sizeof profiles->folder, "%s", folder);
    ProfileListing listing = {.messages = messages};
    Error error = storage_list(folder, list_file, &listing);
    if (error.kind && error.kind != ERROR_MISSING)
        messages_add(messages, "The players in %s cannot be read: %s.", folder, error.cause);
    sort_by_claim(listing.files);
    open_files(profiles, listing.files, messages);
    arrfree(listing.files);
    qsort((void *)(profiles->at + 1), (size_t)profiles->count - 1, sizeof(Profile *), by_name);
    for (int i = profiles->count - 1; i >= 0; i--)
        if (profiles_settings(profiles, i)->devices.keyboard)
            profiles->of_device[DEVICE_KEYBOARD] = i;
}

void profiles_update(Profiles *profiles, int64_t now, Messages *messages)
{
    for (int i = 1; i < profiles->count; i++)
        saver_update(&profiles->at[i]->saver, &profiles->at[i]->settings, now, messages);
}

void profiles_save(Profiles *profiles, Messages *messages)
{
    for (int i = 1; i < profiles->count; i++)
        saver_finish(&profiles->at[i]->saver, &profiles->at[i]->settings, messages);
}

void profiles_free(Profiles *profiles, Messages *messages)
{
    profiles_save(profiles, messages);
    for (int i = 1; i < profiles->count; i++) free(profiles->at[i]);
    profiles->count = 1;
}

static uint32_t text_hash(const char *text)
{
    return bytes_checksum(CHECKSUM_START, (const uint8_t *)text, strlen(text));
}

static bool is_plugged_in(const Profiles *profiles, int key)
{
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (profiles->pad_keys[slot] == key) return true;
    return false;
}

/* Pads of one model may have no serial number. The port then tells them apart, and a pad in a new
 * port is taken for one of its model that is away. Returns 2 if sure, 1 if likely, and 0 if not. */
static int likeness(const Profiles *profiles, int remembered, int key)
{
    if (remembered == key) return 2;
    return remembered >> PORT_BITS == key >> PORT_BITS && !is_plugged_in(profiles, remembered);
}

void profiles_plug(Profiles *profiles, int slot, const PadInfo *pad)
{
    profiles->pad_keys[slot] = 0;
    if (!pad) return;
    int key = (int)((text_hash(pad->identity) % IDENTITY_KEYS + 1) << PORT_BITS |
                    text_hash(pad->port) % (1U << PORT_BITS));
    profiles->pad_keys[slot] = key;
    profiles->of_device[slot] = GUEST;
    int best = 0;
    for (int i = 0; i < profiles->count * REMEMBERED_PADS; i++) {
        const Settings *settings = profiles_settings(profiles, i / REMEMBERED_PADS);
        int like = likeness(profiles, settings->devices.pads[i % REMEMBERED_PADS], key);
        if (like > best) profiles->of_device[slot] = i / REMEMBERED_PADS;
        best = int_max(best, like);
    }
}

static void remember_pad(RememberedDevices *devices, int key, bool is_theirs)
{
    int kept[REMEMBERED_PADS] = {is_theirs ? key : 0};
    int count = is_theirs;
    for (int i = 0; i < REMEMBERED_PADS && count < REMEMBERED_PADS; i++)
        if (devices->pads[i] != key) kept[count++] = devices->pads[i];
    memcpy(devices->pads, kept, sizeof kept);
}

void profiles_choose(Profiles *profiles, Device device, int index)
{
    profiles->of_device[device] = index;
    for (int i = 0; i < profiles->count; i++) {
        RememberedDevices *devices = &profiles_settings(profiles, i)->devices;
        if (device == DEVICE_KEYBOARD)
            devices->keyboard = i == index && i != GUEST;
        else if (profiles->pad_keys[device])
            remember_pad(devices, profiles->pad_keys[device], i == index);
    }
}

void profiles_add(Profiles *profiles, const char *name, int like)
{
    char path[PATH_SIZE];
    path_of(profiles, name, path);
    Messages unread = {0};
    bool exists = storage_changed_ms(path) != 0; /* left out, or made by another running copy */
    Profile *profile = open_profile(profiles, name, path, &unread);
    messages_free(&unread);
    if (exists) return;
    saver_save_all(&profile->saver);
    if (like == NO_PROFILE) return;
    const Settings *model = profiles_settings(profiles, like);
    profile->settings.handling = model->handling;
    profile->settings.pad_layout = model->pad_layout;
    memcpy(profile->settings.bindings, model->bindings, sizeof model->bindings);
}

void profiles_rename(Profiles *profiles, int index, const char *name, Messages *messages)
{
    Profile *profile = profiles->at[index];
    if (!saver_finish(&profile->saver, &profile->settings, messages)) return;
    SettingsFile file = profile->saver.pending.file;
    path_of(profiles, name, file.path);
    Error error = storage_rename(profile->saver.pending.file.path, file.path);
    if (error.kind) {
        messages_add(messages, "%s cannot be renamed: %s.", profile->name, error.cause);
        return;
    }
    span_copy(span_of(name), profile->name, sizeof profile->name);
    saver_init(&profile->saver, &file, &profile->settings);
}

void profiles_remove(Profiles *profiles, int index, Messages *messages)
{
    Profile *profile = profiles->at[index];
    saver_finish(&profile->saver, &profile->settings, messages);
    Error error = storage_remove(profile->saver.pending.file.path);
    if (error.kind) {
        messages_add(messages, "%s cannot be deleted: %s.", profile->name, error.cause);
        return;
    }
    free(profile);
    for (int i = index; i < profiles->count - 1; i++) profiles->at[i] = profiles->at[i + 1];
    profiles->count--;
    for (int *chosen = profiles->of_device; chosen < profiles->of_device + DEVICE_COUNT; chosen++)
        *chosen = *chosen == index ? GUEST : *chosen - (*chosen > index);
}
