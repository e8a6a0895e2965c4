/* Takes each event and intent to whoever should have it. For ui.c alone. */
#pragma once

#include "ui/ui.h"

/* For an IntentSink whose context is the Ui. */
void dispatch_intent(void *context, const Intent *intent);

/* Brings everything up to that time, so that an intent acts on the game as it stood then. */
void dispatch_time(Ui *ui, int64_t now);

/* The top screen's menu, or NULL. It lasts until the next call. */
const Menu *dispatch_menu(Ui *ui);
