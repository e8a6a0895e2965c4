/* Entering a player's name. The entry's argument is the profile to rename, or GUEST for a new one.
 */
#include "ui/players/visit.h"
#include "ui/screens/screens.h"
#include "ui/screens/text_entry.h"

static Transition finish(const ScreenCall *call)
{
    TextEntry *entry = call->state;
    Services *services = call->services;
    const char *problem = profiles_name_problem(&services->profiles, entry->text, entry->argument);
    if (problem) {
        SET_TEXT(entry->problem, "%s", problem);
        return STAY;
    }
    if (entry->argument != GUEST)
        services_rename_player(services, entry->argument, entry->text);
    else
        services_add_player(services, entry->device, entry->text);
    return GO(GO_POP);
}

static const TextKind NAME = {NAME_KEYS, .ask_typed = "Type the name, and press Enter.",
                              .ask_spelled = "Spell the name, and choose Done.",
                              .refusal = text_entry_name_refusal, .finish = finish};

/* A new profile is for its pad, so it is not made once that has gone. */
static Transition update(const ScreenCall *call)
{
    const TextEntry *entry = call->state;
    bool gone =
        entry->device != DEVICE_KEYBOARD && !call->services->devices->pads[entry->device].present;
    return gone && entry->argument == GUEST ? GO(GO_POP) : text_entry_update(call);
}

static const Screen NAME_SCREEN = {"name", TEXT_ENTRY_HOOKS, .state_size = sizeof(TextEntry),
                                   .update = update};

Transition name_entry_open(const Services *services, Device device, int renamed)
{
    const char *title = renamed != GUEST        ? "Rename"
                        : visit_is_on(services) ? "Your name"
                                                : "New profile";
    TextEntry entry = {&NAME, title, device, .argument = renamed};
    SET_TEXT(entry.text, "%s", profiles_name(&services->profiles, renamed));
    return push_screen(&NAME_SCREEN, &entry);
}
