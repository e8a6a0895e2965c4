#include "ui/services.h"

#include "platform/os/console.h"
#include "store/files/accounts.h"

#include <stdarg.h>
#include <string.h>

void services_init(Services *services, const Devices *devices, Font *font, Overrides overrides,
                   IntentSink sink)
{
    services->devices = devices;
    services->font = font;
    services->corners_rival = controller_of_skill(SKILL_EASY);

    char path[PATH_SIZE];
    Messages messages = {0};
    SettingsFile file;
    paths_config(path, "settings.ini");
    settings_load(&file, path, &services->settings, &messages);
    if (overrides.apply) overrides.apply(overrides.context, &services->settings);
    saver_init(&services->saver, &file, &services->settings);
    paths_config(path, "players");
    profiles_load(&services->profiles, path, &services->settings, &messages);
    services_report(services, &messages);
    input_init(&services->input, (DeviceControls){0}, sink);
    services_apply_profiles(services);

    char cache[PATH_SIZE];
    paths_data(path, "");
    paths_cache(cache, "");
    services->store = store_open(path, cache);
}

static void report_files(Services *services)
{
    for (const char *text; (text = store_message(services->store));)
        services_problem(services, "%s", text);
    for (const char *text; (text = messages_take(&services->shelf.messages));)
        services_problem(services, "%s", text);
}

void services_update(Services *services)
{
    store_sync(services->store);
    report_files(services);
    Messages messages = {0};
    saver_update(&services->saver, &services->settings, services->now, &messages);
    profiles_update(&services->profiles, services->now, &messages);
    services_report(services, &messages);
}

void services_save(Services *services)
{
    Messages messages = {0};
    store_wait(services->store);
    saver_finish(&services->saver, &services->settings, &messages);
    profiles_save(&services->profiles, &messages);
    services_report(services, &messages);
}

bool services_free(Services *services)
{
    bool recorded = store_wait(services->store);
    report_files(services);
    if (store_has_unsaved(services->store))
        services_problem(services,
                         "Some of your play could not be saved before the program ended.");
    store_close(services->store);
    puzzle_shelf_free(&services->shelf);

    Messages messages = {0};
    saver_finish(&services->saver, &services->settings, &messages);
    profiles_free(&services->profiles, &messages);
    services_report(services, &messages);
    return recorded;
}

void services_cue(Services *services, CueKind kind)
{
    cues_add(&services->cues, (Cue){.kind = kind});
}

void services_trace(Services *services, int player, const char *command, bool ok)
{
    if (services->tracer.note) services->tracer.note(services->tracer.context, player, command, ok);
}

static void toast(Services *services, bool problem, const char *format, va_list arguments)
{
    char text[PATH_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    toasts_add(&services->toasts, problem, text);
    if (problem) console_complain(text);
}

void services_tell(Services *services, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    toast(services, false, format, arguments);
    va_end(arguments);
}

void services_problem(Services *services, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    toast(services, true, format, arguments);
    va_end(arguments);
}

void services_report(Services *services, Messages *messages)
{
    for (const char *text; (text = messages_take(messages));)
        services_problem(services, "%s", text);
    messages_free(messages);
}

void services_read_shelf(Services *services)
{
    puzzle_shelf_read(&services->shelf, store_data_folder(services->store));
}

void services_apply_profiles(Services *services)
{
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const Settings *own =
            profiles_settings(&services->profiles, services->profiles.of_device[device]);
        services->input.controls[device] = (DeviceControls){&own->handling, own->bindings};
    }
}

const char *services_player_name(const Services *services, Device device)
{
    return device < 0 ? ""
                      : profiles_name(&services->profiles, services->profiles.of_device[device]);
}

int services_profile(const Services *services)
{
    return services->profiles.of_device[services->input.last_device];
}

const Progress *services_progress(const Services *services)
{
    return store_progress(services->store,
                          services_player_name(services, services->input.last_device));
}

void services_add_player(Services *services, Device device, const char *name)
{
    Profiles *profiles = &services->profiles;
    profiles_add(profiles, name, profiles->of_device[device]);
    profiles_choose(profiles, device, profiles->count - 1);
    services_apply_profiles(services);
    Error error = store_rename_player(services->store, NOBODY, name);
    if (!error.kind) error = accounts_forget(name);
    if (error.kind)
        services_problem(services, "Cannot note that %s is new: %s.", name, error.cause);
}

void services_move_accounts(Services *services, const char *from, const char *to)
{
    Error error = accounts_rename(from, to);
    if (error.kind)
        services_problem(services, "Cannot give %s their place on servers: %s.", to, error.cause);
}

bool services_take_over_guest(Services *services, const char *name)
{
    Error error = store_rename_player(services->store, "", name);
    if (error.kind)
        services_problem(services, "Cannot give %s the guest's games: %s.", name, error.cause);
    else
        services_move_accounts(services, "", name);
    return !error.kind;
}

void services_rename_player(Services *services, int profile, const char *name)
{
    Profiles *profiles = &services->profiles;
    char old[PLAYER_NAME_SIZE];
    SET_TEXT(old, "%s", profiles_name(profiles, profile));
    Messages messages = {0};
    profiles_rename(profiles, profile, name, &messages);
    Error error = store_rename_player(services->store, old, profiles_name(profiles, profile));
    if (error.kind) { /* else the new name would have none of their progress */
        messages_add(&messages, "%s cannot be renamed: %s.", old, error.cause);
        profiles_rename(profiles, profile, old, &messages);
    } else if (strcmp(old, profiles_name(profiles, profile)) != 0) {
        accounts_forget(profiles_name(profiles, profile)); /* those of a deleted profile */
        services_move_accounts(services, old, profiles_name(profiles, profile));
    }
    services_report(services, &messages);
}

Settings *services_edited(const Services *services, const SettingSpec *spec)
{
    return profiles_settings(&services->profiles,
                             !spec || setting_is_personal(spec) ? services->edited_profile : GUEST);
}
