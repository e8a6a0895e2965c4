/* Joining the rankings, and the player's choices once they have. */
#include "base/span.h"
#include "ui/players/rankings.h"
#include "ui/screens/rankings/asking.h"
#include "ui/screens/rankings/rankings_screens.h"
#include "ui/screens/screens.h"
#include "ui/screens/text_entry.h"

/* Each of these closes its wait, and then the screen that asked. */

static Transition joined(const ScreenCall *call)
{
    const Ask *ask = &((const Asking *)call->state)->ask;
    rankings_set_joined(call->services, true);
    call->services->settings.rankings_offered = true;
    services_tell(call->services,
                  ask->kind == ASK_JOIN ? "You are in the rankings as %s."
                                        : "This device now plays as the same player.",
                  ask->text);
    return (Transition){GO_POP, .then = close_screen};
}

/* The code's entry stays open under the wait, so that a wrong letter can be corrected. */
static Transition close_twice(const ScreenCall *call)
{
    (void)call;
    return (Transition){GO_POP, .then = close_screen};
}

static Transition signed_in(const ScreenCall *call)
{
    joined(call);
    return (Transition){GO_POP, .then = close_twice};
}

static Transition deleted(const ScreenCall *call)
{
    rankings_set_joined(call->services, false);
    services_tell(call->services, "The server has deleted you and your games.");
    return (Transition){GO_POP, .then = close_screen};
}

static Transition ask_to_join(TransitionKind how, const char *name)
{
    Asking asking = {"Your name", {.kind = ASK_JOIN}, joined, .name = ""};
    span_copy(span_of(name), asking.ask.text, sizeof asking.ask.text);
    return asking_open(how, &asking);
}

static Transition finish_name(const ScreenCall *call)
{
    TextEntry *entry = call->state;
    if (*entry->text) return ask_to_join(GO_REPLACE, entry->text);
    SET_TEXT(entry->problem, "A name needs at least one character.");
    return STAY;
}

static Transition finish_code(const ScreenCall *call)
{
    TextEntry *entry = call->state;
    Asking asking = {"Your code", {.kind = ASK_SIGN_IN}, signed_in, .name = ""};
    if (letters_parse(asking.ask.text, SIGN_IN_CODE_SIZE, entry->text) == SIGN_IN_CODE_SIZE - 1)
        return asking_open(GO_PUSH, &asking);
    SET_TEXT(entry->problem, "A code has eight letters.");
    return STAY;
}

static const TextKind NAME = {
    NAME_KEYS, .ask_typed = "Everyone on the server will see it. Type it, and press Enter.",
    .ask_spelled = "Everyone on the server will see it. Spell it, and choose Done.",
    .refusal = text_entry_name_refusal, .finish = finish_name};
#define CODE_KEYS "ABCDEFGHIJKLMNOPQRSTUVWXYZ.:/-0123456789_?=&[]~%#+"
static const TextKind CODE = {{CODE_KEYS, CODE_KEYS},
                              true,
                              "Type the code that your other device shows, and press Enter.",
                              "Spell the code that your other device shows, and choose Done.",
                              text_entry_address_refusal,
                              finish_code};

static const Screen ENTRY_SCREEN = {"rankings-entry", TEXT_ENTRY_HOOKS,
                                    .state_size = sizeof(TextEntry), .update = text_entry_update};

static Transition enter_name(const ScreenCall *call, const char *name)
{
    TextEntry entry = {&NAME, "Your name", .device = call->services->input.last_device};
    SET_TEXT(entry.text, "%s", name);
    return push_screen(&ENTRY_SCREEN, &entry);
}

static Transition enter_code(const ScreenCall *call)
{
    return push_screen(&ENTRY_SCREEN, &(TextEntry){&CODE, "Your code",
                                                   .device = call->services->input.last_device});
}

static Transition join(const ScreenCall *call)
{
    return enter_name(call,
                      services_player_name(call->services, call->services->input.last_device));
}

static void build_joining(const ScreenView *view, Menu *menu)
{
    menu->title = "Join the rankings?";
    menu->wide = true;
    SET_TEXT(menu->text,
             "The server at %s will rank your Daily, Sprint, Marathon and more. Everyone there "
             "can see your name, and watch your best games. You can delete it all at any time.",
             server_address_brief(&view->services->visit.server));
    menu_add_button(menu, "join", "Join", join, "You choose the name next.");
    menu_add_button(menu, "not-now", *(const char *const *)view->state, close_screen,
                    "You can join later, under Play online.");
    menu_add_button(menu, "enter-a-code", "I have joined on another device", enter_code,
                    "Get a code there, under Rankings and your name.");
}

static const Screen JOINING_SCREEN = {"joining", INPUT_MENU, .state_size = sizeof(const char *),
                                      .menu = build_joining};

Transition joining_open(const char *decline_label)
{
    return push_screen(&JOINING_SCREEN, (const void *)&decline_label);
}

static float draw_code(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Layout *layout = &frame->layout;
    float top = room.y;
    TextStyle style = layout_tinted(layout, TYPE_LOGO, ALIGN_LEFT, layout->theme->accent);
    layout_write(layout, &room, layout_shrunk(layout, style, view->state, room.w), view->state);
    return room.y + 8 * layout->unit - top;
}

static void build_code(const ScreenView *view, Menu *menu)
{
    menu->title = "Your code";
    menu->wide = true;
    menu->header = draw_code;
    SET_TEXT(
        menu->text,
        "On the other device, open Rankings, choose Join, and say that you have joined here. The "
        "code works once, for ten minutes. Give it to nobody else.");
    SET_TEXT(menu_add_button(menu, "done", "Done", close_screen, "")->value, "%s",
             (const char *)view->state);
}

static const Screen CODE_SCREEN = {"sign-in-code", INPUT_MENU, .state_size = SIGN_IN_CODE_SIZE + 1,
                                   .menu = build_code};

static Transition show_code(const ScreenCall *call)
{
    const Bytes *answer = &call->services->rankings.desk.question.answer;
    char sent[SIGN_IN_CODE_SIZE] = "";
    char code[SIGN_IN_CODE_SIZE];
    char shown[SIGN_IN_CODE_SIZE + 1];
    if (answer->size == SIGN_IN_CODE_SIZE - 1) memcpy(sent, answer->at, answer->size);
    if (letters_parse(code, sizeof code, sent) != SIGN_IN_CODE_SIZE - 1) return asking_refuse(call);
    SET_TEXT(shown, "%.4s-%.4s", code, code + 4);
    Transition open = push_screen(&CODE_SCREEN, shown);
    open.kind = GO_REPLACE;
    return open;
}

static Transition offer_code(const ScreenCall *call)
{
    (void)call;
    return asking_open(GO_PUSH, &(Asking){"Your code", {.kind = ASK_OFFER}, show_code, .name = ""});
}

static Transition change_name(const ScreenCall *call)
{
    return enter_name(call, call->state);
}

static Transition switch_ranking(const ScreenCall *call)
{
    rankings_set_joined(call->services, !call->services->rankings.joined);
    return STAY;
}

static Transition delete_player(const ScreenCall *call)
{
    (void)call;
    return asking_open(GO_PUSH, &(Asking){"Deleting", {.kind = ASK_DELETE}, deleted, .name = ""});
}

static Transition ask_delete(const ScreenCall *call)
{
    (void)call;
    return confirm_open(
        "Delete yourself?",
        "The server deletes your name, your ranks, your rating, your replays and your "
        "short links, for good. What is on this device stays.",
        "Delete", delete_player);
}

static void build(const ScreenView *view, Menu *menu)
{
    menu->title = view->state;
    menu->title_has_name = menu->wide = true;
    menu_add_button(menu, "rename", "Change the name", change_name, "It changes on every board.");
    Item *item = menu_add(menu, ITEM_VALUE, "ranked-play", "Ranked play", switch_ranking, 0);
    SET_TEXT(item->value, view->services->rankings.joined ? "On" : "Off");
    SET_TEXT(item->help, "While it is off, this device sends the server none of your games.");
    menu_add_button(menu, "another-device", "Use another device too", offer_code,
                    "Gives a code that signs it in as you.");
    menu_add_button(menu, "delete", "Delete me and my games", ask_delete, "From the server only.");
}

static const Screen MEMBERSHIP_SCREEN = {"membership", INPUT_MENU, .state_size = PLAYER_NAME_SIZE,
                                         .menu = build};

Transition membership_open(const char *name)
{
    char state[PLAYER_NAME_SIZE];
    SET_TEXT(state, "%s", name);
    return push_screen(&MEMBERSHIP_SCREEN, state);
}
