#include "ui/widgets/grabs.h"

enum { DOUBLE_TAP_MICROS = 250000, FLING_MICROS = 80000 };

static const float RELEASE_SLACK = 0.3F; /* of a target, by which a press may slip off it */
static const float SPEED_MEMORY = 0.04F; /* seconds over which a drag's speed is averaged */

static const Intent NOTHING = {.action = ACTION_NONE};

void grabs_focus(Cursor *cursor, const Hotspot *spot)
{
    cursor->scroll.free = true;
    if (spot->item < 0) return;
    cursor->focus = spot->item;
    cursor->column = spot->column;
}

static Intent press(const Hotspot *spot, Cursor *cursor, const Intent *intent)
{
    grabs_focus(cursor, spot);
    Intent pressed = *intent;
    pressed.action = spot->action;
    pressed.choice = spot->column;
    pressed.amount = progress(intent->x, spot->rect.x, spot->rect.x + spot->rect.w);
    return pressed;
}

/* In play a button acts as it goes down. In a menu it waits, since the press may become a drag. */
static Intent begin_grab(Grabs *grabs, const UiFrame *frame, Cursor *cursor, const Intent *intent)
{
    Grab *grab = &grabs->of[intent->choice];
    const Hotspot *spot = frame_hotspot_at(frame, intent->x, intent->y);
    *grab = (Grab){GRAB_PRESS, spot ? *spot : (Hotspot){.action = ACTION_NONE, .item = -1},
                   rect_contains(frame->scroll_view, intent->x, intent->y), .time = intent->time};
    if (grab->in_list && cursor->scroll.speed != 0) grab->kind = GRAB_LIST; /* it stops a fling */
    cursor->scroll.speed = 0;
    if (grab->spot.action == ACTION_SCROLL) grab->kind = GRAB_SCROLL_BAR;
    if (grab->kind != GRAB_PRESS || grab->spot.item >= 0 || frame->input->context != INPUT_PLAY)
        return NOTHING;

    grab->kind = GRAB_NOTHING;
    if (grab->spot.action == ACTION_HARD_DROP) {
        if (intent->time < grabs->no_drop_until) return NOTHING;
        grabs->no_drop_until = intent->time + DOUBLE_TAP_MICROS;
    }
    return press(&grab->spot, cursor, intent);
}

static void pull_list(Grab *grab, Scroll *scroll, const Intent *intent)
{
    float seconds = fmaxf((float)(intent->time - grab->time) * 1e-6F, 1e-3F);
    grab->speed = glm_lerp(-intent->dy / seconds, grab->speed, expf(-seconds / SPEED_MEMORY));
    grab->time = intent->time;
    scroll->offset -= intent->dy;
    scroll->free = true;
}

/* The first move of a press decides what it is. */
static Intent pull(Grab *grab, const UiFrame *frame, Cursor *cursor, const Intent *intent)
{
    bool upright = fabsf(intent->dy) > fabsf(intent->dx);
    if (grab->kind == GRAB_PRESS && grab->in_list && upright)
        grab->kind = GRAB_LIST;
    else if (grab->kind == GRAB_PRESS && grab->spot.action == ACTION_SLIDE)
        grab->kind = GRAB_SLIDER;

    if (grab->kind == GRAB_LIST) pull_list(grab, &cursor->scroll, intent);
    if (grab->kind == GRAB_SCROLL_BAR) {
        cursor->scroll.offset += intent->dy * frame->scroll_ratio;
        cursor->scroll.free = true;
    }
    return grab->kind == GRAB_SLIDER ? press(&grab->spot, cursor, intent) : NOTHING;
}

static Intent release(Grab grab, const UiFrame *frame, Cursor *cursor, const Intent *intent)
{
    if (grab.kind == GRAB_LIST && intent->time - grab.time < FLING_MICROS)
        cursor->scroll.speed = grab.speed;
    Rect reach = rect_inset(grab.spot.rect, -RELEASE_SLACK * frame->layout.target);
    return grab.kind == GRAB_PRESS && rect_contains(reach, intent->x, intent->y)
               ? press(&grab.spot, cursor, intent)
               : NOTHING;
}

Intent grabs_take(Grabs *grabs, const UiFrame *frame, Cursor *cursor, const Intent *intent)
{
    Grab *grab = &grabs->of[intent->choice];
    if (intent->action == ACTION_GRAB) return begin_grab(grabs, frame, cursor, intent);
    if (intent->action == ACTION_PULL) return pull(grab, frame, cursor, intent);
    Grab held = *grab;
    grab->kind = GRAB_NOTHING;
    return release(held, frame, cursor, intent);
}
