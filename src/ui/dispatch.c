#include "ui/dispatch.h"

#include "base/words.h"
#include "store/corners_saves.h"
#include "ui/camera_control.h"
#include "ui/puzzles.h"

#include <string.h>

enum { HANDS_STOP_MICROS = 450000 };

const Menu *dispatch_menu(Ui *ui)
{
    static Menu menu;
    const Screen *screen = ui_screen(ui);
    if (!screen->menu) return NULL;
    memset(&menu, 0, offsetof(Menu, items));
    screen->menu(ui, &menu);
    menu_settle(ui, &menu, ui_cursor(ui));
    return &menu;
}

const Item *ui_focused_item(Ui *ui)
{
    const Menu *menu = dispatch_menu(ui);
    static Item item;
    if (!menu || ui_cursor(ui)->focus < 0) return NULL;
    item = menu_item(ui, menu, ui_cursor(ui)->focus);
    return &item;
}

/* Drop and turn buttons are also Accept and Back, so a run of them that began in a game that had
 * just ended must stop before it can dismiss the result. */
static bool is_still_hammering(Ui *ui, const Intent *intent)
{
    Action action = intent->action;
    bool decisive = action == ACTION_MENU_ACCEPT ||
                    (action == ACTION_MENU_BACK && intent->device != DEVICE_KEYBOARD);
    if (ui->pointing || (action >= ACTION_MENU_UP && action <= ACTION_MENU_BACK && !decisive))
        ui->last_idle_press = 0;
    if (!decisive || !ui->last_idle_press || ui->now - ui->last_idle_press > HANDS_STOP_MICROS)
        return false;
    ui->last_idle_press = ui->now;
    return true;
}

static void deliver(Ui *ui, const Intent *intent)
{
    if (is_still_hammering(ui, intent)) return;
    const Screen *screen = ui_screen(ui);
    if (screen->take && screen->take(ui, intent)) return;
    const Menu *menu = dispatch_menu(ui);
    if (menu && menu_handle(ui, menu, ui_cursor(ui), intent)) return;
    if (intent->action == ACTION_MENU_BACK && ui->depth > 1) {
        ui_cue(ui, CUE_MENU_BACK);
        (menu && menu->back ? menu->back : ui_pop)(ui);
        return;
    }
    camera_control_take(ui, intent);
}

/* Over something that was drawn to be clicked, the mouse stands in for the menu's buttons. */
static void deliver_pointer(Ui *ui, const Intent *intent)
{
    const Hotspot *spot = hotspots_find(&ui->hotspots, intent->x, intent->y);
    if (intent->action == ACTION_CLICK) ui->dragging = !spot;
    if (!spot || intent->action == ACTION_DRAG || intent->action == ACTION_RIGHT_DRAG) {
        deliver(ui, intent);
        return;
    }
    ui->pointing = intent->action != ACTION_WHEEL;
    Intent pressed = *intent;
    if (intent->action == ACTION_WHEEL) {
        pressed.action = intent->dy > 0 ? ACTION_MENU_UP : ACTION_MENU_DOWN;
        pressed.repeat = true;
        if (intent->dy != 0) deliver(ui, &pressed);
        return;
    }
    if (spot->item >= 0) {
        ui_cursor(ui)->focus = spot->item;
        ui_cursor(ui)->column = spot->column;
    }
    pressed.action = spot->action;
    if (intent->action == ACTION_CLICK && spot->action != ACTION_NONE) deliver(ui, &pressed);
}

static void route(Ui *ui, const Intent *intent)
{
    InputContext pressed_in = ui->input.context;
    dispatch_time(ui, intent->time);
    if (intent->device != DEVICE_KEYBOARD) ui->gamepads.last_used = intent->device;

    if (intent->action == ACTION_FULLSCREEN) {
        ui->settings.display.fullscreen = !ui->settings.display.fullscreen;
    } else if (intent->action == ACTION_SCREENSHOT) {
        ui->wants_screenshot = true;
    } else if (intent->action >= ACTION_POINT && intent->action <= ACTION_WHEEL) {
        deliver_pointer(ui, intent);
    } else if (ui->input.context ==
               pressed_in) { /* the time that passed may have changed screens */
        ui->pointing = false;
        deliver(ui, intent);
    }
}

void dispatch_intent(void *context, const Intent *intent)
{
    Ui *ui = context;
    const Screen *screen = ui_screen(ui);
    const Item *item = ui->tracer.note ? ui_focused_item(ui) : NULL;
    Item before = item ? *item : (Item){0};
    route(ui, intent);
    item = item && ui_screen(ui) == screen ? ui_focused_item(ui) : NULL;
    if (item && (strcmp(item->label, before.label) != 0 || strcmp(item->value, before.value) != 0))
        ui_trace(ui, NULL, NULL, true);
}

/* Whatever game is open is saved, and can be continued. */
static void open_dropped_file(Ui *ui, const char *path)
{
    if (ui_screen(ui)->interrupt) ui_screen(ui)->interrupt(ui);
    const char *extension = strrchr(paths_name(path), '.');
    Puzzle puzzle;
    Error as_puzzle = puzzle_load(&puzzle, path);
    if (corners_save_named(path)) {
        corners_open_file(ui, path);
    } else if (as_puzzle.kind == ERROR_NONE) {
        puzzles_start(ui, &puzzle);
    } else if (extension && words_equal(extension, ".txt")) {
        ui_problem(ui, "%s: %s", path, as_puzzle.cause);
    } else {
        replay_open_file(ui, path);
    }
}

void ui_feed(Ui *ui, const DeviceEvent *event)
{
    input_feed(&ui->input, event);
    Messages messages = {0};
    int slot = event->code;
    gamepads_feed(&ui->gamepads, ui->devices, event, &messages);
    ui_report(ui, &messages);
    if (event->kind == DEVICE_RAW_PAD &&
        gamepads_watch(&ui->gamepads, ui->devices, slot, !ui->input.unfocused, ui->now))
        pad_setup_open(ui, slot);
    if (event->kind == DEVICE_PAD_UNPLUGGED) play_lose_pad(ui, slot);
    if (event->kind == DEVICE_PAD_PLUGGED && ui->devices->pads[slot].mapped)
        play_offer_pad(ui, slot);
    if (event->kind == DEVICE_FILE_DROPPED) open_dropped_file(ui, event->path);
}
