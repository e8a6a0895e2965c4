#include "store/settings/settings.h"

#include "base/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Settings settings_default(void)
{
    Settings settings = {
        .handling = HANDLING_DEFAULTS,
        .view = VIEW_OPTIONS_DEFAULTS,
        .display = {.vsync = 1},
        .volumes = {.master = 80, .effects = 100, .music = 60},
        .rumble = 70,
        .coach = 1,
        .sprint = 1,
        .last_view = {.size = 100},
        .window = {UNPLACED, UNPLACED, 1280, 720},
        .format = SETTINGS_FORMAT,
    };
    for (ControlSet set = 0; set < CONTROL_SET_COUNT; set++)
        settings.bindings[set] = bindings_default(set, PAD_LAYOUT_STANDARD);
    Rules standard = rules_preset(PRESET_STANDARD);
    settings_remember_rules(&settings, &standard);
    return settings;
}

void settings_follow_system(Settings *settings, bool system_reduces_motion)
{
    settings->view.reduced_motion = settings->reduced_motion == REDUCED_MOTION_AUTO
                                        ? system_reduces_motion
                                        : settings->reduced_motion == REDUCED_MOTION_ON;
}

Rules settings_rules(const Settings *settings)
{
    const GameChoice *game = &settings->game;
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = (Cell){.x = game->width, .y = game->height, .z = game->depth};
    const SettingSpec *sets = setting_find(SECTION_GAME, "pieces");
    rules.set = (PieceSet)words_find(sets->names[game->set], PIECE_SET_NAMES, SET_COUNT);
    rules.start_level = game->level;
    rules.preview = game->preview;
    rules.hold = game->hold;
    rules.randomizer = (Randomizer)game->randomizer;
    return rules;
}

void settings_remember_rules(Settings *settings, const Rules *rules)
{
    const SettingSpec *sets = setting_find(SECTION_GAME, "pieces");
    settings->game = (GameChoice){
        .width = rules->well.x,
        .depth = rules->well.z,
        .height = rules->well.y,
        .set = int_max(0, words_find(PIECE_SET_NAMES[rules->set], sets->names, sets->max + 1)),
        .level = rules->start_level,
        .preview = rules->preview,
        .hold = rules->hold,
        .randomizer = (int)rules->randomizer,
    };
}

Goal settings_sprint_goal(const Settings *settings)
{
    const char *layers = setting_find(SECTION_GAME, "sprint_layers")->names[settings->sprint];
    return (Goal){GOAL_LAYERS, (int)strtol(layers, NULL, 10)};
}

void settings_reset_bindings(Settings *settings, ControlSet set, DeviceKind kind)
{
    Bindings fresh = bindings_default(set, (PadLayout)settings->pad_layout);
    memcpy(settings->bindings[set].of[kind], fresh.of[kind], sizeof fresh.of[kind]);
}

const SettingSpec *setting_find(SettingSection section, const char *key)
{
    for (const SettingSpec *spec = SETTING_SPECS; spec < SETTING_SPECS + SETTING_COUNT; spec++)
        if (spec->section == section && words_equal(spec->key, key)) return spec;
    return NULL;
}

bool setting_is_personal(const SettingSpec *spec)
{
    return spec->offset - offsetof(Settings, handling) < sizeof(Handling) ||
           spec->offset == offsetof(Settings, pad_layout) || spec->section == SECTION_DEVICES ||
           spec->section == SECTION_PLAYER || spec->section == SECTION_FILE;
}

int setting_get(const Settings *settings, const SettingSpec *spec)
{
    return *(const int *)((const char *)settings + spec->offset);
}

static bool is_special(const SettingSpec *spec, int value)
{
    return spec->special_name && value == spec->special;
}

int setting_clamp(const SettingSpec *spec, int value)
{
    return is_special(spec, value) ? value : int_clamp(value, spec->min, spec->max);
}

void setting_set(Settings *settings, const SettingSpec *spec, int value)
{
    int layout = settings->pad_layout;
    *(int *)((char *)settings + spec->offset) = setting_clamp(spec, value);
    if (settings->pad_layout == layout) return;
    settings_reset_bindings(settings, CONTROLS_WELL, GAMEPAD);
    Bindings usual = bindings_default(CONTROLS_CORNERS, (PadLayout)layout);
    if (memcmp(settings->bindings[CONTROLS_CORNERS].of[GAMEPAD], usual.of[GAMEPAD],
               sizeof usual.of[GAMEPAD]) == 0)
        settings_reset_bindings(settings, CONTROLS_CORNERS, GAMEPAD);
}

static bool is_stop(const SettingSpec *spec, int value)
{
    if (!spec->stops) return value % spec->step == 0;
    const int *stop = spec->stops;
    while (*stop < value) stop++;
    return *stop == value;
}

static int next_number(const SettingSpec *spec, int value, int direction)
{
    Settings defaults = settings_default();
    int usual = setting_get(&defaults, spec);
    for (int next = int_max(value + direction, direction > 0 ? spec->min : spec->min - 1);
         next >= spec->min && next <= spec->max; next += direction)
        if (next == usual || next == spec->min || next == spec->max || is_stop(spec, next))
            return next;
    return direction < 0 && spec->special_name ? spec->special : value;
}

bool setting_step(Settings *settings, const SettingSpec *spec, int direction)
{
    int value = setting_get(settings, spec);
    int count = spec->max + 1;
    setting_set(settings, spec,
                spec->kind == SETTING_NUMBER ? next_number(spec, value, direction)
                                             : int_wrap(value + direction, count));
    return setting_get(settings, spec) != value;
}

const char *setting_format(const Settings *settings, const SettingSpec *spec,
                           char text[SETTING_TEXT_SIZE])
{
    int value = setting_get(settings, spec);
    if (spec->kind != SETTING_NUMBER) {
        snprintf(text, SETTING_TEXT_SIZE, "%s", spec->labels[value]);
    } else if (is_special(spec, value)) {
        snprintf(text, SETTING_TEXT_SIZE, "%s", spec->special_label);
    } else {
        snprintf(text, SETTING_TEXT_SIZE, "%d%s", value, spec->unit);
    }
    return text;
}
