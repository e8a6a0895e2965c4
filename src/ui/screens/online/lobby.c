/* The lobby of a room, and the wait for a quick match. */
#include "base/format.h"
#include "net/room_options.h"
#include "ui/screens/online/lobby_cards.h"
#include "ui/screens/online/room_items.h"

#include <string.h>

typedef struct {
    MatchView *backdrop; /* whose camera turns the line-up */
    float first_yaw;
    char title[ITEM_TEXT_SIZE];
    bool naming;
    Device namer; /* whose profile may have a new name, when the lobby is shown again */
    char name_before[PLAYER_NAME_SIZE];
} Lobby;

static Transition share_link(const ScreenCall *call)
{
    Services *services = call->services;
    services->host.share_link(services->visit.client.welcome.link.text);
    if (!services->host.is_browser)
        services_tell(services, "The link is copied. Send it to a friend.");
    return STAY;
}

static Transition add_bot(const ScreenCall *call)
{
    visit_send(call->services,
               (Request){REQUEST_ADD_BOT, .value = controller_of_skill(SKILL_EASY)});
    return STAY;
}

/* A guest who takes a name gets a profile, and stays the same player on this server. */
static Transition ask_name(const ScreenCall *call)
{
    Lobby *lobby = call->state;
    Services *services = call->services;
    lobby->naming = true;
    lobby->namer = services->input.last_device;
    SET_TEXT(lobby->name_before, "%s", services_player_name(services, lobby->namer));
    return name_entry_open(services, lobby->namer, GUEST);
}

static Transition practise(const ScreenCall *call)
{
    Rules rules = room_options_rules(&call->services->visit.client.room.options);
    MatchPlan plan = play_plan(call->services, MODE_PRACTICE);
    plan.setup = mode_setup(MODE_PRACTICE, &rules, plan.setup.seed, plan.setup.started_ms);
    call->services->visit.practising = true;
    return play_new(call->services, &plan);
}

static Transition update(const ScreenCall *call)
{
    SET_TEXT(((Lobby *)call->state)->title, "Room %s", call->services->visit.client.welcome.code);
    return STAY;
}

static Transition show(const ScreenCall *call)
{
    Lobby *lobby = call->state;
    const char *name = services_player_name(call->services, lobby->namer);
    if (lobby->naming && *name && strcmp(name, lobby->name_before) != 0)
        visit_take_name(call->services, name);
    lobby->naming = call->services->visit.practising = false;
    return update(call);
}

static void add_name(const Services *services, Menu *menu)
{
    if (!*services->visit.player)
        menu_add_button(menu, "name", "Give your name", ask_name,
                        services->profiles.count == 1
                            ? "It becomes a profile here, with your games so far."
                            : "It becomes a profile on this device.");
}

static void build_wait(const Services *services, Menu *menu)
{
    const MemberState *self = client_self(&services->visit.client);
    char time[NUMBER_TEXT_SIZE];
    menu->title = "Quick match";
    SET_TEXT(menu->text,
             self && self->rating ? "Looking for a rival: %s. Your rating is %d."
                                  : "Looking for a rival: %s.",
             format_time(time, (services->now - services->visit.began_at) / 1000, false),
             self ? self->rating : 0);
    menu_add_button(menu, "practise", "Practise while you wait", practise,
                    "The match begins as soon as a rival is found.");
    add_name(services, menu);
    menu->back_label = "Stop looking";
}

static void add_host_items(const RoomState *room, Menu *menu)
{
    int seated = 0;
    for (int i = 0; i < room->count; i++) seated += room->members[i].seated;
    bool possible = seated < MAX_WELLS && !room->bots_spent && room->phase == ROOM_LOBBY;
    Item *item = menu_add_button(menu, "add-a-bot", "Add a bot", possible ? add_bot : NULL,
                                 "Choose its skill under Players.");
    if (!possible) SET_TEXT(item->value, room->bots_spent ? "None to spare" : "No free well");
}

static void build(const ScreenView *view, Menu *menu)
{
    const Services *services = view->services;
    const Client *client = &services->visit.client;
    menu->back = room_items_leave;
    menu->back_label = "Leave";
    if (client->room.quick) {
        build_wait(services, menu);
        return;
    }
    menu->title = ((const Lobby *)view->state)->title;
    menu->wide = true;
    menu->header = lobby_draw_header;
    room_items_rules(menu->text, &client->room.options);
    room_items_add_ready(services, menu);
    menu_add_button(menu, "copy-the-link", "Copy the link", share_link,
                    "Whoever opens it is in this room at once.");
    if (client_is_host(client)) add_host_items(&client->room, menu);
    menu_add_link(menu, "rules", "Rules", &ROOM_RULES_SCREEN,
                  "Versus or a race, and in which well.");
    menu_add_link(menu, "players", "Players", &MEMBERS_SCREEN,
                  client_is_host(client) ? "Handicaps, teams, the bots' skill and your mascot."
                                         : "Choose your mascot, or only watch.");
    room_items_add_say(menu);
    add_name(services, menu);
}

static void draw_scene(UiFrame *frame, const ScreenView *view, Rect area)
{
    const Lobby *lobby = view->state;
    lobby_draw_scene(frame, view->services, area,
                     lobby->backdrop->slots[0].view.camera.now.yaw - lobby->first_yaw);
}

const Screen LOBBY_SCREEN = {
    "lobby",          INPUT_MENU,    .state_size = sizeof(Lobby), .show = show,
    .update = update, .menu = build, .scene = draw_scene};

Transition lobby_open(MatchView *backdrop)
{
    return push_screen(&LOBBY_SCREEN,
                       &(Lobby){backdrop, .first_yaw = backdrop->slots[0].view.camera.goal.yaw});
}
