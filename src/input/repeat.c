#include "input/repeat.h"

#include "well/rules.h"

enum {
    MS = 1000,
    SECOND = 1000000,
    SLOW_DELAY = 350 * MS,
    SLOW_INTERVAL = 70 * MS,
    LONGEST_BACKLOG = 250 * MS, /* after a stall, repeats are skipped rather than caught up */
};

static bool repeats_slowly(Action action)
{
    return (action >= ACTION_MENU_UP && action <= ACTION_MENU_RIGHT) || action == ACTION_UNDO ||
           action == ACTION_REDO || action == ACTION_PREVIOUS_PIECE ||
           action == ACTION_NEXT_PIECE || action == ACTION_MENU_PREVIOUS ||
           action == ACTION_MENU_NEXT;
}

static int64_t interval(const Handling *handling, Action action)
{
    if (action == ACTION_SOFT_DROP) return SECOND / handling->soft_drop_speed;
    return repeats_slowly(action) ? SLOW_INTERVAL : (int64_t)handling->repeat_interval_ms * MS;
}

static int64_t delay(const Handling *handling, Action action)
{
    if (action == ACTION_SOFT_DROP) return interval(handling, action);
    return repeats_slowly(action) ? SLOW_DELAY : (int64_t)handling->repeat_delay_ms * MS;
}

/* A later press takes over from the same action, or from the opposite move. */
static bool takes_over(const HeldControl *later, const HeldControl *earlier)
{
    if (later->device != earlier->device) return false;
    return later->action == earlier->action ||
           (action_is_move(later->action) && later->action / 2 == earlier->action / 2);
}

static bool is_waiting(const Repeater *repeater, int index)
{
    for (int i = index + 1; i < repeater->count; i++)
        if (takes_over(&repeater->held[i], &repeater->held[index])) return true;
    return false;
}

void repeater_press(Repeater *repeater, const Handling *handling, const Intent *press,
                    Control control)
{
    Action action = press->action;
    bool repeats = action_is_move(action) || action == ACTION_SOFT_DROP || repeats_slowly(action);
    if (!repeats || repeater->count == MAX_HELD) return;
    int64_t wait = delay(handling, action);
    repeater->held[repeater->count++] = (HeldControl){
        press->device, control, action, press->time + wait, wait, interval(handling, action), 0};
}

void repeater_release(Repeater *repeater, Device device, Control control, int64_t now)
{
    int kept = 0;
    for (int i = 0; i < repeater->count; i++) {
        HeldControl held = repeater->held[i];
        if (held.device != device || (control != CONTROL_NONE && held.control != control)) {
            repeater->held[kept++] = held;
            continue;
        }
        for (HeldControl *earlier = repeater->held; earlier < repeater->held + kept; earlier++)
            if (takes_over(&held, earlier)) earlier->due = now + earlier->delay;
    }
    repeater->count = kept;
}

void repeater_stop(Repeater *repeater, Device device, Action first, Action last)
{
    int kept = 0;
    for (const HeldControl *held = repeater->held; held < repeater->held + repeater->count; held++)
        if (held->device != device || held->action < first || held->action > last)
            repeater->held[kept++] = *held;
    repeater->count = kept;
}

bool repeater_next(Repeater *repeater, int64_t now, Intent *intent)
{
    HeldControl *first = NULL;
    for (int i = 0; i < repeater->count; i++) {
        HeldControl *held = &repeater->held[i];
        if (held->due <= now && !is_waiting(repeater, i) && (!first || held->due < first->due))
            first = held;
    }
    if (!first) return false;
    if (first->due < now - LONGEST_BACKLOG) first->due = now;
    *intent = (Intent){
        .action = first->action, .device = first->device, .time = first->due, .repeat = true};

    /* An instant slide sends enough steps to cross the widest well. It repeats every tick, so that
     * a new piece slides too. */
    int64_t step = first->interval;
    if (step == 0 && ++first->slid == MAX_SIDE - 1) {
        first->slid = 0;
        step = SECOND / TICKS_PER_SECOND;
    }
    first->due += step;
    return true;
}
