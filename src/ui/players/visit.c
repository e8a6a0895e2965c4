#include "ui/players/visit.h"

#include "base/memory.h"
#include "platform/os/clock.h"
#include "store/files/accounts.h"
#include "ui/players/party.h"

#include <string.h>

const char *const EMOTES[EMOTE_COUNT] = {"Hello!", "Good luck!", "Nice!",
                                         "Oops!",  "Good game!", "Thanks!"};

enum { REMARK_MICROS = 3000000, ROOM_REMEMBERED_MS = 30 * 60 * 1000 };

static void keep_round(void *services, const ClientRound *round)
{
    store_keep_round(((Services *)services)->store, round);
}

void visit_init(Services *services, const char *server)
{
    OnlineVisit *visit = &services->visit;
    visit->transport = WEBSOCKET_TRANSPORT;
    visit->client.keeper = (RoundKeeper){keep_round, services};
    visit->key = services->host.visit ? services->host.visit : (int64_t)clock_seed();
    if (server) server_address_parse(&visit->server, server, NULL);
}

static void save_account(Services *services, bool in_room)
{
    const OnlineVisit *visit = &services->visit;
    const Client *client = &visit->client;
    Account account = {.date_ms = clock_now_ms()};
    char left_open[ROOM_CODE_SIZE] = "";
    if (client->was_refused) visit_room_left_open(services, left_open);
    if (!client->welcome.member && (!*left_open || strcmp(left_open, client->plan.code) != 0))
        return;
    memcpy(account.server, client->plan.server.origin, sizeof account.server);
    memcpy(account.player, visit->player, sizeof account.player);
    memcpy(account.token, client->plan.token, sizeof account.token);
    if (in_room && !client_is_seeking(client))
        memcpy(account.room, client->welcome.code, sizeof account.room);
    Error error = accounts_save(&account, ACCOUNT_ROOM);
    if (error.kind)
        services_problem(services, "The server will not know you next time: %s.", error.cause);
}

void visit_leave(Services *services)
{
    Client *client = &services->visit.client;
    save_account(services, client->status == CLIENT_ENDED && !client->was_refused);
    client_leave(client);
    if (services->host.hide_link) services->host.hide_link();
}

/* A page cannot tell a reload from an end. */
void visit_free(Services *services)
{
    if (visit_is_in_match(services) || services->host.is_browser)
        client_free(&services->visit.client);
    else
        visit_leave(services);
}

bool visit_has_server(Services *services)
{
    ServerAddress *server = &services->visit.server;
    Account *accounts = *server->origin ? NULL : accounts_read();
    if (accounts) server_address_parse(server, accounts[0].server, NULL);
    arrfree(accounts);
    return *server->origin;
}

static bool is_in_a_room(const Account *account)
{
    return account && *account->room && clock_now_ms() - account->date_ms < ROOM_REMEMBERED_MS;
}

static const char *present_player(const Services *services)
{
    return services_player_name(services, services->input.last_device);
}

void visit_room_left_open(const Services *services, char code[ROOM_CODE_SIZE])
{
    Account *accounts = accounts_read();
    const Account *own =
        accounts_find(accounts, services->visit.server.origin, present_player(services));
    snprintf(code, ROOM_CODE_SIZE, "%s", is_in_a_room(own) ? own->room : "");
    arrfree(accounts);
}

static bool was_in_room(const Account *account, const ClientPlan *plan)
{
    return is_in_a_room(account) && strcmp(account->server, plan->server.origin) == 0 &&
           (plan->entry == ENTRY_QUICK || strcmp(account->room, plan->code) == 0);
}

PlayerLook *visit_look(Services *services)
{
    for (int profile = GUEST + 1; profile < services->profiles.count; profile++)
        if (strcmp(profiles_name(&services->profiles, profile), services->visit.player) == 0)
            return &profiles_settings(&services->profiles, profile)->look;
    return &services->evening.guests[DEVICE_KEYBOARD];
}

static Appearance appearance_of(Services *services)
{
    const PlayerLook *look = visit_look(services);
    Appearance appearance = {.colour = look->colour, .mascot = look->mascot};
    SET_TEXT(appearance.name, "%s", services->visit.player);
    return appearance;
}

void visit_enter(Services *services, ClientPlan plan, bool at_start)
{
    OnlineVisit *visit = &services->visit;
    visit_leave(services);
    plan.server = visit->server;
    plan.visit = visit->key;

    Account *accounts = accounts_read();
    const Account *own = accounts_find(accounts, plan.server.origin, present_player(services));
    for (int i = 0; at_start && i < LENGTH_OF(accounts) && !was_in_room(own, &plan); i++)
        if (was_in_room(&accounts[i], &plan)) own = &accounts[i];
    SET_TEXT(visit->player, "%s", own ? own->player : present_player(services));
    if (own) memcpy(plan.token, own->token, sizeof plan.token);
    arrfree(accounts);

    int controller = plan.appearance.controller;
    plan.appearance = appearance_of(services);
    plan.appearance.controller = controller;
    visit->began_at = services->now;
    visit->seen = (RoomState){0};
    visit->room_changes = 0;
    client_open(&visit->client, &plan, visit->transport, services->now);
}

void visit_send(Services *services, Request request)
{
    client_send(&services->visit.client, &request);
}

void visit_send_look(Services *services)
{
    Appearance *kept = &services->visit.client.plan.appearance;
    int controller = kept->controller;
    *kept = appearance_of(services);
    kept->controller = controller;
    visit_send(services, (Request){REQUEST_APPEARANCE, .appearance = *kept});
}

void visit_take_name(Services *services, const char *name)
{
    PlayerLook look = *visit_look(services);
    /* The first name on a device is its guest's, whose medals should not seem to vanish. */
    if (services->profiles.count == 2)
        services_take_over_guest(services, name);
    else
        services_move_accounts(services, services->visit.player, name);
    SET_TEXT(services->visit.player, "%s", name);
    *visit_look(services) = look;
    visit_send_look(services);
}

static void notice_room(Services *services)
{
    OnlineVisit *visit = &services->visit;
    const RoomState *room = &visit->client.room;
    const RoomState *seen = &visit->seen;
    bool same_room = strcmp(room->code, seen->code) == 0;
    int64_t spoke_at[MAX_MEMBERS] = {0};
    for (int i = 0; i < room->count && same_room; i++) {
        const MemberState *before = room_state_member(seen, room->members[i].id);
        bool spoke = before && room->members[i].emotes != before->emotes;
        if (before) spoke_at[i] = spoke ? services->now : visit->spoke_at[before - seen->members];
        if (room->phase == ROOM_LOBBY && (spoke || !before))
            services_cue(services, spoke ? CUE_HOLD : CUE_LEVEL_UP);
    }
    if (!same_room || room->matches != seen->matches || (room->round && !seen->round))
        save_account(services, true);
    memcpy(visit->spoke_at, spoke_at, sizeof spoke_at);
    visit->seen = *room;
}

void visit_update(Services *services, int64_t now)
{
    OnlineVisit *visit = &services->visit;
    client_update(&visit->client, now);
    if (!visit_is_on(services) || visit->room_changes == visit->client.room_changes) return;
    visit->room_changes = visit->client.room_changes;
    notice_room(services);
    services_trace(services, 0, NULL, true);
}

bool visit_is_in_match(const Services *services)
{
    const Client *client = &services->visit.client;
    const MemberState *self = client_self(client);
    return self && client->room.phase != ROOM_LOBBY &&
           (self->seated || (client->round.read && client->round.well != NO_WELL));
}

const char *visit_member_name(const Services *services, const MemberState *member)
{
    if (member->controller) return players_bot_name(controller_skill(member->controller));
    return *member->name && text_can_draw(services->font, member->name) ? member->name : "Guest";
}

const char *visit_remark(const Services *services, int member)
{
    const OnlineVisit *visit = &services->visit;
    const MemberState *state = room_state_member(&visit->seen, member);
    int64_t spoke_at = state ? visit->spoke_at[state - visit->seen.members] : 0;
    return spoke_at && services->now - spoke_at < REMARK_MICROS ? EMOTES[state->emote] : NULL;
}

const MemberState *visit_member_at(const MatchView *view, int well)
{
    const Client *client = view->match.plan.client;
    return client ? room_state_member(&client->room, client->round.header.members[well]) : NULL;
}

/* The room tells of an allowance only when something changes, so it is counted down here. Of the
 * player's own lag, which begins a second after the last answer, no news can come. */
int visit_seconds_allowed(const Services *services, const MemberState *member)
{
    const Client *client = &services->visit.client;
    int64_t since = client->room_at;
    if (member == client_self(client) && client->answered_at + 1000000 > since)
        since = client->answered_at + 1000000;
    int64_t left = member->allowance_ms - (services->now - since) / 1000;
    return left > 0 ? (int)((left + 999) / 1000) : 0;
}
