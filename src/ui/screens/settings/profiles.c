/* Who is playing on the device in hand, and adding, renaming and deleting profiles. */
#include "ui/screens/items.h"
#include "ui/screens/screens.h"

extern const Screen EXPORTS_SCREEN;

/* The state is the profile that the question is about: any device may answer it. */
static Transition delete_profile(const ScreenCall *call)
{
    Services *services = call->services;
    Messages messages = {0};
    profiles_remove(&services->profiles, *(const int *)call->state, &messages);
    services->edited_profile = GUEST;
    services_apply_profiles(services);
    services_report(services, &messages);
    return STAY;
}

static Transition ask_delete(const ScreenCall *call)
{
    *(int *)call->state = call->argument;
    char text[MENU_TEXT_SIZE];
    SET_TEXT(text, "The handling and controls of “%s” go. Their games stay in the score tables.",
             items_profile_name(call->services, call->argument));
    return confirm_open("Delete this profile?", text, "Delete", delete_profile);
}

static Transition take_over(const ScreenCall *call)
{
    Services *services = call->services;
    const char *name = profiles_name(&services->profiles, *(const int *)call->state);
    if (services_take_over_guest(services, name))
        services_tell(services, "The guest's games and progress now belong to %s.", name);
    return STAY;
}

static Transition ask_take_over(const ScreenCall *call)
{
    *(int *)call->state = call->argument;
    char text[MENU_TEXT_SIZE];
    SET_TEXT(text,
             "All that was played here with no name goes to “%s” for good: scores, medals, puzzles "
             "and streak.",
             items_profile_name(call->services, call->argument));
    return confirm_open("Were you the guest?", text, "Take them over", take_over);
}

static Transition step_profile(const ScreenCall *call)
{
    Services *services = call->services;
    int count = services->profiles.count;
    profiles_choose(&services->profiles, services->input.last_device,
                    int_wrap(services_profile(services) + call->step, count));
    services_apply_profiles(services);
    return STAY;
}

static Transition enter_name(const ScreenCall *call)
{
    return name_entry_open(call->services, call->services->input.last_device, call->argument);
}

static Transition step_look(const ScreenCall *call)
{
    Services *services = call->services;
    setting_step(profiles_settings(&services->profiles, services_profile(services)),
                 &SETTING_SPECS[call->argument], call->step);
    return STAY;
}

static void add_look(const Services *services, Menu *menu, const char *key)
{
    const SettingSpec *spec = setting_find(SECTION_PLAYER, key);
    Item *item =
        menu_add(menu, ITEM_VALUE, key, spec->label, step_look, (int)(spec - SETTING_SPECS));
    setting_format(profiles_settings(&services->profiles, services_profile(services)), spec,
                   item->value);
    SET_TEXT(item->help, "%s", spec->help);
}

static void build(const ScreenView *view, Menu *menu)
{
    const Services *services = view->services;
    int own = services_profile(services);
    menu->title = "Profiles";
    menu->wide = true;
    SET_TEXT(menu->text,
             "Each person who plays here can have their own name, medals and controls.");
    if (services->profiles.count > 1) {
        Item *item = menu_add(menu, ITEM_VALUE, "playing-as", "Playing as", step_profile, 0);
        SET_TEXT(item->value, "%s", items_profile_name(services, own));
        SET_TEXT(item->help, services->input.last_device == DEVICE_KEYBOARD
                                 ? "The keyboard and mouse will start as this profile."
                                 : "This gamepad will start as this profile.");
    }
    menu_add_button(menu, "new-profile", "New profile", enter_name,
                    "It starts afresh, with the controls that you have now.");
    menu_add_link(menu, "export-and-import", "Export and import", &EXPORTS_SCREEN,
                  "Take your games and progress to another device.");
    if (own == GUEST) return;
    add_look(services, menu, "colour");
    add_look(services, menu, "mascot");
    menu_add_button(menu, "rename", "Rename", enter_name, "Your games and progress stay yours.")
        ->argument = own;
    menu_add_button(menu, "take-over-the-guests-games", "Take over the guest's games",
                    ask_take_over,
                    "If you played before you had a name, this makes that progress yours.")
        ->argument = own;
    menu_add_button(menu, "delete", "Delete", ask_delete, "")->argument = own;
}

const Screen PLAYERS_SCREEN = {"players", INPUT_MENU, .state_size = sizeof(int), .menu = build};
