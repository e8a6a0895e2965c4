#include "ui/screens/rankings/asking.h"

#include "net/client/problems.h"
#include "ui/players/rankings.h"

static Transition ask(const ScreenCall *call)
{
    Asking *asking = call->state;
    Desk *desk = &call->services->rankings.desk;
    rankings_connect(call->services);
    desk_ask(desk, &asking->ask, &asking->upload);
    asking->number = desk->question.number;
    asking->status = ANSWER_AWAITED;
    return STAY;
}

static Transition update(const ScreenCall *call)
{
    Asking *asking = call->state;
    const DeskQuestion *question = &call->services->rankings.desk.question;
    if (asking->status != ANSWER_AWAITED) return STAY;
    asking->status = question->number == asking->number ? question->status : ANSWER_NO_CONNECTION;
    if (asking->status == ANSWER_OK) return asking->answered(call);
    if (asking->status != ANSWER_AWAITED) services_trace(call->services, 0, NULL, true);
    return STAY;
}

Transition asking_refuse(const ScreenCall *call)
{
    services_trace(call->services, 0, NULL, true);
    return STAY; /* as ANSWER_OK, whose problem says that it cannot be read */
}

static Transition share_long_link(const ScreenCall *call)
{
    const Bytes *file = &((Asking *)call->state)->upload;
    call->services->host.share_challenge(file->at, file->size);
    return GO(GO_POP);
}

static void build(const ScreenView *view, Menu *menu)
{
    const Asking *asking = view->state;
    const Client *client = &view->services->rankings.desk.client;
    menu->title = asking->title;
    if (asking->status == ANSWER_AWAITED) {
        SET_TEXT(menu->text, "Asking %s…", server_address_brief(&client->plan.server));
        menu->back_label = "Cancel";
        return;
    }
    SET_TEXT(menu->text, "%s",
             asking->status == ANSWER_NO_CONNECTION && client->problem
                 ? client->problem
                 : problem_of_answer(asking->status));
    menu_add_button(menu, "back", "Back", close_screen, "");
    if (asking->status <= ANSWER_BUSY || asking->status == ANSWER_NO_CONNECTION)
        menu_add_button(menu, "try-again", "Try again", ask, "");
    if (asking->offers_long_link && asking->status != ANSWER_LOCKED)
        menu_add_button(menu, "long-link", "Copy a long link", share_long_link,
                        "It holds the whole game, and needs no server.");
}

static void free_upload(void *state)
{
    bytes_free(&((Asking *)state)->upload);
}

static const Screen ASKING_SCREEN = {"asking",     INPUT_MENU,       .state_size = sizeof(Asking),
                                     .open = ask,  .update = update, .close = free_upload,
                                     .menu = build};

Transition asking_open(TransitionKind how, const Asking *asking)
{
    Transition open = push_screen(&ASKING_SCREEN, asking);
    open.kind = how;
    return open;
}
