/* Steers the scenery's cameras, in play and behind every menu. */
#pragma once

#include "ui/ui.h"

/* Drags, the wheel, swings, views and the X-ray. It ignores any other intent. */
void camera_control_take(Ui *ui, const Intent *intent);

/* Held keys and sticks. */
void camera_control_pass_time(Ui *ui, float seconds);

/* Once a frame: traces the moment when the cameras come to rest. */
void camera_control_note_rest(Ui *ui);
