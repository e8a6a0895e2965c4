#include "ui/screens/online/room_items.h"

#include "base/words.h"

static Transition send_ready(const ScreenCall *call)
{
    visit_send(call->services, (Request){REQUEST_READY, .value = true});
    return STAY;
}

static Transition take_back_ready(const ScreenCall *call)
{
    visit_send(call->services, (Request){REQUEST_READY, .value = false});
    return STAY;
}

static Transition start_without_the_rest(const ScreenCall *call)
{
    visit_send(call->services, (Request){.kind = REQUEST_START});
    return STAY;
}

static Transition ask_to_start(const ScreenCall *call)
{
    (void)call;
    return confirm_open("Start without them?", "They watch, and can join the next round.", "Start",
                        start_without_the_rest);
}

static Transition stop_watching(const ScreenCall *call)
{
    visit_send(call->services, (Request){REQUEST_WATCH, .value = false});
    return STAY;
}

/* Those who have a well, and are there. */
typedef struct {
    int count, ready;
    int teams;                /* a bit for each that has a player */
    const MemberState *slow;  /* one who is not ready, other than this player */
    const MemberState *eager; /* a person who is */
} Turnout;

static Turnout count_turnout(const Client *client)
{
    const RoomState *room = &client->room;
    Turnout turnout = {0};
    for (const MemberState *each = room->members; each < room->members + room->count; each++) {
        bool other = each != client_self(client);
        if (other && each->id == room->host && !each->ready) turnout.slow = each;
        if (!each->seated || each->presence == PRESENCE_AWAY) continue;
        turnout.count++;
        turnout.ready += each->ready;
        turnout.teams |= each->team;
        if (other && !each->ready && !turnout.slow) turnout.slow = each;
        if (other && each->ready && !each->controller) turnout.eager = each;
    }
    return turnout;
}

static void add_wait(const Services *services, Menu *menu, Turnout turnout)
{
    const Client *client = &services->visit.client;
    const RoomState *room = &client->room;
    Item *item = menu_add_button(menu, "waiting", "Starting…", NULL, "");
    item->has_name = turnout.slow;
    if (turnout.slow)
        SET_TEXT(item->label,
                 turnout.slow->id == room->host && !room->matches ? "Waiting for %s to start"
                                                                  : "Waiting for %s",
                 visit_member_name(services, turnout.slow));
    else if (turnout.count < int_max(2, room->options.least_players))
        SET_TEXT(item->label, "Starts when a friend comes");
    else if (room->options.teams && turnout.teams != 3)
        SET_TEXT(item->label, "Each team needs a player");
    if (!client_is_host(client)) return;
    item->clear = take_back_ready;
    menu->clear_label = "Cancel";
    if (turnout.ready >= 2 && turnout.ready < int_max(turnout.count, room->options.least_players)) {
        item->act = ask_to_start;
        SET_TEXT(item->help, "Choose this to start without those who are not ready.");
    }
}

void room_items_add_play(const Services *services, Menu *menu)
{
    const MemberState *self = client_self(&services->visit.client);
    if (self && self->watching)
        menu_add_button(menu, "play", "Play too", stop_watching,
                        "You are watching. This gives you a well in the next round.");
}

void room_items_add_ready(const Services *services, Menu *menu)
{
    const Client *client = &services->visit.client;
    const RoomState *room = &client->room;
    const MemberState *self = client_self(client);
    Turnout turnout = count_turnout(client);
    if (!self || room->phase != ROOM_LOBBY) {
        menu_add_button(menu, "waiting", "A match is being played", NULL,
                        "You will see its next round in a moment.");
    } else if (room->closing) {
        menu_add_button(menu, "waiting", "The server is stopping", NULL, "");
    } else if (!self->seated && !client_is_host(client)) {
        if (!self->watching)
            menu_add_button(menu, "waiting", "All eight wells are taken", NULL,
                            "You watch until one is free.");
    } else if (self->ready) {
        add_wait(services, menu, turnout);
    } else {
        Item *item = menu_add_button(menu, room->matches ? "rematch" : "start",
                                     room->matches ? "Rematch" : "Start", send_ready,
                                     turnout.count >= 2 && !turnout.slow
                                         ? "The match begins when you choose this."
                                         : "The match begins once the others are ready too.");
        item->has_name = turnout.eager;
        item->marked = turnout.count >= 2 && !turnout.slow;
        if (turnout.count < 2)
            SET_TEXT(item->value, "When a friend comes");
        else if (turnout.eager)
            SET_TEXT(item->value,
                     turnout.count > 2 && !turnout.slow ? "All are ready" : "%s is ready",
                     visit_member_name(services, turnout.eager));
    }
    room_items_add_play(services, menu);
}

static Transition say(const ScreenCall *call)
{
    visit_send(call->services, (Request){REQUEST_EMOTE, .value = call->argument});
    return GO(GO_POP);
}

static void build_emotes(const ScreenView *view, Menu *menu)
{
    (void)view;
    menu->title = "Say";
    for (int emote = 0; emote < EMOTE_COUNT; emote++) {
        Item *item = menu_add(menu, ITEM_BUTTON, "", EMOTES[emote], say, emote);
        SET_TEXT(item->id, "emote-%d", emote + 1);
    }
}

static const Screen EMOTES_SCREEN = {"emotes", INPUT_MENU, .menu = build_emotes};

void room_items_add_say(Menu *menu)
{
    menu_add_link(menu, "say", "Say something", &EMOTES_SCREEN, "");
}

static Transition leave(const ScreenCall *call)
{
    visit_leave(call->services);
    return GO(GO_TO_TITLE);
}

Transition room_items_leave(const ScreenCall *call)
{
    const Client *client = &call->services->visit.client;
    if (visit_is_in_match(call->services))
        return confirm_open("Leave the match?",
                            client->room.rated ? "You lose it, and your rating goes down."
                                               : "It goes on without you.",
                            "Leave", leave);
    if (client->room.quick) return leave(call);
    return confirm_open("Leave the room?",
                        client->room.count > 1 ? "Its code lets you in again."
                                               : "It closes, and its link stops working.",
                        "Leave", leave);
}

const char *room_items_member_state(const RoomState *room, const MemberState *member)
{
    if (member->presence == PRESENCE_AWAY) return "Away";
    if (member->id == room->host) return "Host";
    if (!member->seated) return "Watching";
    return member->ready || room->phase != ROOM_LOBBY ? "Ready" : "Not ready";
}

const char *room_items_rules(char text[ITEM_TEXT_SIZE], const RoomOptions *options)
{
    snprintf(text, ITEM_TEXT_SIZE,
             options->race_layers == 1 ? "Race to %d layer"
             : options->race_layers    ? "Race to %d layers"
             : options->teams          ? "Versus in teams"
                                       : "Versus",
             options->race_layers);
    words_append(text, ITEM_TEXT_SIZE, " · first to %d · %d×%d×%d", options->wins_needed,
                 options->well.x, options->well.z, options->well.y);
    return text;
}
