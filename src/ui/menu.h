/* A menu is data: a screen lists its items afresh whenever they are needed, and the code here
 * moves through them and draws them, for keys, pads and the mouse alike. */
#pragma once

#include "input/intent.h"
#include "ui/prompt.h"

typedef struct Ui Ui;

enum { MAX_ITEMS = 64, MAX_HOTSPOTS = 160, ITEM_TEXT_SIZE = 192 };

typedef enum {
    ITEM_BUTTON,
    ITEM_VALUE,   /* left and right change it */
    ITEM_BINDING, /* left and right choose between its two controls */
    ITEM_HEADING, /* cannot be chosen */
} ItemKind;

/* `step` is -1 or 1 for a value, and the slot for a binding. */
typedef void ItemAction(Ui *ui, int argument, int step);

typedef struct {
    ItemKind kind;
    char label[ITEM_TEXT_SIZE], value[ITEM_TEXT_SIZE], help[ITEM_TEXT_SIZE + 64];
    ItemAction *act, *clear;
    int argument;
    void (*run)(Ui *ui); /* in place of `act`, for a button that needs no argument */
    bool marked;         /* its value stands out: for a binding, as a warning */
    float fill;          /* of a bar under a number, from 0 to 1; negative for none */
    Control controls[BINDING_SLOTS];
} Item;

typedef struct {
    const char *title;
    const char *text; /* a paragraph under the title */
    bool wide, logo;
    const char *back_label;  /* if not "Back" */
    void (*back)(Ui *ui);    /* what Back does, if not to close the screen */
    const char *clear_label; /* what an item's `clear` does */
    DeviceKind binding_kind;
    float header_units; /* room that `header` draws in, above the items */
    void (*header)(Ui *ui, Rect rect);
    int columns; /* if not 0, the items are tiles with pictures, and one with a value has a tick */
    void (*picture)(Ui *ui, const Item *item, Rect box);
    int count; /* of all its items; get each with menu_item */
    int added;
    void (*list)(Ui *ui, int index, Item *item);
    Item items[MAX_ITEMS];
} Menu;

/* Where the player is in a menu. */
typedef struct {
    int focus, column, first_shown;
} Cursor;

/* Something that was drawn, and can be clicked: an action, on an item if `item` is not -1. */
typedef struct {
    Rect rect;
    Action action;
    int item, column;
} Hotspot;

typedef struct {
    int count;
    Hotspot at[MAX_HOTSPOTS];
} Hotspots;

Item *menu_add(Menu *menu, ItemKind kind, const char *label, ItemAction *act, int argument);

/* Ends the menu with any number of items, of which `list` makes only those that are needed. */
void menu_add_list(Menu *menu, int count, void (*list)(Ui *ui, int index, Item *item));
Item menu_new_item(ItemKind kind, const char *label, ItemAction *act, int argument);

Item menu_item(Ui *ui, const Menu *menu, int index);

/* Keeps the focus on an item that can be chosen. */
void menu_settle(Ui *ui, const Menu *menu, Cursor *cursor);

/* Returns false if the intent meant nothing to the menu. */
bool menu_handle(Ui *ui, const Menu *menu, Cursor *cursor, const Intent *intent);

Rect menu_panel(const Layout *layout, const Menu *menu);
void menu_draw(Ui *ui, const Menu *menu, Cursor *cursor);

/* A prompt that can also be clicked. Returns its width, with a gap. */
float menu_draw_button(Ui *ui, Point left, Action action, const char *label);

void hotspots_add(Hotspots *hotspots, Hotspot hotspot);

/* The last one drawn there, or NULL. */
const Hotspot *hotspots_find(const Hotspots *hotspots, float x, float y);

#define SET_TEXT(array, ...) snprintf((array), sizeof(array), __VA_ARGS__)
