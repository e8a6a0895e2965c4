/* Recognises someone who played version 1.0.0, whose Play began a Marathon. */
#pragma once

#include "store/game_files.h"

/* Whether one of the oldest few games, finished or not, has that version's scoring. */
bool veteran_has_played(const SaveFolders *folders);
