/* The stack of screens, and the frame. */
#include "ui/ui.h"

#include "ui/camera_control.h"
#include "ui/dispatch.h"

#include <assert.h>

enum { LONGEST_STEP_MICROS = 250000 };

bool ui_init(Ui *ui, const Devices *devices,
             void (*adjust)(const void *context, Settings *settings), const void *context)
{
    ui->devices = devices;
    char path[PATH_SIZE];
    Messages messages = {0};
    paths_config(path, "settings.ini");
    SettingsFile file;
    settings_load(&file, path, &ui->settings, &messages);
    if (adjust) adjust(context, &ui->settings);
    saver_init(&ui->saver, &file, &ui->settings);
    ui_report(ui, &messages);
    input_init(&ui->input, &ui->settings.handling, &ui->settings.bindings[CONTROLS_WELL],
               (IntentSink){dispatch_intent, ui});
    paths_data(ui->data_folder, "");
    paths_cache(path, "");
    ui->store = store_open(ui->data_folder, path);
    return ui->store;
}

static void take_notices(Ui *ui)
{
    for (const char *notice; (notice = store_notice(ui->store));) ui_problem(ui, "%s", notice);
    for (const char *notice; (notice = messages_take(&ui->shelf.messages));)
        ui_problem(ui, "%s", notice);
}

static void close_top(Ui *ui)
{
    const Screen *screen = ui->stack[--ui->depth].screen;
    if (screen->close) screen->close(ui);
}

void ui_close_all(Ui *ui)
{
    while (ui->depth > 0) close_top(ui);
}

bool ui_free(Ui *ui)
{
    ui_close_all(ui);
    play_leave(ui);
    bool recorded = store_wait(ui->store);
    take_notices(ui);
    if (store_has_unsaved(ui->store))
        ui_problem(ui, "Some of your play could not be saved before the program ended.");
    store_close(ui->store);
    puzzle_shelf_free(&ui->shelf);
    Messages messages = {0};
    saver_finish(&ui->saver, &ui->settings, &messages);
    ui_report(ui, &messages);
    return recorded;
}

const Screen *ui_screen(const Ui *ui)
{
    return ui->stack[ui->depth - 1].screen;
}

Cursor *ui_cursor(Ui *ui)
{
    return &ui->stack[ui->depth - 1].cursor;
}

static const Scenery *ui_scenery(const Ui *ui)
{
    int index = ui->depth - 1;
    while (index > 0 && !ui->stack[index].screen->scenery) index--;
    return ui->stack[index].screen->scenery;
}

Seat *ui_seat(Ui *ui, Device device)
{
    Seat *only = ui_scenery(ui)->seat;
    return only ? only : play_seat(ui, device);
}

/* A key held through the count-in is still held when the game goes on. */
static void show_top(Ui *ui)
{
    const Screen *screen = ui_screen(ui);
    if (screen->context != INPUT_PLAY || ui->input.context != INPUT_PLAY)
        input_set_context(&ui->input, screen->context);
    ui->hotspots.count = 0;
    if (screen->show) screen->show(ui);
    ui_trace(ui, NULL, NULL, true);
}

void ui_push_unseen(Ui *ui, const Screen *screen)
{
    assert(ui->depth < MAX_SCREENS);
    ui->stack[ui->depth].screen = screen;
    ui->stack[ui->depth++].cursor = (Cursor){0};
}

void ui_push(Ui *ui, const Screen *screen)
{
    ui_push_unseen(ui, screen);
    show_top(ui);
}

void ui_pop(Ui *ui)
{
    assert(ui->depth > 1);
    close_top(ui);
    show_top(ui);
}

void ui_replace(Ui *ui, const Screen *screen)
{
    close_top(ui);
    ui_push(ui, screen);
}

void ui_set_root(Ui *ui, const Screen *screen)
{
    ui_close_all(ui);
    ui_push(ui, screen);
}

void dispatch_time(Ui *ui, int64_t now)
{
    if (now <= ui->now) return;
    int64_t micros = now - ui->now < LONGEST_STEP_MICROS ? now - ui->now : LONGEST_STEP_MICROS;
    ui->now = now;
    camera_control_pass_time(ui, (float)micros * 1e-6F);
    toasts_update(&ui->toasts, (float)micros * 1e-6F);
    const Scenery *scenery = ui_scenery(ui);
    if (scenery->pass_time) scenery->pass_time(ui, micros);
    if (scenery->seat) seat_pass_time(scenery->seat, micros);
    if (ui_screen(ui)->pass_time) ui_screen(ui)->pass_time(ui, micros);
}

void ui_update(Ui *ui, int64_t now)
{
    /* Not on the event: X11 takes the focus and gives it straight back to a window that opens under
     * the pointer. */
    if (ui->input.unfocused && ui_screen(ui)->interrupt) ui_screen(ui)->interrupt(ui);
    input_pass_time(&ui->input, now);
    dispatch_time(ui, now);
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (gamepads_watch(&ui->gamepads, ui->devices, slot, !ui->input.unfocused, ui->now))
            pad_setup_open(ui, slot);
    store_sync(ui->store);
    take_notices(ui);
    Messages messages = {0};
    saver_update(&ui->saver, &ui->settings, now, &messages);
    ui_report(ui, &messages);
    camera_control_note_rest(ui);
}

/* Beside the menu if there is room, and otherwise behind it. */
static Rect scenery_area(const Layout *layout, const Menu *menu)
{
    Rect panel = menu_panel(layout, menu);
    float left = panel.x + panel.w + 10 * layout->unit;
    float right = layout->content.x + layout->content.w - (panel.x - layout->content.x) / 2;
    return right - left < 150 * layout->unit ? layout->content
                                             : (Rect){left, 0, right - left, layout->content.h};
}

void ui_draw(Ui *ui, DrawLists *lists)
{
    const Screen *screen = ui_screen(ui);
    ui->layout = layout_new(lists, &ui->settings.view);
    ui->hotspots.count = 0;
    const Menu *menu = dispatch_menu(ui);
    Rect area = menu ? scenery_area(&ui->layout, menu) : ui->layout.content;
    const Theme *theme = ui->layout.theme;
    lists->backdrop = (Backdrop){theme->sky_top, theme->sky_bottom, theme->halo,
                                 (area.x + area.w / 2) / ui->layout.window.w};
    ui_scenery(ui)->draw(ui, area, menu);

    lists->live.clip = ui->layout.window;
    if (menu) menu_draw(ui, menu, ui_cursor(ui));
    if (screen->draw) screen->draw(ui);
    toasts_draw(&ui->toasts, &ui->layout);
}
