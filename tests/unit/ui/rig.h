/* The Ui without a window, with its files in a scratch folder and a clock of its own. */
#pragma once

#include "check.h"
#include "ui/screens/screens.h"
#include "ui/ui.h"

enum { FRAME_MICROS = 16667 };

extern Ui ui;
extern Services *const services;
extern Devices devices;
extern DrawLists lists;

/* The test begins at the title. */
#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_enter, rig_leave)
int rig_enter(void **state);
int rig_leave(void **state);

/* Ends the program and starts it again, with the same files and no pad. */
void rig_restart(void);

void rig_feed(DeviceEvent event);

/* A press, a release and a frame's time. */
void rig_key(int key);
void rig_button(int slot, PadButton button);
void rig_click(float x, float y);

void rig_point(Point place);
void rig_finger(int id, Point place, DeviceEventKind kind, bool down);

void rig_plug(int slot, bool mapped);
void rig_plug_pad(int slot, PadInfo pad);
void rig_unplug(int slot);

/* Passes that many frames without drawing them. */
void rig_wait(int frames);

/* Makes the next event come so much later, within the same frame. */
void rig_pass_in_frame(int64_t micros);

/* One frame that comes so long after the last. */
void rig_stall(int64_t micros);
void rig_draw(DrawLists *into, int width, int height);

void rig_go(Transition transition);
void rig_open(const Screen *screen);

/* What is in sight: the match, its first well, and that well's slot. */
Match *rig_match(void);
const Game *rig_game(void);
PlayerSlot *rig_slot(void);

/* Of the top screen. Each is NULL if there is none, and lasts until it is asked for again. */
const Menu *rig_menu(void);
const Item *rig_item(void);
Cursor *rig_cursor(void);

void rig_play_puzzle(const Puzzle *puzzle);

/* A game without gravity. */
void rig_play(Cell well);

/* With the default rules, and after any count-in. */
void rig_play_mode(Mode mode, bool bot);

/* Sets cubes at random in so many layers of the game, and completes none. */
void rig_clutter(int layers, int percent);

bool rig_on(const char *screen);

/* Waits for what another thread must finish first, too. */
void rig_await(const char *screen);

/* Goes to the item by the arrow keys, and presses it. Returns false if there is none. */
bool rig_choose(const char *id);

/* The only server is loopback.h's. This goes from the title to the lobby of a new room there. */
void rig_make_room(void);

/* Another person, whose time passes with the frames. */
typedef struct {
    Client client;
    Match match;
} Friend;

/* They join the room with that code, make one if it is empty, or with NULL seek a quick match. */
Friend *rig_friend(const char *name, const char *code);
void rig_friend_overflows(Friend *friend);
void rig_friend_leaves(Friend *friend);

/* Makes the game believe that it is in a browser, and notes what it asks of the page. */
typedef struct {
    int pickers;
    char name[256];    /* of the last download */
    char refusal[256]; /* of the last link */
    char copied[LINK_SIZE];
    Bytes download, link;
} PageRequests;

extern PageRequests page;
void rig_in_a_browser(void);
