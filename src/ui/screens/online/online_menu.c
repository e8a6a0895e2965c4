/* Play online: the ways into a room, and what shows until the player is in it. */
#include "net/room_options.h"
#include "ui/screens/items.h"
#include "ui/screens/online/online_screens.h"
#include "ui/screens/rankings/rankings_screens.h"

#include <string.h>

typedef struct {
    char room_left_open[ROOM_CODE_SIZE];
    int profile; /* whose that is */
} OnlineMenu;

typedef struct {
    ClientPlan plan;
    const char *problem;
} OnlineProblem;

Transition online_enter(Services *services, const ClientPlan *plan, bool at_start)
{
    if (*plan->server.origin && !services->host.has_own_server)
        services->visit.server = plan->server;
    if (!visit_has_server(services)) return address_entry_open(services, plan);
    visit_enter(services, *plan, at_start);
    return (Transition){GO_PUSH, .screen = &CONNECTING_SCREEN};
}

/* The room has the rules last chosen in the menus. */
static Transition make_room(const ScreenCall *call)
{
    Rules rules = settings_rules(&call->services->settings);
    ClientPlan plan = {.entry = ENTRY_NEW, .options = room_options_of(&rules, USUAL_WINS_NEEDED)};
    return online_enter(call->services, &plan, false);
}

static Transition seek(const ScreenCall *call)
{
    return online_enter(call->services, &(ClientPlan){.entry = ENTRY_QUICK}, false);
}

Transition online_go_back(const ScreenCall *call)
{
    ClientPlan plan = {.entry = ENTRY_CODE};
    visit_room_left_open(call->services, plan.code);
    return *plan.code ? online_enter(call->services, &plan, false)
                      : (Transition){GO_PUSH, .screen = &ONLINE_SCREEN};
}

static Transition ask_code(const ScreenCall *call)
{
    return code_entry_open(call->services, "");
}

static Transition ask_server(const ScreenCall *call)
{
    return address_entry_open(call->services, NULL);
}

static Transition show(const ScreenCall *call)
{
    OnlineMenu *menu = call->state;
    visit_has_server(call->services);
    visit_room_left_open(call->services, menu->room_left_open);
    menu->profile = services_profile(call->services);
    return STAY;
}

static Transition follow_profile(const ScreenCall *call)
{
    return ((OnlineMenu *)call->state)->profile == services_profile(call->services) ? STAY
                                                                                    : show(call);
}

static void add_server(const Services *services, Menu *menu, ScreenAction *change)
{
    const OnlineVisit *visit = &services->visit;
    if (services->host.has_own_server) return;
    Item *server = menu_add_button(menu, "server", "Server", change,
                                   "There is no public server. One of you hosts wellfall-server.");
    const char *address = *visit->server.origin ? server_address_brief(&visit->server) : "None yet";
    SET_TEXT(server->value, strlen(address) > 22 ? "%.20s…" : "%s", address);
}

static void build(const ScreenView *view, Menu *menu)
{
    const Services *services = view->services;
    const char *room = ((const OnlineMenu *)view->state)->room_left_open;
    const char *name = services_player_name(services, services->input.last_device);
    menu->title = "Play online";
    SET_TEXT(menu->text,
             *name ? "The server and the other players will see your name, %s, and your moves."
                   : "The server and the other players will see your moves. You need no account.",
             name);
    if (*room)
        SET_TEXT(menu_add_button(menu, "back-to-room", "Back to your room", online_go_back,
                                 "Your place is kept for a few minutes.")
                     ->value,
                 "%s", room);
    menu_add_button(menu, "play-a-friend", "Play a friend", make_room,
                    "Make a room, and send its link to up to seven friends.");
    menu_add_button(menu, "join-a-room", "Join a room", ask_code,
                    "With a friend's code or link. A link to a game opens here too.");
    menu_add_button(menu, "quick-match", "Quick match", seek,
                    "One rival of about your strength, for a rating.");
    rankings_add_link(services, menu, BOARD_DAILY);
    add_server(services, menu, ask_server);
}

const Screen ONLINE_SCREEN = {"online",
                              INPUT_MENU,
                              .state_size = sizeof(OnlineMenu),
                              .show = show,
                              .update = follow_profile,
                              .menu = build};

static Transition cancel(const ScreenCall *call)
{
    visit_leave(call->services);
    return GO(GO_POP);
}

static void build_connecting(const ScreenView *view, Menu *menu)
{
    menu->title = "Connecting…";
    SET_TEXT(menu->text, "%s", view->services->visit.client.plan.server.origin);
    menu->back = cancel;
    menu->back_label = "Cancel";
}

const Screen CONNECTING_SCREEN = {"connecting", INPUT_MENU, .menu = build_connecting};

static Transition try_again(const ScreenCall *call)
{
    Transition enter = online_enter(call->services, &((OnlineProblem *)call->state)->plan, false);
    enter.kind = GO_REPLACE;
    return enter;
}

static Transition change_code(const ScreenCall *call)
{
    Transition entry = code_entry_open(call->services, ((OnlineProblem *)call->state)->plan.code);
    entry.kind = GO_REPLACE;
    return entry;
}

static Transition change_server(const ScreenCall *call)
{
    ClientPlan plan = ((OnlineProblem *)call->state)->plan;
    plan.server = (ServerAddress){0};
    Transition entry = address_entry_open(call->services, &plan);
    entry.kind = GO_REPLACE;
    return entry;
}

static void build_problem(const ScreenView *view, Menu *menu)
{
    const OnlineProblem *state = view->state;
    menu->title = "Not connected";
    SET_TEXT(menu->text, "%s", state->problem);
    menu_add_button(menu, "back", "Back", close_screen, "");
    menu_add_button(menu, "try-again", "Try again", try_again, "");
    if (state->plan.entry == ENTRY_CODE)
        SET_TEXT(
            menu_add_button(menu, "code", "Code", change_code, "Choose it to correct it.")->value,
            "%s", state->plan.code);
    add_server(view->services, menu, change_server);
}

static const Screen PROBLEM_SCREEN = {"not-connected", INPUT_MENU,
                                      .state_size = sizeof(OnlineProblem), .menu = build_problem};

Transition online_problem_open(const ClientPlan *plan, const char *problem)
{
    OnlineProblem state = {*plan, problem};
    memset(state.plan.token, 0, TOKEN_BYTES); /* it is for that server and profile alone */
    return push_screen(&PROBLEM_SCREEN, &state);
}
