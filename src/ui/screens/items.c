#include "ui/screens/items.h"

#include "match/results/titles.h"
#include "ui/hud/figure_text.h"

_Static_assert((int)TITLE_SIZE <= ITEM_TEXT_SIZE, "a title must fit an item");

static Transition step_setting(const ScreenCall *call)
{
    const SettingSpec *spec = &SETTING_SPECS[call->argument];
    Settings *settings = services_edited(call->services, spec);
    if (call->intent->action == ACTION_SLIDE) {
        float steps = call->intent->amount * (float)(spec->max - spec->min) / (float)spec->step;
        setting_set(settings, spec, spec->min + (int)lroundf(steps) * spec->step);
        return STAY;
    }
    int reached = journey_worlds_reached(&services_progress(call->services)->journey);
    do setting_step(settings, spec, call->step);
    while (spec->offset == offsetof(Settings, view.world) && settings->view.world > reached);
    return STAY;
}

void items_setting(const Services *services, Menu *menu, const SettingSpec *spec)
{
    const Settings *settings = services_edited(services, spec);
    Item *item = menu_add(menu, ITEM_VALUE, spec->key, spec->label, step_setting,
                          (int)(spec - SETTING_SPECS));
    setting_format(settings, spec, item->value);
    SET_TEXT(item->help, "%s", spec->help);
    if (spec->kind != SETTING_NUMBER) return;
    int value = setting_get(settings, spec);
    if (!spec->special_name) item->at_end = (value >= spec->max) - (value <= spec->min);
    if (!spec->stops) item->fill = progress((float)value, (float)spec->min, (float)spec->max);
}

const char *items_profile_name(const Services *services, int profile)
{
    return profile == GUEST ? "Guest" : profiles_name(&services->profiles, profile);
}

static Transition step_edited_profile(const ScreenCall *call)
{
    Services *services = call->services;
    int count = services->profiles.count;
    services->edited_profile = int_wrap(services->edited_profile + call->step, count);
    return STAY;
}

void items_edited_profile(const Services *services, Menu *menu)
{
    if (services->profiles.count == 1) return;
    Item *item = menu_add(menu, ITEM_VALUE, "profile", "Profile", step_edited_profile, 0);
    SET_TEXT(item->value, "%s", items_profile_name(services, services->edited_profile));
    SET_TEXT(item->help, "Each profile has its own handling, layout, dead zones and controls.");
}

Transition items_edit_own_profile(const ScreenCall *call)
{
    Services *services = call->services;
    services->edited_profile = services_profile(services);
    return STAY;
}

static bool has_effect(const Services *services, const SettingSpec *spec)
{
    if (spec == setting_find(SECTION_DISPLAY, "fullscreen"))
        return !services->host.lacks_fullscreen;
    return !services->host.is_browser || spec != setting_find(SECTION_DISPLAY, "vsync");
}

void items_section(const Services *services, Menu *menu, SettingSection section)
{
    bool personal = false;
    for (const SettingSpec *spec = SETTING_SPECS; spec < SETTING_SPECS + SETTING_COUNT; spec++)
        personal |= spec->section == section && setting_is_personal(spec);
    if (personal) items_edited_profile(services, menu);
    for (const SettingSpec *spec = SETTING_SPECS; spec < SETTING_SPECS + SETTING_COUNT; spec++)
        if (spec->section == section && has_effect(services, spec))
            items_setting(services, menu, spec);
}

void items_controller(Menu *menu, const char *id, const char *label, ScreenAction *step,
                      int argument, Controller controller)
{
    Item *item = menu_add(menu, ITEM_VALUE, id, label, step, argument);
    SET_TEXT(item->value, "%s",
             controller == PERSON ? "A friend" : players_bot_name(controller_skill(controller)));
    SET_TEXT(item->help, controller == controller_of_skill(SKILL_RANDOM)
                             ? "The weakest bot, which plays at random."
                             : "The bot at any skill, or a friend at this machine.");
}

const char *items_puzzle_title(Font *font, const Puzzle *puzzle)
{
    if (*puzzle->title && text_can_draw(font, puzzle->title)) return puzzle->title;
    return *puzzle->name && text_can_draw(font, puzzle->name) ? puzzle->name : "Puzzle";
}

const char *items_puzzle_idea(Font *font, const Puzzle *puzzle)
{
    return text_can_draw(font, puzzle->idea) ? puzzle->idea : "";
}

const char *items_describe(const Services *services, char text[ITEM_TEXT_SIZE], const Setup *setup)
{
    int index = puzzle_shelf_find(&services->shelf, &setup->rules);
    if (index < 0) return title_of_game(text, setup);
    snprintf(text, ITEM_TEXT_SIZE, "Puzzle · %s",
             items_puzzle_title(services->font, &services->shelf.at[index].puzzle));
    return text;
}

const char *items_result(char text[NUMBER_TEXT_SIZE], const Setup *setup, const Result *result)
{
    if (mode_must_be_won(setup) && result->ending != ENDING_GOAL) return "Unfinished";
    return figure_ranked_text(text, setup->ranking, ranking_figure(setup->ranking, result));
}
