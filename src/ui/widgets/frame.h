/* One frame of the interface: what drawing needs to know, and what it leaves for input to use. */
#pragma once

#include "input/input.h"
#include "platform/host.h"
#include "ui/widgets/prompt.h"
#include "ui/widgets/scroll.h"

enum { MAX_HOTSPOTS = 256, MAX_PANELS = 48, MAX_VIEWPORTS = MAX_SCENES };

/* A rectangle that sends an action when it is pressed. If `item` is not -1, it belongs to that menu
 * item, and `column` is the item's column; otherwise `column` is the action's choice. With
 * ACTION_NONE it only takes the focus, and any other hotspot over it wins. */
typedef struct {
    Rect rect;
    Action action;
    int item, column;
} Hotspot;

typedef struct {
    Layout layout;
    const Input *input;
    const Devices *devices;
    int glyphs; /* a Glyphs */
    Device last_pad;
    bool pointing;  /* the mouse or a finger was used last */
    bool scrolling; /* the wheel was used last */

    /* Drawing fills these in. */
    int hotspot_count, panel_count;
    Hotspot hotspots[MAX_HOTSPOTS];
    Rect panels[MAX_PANELS]; /* no press goes through them to the well */
    Rect overlay;            /* a card that lies over the panels */
    Rect focus;              /* of what has the focus, for a scroller to keep in view */
    Scroll scroll;
    Rect scroll_view;              /* empty if nothing scrolls */
    float scroll_ratio;            /* the list's height over the view's */
    int across;                    /* the tiles or keys in a row */
    float banner_room;             /* the height kept for a banner */
    Rect viewports[MAX_VIEWPORTS]; /* of each player's well */
    TextField field;               /* for a browser */
} UiFrame;

static inline bool frame_is_touched(const UiFrame *frame)
{
    return frame->input->pointer == POINTER_TOUCH;
}

/* Whether a mouse or a finger is in use, and not keys or a pad. */
static inline bool frame_has_pointer(const UiFrame *frame)
{
    return frame->pointing || frame->scrolling || frame_is_touched(frame);
}

/* Whether the mouse is over it, or a finger is on it. */
bool frame_points_at(const UiFrame *frame, Rect rect);

Prompts frame_prompts(const UiFrame *frame, Device device);

/* For the keyboard, or for the pad that was used last. */
Prompts frame_prompts_for(const UiFrame *frame, DeviceKind kind);

/* While it is muted, drawing adds nothing and only returns its sizes. Returns how it was before. */
bool frame_mute(UiFrame *frame, bool muted);

/* For what is drawn from now on, and for its hotspots. */
void frame_clip(UiFrame *frame, Rect rect);

void frame_add_hotspot(UiFrame *frame, Hotspot hotspot);
void frame_add_panel(UiFrame *frame, Rect rect);

/* A panel with an opaque card, which lies under the other canvases whenever it is drawn. */
void frame_draw_panel(UiFrame *frame, Rect rect);

/* A card on the live canvas. What it covers cannot be pressed. */
void frame_draw_overlay(UiFrame *frame, Rect rect);

/* NULL if there is none. */
const Hotspot *frame_hotspot_at(const UiFrame *frame, float x, float y);

/* Whether a press there is the interface's, and so not the well's or the camera's. */
bool frame_covers(const UiFrame *frame, float x, float y);
