/* Games that go to the server and come from it: a short link to one, and one that has been fetched.
 */
#include "replay/challenge.h"
#include "ui/screens/qr_code.h"
#include "ui/screens/rankings/asking.h"
#include "ui/screens/rankings/rankings_screens.h"
#include "ui/screens/screens.h"

static const float QR_UNITS = 200;

static Transition copy_link(const ScreenCall *call)
{
    Services *services = call->services;
    services->host.share_link(((const QrLink *)call->state)->text);
    if (!services->host.is_browser)
        services_tell(services, "The link is copied. Send it to a friend.");
    return STAY;
}

static float draw_link(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Layout *layout = &frame->layout;
    const QrLink *link = view->state;
    float top = room.y;
    float side = qr_code_side(
        link, fminf(fminf(QR_UNITS * layout->unit, 0.8F * room.w), 0.4F * layout->content.h));
    qr_code_draw(&layout->lists->still, link,
                 rect_narrowed(rect_cut_top(&room, side + 8 * layout->unit), side));
    TextStyle style = layout_tinted(layout, TYPE_SMALL, ALIGN_CENTRE, layout->theme->text);
    style.may_cut = true;
    layout_write(layout, &room, style,
                 strstr(link->text, "//") ? strstr(link->text, "//") + 2 : link->text);
    return room.y + 8 * layout->unit - top;
}

static void build(const ScreenView *view, Menu *menu)
{
    (void)view;
    menu->title = "Challenge a friend";
    menu->wide = true;
    menu->header = draw_link;
    SET_TEXT(menu->text, "Whoever has this link can watch the game, for a year.");
    menu_add_button(menu, "copy-the-link", "Copy the link", copy_link, "");
}

static const Screen LINK_SCREEN = {"short-link", INPUT_MENU, .state_size = sizeof(QrLink),
                                   .menu = build};

static Transition show_link(const ScreenCall *call)
{
    QrLink link;
    if (!qr_link_read(&link, &call->services->rankings.desk.question.answer))
        return asking_refuse(call);
    Transition open = push_screen(&LINK_SCREEN, &link);
    open.kind = GO_REPLACE;
    return open;
}

Transition short_link_open(const Services *services, Bytes file)
{
    return asking_open(GO_PUSH, &(Asking){"Challenge a friend",
                                          {.kind = ASK_SHARE},
                                          show_link,
                                          .upload = file,
                                          .offers_long_link = services->host.is_browser});
}

/* A ranked game has no name of its own, so it gets that of its row. */
static Transition show_game(const ScreenCall *call)
{
    const Bytes *answer = &call->services->rankings.desk.question.answer;
    Replay replay;
    if (challenge_open(&replay, answer->at, answer->size).kind) return asking_refuse(call);
    Setup setup = replay.setup;
    if (!*setup.player) summary_set_name(&setup, 0, ((const Asking *)call->state)->name);
    Bytes file = recording_rewrite(&replay, &setup, true);
    Transition open = STAY;
    Error error = challenge_screen_of(call->services, &file, &open);
    bytes_free(&file);
    open.kind = GO_REPLACE;
    return error.kind ? asking_refuse(call) : open;
}

Transition fetched_game_open(const char *id, const char *name)
{
    Asking asking = {"A game from the server", {.kind = ASK_REPLAY}, show_game, .name = ""};
    SET_TEXT(asking.ask.text, "%s", id);
    SET_TEXT(asking.name, "%s", name);
    return asking_open(GO_PUSH, &asking);
}
