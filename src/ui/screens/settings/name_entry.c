/* Entering a player's name. The entry's argument is the profile to rename, or GUEST for a new one.
 */
#include "base/blanks.h"
#include "base/utf8.h"
#include "ui/players/visit.h"
#include "ui/screens/screens.h"
#include "ui/screens/text_entry.h"
#include "view/text/cluster.h"

static const char *refusal(Font *font, const char *name, uint32_t character)
{
    char text[5];
    if (!player_name_allows(character)) return "A name cannot have / \\ < > : \" | ? or *.";
    if (blanks_include(character)) return "A name can have nothing invisible.";
    if (cluster_is_accent(character)) return "An accent must be part of its letter.";
    utf8_encode(character, text);
    if (!text_can_draw(font, text)) return "The game cannot draw that script or symbol.";
    if (character == ' ' && !*name) return "A name cannot begin with a space.";
    return player_name_length(name) < LONGEST_PLAYER_NAME ? NULL
                                                          : "A name has 16 characters at most.";
}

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

static const TextKind NAME = {{"abcdefghijklmnopqrstuvwxyz-'._0123456789äåçéèñöøüß",
                               "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'._0123456789ÄÅÇÉÈÑÖØÜß"},
                              .ask_typed = "Type the name, and press Enter.",
                              .ask_spelled = "Spell the name, and choose Done.",
                              .refusal = refusal,
                              .finish = finish};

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
