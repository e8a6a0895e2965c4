/* A well with its head-up display: hold and score on the left, next pieces and layer maps on the
 * right, and the guides that show the player's buttons in the well itself. */
#pragma once

#include "ui/ui.h"

typedef enum {
    HUD_NONE,    /* the well alone */
    HUD_WATCHER, /* without the guides to the controls */
    HUD_PLAYER,
    HUD_LEARNER, /* without the figures */
    HUD_RIVAL,   /* one narrow column, for half a window */
} HudKind;

void hud_draw(Ui *ui, Seat *seat, Rect area, HudKind kind);

/* The parts, one file each. */

typedef struct {
    Ui *ui;
    const Seat *seat;
    const Layout *layout;
    WellDrawContext context;
    Prompts prompts;
    Device device;
    bool compact;
    Orientation frame; /* x is the player's right, and z toward the player */
} Hud;

/* These return the height that they used. */
float hud_stats(const Hud *hud, Rect area);

void hud_maps(const Hud *hud, Rect area);
void hud_legend(const Hud *hud, Rect area);
void hud_compass(const Hud *hud);
void hud_turn_guide(const Hud *hud);
