/* The list of a room's members, and the choices for one of them. */
#include "ui/screens/items.h"
#include "ui/screens/online/room_items.h"
#include "ui/screens/title/versus_rows.h"

/* The state of a member's screen is their id. */
static const MemberState *member_of(const Services *services, const void *state)
{
    return room_state_member(&services->visit.client.room, *(const int *)state);
}

/* The item's argument is the request. */
static Transition ask_of_member(const ScreenCall *call)
{
    visit_send(call->services, (Request){(RequestKind)call->argument, .member = *(int *)call->state,
                                         .step = call->step});
    return STAY;
}

static Transition step_skill(const ScreenCall *call)
{
    const MemberState *bot = member_of(call->services, call->state);
    Controller next = players_step_controller(bot->controller, call->step);
    if (next == PERSON) next = players_step_controller(next, call->step);
    visit_send(call->services, (Request){REQUEST_SET_BOT, .member = bot->id, .value = next});
    return STAY;
}

static Transition switch_watching(const ScreenCall *call)
{
    bool watching = member_of(call->services, call->state)->watching;
    visit_send(call->services, (Request){REQUEST_WATCH, .value = !watching});
    return STAY;
}

static int look_of(const MemberState *member, bool colour)
{
    return colour ? member->colour : member->mascot;
}

/* Steps to the next that no other player has. */
static Transition step_look(const ScreenCall *call)
{
    const RoomState *room = &call->services->visit.client.room;
    const MemberState *self = member_of(call->services, call->state);
    bool colour = call->argument;
    int next = look_of(self, colour);
    for (int tries = 0, taken = true; taken && tries < MAX_WELLS; tries++) {
        next = int_wrap(next + call->step, colour ? PLAYER_COLOUR_COUNT : MASCOT_COUNT);
        taken = false;
        for (const MemberState *other = room->members; other < room->members + room->count; other++)
            taken |= other != self && other->seated && look_of(other, colour) == next;
    }
    PlayerLook *look = visit_look(call->services);
    *(colour ? &look->colour : &look->mascot) = next + 1;
    visit_send_look(call->services);
    return STAY;
}

static Transition remove_member(const ScreenCall *call)
{
    visit_send(call->services, (Request){REQUEST_REMOVE, .member = *(int *)call->state});
    return STAY;
}

static Transition ask_remove(const ScreenCall *call)
{
    if (member_of(call->services, call->state)->house) return remove_member(call);
    return confirm_open("Remove this player?", "They cannot come back to this room.", "Remove",
                        remove_member);
}

static void add_own(const MemberState *self, Menu *menu)
{
    Settings shown = {.look = {self->colour + 1, self->mascot + 1}};
    for (int colour = 0; colour < 2; colour++) {
        const SettingSpec *spec = setting_find(SECTION_PLAYER, colour ? "colour" : "mascot");
        setting_format(
            &shown, spec,
            menu_add(menu, ITEM_VALUE, spec->key, spec->label, step_look, colour)->value);
    }
    Item *item = menu_add(menu, ITEM_VALUE, "watch", "Only watch", switch_watching, 0);
    SET_TEXT(item->value, self->watching ? "On" : "Off");
}

static void add_hosts(const Client *client, const MemberState *member, Menu *menu)
{
    if (member->house)
        SET_TEXT(menu_add(menu, ITEM_VALUE, "skill", "Skill", step_skill, 0)->value, "%s",
                 players_bot_name(controller_skill(member->controller)));
    if (client->room.options.teams)
        SET_TEXT(menu_add(menu, ITEM_VALUE, "team", "Team", ask_of_member, REQUEST_TEAM)->value,
                 "%d", member->team);
    versus_rows_show_handicap(
        menu_add(menu, ITEM_VALUE, "handicap", "Handicap", ask_of_member, REQUEST_HANDICAP),
        member->handicap, member->tide);
    if (member != client_self(client)) menu_add_button(menu, "remove", "Remove", ask_remove, "");
}

static void build_member(const ScreenView *view, Menu *menu)
{
    const Client *client = &view->services->visit.client;
    const MemberState *member = member_of(view->services, view->state);
    menu->title = member ? visit_member_name(view->services, member) : "";
    menu->title_has_name = menu->wide = true;
    if (member && member == client_self(client)) add_own(member, menu);
    if (member && client_is_host(client)) add_hosts(client, member, menu);
}

static Transition close_if_gone(const ScreenCall *call)
{
    return member_of(call->services, call->state) ? STAY : GO(GO_POP);
}

static const Screen MEMBER_SCREEN = {"member", INPUT_MENU, .state_size = sizeof(int),
                                     .update = close_if_gone, .menu = build_member};

static Transition open_member(const ScreenCall *call)
{
    return push_screen(&MEMBER_SCREEN, &call->argument);
}

static void build(const ScreenView *view, Menu *menu)
{
    const Client *client = &view->services->visit.client;
    const RoomState *room = &client->room;
    menu->title = "Players";
    menu->wide = true;
    for (const MemberState *each = room->members; each < room->members + room->count; each++) {
        bool own = each == client_self(client);
        Item *item =
            menu_add(menu, ITEM_BUTTON, own ? "you" : "", visit_member_name(view->services, each),
                     own || client_is_host(client) ? open_member : NULL, each->id);
        item->has_name = true;
        if (!own) SET_TEXT(item->id, "member-%d", each->id);
        SET_TEXT(item->value,
                 own                           ? "You · %s"
                 : each->handicap + each->tide ? "%s · handicap"
                                               : "%s",
                 room_items_member_state(room, each));
    }
}

const Screen MEMBERS_SCREEN = {"members", INPUT_MENU, .menu = build};
