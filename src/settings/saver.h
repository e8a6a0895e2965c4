/* Saves the settings whenever they change, without making a frame wait for the disk. */
#ifndef WELLFALL_SETTINGS_SAVER_H
#define WELLFALL_SETTINGS_SAVER_H

#include "platform/thread.h"
#include "settings/settings_file.h"

/* It must stay where it is until it has finished. */
typedef struct {
    SettingsFile file;
    Settings offered; /* to the latest save */
    Messages messages;
    Thread *thread; /* while it is not NULL, the fields above are its own */
} Saver;

/* Takes over a file that has been loaded. */
void saver_init(Saver *saver, const SettingsFile *file);

/* Call it on every frame. Changes made during a save go into the next one, and a save's messages
 * come with a later call. A save that failed is tried again at the next change. */
void saver_update(Saver *saver, const Settings *settings, Messages *messages);

/* Waits until these settings are on the disk. Returns false if they could not be saved. */
bool saver_finish(Saver *saver, const Settings *settings, Messages *messages);

#endif
