/* Takes another device's settings wherever this one still has the default. */
#pragma once

#include "store/settings/settings.h"

typedef struct {
    int taken;
    int kept; /* which both have changed, in different ways */
} SettingsMerge;

/* The window, the display and the devices are the machine's own, and are left alone. */
SettingsMerge merge_settings(Settings *own, const Settings *other, bool personal_only);
