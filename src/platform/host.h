/* What the game's surroundings do for it. A desktop has only a clipboard. A browser's page also
 * opens and saves files, as the player has no file manager, and shares the keys and Back with the
 * game. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Where the page puts its own text input, whose changes come as DEVICE_TEXT. */
typedef struct {
    float x, y, width, height, text_size; /* in framebuffer pixels; there is none if width is 0 */
    uint32_t colour;                      /* 0xRRGGBB */
    bool focused;                         /* at first; that opens a phone's keyboard */
    bool is_address;
    char text[256];
} TextField;

/* What the page needs to know about the game's screen. */
typedef struct {
    int steps_back;            /* screens above the title; if any, Back comes as DEVICE_BACK */
    bool shows_challenge;      /* so its link stays in the address */
    bool takes_keys;           /* even those that the browser would use, such as Tab */
    bool takes_ctrl;           /* Ctrl is a game key, so the browser's Ctrl shortcuts are off */
    const char *room, *server; /* for a reload to come back to; empty if there is none */
    TextField field;
} PageState;

typedef struct {
    /* Puts it on the clipboard. A page tells the player so itself, until `hide_link`. */
    void (*share_link)(const char *link);
    const char *(*paste)(void); /* NULL in a browser, whose own text field does that */

    bool is_browser;     /* if false, the rest is unset; if true, the game has no Quit */
    int64_t visit;       /* a number that is this tab's own, and outlasts a reload */
    bool has_own_server; /* a Wellfall server sent the page */
    void (*hide_link)(void);

    /* Asks the player for a file, which then comes as DEVICE_FILE_DROPPED. */
    void (*pick_file)(void);

    void (*download)(const char *name, const void *bytes, size_t size);

    /* Gives the player a link to this page that carries the replay. Whoever opens it gets
     * DEVICE_CHALLENGE. */
    void (*share_challenge)(const void *replay, size_t size);

    /* Shows why a challenge link cannot be opened, until the player dismisses it. */
    void (*refuse_challenge)(const char *cause);

    void (*follow)(const PageState *state); /* after each frame */

    bool lacks_fullscreen; /* as on an iPhone, or in a frame that forbids it */
} Host;
