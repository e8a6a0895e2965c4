/* Entering a server's address, or a room's code or link. */
#include "ui/screens/online/online_screens.h"
#include "ui/screens/rankings/rankings_screens.h"
#include "ui/screens/text_entry.h"

#include <string.h>

typedef struct {
    TextEntry entry; /* its argument says whether to go on to the plan's room */
    ClientPlan plan;
} AddressEntry;

static Transition enter_instead(Services *services, const ClientPlan *plan)
{
    Transition enter = online_enter(services, plan, false);
    enter.kind = GO_REPLACE;
    return enter;
}

/* A room's link goes to that room, whatever the player had set out to do. */
static Transition finish_address(const ScreenCall *call)
{
    AddressEntry *state = call->state;
    ClientPlan link = {.entry = ENTRY_CODE};
    Error error = server_address_parse(&link.server, state->entry.text, link.code);
    if (error.kind) {
        SET_TEXT(state->entry.problem, "Check what you entered: %s.", error.cause);
        return STAY;
    }
    call->services->visit.server = link.server;
    if (*link.code) return enter_instead(call->services, &link);
    return state->entry.argument ? enter_instead(call->services, &state->plan) : GO(GO_POP);
}

static Transition finish_code(const ScreenCall *call)
{
    TextEntry *entry = call->state;
    ClientPlan plan = {.entry = ENTRY_CODE};
    char id[REPLAY_ID_SIZE];
    if (short_link_parse(&plan.server, id, entry->text)) {
        if (!call->services->host.has_own_server) call->services->visit.server = plan.server;
        Transition fetch = fetched_game_open(id, "");
        fetch.kind = GO_REPLACE;
        return fetch;
    }
    if (room_code_parse(plan.code, entry->text) ||
        (!server_address_parse(&plan.server, entry->text, plan.code).kind && *plan.code))
        return enter_instead(call->services, &plan);
    SET_TEXT(entry->problem, "A code has six or seven letters, and a link has ?room= in it.");
    return STAY;
}

static const TextKind ADDRESS = {
    ADDRESS_KEYS,
    true,
    "There is no public server. Type or paste the address of one, or a room's link.",
    "There is no public server. Spell the address of one, such as 192.168.1.5:8000.",
    text_entry_address_refusal,
    finish_address};

static const TextKind CODE = {ADDRESS_KEYS,
                              true,
                              "Type the room's code or paste its link, and press Enter.",
                              "Spell the room's code, and choose Done.",
                              text_entry_address_refusal,
                              finish_code};

static const Screen ADDRESS_SCREEN = {
    "address", TEXT_ENTRY_HOOKS, .state_size = sizeof(AddressEntry), .update = text_entry_update};
static const Screen CODE_SCREEN = {"code", TEXT_ENTRY_HOOKS, .state_size = sizeof(TextEntry),
                                   .update = text_entry_update};

Transition address_entry_open(Services *services, const ClientPlan *plan)
{
    AddressEntry state = {.entry = {&ADDRESS, "Which server?", services->input.last_device,
                                    .argument = plan != NULL}};
    if (plan) state.plan = *plan;
    SET_TEXT(state.entry.text, "%s", services->visit.server.origin);
    return push_screen(&ADDRESS_SCREEN, &state);
}

Transition code_entry_open(const Services *services, const char *typed)
{
    TextEntry entry = {&CODE, "Join a room", .device = services->input.last_device};
    SET_TEXT(entry.text, "%s", typed);
    return push_screen(&CODE_SCREEN, &entry);
}
