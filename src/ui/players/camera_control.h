/* Steers the cameras, in play and behind every menu. */
#pragma once

#include "ui/players/match_view.h"

/* Drags, the wheel, swings, views and X-ray. Returns false for any other intent. */
bool camera_control_take(MatchView *view, const Intent *intent);

/* Held keys and sticks. Returns whether any moved a camera. */
bool camera_control_pass_time(MatchView *view, float seconds);

/* Whether every camera has stopped, and no control for one is held. */
bool camera_control_at_rest(const MatchView *view);
