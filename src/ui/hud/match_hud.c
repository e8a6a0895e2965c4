#include "ui/hud/match_hud.h"

#include "base/memory.h"
#include "ui/hud/hud.h"
#include "ui/widgets/banner.h"

/* How a mouse or a finger does what the lesson is about: the first of these that it teaches. */
static const char *lesson_gestures(int controls, bool touch)
{
    static const struct {
        int bit;
        const char *by_mouse, *by_touch;
    } WAYS[] = {
        {TEACH_ORBIT, "Drag to orbit", "Drag two fingers to orbit"},
        {TEACH_XRAY, "Click X-ray to switch it on and off", "Tap X-ray"},
        {TEACH_HOLD, "Click the Hold box", "Tap the Hold box"},
        {TEACH_FIT, "Rest on the gap, click Fit, then click the landing", "Tap the gap, then Fit"},
        {TEACH_SOFT_DROP, "Rest the pointer in the gap, then click", "Tap under the overhang"},
        {TEACH_TIP, "Pick from the tray, or right-click to tip", "Pick from the tray, or swipe"},
        {TEACH_SPIN, "Roll the wheel over the well to spin", "Pick a spin from the tray"},
        {TEACH_MOVE, "Point to move, and click to drop", "Drag to aim, then Drop"},
    };
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        if (controls & WAYS[i].bit) return touch ? WAYS[i].by_touch : WAYS[i].by_mouse;
    return "";
}

static Rect draw_banner(UiFrame *frame, Rect area, const Hud *hud)
{
    const MatchStatus *status = &hud->status;
    static const struct {
        int bit;
        LabelledActions button;
    } BUTTONS[] = {
        {TEACH_ORBIT, {"Orbit (hold)", ACTION_ORBIT_LEFT, 4}},
        {TEACH_XRAY, {"X-ray", ACTION_XRAY, 1}},
        {TEACH_HOLD, {"Hold", ACTION_HOLD, 1}},
        {TEACH_SOFT_DROP, {"Lower (hold)", ACTION_SOFT_DROP, 1}},
        {TEACH_FIT, {"Fit", ACTION_FIT, 1}},
        {TEACH_TIP, {"Tip", ACTION_TIP_AWAY, 4}},
        {TEACH_SPIN, {"Spin", ACTION_SPIN_ANTICLOCKWISE, 2}},
        {TEACH_MOVE, {"Move", ACTION_MOVE_LEFT, 4}},
        {TEACH_DROP, {"Drop", ACTION_HARD_DROP, 1}},
        {SHOW_RETRY, {"Retry", ACTION_UNDO, 1}},
        {SHOW_SKIP, {"Skip", ACTION_REDO, 1}},
        {SHOW_TO_PIECE, {"To the piece", ACTION_SWITCH, 1}},
        {SHOW_TO_CLIMBER, {"To the climber", ACTION_SWITCH, 1}},
        {SHOW_UNDO, {"Undo", ACTION_UNDO, 1}},
        {SHOW_HINT, {"Hint", ACTION_HINT, 1}},
    };
    char text[256];
    SET_TEXT(text, status->aside ? "%s %s" : "%s", status->text, status->aside);
    Banner banner = {status->title, text, status->note, .alert = status->alert};
    for (int i = 0; i < COUNT_OF(BUTTONS) && banner.button_count < MAX_BANNER_BUTTONS; i++)
        if ((status->controls & BUTTONS[i].bit) &&
            input_allows(frame->input, frame->input->last_device, BUTTONS[i].button.first))
            banner.buttons[banner.button_count++] = BUTTONS[i].button;
    if (frame->input->pointer)
        banner.gestures = lesson_gestures(status->controls, frame->input->pointer == POINTER_TOUCH);
    if (frame->input->pointer == POINTER_MOUSE && !hud->view->slots[0].aim.has_piece)
        banner.gestures = "Click the well to take the piece";
    for (int i = 0; i < banner.button_count; i++) /* a pad's button switches it instead */
        if (banner.buttons[i].first == ACTION_XRAY && frame->input->last_device == DEVICE_KEYBOARD)
            banner.buttons[i].label = "X-ray (hold)";
    return banner_draw(frame, area, &banner);
}

bool match_hud_hides_well(const MatchView *view)
{
    const Match *match = &view->match;
    return view->role == ROLE_PLAYED && mode_is_race(&match->plan.setup) && !match_ended(match) &&
           match->plan.players[0] == PERSON;
}

void match_hud_draw(UiFrame *frame, const MatchView *view, Rect area, bool behind_menu,
                    bool clock_stopped)
{
    const Match *match = &view->match;
    if (match->corners) {
        corners_hud_draw(frame, view, area, behind_menu);
        return;
    }
    Hud hud = {.view = view,
               .status = match_status(match),
               .hidden = clock_stopped && match_hud_hides_well(view)};
    HudKind kind = behind_menu || view->role == ROLE_BACKDROP ? HUD_NONE
                   : view->role == ROLE_WATCHED               ? HUD_WATCHER
                   : match->type->wells > 1                   ? HUD_RIVAL
                   : match->type->has_lessons                 ? HUD_LEARNER
                                                              : HUD_PLAYER;
    if (kind != HUD_NONE && hud.status.title) area = draw_banner(frame, area, &hud);
    (view->slot_count > 1 ? hud_draw_pair : hud_draw)(frame, hud, area, kind);
}
