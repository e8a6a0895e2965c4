/* A picture of a pad, with its maker's glyphs, that shows what is pressed and pushed. */
#pragma once

#include "input/gamepad/pad_reader.h"
#include "ui/widgets/prompt.h"

/* As large as fits the box. `handling` gives the dead zones. */
void pad_picture_draw(const Prompts *prompts, Rect box, const PadReader *pad,
                      const Handling *handling);
