/* All that the interface does differently for the flat well. */
#pragma once

#include "input/bindings.h"
#include "well/rules.h"

typedef struct {
    ControlSet controls;
    bool two_sided; /* the controls follow only the front or the back */
    int moves;      /* directions */
    const char *layers_label;
    float width;            /* of the well's viewport, as a share of its height */
    float preview_pitch[2]; /* least and most, in degrees */
    uint8_t preview_glow;
} WellStyle;

static inline const WellStyle *well_style_of(WellKind kind)
{
    static const WellStyle STYLES[WELL_KIND_COUNT] = {
        [WELL_DEEP] = {CONTROLS_WELL, false, 4, "Layers", 1.0F, {30, 46}, 20},
        [WELL_FLAT] = {CONTROLS_CLASSIC, true, 2, "Rows", 0.6F, {8, 8}, 130},
    };
    return &STYLES[kind];
}

static inline const WellStyle *well_style(const Rules *rules)
{
    return well_style_of(rules_well_kind(rules));
}
