/* The first start. Any press begins stage 1's lessons, with that device's prompts. */
#include "ui/screens/modes/journey_play.h"
#include "ui/screens/screens.h"
#include "ui/screens/title/demo.h"
#include "ui/widgets/cards.h"
#include "view/draw/draw2d.h"

static const Control SKIPS[] = {[KEYBOARD] = KEY_ESCAPE, [GAMEPAD] = PAD_BACK};

static Transition show(const ScreenCall *call)
{
    demo_begin(call->state, call->services);
    return STAY;
}

static Transition take(const ScreenCall *call)
{
    const Intent *intent = call->intent;
    bool pressed = intent->action == ACTION_CAPTURED;
    if (intent->action == ACTION_MENU_BACK ||
        (pressed && intent->control == SKIPS[device_kind(intent->device)])) {
        call->services->settings.tutorial_offered = true;
        return GO(GO_TO_TITLE);
    }
    bool clicked = intent->action == ACTION_CLICK || intent->action == ACTION_MENU_ACCEPT;
    return pressed || clicked ? journey_play(call->services, 1) : STAY;
}

static bool has_a_pad(const Devices *devices)
{
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (devices->pads[slot].present) return true;
    return false;
}

static void draw_skip(UiFrame *frame, Rect cell)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    card_draw_back(frame, cell, -1, false);
    Rect words = rect_pad(cell, 20 * u, 0);
    for (DeviceKind kind = KEYBOARD; kind <= GAMEPAD; kind++) {
        Prompts prompts = frame_prompts_for(frame, kind);
        if (kind == KEYBOARD ? !frame_is_touched(frame) : has_a_pad(frame->devices))
            rect_cut_left(&words,
                          8 * u + prompt_control(&prompts, canvas, at(words.x, rect_middle(cell).y),
                                                 SKIPS[kind]));
    }
    static const char LABEL[] = "Skip to the title";
    text_wrap_centred(
        canvas, words,
        layout_shrunk(layout, layout_type(layout, TYPE_BODY, ALIGN_LEFT), LABEL, words.w), LABEL);
    frame_add_hotspot(frame, (Hotspot){cell, ACTION_MENU_BACK, -1, 0});
}

static float draw_invitation(UiFrame *frame, const ScreenView *view, Rect room)
{
    (void)view;
    const Layout *layout = &frame->layout;
    float u = layout->unit;
    bool touch = frame_is_touched(frame);
    Rect words = rect_pad(room, 20 * u, 18 * u);
    layout_write(layout, &words,
                 layout_tinted(layout, TYPE_NUMBER, ALIGN_LEFT, layout->theme->sky_top),
                 touch ? "Tap to play" : "Press anything to play");
    layout_write(layout, &words,
                 layout_tinted(layout, TYPE_BODY, ALIGN_LEFT, layout->theme->sky_top),
                 touch ? "Four short lessons come first" : "A key, a gamepad button or a click");
    Rect card = rect_cut_top(&room, words.y + 18 * u - room.y);
    draw2d_round_rect(&layout->lists->still, rect_inset(card, 4 * u), 14 * u,
                      layout->theme->accent);
    frame_add_hotspot(frame, (Hotspot){card, ACTION_MENU_ACCEPT, -1, 0});
    Rect skip = rect_cut_top(&room, layout_target(layout, 60));
    draw_skip(frame, skip);
    return card.h + skip.h;
}

static void build(const ScreenView *view, Menu *menu)
{
    (void)view;
    menu->title = "Wellfall";
    menu->style = MENU_TITLE;
    menu->mouse_only = true;
    menu->header = draw_invitation;
}

static const Screen WELCOME_SCREEN = {
    "welcome",         INPUT_CAPTURE,        .state_size = sizeof(MatchView),
    .show = show,      .take = take,         .menu = build,
    .has_match = true, .run_match = demo_run};

Transition welcome_or_title(Services *services)
{
    if (services->settings.tutorial_offered || store_has_games(services->store))
        return GO(GO_TO_TITLE);
    return (Transition){GO_PUSH, .screen = &WELCOME_SCREEN};
}
