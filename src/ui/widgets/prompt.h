/* Button prompts: keys by the player's layout, or the glyphs of the pad's maker. Each function
 * draws from the middle of its left edge, and returns the width. A NULL canvas only measures. */
#pragma once

#include "input/bindings.h"
#include "input/gamepad/glyphs.h"
#include "ui/widgets/layout.h"

#define CAP_TEXT_SHARE 0.62F /* of a prompt's height */

typedef struct {
    const Layout *layout;
    const Devices *devices;
    const Bindings *bindings;
    DeviceKind kind;
    Glyphs glyphs;
    bool east_confirms;
    float height; /* in pixels */
    float opacity;
} Prompts;

/* `count` actions that follow each other, under one label. */
typedef struct {
    const char *label;
    Action first;
    int count;
} LabelledActions;

/* A control in words: what is printed on it, by the keyboard's layout or the pad's maker, or else
 * its name. They may use `label` for the answer. */
const char *prompt_key_label(const Font *font, const Devices *devices, Control key,
                             char label[CONTROL_NAME_SIZE]);
const char *prompt_pad_label(Glyphs glyphs, Control control, char label[CONTROL_NAME_SIZE]);

float prompt_control(const Prompts *prompts, Canvas *canvas, Point left, Control control);

/* `count` actions that follow each other. Four directions of one stick or pad become one glyph. */
float prompt_actions(const Prompts *prompts, Canvas *canvas, Point left, Action first, int count);

void prompt_centred(const Prompts *prompts, Canvas *canvas, Point centre, Action action);

/* The buttons, and a few words after them. */
float prompt_labelled(const Prompts *prompts, Canvas *canvas, Point left, Action first, int count,
                      const char *label);
