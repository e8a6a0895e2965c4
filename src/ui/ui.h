/* Everything that the player sees and does, without the window: device events and time go in, and
 * a DrawLists and sound cues come out. Each frame: ui_feed for each event, ui_update, ui_draw. */
#pragma once

#include "input/gamepad/gamepads.h"
#include "store/puzzle_shelf.h"
#include "store/settings/saver.h"
#include "store/store.h"
#include "ui/play.h"
#include "ui/screen.h"
#include "ui/toasts.h"

#include <stdio.h>

enum { MAX_SCREENS = 12 };

/* Told of whatever --trace writes a line for. `command` may be NULL. */
typedef struct {
    void (*note)(void *context, const Seat *seat, const char *command, bool ok);
    void *context;
} Tracer;

struct Ui {
    Settings settings; /* whatever changes here applies at once, and is saved */
    Saver saver;
    char data_folder[PATH_SIZE];
    Store *store;
    const Devices *devices;
    Input input;
    Gamepads gamepads;
    Play play;
    PuzzleShelf shelf;
    int64_t now;

    int depth;
    struct {
        const Screen *screen;
        Cursor cursor;
    } stack[MAX_SCREENS];
    Toasts toasts;
    bool pointing; /* the mouse, and not a button, was used last */
    bool dragging; /* a drag that began clear of the menu */
    bool camera_moving;
    int64_t last_idle_press; /* at a game that had ended, by hands that have not stopped yet */

    /* As last drawn. */
    Layout layout;
    Hotspots hotspots;

    /* For the app to act on. */
    Tracer tracer;
    Cues cues;
    bool wants_screenshot, wants_quit;
};

/* Loads the settings, and opens no screen. `adjust`, unless NULL, makes changes to them that last
 * for this run alone. Returns false if memory ran out. */
bool ui_init(Ui *ui, const Devices *devices,
             void (*adjust)(const void *context, Settings *settings), const void *context);

/* Saves the game and the settings. Returns false if the file of --record could not be written. */
bool ui_free(Ui *ui);

void ui_feed(Ui *ui, const DeviceEvent *event);
void ui_update(Ui *ui, int64_t now);
void ui_draw(Ui *ui, DrawLists *lists);

const Screen *ui_screen(const Ui *ui);

/* The well that the device looks at, or NULL. */
Seat *ui_seat(Ui *ui, Device device);

/* The item that has the focus, or NULL. It lasts until the next call to the Ui. */
const Item *ui_focused_item(Ui *ui);

/* The rest is for screens. */

void ui_push(Ui *ui, const Screen *screen);
void ui_pop(Ui *ui);
void ui_replace(Ui *ui, const Screen *screen);
void ui_set_root(Ui *ui, const Screen *screen);

/* After either of these, a screen must be pushed before the Ui is next used. */
void ui_push_unseen(Ui *ui, const Screen *screen);
void ui_close_all(Ui *ui);

Cursor *ui_cursor(Ui *ui);

void ui_cue(Ui *ui, CueKind kind);
void ui_trace(Ui *ui, const Seat *seat, const char *command, bool ok);

/* A toast. A problem also goes to standard error. */
void ui_tell(Ui *ui, const char *format, ...);
void ui_problem(Ui *ui, const char *format, ...);
void ui_report(Ui *ui, Messages *messages);

ControlSet ui_control_set(const Ui *ui);
void ui_use_controls(Ui *ui, ControlSet set);

Prompts ui_prompts(const Ui *ui, Device device);

/* For a pad, the one used last. */
Prompts ui_prompts_for(const Ui *ui, DeviceKind kind);
