/* Which symbols prompts use for a pad's buttons. */
#pragma once

#include "platform/events.h"

typedef enum { GLYPHS_AUTO, GLYPHS_XBOX, GLYPHS_PLAYSTATION, GLYPHS_COUNT } Glyphs;

/* Whether to show cross, circle, square and triangle under the `glyphs` setting. `pad` is NULL for
 * the keyboard. */
bool glyphs_are_playstation(int glyphs, const PadInfo *pad);
