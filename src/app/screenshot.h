/* F12. */
#ifndef WELLFALL_APP_SCREENSHOT_H
#define WELLFALL_APP_SCREENSHOT_H

#include "render/renderer.h"
#include "ui/ui.h"

/* Saves the frame just drawn as a new PNG in the data folder, and tells the player where. */
void screenshot_save(Ui *ui, const Renderer *renderer);

#endif
