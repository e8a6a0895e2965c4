/* Which controls do what. The game's actions can be rebound; the menus' cannot. */
#pragma once

#include "input/action.h"
#include "input/control.h"

enum { BINDING_SLOTS = 2 };

/* Each set has its own bindings, as turns differ: Classic's piece turns in the plane of the screen,
 * and in Corners a tip flips the piece. */
typedef enum { CONTROLS_WELL, CONTROLS_CLASSIC, CONTROLS_CORNERS, CONTROL_SET_COUNT } ControlSet;

typedef enum {
    PAD_LAYOUT_STANDARD,
    PAD_LAYOUT_EASY,
    PAD_LAYOUT_EXPERT,
    PAD_LAYOUT_ORIGINAL, /* the standard one until 2.0.0 */
    PAD_LAYOUT_COUNT
} PadLayout;

/* No two actions share a control, so prompts are always right, and Pause always has a control. Use
 * bindings_assign to keep it so. */
typedef struct {
    Control of[DEVICE_KIND_COUNT][ACTION_BINDABLE_COUNT][BINDING_SLOTS];
} Bindings;

Bindings bindings_default(ControlSet set, PadLayout layout);

/* Whether that set has the action at all. */
bool bindings_offer(ControlSet set, Action action);

/* What that set calls the action on screen. */
const char *bindings_label(ControlSet set, Action action);

/* The first action that has the control, or ACTION_NONE. */
Action bindings_action(const Bindings *bindings, DeviceKind kind, Control control);

/* The control to show in a prompt, or CONTROL_NONE. Menu actions have one too. */
Control bindings_control(const Bindings *bindings, DeviceKind kind, Action action);

/* The same, but it avoids `shunned` if the action has another control. */
Control bindings_control_besides(const Bindings *bindings, DeviceKind kind, Action action,
                                 Control shunned);

bool bindings_has(const Bindings *bindings, DeviceKind kind, Action action, Control control);

/* Escape or Start, which pauses when nothing else does. */
Control bindings_pause_fallback(DeviceKind kind);

/* The control that retries a game, unless it is bound to something else. */
Control bindings_retry_control(DeviceKind kind);

/* If Pause has no control, gives it the fallback, which any other action then loses. */
void bindings_keep_pause(Bindings *bindings, DeviceKind kind);

/* Puts the control, or CONTROL_NONE, in that slot and removes it from every other. Pause still
 * keeps a control. */
void bindings_assign(Bindings *bindings, DeviceKind kind, Action action, int slot, Control control);

/* The control that the action had in that slot of `before`, if it has lost that control in `after`;
 * otherwise CONTROL_NONE. */
Control bindings_lost(const Bindings *before, const Bindings *after, DeviceKind kind, Action action,
                      int slot);

/* What the control does in a menu, or ACTION_NONE. */
Action bindings_menu_action(DeviceKind kind, Control control);
