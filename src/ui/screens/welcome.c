/* The first start. Any press begins stage 1's lessons, with that device's prompts. */
#include "ui/screens/demo.h"
#include "ui/screens/screens.h"
#include "ui/widgets/cards.h"
#include "view/draw2d.h"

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
    return pressed || intent->action == ACTION_CLICK ? journey_play(call->services, 1) : STAY;
}

static bool has_a_pad(const Devices *devices)
{
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (devices->pads[slot].present) return true;
    return false;
}

static void draw_skip(UiFrame *frame, Rect button)
{
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    card_draw_back(layout, button, false);
    Point left = at(button.x + 20 * u, button.y + button.h / 2);
    for (DeviceKind kind = KEYBOARD; kind <= GAMEPAD; kind++) {
        Prompts prompts = frame_prompts_for(frame, kind);
        if (kind == KEYBOARD ? frame->input->pointer != POINTER_TOUCH : has_a_pad(frame->devices))
            left.x += prompt_control(&prompts, canvas, left, SKIPS[kind]) + 8 * u;
    }
    text_draw(canvas, left, layout_type(layout, TYPE_BODY, ALIGN_LEFT), "Skip to the title");
    frame_add_hotspot(frame, (Hotspot){button, ACTION_MENU_BACK, -1, 0});
}

static void draw_invitation(UiFrame *frame, const ScreenView *view, Rect rect)
{
    (void)view;
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    Rect card = {rect.x, rect.y + 20 * u, rect.w, 104 * u};
    draw2d_round_rect(canvas, card, 14 * u, layout->theme->accent);
    TextStyle large = layout_type(layout, TYPE_NUMBER, ALIGN_LEFT);
    TextStyle small = layout_type(layout, TYPE_BODY, ALIGN_LEFT);
    large.colour = small.colour = layout->theme->sky_top;
    text_draw(canvas, at(card.x + 20 * u, card.y + 36 * u), large,
              frame->input->pointer == POINTER_TOUCH ? "Tap to play" : "Press anything to play");
    text_draw(canvas, at(card.x + 20 * u, card.y + 72 * u), small,
              frame->input->pointer == POINTER_TOUCH ? "A few short lessons come first"
                                                     : "A key, a gamepad button or a click");
    draw_skip(frame, (Rect){rect.x, card.y + card.h + 12 * u, rect.w, 54 * u});
}

static void build(const ScreenView *view, Menu *menu)
{
    (void)view;
    menu->title = "Wellfall";
    menu->style = MENU_TITLE;
    menu->mouse_only = true;
    menu->header = draw_invitation;
    menu->header_units = 190;
}

static const Screen WELCOME_SCREEN = {
    "welcome",     INPUT_CAPTURE,    .state_size = sizeof(MatchView),
    .show = show,  .take = take,     .close = demo_close,
    .menu = build, .match = demo_of, .run_match = demo_run};

Transition welcome_or_title(Services *services)
{
    if (services->settings.tutorial_offered || store_has_games(services->store))
        return GO(GO_TO_TITLE);
    return (Transition){GO_PUSH, .screen = &WELCOME_SCREEN};
}
