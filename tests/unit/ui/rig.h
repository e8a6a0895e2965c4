/* The Ui without a window, with its files in a scratch folder and a clock of its own. */
#pragma once

#include "check.h"
#include "match/modes.h"
#include "ui/dispatch.h"

enum { FRAME_MICROS = 16667 };

extern Ui ui;
extern Devices devices;
extern DrawLists lists;

/* The test begins at the title. */
#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_enter, rig_leave)
int rig_enter(void **state);
int rig_leave(void **state);

void rig_feed(DeviceEvent event);

/* A press, a release and a frame's time. */
void rig_key(int key);
void rig_button(int slot, PadButton button);
void rig_click(float x, float y);

void rig_plug(int slot, bool mapped);
void rig_unplug(int slot);

/* Passes that many frames without drawing them. */
void rig_wait(int frames);
void rig_draw(DrawLists *into, int width, int height);

/* A game without gravity. */
void rig_play(Cell well);

/* With the default rules. */
void rig_play_mode(Mode mode, bool bot);

/* Sets cubes at random in so many layers of the game, and completes none. */
void rig_clutter(int layers, int percent);

bool rig_on(const char *screen);

/* Waits for what another thread must finish first, too. */
void rig_await(const char *screen);

/* Goes to the item by the arrow keys, and presses it. Returns false if there is none. */
bool rig_choose(const char *label);
