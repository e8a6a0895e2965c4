/* Finds a joystick's mapping among lines in SDL's format, and saves learned mappings.
 * docs/playing/gamepads.md has the rules for choosing a line. */
#pragma once

#include "base/messages.h"
#include "input/gamepad/pad_mapping.h"

enum { PAD_MAPPINGS_FILE_LIMIT = 8 * 1024 * 1024 };

/* Gives the mapping of the pad's best line, fitted to the pad, or returns false if there is none.
 * `variable` is the value of SDL_GAMECONTROLLERCONFIG, or NULL, and `path` is the player's
 * gamecontrollerdb.txt, which need not exist. */
bool pad_mappings_find(const PadInfo *pad, const char *variable, const char *path,
                       PadMapping *mapping, Messages *messages);

/* Adds a line to the file, where it wins over all others for that pad. No other line is lost.
 * Returns false, with a message, if it could not. */
bool pad_mappings_save(const char *path, const char *line, Messages *messages);
