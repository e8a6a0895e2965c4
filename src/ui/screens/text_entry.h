/* Entering a line of text: on a grid of letters by pad or mouse, or by typing. A screen of this
 * kind has TEXT_ENTRY_HOOKS, and a state that begins with a TextEntry. */
#pragma once

#include "ui/screens/screen.h"

enum { TEXT_ENTRY_KEYS = 50, TEXT_ENTRY_SIZE = 256 };

typedef struct {
    const char *keys[2]; /* TEXT_ENTRY_KEYS each: the small letters, and the capitals */
    bool is_address;     /* it has Paste in place of Space, and no capital at a word's start */
    const char *ask_typed, *ask_spelled;

    /* Why the text cannot go on with that character, or NULL. */
    const char *(*refusal)(Font *font, const char *text, uint32_t character);

    /* For Done. To refuse the text, it sets `problem` and stays. */
    ScreenAction *finish;
} TextKind;

typedef struct {
    const TextKind *kind;
    const char *title;
    Device device; /* other pads are ignored while it is plugged in */
    int argument;  /* for `finish` */
    char text[TEXT_ENTRY_SIZE];
    char problem[MENU_TEXT_SIZE];

    bool capital;
    bool steered; /* the arrow keys chose the focused key, so Enter presses it */
    int focus;
} TextEntry;

/* For a TextKind. */
#define ADDRESS_KEYS                                                                               \
    {                                                                                              \
        "abcdefghijklmnopqrstuvwxyz.:/-0123456789_?=&[]~%#+",                                      \
            "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:/-0123456789_?=&[]~%#+"                                   \
    }
#define NAME_KEYS                                                                                  \
    {                                                                                              \
        "abcdefghijklmnopqrstuvwxyz-'._0123456789äåçéèñöøüß",                                      \
            "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'._0123456789ÄÅÇÉÈÑÖØÜß"                         \
    }
const char *text_entry_address_refusal(Font *font, const char *text, uint32_t character);
const char *text_entry_name_refusal(Font *font, const char *name, uint32_t character);

Transition text_entry_begin(const ScreenCall *call);
Transition text_entry_take(const ScreenCall *call);
Transition text_entry_update(const ScreenCall *call);
void text_entry_build(const ScreenView *view, Menu *menu);

#define TEXT_ENTRY_HOOKS                                                                           \
    .context = INPUT_MENU, .takes_text = true, .open = text_entry_begin, .take = text_entry_take,  \
    .menu = text_entry_build
