/* A menu is data. A screen lists its items afresh whenever they are needed, and the code here moves
 * through them and draws them, for keys, pads and the mouse alike. */
#pragma once

#include "ui/widgets/frame.h"
#include "view/cue.h"

/* ui/screens/screen.h defines these. A menu only carries pointers to them. */
typedef struct Screen Screen;
typedef struct ScreenCall ScreenCall;
typedef struct ScreenView ScreenView;
typedef struct Transition Transition;
typedef Transition ScreenAction(const ScreenCall *call);

enum {
    MAX_ITEMS = 64,
    ITEM_ID_SIZE = 48,
    ITEM_TEXT_SIZE = 192,
    MENU_TEXT_SIZE = 2 * ITEM_TEXT_SIZE
};

typedef enum {
    ITEM_BUTTON,
    ITEM_VALUE,   /* left and right change it */
    ITEM_BINDING, /* left and right choose between its two controls */
    ITEM_HEADING, /* cannot be chosen */
} ItemKind;

typedef struct {
    ItemKind kind;
    char id[ITEM_ID_SIZE]; /* for tests and the trace; it stays when the label changes */
    char label[ITEM_TEXT_SIZE], value[ITEM_TEXT_SIZE], help[ITEM_TEXT_SIZE + 64];
    ScreenAction *act;
    ScreenAction *clear; /* in a list it has a button on the row, or on each control of a binding */
    int argument;
    const Screen *opens; /* in place of `act`, for a button that only opens a screen */
    bool marked;         /* its value stands out; for a binding, as a warning */
    bool has_name;       /* a player's, in its label or its value, which may be cut */
    float fill;          /* of a slider under a number, from 0 to 1; negative for none */
    int at_end;          /* -1 or 1 if a number can go no further that way */
    Control controls[BINDING_SLOTS];
    const char *emblem; /* the name of its picture, in view/draw/emblems.h */
    int column;         /* from 1, or 0 for none: left and right go to the next column */
} Item;

typedef enum {
    MENU_LIST,
    MENU_CARDS, /* a card with an emblem for each item, in columns under headings */
    MENU_TITLE, /* the logo, a bar for each item in no column, and then the columns; no panel */
    MENU_MAP,   /* along the bottom of the window, headed by the item in focus */
} MenuStyle;

/* Starts as {0} except for `owner`, which is passed to its callbacks. */
typedef struct Menu Menu;
struct Menu {
    const ScreenView *owner;
    const char *title;
    char text[MENU_TEXT_SIZE]; /* a paragraph under the title */
    MenuStyle style;
    bool wide;
    bool title_has_name; /* a player's, which may be cut */
    bool mouse_only;     /* the buttons are busy with a game, so it shows no focus and no prompts */
    const char *back_label;  /* if not "Back" */
    ScreenAction *back;      /* what Back does, if not to close the screen */
    const char *clear_label; /* what an item's `clear` does */
    DeviceKind binding_kind;

    /* These two draw from the top of `room`, and return their height. The first is above the items,
     * and the second takes their place. */
    float (*header)(UiFrame *frame, const ScreenView *owner, Rect room);
    float (*body)(UiFrame *frame, const Menu *menu, int focus, Rect room);

    /* If not NULL, the items are tiles with pictures, and one with a value has a tick. */
    void (*picture)(UiFrame *frame, const ScreenView *owner, const Item *item, Rect box);

    int count; /* of all its items; get each with menu_item */
    int added;
    Item items[MAX_ITEMS];
    Item (*list)(const ScreenView *owner, int index);
};

/* Where the player is in a menu. */
typedef struct {
    int focus, column;
    int across; /* the tiles or keys in a row, as last drawn */
    Scroll scroll;
} Cursor;

Item menu_new_item(ItemKind kind, const char *id, const char *label, ScreenAction *act,
                   int argument);

/* These add at most MAX_ITEMS, so items whose number comes from data belong in menu_add_list. */
Item *menu_add(Menu *menu, ItemKind kind, const char *id, const char *label, ScreenAction *act,
               int argument);
Item *menu_add_button(Menu *menu, const char *id, const char *label, ScreenAction *act,
                      const char *help);
Item *menu_add_link(Menu *menu, const char *id, const char *label, const Screen *opens,
                    const char *help);

/* Ends the menu with any number of items. `list` makes only those that are needed. */
void menu_add_list(Menu *menu, int count, Item (*list)(const ScreenView *owner, int index));

Item menu_item(const Menu *menu, int index);

/* The cursor, moved onto an item that can be chosen. Its focus is -1 if there is none. */
Cursor menu_settle(const Menu *menu, Cursor cursor);

/* What an intent meant to a menu. */
typedef struct {
    bool taken;
    ScreenAction *act; /* to call, if any */
    const Screen *opens;
    int argument;
    int step; /* -1 or 1 for a value, 0 for its slider, and the slot for a binding */
} MenuResponse;

/* Handles an intent: it moves the cursor, and adds the sound cues. */
MenuResponse menu_handle(const Menu *menu, Cursor *cursor, const Intent *intent, Cues *cues);

/* In a MENU_TITLE: the items that come before the columns of links. */
int menu_count_bars(const Menu *menu);

/* How many items of its column, but for headings, come before that one. */
int menu_place_in_column(const Menu *menu, int index);
