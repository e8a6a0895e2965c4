/* Export and import. A job does the work, so that frames go on. */
#include "base/words.h"
#include "platform/os/clock.h"
#include "platform/os/jobs.h"
#include "store/travel/export.h"
#include "store/travel/import.h"
#include "ui/screens/screens.h"
#include "ui/screens/sharing.h"

typedef enum {
    TRAVEL_ASKING,
    TRAVEL_CHECKING,
    TRAVEL_MERGING,
    TRAVEL_PACKING,
    TRAVEL_DONE
} TravelStage;

typedef struct {
    Services *services;
    TravelStage stage;
    Export *export;
    Import *import;
    char name[ITEM_TEXT_SIZE], text[MENU_TEXT_SIZE];
    const char *title;
    Job job;
    atomic_int percent;
    atomic_bool stopping;
    bool stage_done; /* the job's, as are the two above while it is busy */
} Travel;

static void work(void *context)
{
    Travel *travel = context;
    while (!travel->stage_done && !travel->stopping && !job_should_pause(&travel->job)) {
        travel->stage_done = travel->export ? !export_next(travel->export)
                             : travel->stage == TRAVEL_CHECKING
                                 ? !import_check_next(travel->import)
                                 : !import_merge_next(travel->import);
        travel->percent =
            travel->export ? export_percent(travel->export) : import_percent(travel->import);
    }
}

static void enter_stage(Travel *travel, TravelStage stage)
{
    travel->stage = stage;
    travel->stage_done = false;
    services_trace(travel->services, 0, NULL, true);
}

static void end_export(Travel *travel)
{
    Services *services = travel->services;
    int games = export_count_games(travel->export);
    char name[DATE_SIZE];
    char wanted[PATH_SIZE];
    char path[PATH_SIZE];
    Bytes zip;
    Messages messages = {0};
    Error error = export_end(travel->export, &zip, &messages);
    travel->export = NULL;
    services_report(services, &messages);
    snprintf(path, sizeof path, "%s",
             clock_format_date(name, "wellfall-%Y-%m-%d.zip", clock_now_ms()));
    paths_downloads(wanted, name);
    if (!error.kind && services->host.is_browser)
        services->host.download(name, zip.at, zip.size);
    else if (!error.kind)
        error = storage_create(wanted, zip.at, zip.size, path);
    bytes_free(&zip);
    travel->title = error.kind ? "Not exported" : "Exported";
    if (error.kind)
        SET_TEXT(travel->text, "The file could not be written: %s.", error.cause);
    else
        SET_TEXT(
            travel->text,
            "Games exported: %d. Take this file to your other device, and import it there: %.250s",
            games, path);
}

/* What has been merged so far stays, and importing again adds the rest. */
static void close_import(Travel *travel)
{
    Services *services = travel->services;
    Messages messages = {0};
    import_close(travel->import, &messages);
    travel->import = NULL;
    services_report(services, &messages);
    store_refresh_progress(services->store);
    store_refresh_scores(services->store);
}

static void end_import(Travel *travel)
{
    Error error = import_problem(travel->import);
    travel->title = error.kind ? "Not imported" : "Imported";
    if (error.kind)
        SET_TEXT(travel->text, "%.100s: %s. Nothing here is lost.", travel->name, error.cause);
    else
        import_describe(travel->import, travel->text);
    close_import(travel);
}

static Transition update(const ScreenCall *call)
{
    Travel *travel = call->state;
    if (travel->stage == TRAVEL_ASKING || travel->stage == TRAVEL_DONE || job_busy(&travel->job) ||
        call->before_press)
        return STAY;
    if (!travel->stage_done) {
        job_start(&travel->job, work, travel);
    } else if (travel->stage == TRAVEL_CHECKING) {
        import_take_settings(travel->import, &call->services->profiles);
        services_apply_profiles(call->services);
        enter_stage(travel, TRAVEL_MERGING);
    } else {
        (travel->export ? end_export : end_import)(travel);
        enter_stage(travel, TRAVEL_DONE);
    }
    return STAY;
}

static void close_travel(void *state)
{
    Travel *travel = state;
    travel->stopping = true;
    job_wait(&travel->job);
    Bytes zip = {0};
    if (travel->export) export_end(travel->export, &zip, NULL);
    if (travel->import) close_import(travel);
    bytes_free(&zip);
}

static Transition begin_import(const ScreenCall *call)
{
    store_wait(call->services->store);
    enter_stage(call->state, TRAVEL_CHECKING);
    call->cursor->focus = 0;
    return STAY;
}

static void build_travel(const ScreenView *view, Menu *menu)
{
    const Travel *travel = view->state;
    menu->title = travel->title;
    menu->wide = true;
    SET_TEXT(menu->text, "%s", travel->text);
    if (travel->stage == TRAVEL_ASKING) {
        menu_add_button(menu, "cancel", "Cancel", close_screen, "");
        menu_add_button(menu, "yes", "Import", begin_import,
                        "Do this only with a file of your own.");
    } else if (travel->stage == TRAVEL_DONE) {
        menu_add_button(menu, "done", "Done", close_screen, "");
    } else {
        menu->title = travel->stage == TRAVEL_PACKING ? "Exporting…" : "Importing…";
        menu->back_label = "Stop";
        SET_TEXT(menu->text, "%d%%", (int)travel->percent);
    }
}

static const Screen TRAVEL_SCREEN = {"travel",
                                     INPUT_MENU,
                                     .state_size = sizeof(Travel),
                                     .update = update,
                                     .close = close_travel,
                                     .menu = build_travel};

Transition import_screen_open(Services *services, const char *path)
{
    Travel travel = {services, .title = "Import this file?"};
    char content[IMPORT_TEXT_SIZE];
    SET_TEXT(travel.name, "%.100s", paths_name(path));
    Error error = import_open(&travel.import, path, store_data_folder(services->store));
    if (error.kind) {
        services_problem(services, "Cannot import %s: %s.", travel.name, error.cause);
        return STAY;
    }
    import_describe_content(travel.import, content);
    SET_TEXT(travel.text,
             "%.100s. %.100s Its games and progress are added to yours for good, and nothing here "
             "is lost.",
             travel.name, content);
    return push_screen(&TRAVEL_SCREEN, &travel);
}

static Transition export_all(const ScreenCall *call)
{
    Services *services = call->services;
    services_save(services);
    Export *export = export_begin(&services->profiles, store_data_folder(services->store));
    return push_screen(&TRAVEL_SCREEN, &(Travel){services, TRAVEL_PACKING, .export = export});
}

/* The state of the menu is a GameList of the zip files among the downloads. */

static void add_if_zip(void *list, const char *path)
{
    const char *suffix = strrchr(paths_name(path), '.');
    if (suffix && words_equal(suffix, ".zip")) game_list_add_file(list, path);
}

static Transition list_exports(const ScreenCall *call)
{
    char folder[PATH_SIZE];
    game_list_free(call->state);
    if (paths_downloads(folder, "")) storage_list(folder, add_if_zip, call->state);
    game_list_sort(call->state, game_list_newest_first);
    return STAY;
}

static Transition look_again(const ScreenCall *call)
{
    char folder[PATH_SIZE] = "";
    list_exports(call);
    paths_downloads(folder, "");
    services_tell(call->services, "Zip files found: %d, in %s", ((GameList *)call->state)->count,
                  folder);
    return STAY;
}

static Transition import_listed(const ScreenCall *call)
{
    return import_screen_open(call->services, ((GameList *)call->state)->at[call->argument].path);
}

static Item list_export(const ScreenView *view, int index)
{
    const char *name = paths_name(((const GameList *)view->state)->at[index].path);
    Item item = menu_new_item(ITEM_BUTTON, "import", "Import", import_listed, index);
    item.has_name = true;
    SET_TEXT(item.value, "%.100s", name);
    SET_TEXT(item.help, "It is merged with what is here.");
    return item;
}

static void build(const ScreenView *view, Menu *menu)
{
    const GameList *exports = view->state;
    menu->title = "Export and import";
    menu->wide = true;
    SET_TEXT(menu->text, "One file takes every profile's games, medals, streak, settings and "
                         "puzzles to another device.");
    menu_add_button(menu, "export", "Export", export_all, "Saves a zip file among your downloads.");
    sharing_add_open(view->services, menu, "import", "Import",
                     "Choose a file that Wellfall has exported.");
    if (!view->services->host.is_browser)
        menu_add_button(menu, "look-again",
                        exports->count ? "Look for another file" : "Look for a file to import",
                        look_again, "Put it among your downloads, or drop it on this window.");
    menu_add_list(menu, exports->count, list_export);
}

static void free_list(void *state)
{
    game_list_free(state);
}

const Screen EXPORTS_SCREEN = {
    "exports",          INPUT_MENU,   .state_size = sizeof(GameList), .show = list_exports,
    .close = free_list, .menu = build};
