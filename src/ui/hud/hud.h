/* The parts of the head-up display, one file each. Beside a well, hold and the score are on the
 * left, and the next pieces and the layer maps on the right. The guides to the player's buttons are
 * drawn in the well itself. */
#pragma once

#include "ui/players/match_view.h"
#include "ui/players/well_style.h"

typedef enum {
    HUD_NONE,    /* the well alone */
    HUD_WATCHER, /* without the guides to the controls */
    HUD_PLAYER,
    HUD_LEARNER, /* without the stats and the legend */
    HUD_RIVAL,   /* one narrow column, for half a window */
} HudKind;

/* What the parts draw from. */
typedef struct {
    const MatchView *view;
    int player;
    const PlayerSlot *slot;
    MatchStatus status;
    bool hidden;

    /* hud_draw fills in the rest. */
    const Layout *layout;
    const WellStyle *style;
    WellDrawContext context;
    Prompts prompts;
    Device device;
    TurnScheme scheme;
    bool compact;
    Orientation frame; /* x is the player's right, and z toward the player */
} Hud;

/* One well with its display. */
void hud_draw(UiFrame *frame, Hud hud, const Game *game, Rect area, HudKind kind);

/* Returns the height that it used. */
float hud_stats(const Hud *hud, Rect area);
void hud_maps(const Hud *hud, Rect area);
void hud_legend(const Hud *hud, Rect area);
void hud_compass(const Hud *hud);
void hud_turn_guide(const Hud *hud);

/* The Corners board, with the scores and the state of play above it and the controls below. */
void corners_hud_draw(UiFrame *frame, const MatchView *view, Rect area, bool behind_menu);
