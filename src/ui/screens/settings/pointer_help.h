/* The rows of Controls for the mouse and for touch, which cannot be rebound. */
#pragma once

#include "ui/widgets/menu.h"

void pointer_help_add(Menu *menu, ControlSet set, PointerKind pointer);
