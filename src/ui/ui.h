/* Everything that the player sees and does, without the window. Device events and time go in, and
 * draw lists and sound cues come out. Each frame:
 *
 *     ui_feed(ui, &event);                    for each event
 *     ui_update(ui, now);
 *     UiFrame frame = ui_draw(ui, &lists);    which changes nothing
 *     ui_keep_frame(ui, &frame);              so that the mouse finds what was drawn */
#pragma once

#include "ui/players/world_control.h"
#include "ui/screen_stack.h"
#include "ui/widgets/grabs.h"

typedef struct {
    Services services;
    ScreenStack screens;
    WorldControl world;
    Grabs grabs;
    int grabbed_on;     /* the stack's `changes` when those began */
    bool pointing;      /* a pointer, and not a button, was used last */
    bool scrolling;     /* or else its wheel was, over a menu */
    bool camera_moving; /* and its coming to rest is yet to be traced */
} Ui;

/* `ui` starts zeroed, and must not move. Open a screen with screen_stack_follow before using it. */
void ui_init(Ui *ui, const Devices *devices, Font *font, Overrides overrides);

/* Saves the game and the settings. Returns false if the file of --record could not be written. */
bool ui_free(Ui *ui);

void ui_feed(Ui *ui, const DeviceEvent *event);
void ui_update(Ui *ui, int64_t now);
UiFrame ui_draw(const Ui *ui, DrawLists *lists);
void ui_keep_frame(Ui *ui, const UiFrame *frame);

const Screen *ui_screen(const Ui *ui);

/* Whether a game or a replay is moving. */
bool ui_in_play(const Ui *ui);

/* Returns false if no menu item has the focus. */
bool ui_focused_item(const Ui *ui, Item *item);
