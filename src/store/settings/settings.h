/* Everything that the player can choose, as plain data, and the table that describes it. The table
 * drives both the settings menu and settings.ini. Only the bindings are not in it. */
#pragma once

#include "input/bindings.h"
#include "input/gamepad/glyphs.h"
#include "input/handling.h"
#include "platform/placement.h"
#include "view/view_options.h"
#include "well/rules.h"

typedef struct {
    int fullscreen, vsync;
    int frame_cap; /* 0 means the display's rate */
} DisplayOptions;

/* In percent. */
typedef struct {
    int master, effects, music;
} Volumes;

/* The last game chosen in the menus. */
typedef struct {
    int width, depth, height;
    int set; /* an index into the names of the `pieces` setting, not a PieceSet */
    int level, preview, hold;
    int randomizer; /* a Randomizer */
} GameChoice;

/* The camera as the player last left it in a 3D well. */
typedef struct {
    int kind;       /* a ViewKind */
    int turn, tilt; /* in degrees, from that view's own angles */
    int size;       /* in percent */
} RememberedView;

enum { REMEMBERED_PADS = 4 };

/* The devices on which this player was last chosen. */
typedef struct {
    int keyboard;
    int pads[REMEMBERED_PADS]; /* the latest first, as profiles.c numbers them; 0 for none */
} RememberedDevices;

/* In Versus. Each counts from 1, and 0 takes whichever is free. */
typedef struct {
    int colour, mascot;
} PlayerLook;

typedef enum { REDUCED_MOTION_AUTO, REDUCED_MOTION_ON, REDUCED_MOTION_OFF } ReducedMotion;

enum { SETTINGS_FORMAT = 2 }; /* the files of 2.0.0 and before give none: see upgrade.h */

typedef struct {
    Handling handling;
    Bindings bindings[CONTROL_SET_COUNT];
    int pad_layout; /* a PadLayout */
    ViewOptions view;
    int reduced_motion; /* a ReducedMotion, which settings_follow_system turns into the view's */
    DisplayOptions display;
    Volumes volumes;
    int rumble;  /* in percent */
    int glyphs;  /* a Glyphs */
    int confirm; /* a ConfirmButton */
    int coach;   /* in practice */
    int figures; /* live, under the well */
    Place window;
    GameChoice game;
    int sprint; /* an index into the names of the `sprint_layers` setting */
    RememberedView last_view;
    RememberedDevices devices;
    PlayerLook look;
    int tutorial_offered, rankings_offered;
    int controls_learned; /* a bit for each ControlGroup */
    int format;
} Settings;

typedef enum {
    SECTION_HANDLING,
    SECTION_CAMERA,
    SECTION_AIDS,
    SECTION_LOOK,
    SECTION_DISPLAY,
    SECTION_SOUND,
    SECTION_GAMEPAD,
    SECTION_PAGE_COUNT, /* those above are the pages of the settings menu */
    SECTION_GAME = SECTION_PAGE_COUNT,
    SECTION_VIEW,
    SECTION_WINDOW,
    SECTION_PROGRESS,
    SECTION_PLAYER,
    SECTION_DEVICES,
    SECTION_FILE,
    SECTION_COUNT,
} SettingSection;

typedef enum { SETTING_SWITCH, SETTING_NUMBER, SETTING_CHOICE } SettingKind;

typedef struct {
    SettingSection section;
    const char *key;          /* in settings.ini */
    const char *label, *help; /* on screen */
    size_t offset;            /* of its int in Settings */
    SettingKind kind;
    int min, max;

    /* A number. */
    int step;
    const int *stops;         /* in place of a step: rising, and ending in `max` */
    const char *unit;         /* as it follows the digits: " ms", "%" */
    const char *special_name; /* if not NULL, `special` is also allowed, and goes by this name */
    const char *special_label;
    int special;

    /* A choice. */
    const char *const *names;  /* in settings.ini */
    const char *const *labels; /* on screen */
} SettingSpec;

typedef struct {
    const char *key, *label;
} SectionName;

extern const SectionName SECTION_NAMES[SECTION_COUNT];

/* A section's rows stand together, in the order of its page. */
extern const SettingSpec SETTING_SPECS[];
extern const int SETTING_COUNT;

enum { SETTING_TEXT_SIZE = 80 };
enum { MAX_ENTRIES = 352 }; /* the keys of settings.ini: these rows, and the bindings */

Settings settings_default(void);

/* Sets the unsaved `view.reduced_motion` from the player's choice and the system's setting. */
void settings_follow_system(Settings *settings, bool system_reduces_motion);

/* The rules of the remembered game, and the reverse. */
Rules settings_rules(const Settings *settings);
void settings_remember_rules(Settings *settings, const Rules *rules);

Goal settings_sprint_goal(const Settings *settings);

/* Puts one device's bindings in one set back to those of the chosen layout. */
void settings_reset_bindings(Settings *settings, ControlSet set, DeviceKind kind);

/* The row with that key, or NULL. */
const SettingSpec *setting_find(SettingSection section, const char *key);

/* Whether each profile has its own. The bindings are personal too. */
bool setting_is_personal(const SettingSpec *spec);

int setting_get(const Settings *settings, const SettingSpec *spec);

/* The nearest value that the row allows. */
int setting_clamp(const SettingSpec *spec, int value);

/* Stores the nearest allowed value. A new pad layout also resets the well's pad bindings, and
 * Corners' unless the player has changed those. */
void setting_set(Settings *settings, const SettingSpec *spec, int value);

/* Steps the value left (-1) or right (+1). Switches and choices wrap round. A number stops at its
 * limits, and never skips its default. Returns whether the value changed. */
bool setting_step(Settings *settings, const SettingSpec *spec, int direction);

/* For the screen: "On", "167 ms", "Easy". Returns `text`. */
const char *setting_format(const Settings *settings, const SettingSpec *spec,
                           char text[SETTING_TEXT_SIZE]);
