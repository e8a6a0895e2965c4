/* Two players choose their devices by pressing a button. The state is a pointer to the Play. */
#include "ui/screens/screens.h"
#include "view/draw2d.h"

/* The pad's button for Back joins like any other. It means Back only once that pad has joined. */
static Transition take(const ScreenCall *call)
{
    MatchView *view = &(*(Play **)call->state)->view;
    const Intent *intent = call->intent;
    if (intent->action == ACTION_MENU_BACK) return GO(GO_TO_TITLE);
    if (intent->action != ACTION_CAPTURED) return GO(GO_IGNORED);

    bool has_joined = match_view_slot_of(view, intent->device) >= 0;
    Action in_menu = input_menu_action(&call->services->input, intent->device,
                                       bindings_menu_action(GAMEPAD, intent->control));
    if (intent->device == DEVICE_KEYBOARD ? intent->control == KEY_ESCAPE
                                          : has_joined && in_menu == ACTION_MENU_BACK)
        return GO(GO_TO_TITLE);
    int empty = match_view_empty_slot(view);
    if (empty >= 0 && !has_joined) {
        view->slots[empty].device = intent->device;
        if (intent->device != DEVICE_KEYBOARD)
            pad_copies_trust(&call->services->gamepads.copies, intent->device);
        services_cue(call->services, CUE_MENU_ACCEPT);
        services_trace(call->services, empty, NULL, true);
    }
    return STAY;
}

static Transition update(const ScreenCall *call)
{
    Play *play = *(Play **)call->state;
    return match_view_empty_slot(&play->view) < 0 ? play_resume(play) : STAY;
}

static void draw(UiFrame *frame, const ScreenView *view)
{
    const MatchView *match = &(*(Play *const *)view->state)->view;
    const Layout *layout = &frame->layout;
    Canvas *canvas = &layout->lists->live;
    float u = layout->unit;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        bool ready = match->slots[i].device != DEVICE_NOBODY;
        Point centre = at(frame->viewports[i].x + frame->viewports[i].w / 2,
                          frame->viewports[i].y + 0.45F * frame->viewports[i].h);
        Rect card = {centre.x - 112 * u, centre.y - 40 * u, 224 * u, 80 * u};
        draw2d_round_rect(canvas, rect_inset(card, -2 * u), 14 * u,
                          i == match_view_empty_slot(match) ? layout->theme->accent
                                                            : layout->theme->plinth);
        layout_card(layout, canvas, card, 1);
        TextStyle style = layout_type(layout, TYPE_BODY, ALIGN_CENTRE);
        text_draw(canvas, at(centre.x, centre.y - 15 * u), style,
                  ready ? "Ready" : "Press a button to join");
        if (!ready) {
            text_draw(canvas, at(centre.x, centre.y + 16 * u),
                      layout_type(layout, TYPE_SMALL, ALIGN_CENTRE), "on a pad or the keyboard");
            continue;
        }
        Prompts prompts = frame_prompts(frame, match->slots[i].device);
        float width = prompt_labelled(&prompts, NULL, centre, ACTION_MENU_BACK, 1, "Leave");
        prompt_labelled(&prompts, canvas, at(centre.x - width / 2, centre.y + 16 * u),
                        ACTION_MENU_BACK, 1, "Leave");
    }
    layout_card(
        layout, canvas,
        (Rect){layout->window.w / 2 - 48 * u, 0.7F * layout->window.h - 19 * u, 112 * u, 38 * u},
        1);
    frame_button(frame, at(layout->window.w / 2 - 30 * u, 0.7F * layout->window.h),
                 ACTION_MENU_BACK, "Back");
}

static const Screen JOIN_SCREEN = {"join",       INPUT_CAPTURE,    .state_size = sizeof(Play *),
                                   .take = take, .update = update, .draw = draw};

Transition join_open(Play *play)
{
    return push_screen(&JOIN_SCREEN, (const void *)&play);
}
