#include "ui/screens/settings/pointer_help.h"

#include "base/memory.h"

enum {
    WELL = 1 << CONTROLS_WELL,
    CLASSIC = 1 << CONTROLS_CLASSIC,
    CORNERS = 1 << CONTROLS_CORNERS,
};

static const struct {
    int sets;
    const char *label, *by_mouse, *by_touch;
} WAYS[] = {
    {WELL | CLASSIC, "Move", "Point at the well", "Drag on the well"},
    {WELL | CLASSIC, "Drop", "Click", "The Drop button"},
    {WELL | CLASSIC, "Turn", "The wheel, or a small picture", "Tap a small picture"},
    {WELL, "Tip over", "Right-click, or a small picture", "Tap a small picture"},
    {WELL | CLASSIC, "Slide under a ledge", "Rest the pointer in the gap", "Tap the gap"},
    {WELL | CLASSIC, "Hold", "Click the Hold box", "Tap the Hold box"},
    {WELL | CLASSIC, "Hint and Fit", "Under More", "Under More"},
    {CORNERS, "Take a piece", "Click it in your tray", "Drag it from your tray"},
    {CORNERS, "Move", "Point at the board", "Drag on the board"},
    {CORNERS, "Turn", "The wheel", "The Turn button"},
    {CORNERS, "Flip", "Right-click", "The Flip button"},
    {CORNERS, "Place", "Click", "The Place button"},
    {WELL | CLASSIC | CORNERS, "Orbit", "Drag", "Drag on the scenery, or with two fingers"},
    {WELL | CLASSIC | CORNERS, "Zoom", "The wheel, on the scenery or with Ctrl", "Pinch"},
};

void pointer_help_add(Menu *menu, ControlSet set, PointerKind pointer)
{
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        if (WAYS[i].sets >> set & 1)
            SET_TEXT(menu_add_button(menu, "gesture", WAYS[i].label, NULL, "")->value, "%s",
                     pointer == POINTER_TOUCH ? WAYS[i].by_touch : WAYS[i].by_mouse);
}
