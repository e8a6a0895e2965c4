/* The player's view settings. All are ints, so that one table can load, save and show them. */
#pragma once

#include "view/world_id.h"

typedef enum { THEME_MIDNIGHT, THEME_EMBER, THEME_CONTRAST, THEME_COUNT } ThemeId;

/* Auto is either high or a step between low and high, by frame time: see render/governor.h. */
typedef enum { QUALITY_AUTO, QUALITY_LOW, QUALITY_HIGH, QUALITY_COUNT } Quality;

typedef struct {
    int invert_x, invert_y;
} OrbitSense;

typedef struct {
    int speed;         /* in percent */
    OrbitSense stick;  /* and the keys */
    OrbitSense drag;   /* of the mouse or fingers */
    int field_of_view; /* in degrees */
    int coast;
} CameraOptions;

/* Each is on or off. */
typedef struct {
    int ghost, guide_lines, wall_shadows, bury_marks, clear_preview;
    int layer_maps, fade_blockers, compass, turn_guide, controls, patterns;
    int fade_outgrown;
} Aids;

typedef struct {
    CameraOptions camera;
    Aids aids;
    int theme;          /* a ThemeId */
    int world;          /* a WorldId */
    int reduced_motion; /* as the player or the system asks */
    int ui_scale;       /* in percent */
    int quality;        /* a Quality */
} ViewOptions;

/* clang-format off */
#define VIEW_OPTIONS_DEFAULTS                                                                      \
    ((ViewOptions){                                                                                \
        .camera = {.speed = 100, .field_of_view = 30, .coast = 1},                                 \
        .aids = {.ghost = 1, .guide_lines = 1, .bury_marks = 1,                 \
                 .clear_preview = 1, .layer_maps = 1, .fade_blockers = 1, .controls = 1,           \
                 .fade_outgrown = 1},                                                              \
        .world = WORLD_MEADOW, .ui_scale = 100})
/* clang-format on */
