#include "store/travel/merge_settings.h"

#include <string.h>

static bool travels(const SettingSpec *spec)
{
    SettingSection section = spec->section;
    return section != SECTION_DISPLAY && section != SECTION_VIEW && section != SECTION_WINDOW &&
           section != SECTION_DEVICES && section != SECTION_FILE &&
           spec->offset != offsetof(Settings, pad_layout) &&
           spec->offset != offsetof(Settings, rankings_offered);
}

static bool same_controls(const Settings *a, const Settings *b, DeviceKind kind)
{
    bool same = kind != GAMEPAD || a->pad_layout == b->pad_layout;
    for (int set = 0; set < CONTROL_SET_COUNT; set++)
        same &= memcmp(a->bindings[set].of[kind], b->bindings[set].of[kind],
                       sizeof a->bindings->of[kind]) == 0;
    return same;
}

/* A device's controls go together, as a mixture could give one button two actions. */
static void merge_controls(Settings *own, const Settings *other, const Settings *usual,
                           DeviceKind kind, SettingsMerge *merge)
{
    if (same_controls(other, usual, kind) || same_controls(other, own, kind)) return;
    if (!same_controls(own, usual, kind)) {
        merge->kept++;
        return;
    }
    merge->taken++;
    if (kind == GAMEPAD) own->pad_layout = other->pad_layout;
    for (int set = 0; set < CONTROL_SET_COUNT; set++)
        memcpy(own->bindings[set].of[kind], other->bindings[set].of[kind],
               sizeof own->bindings->of[kind]);
}

SettingsMerge merge_settings(Settings *own, const Settings *other, bool personal_only)
{
    const Settings usual = settings_default();
    SettingsMerge merge = {0};
    for (const SettingSpec *spec = SETTING_SPECS; spec < SETTING_SPECS + SETTING_COUNT; spec++) {
        int value = setting_get(other, spec);
        if (!travels(spec) || (personal_only && !setting_is_personal(spec)) ||
            value == setting_get(&usual, spec) || value == setting_get(own, spec))
            continue;
        bool is_free = setting_get(own, spec) == setting_get(&usual, spec);
        if (is_free) setting_set(own, spec, value);
        if (spec->section != SECTION_PROGRESS && spec->section != SECTION_GAME)
            ++*(is_free ? &merge.taken : &merge.kept);
    }
    for (int kind = 0; kind < DEVICE_KIND_COUNT; kind++)
        merge_controls(own, other, &usual, (DeviceKind)kind, &merge);
    return merge;
}
