#include "input/pad_input.h"

#include "input/press.h"

enum { JAMMED_MICROS = 2000000 };

static const uint32_t STICKS = 0xFFU << PAD_LEFT_STICK_UP;

static bool is_drop(const Input *input, Device device, Control control)
{
    return press_action(input, device, control) == ACTION_HARD_DROP;
}

static bool has_chord(const Input *input, Device device, Control control)
{
    return press_action(input, device, WITH_BACK + control) != ACTION_NONE;
}

/* Presses each of those stick directions, with Back or without. */
static void press_sticks(Input *input, Device device, uint32_t sticks, int shift, int64_t time)
{
    for (Control control = PAD_LEFT_STICK_UP; control < PAD_CONTROL_COUNT; control++)
        if (sticks >> control & 1) press_control(input, device, shift + control, control, time);
}

/* When a stick becomes part of a chord, it stops steering the piece. */
static void shift_sticks(Input *input, Device device, int64_t time)
{
    PadInput *pad = &input->pads[device];
    for (Control control = PAD_LEFT_STICK_UP; control < PAD_CONTROL_COUNT; control++) {
        if (!(pad->reader.down >> control & 1) || !has_chord(input, device, control)) continue;
        repeater_release(&input->repeater, device, control, time);
        pad->back.is_tap = false;
    }
    press_sticks(input, device, pad->deferred & pad->reader.down, WITH_BACK, time);
    pad->deferred = 0;
}

static void press_button(Input *input, Device device, Control meant, Control physical, int64_t time)
{
    if (meant >= PAD_UP && meant <= PAD_LEFT && is_drop(input, device, meant))
        drop_guard_wait(&input->drop_guards[device], meant);
    else
        press_control(input, device, meant, physical, time);
}

/* The button that is waiting to see whether Back stays down, or CONTROL_NONE. */
static Control waiting_button(const PadInput *pad)
{
    for (Control control = 0; control < PAD_LEFT_STICK_UP; control++)
        if (pad->deferred >> control & 1) return control;
    return CONTROL_NONE;
}

static void press_waiting_button(Input *input, Device device, bool chord, int64_t time)
{
    PadInput *pad = &input->pads[device];
    Control button = waiting_button(pad);
    if (button == CONTROL_NONE) return;
    uint32_t still_down = pad->reader.down & 1U << button;
    pad->deferred &= STICKS;
    if (chord) pad->chorded |= still_down;
    press_button(input, device, chord ? WITH_BACK + button : button,
                 still_down ? button : CONTROL_NONE, time);
}

static void follow_waiting_button(Input *input, Device device, int64_t time)
{
    const PadInput *pad = &input->pads[device];
    Control button = waiting_button(pad);
    if (button == CONTROL_NONE) return;
    if (!pad->back.down ||
        back_button_makes_chord(&pad->back, pad->reader.down >> button & 1, time))
        press_waiting_button(input, device, pad->back.down, time);
}

static void read_back(Input *input, Device device, uint32_t before, int64_t time)
{
    PadInput *pad = &input->pads[device];
    uint32_t down = pad->reader.down & ~pad->stuck;
    BackButton was = pad->back;
    bool has_action = press_action(input, device, PAD_BACK) != ACTION_NONE;
    if (back_button_update(&pad->back, down >> PAD_BACK & 1, has_action, down & before & STICKS,
                           time))
        press_control(input, device, PAD_BACK, CONTROL_NONE, time);
    follow_waiting_button(input, device, time);
    if (pad->back.down && !was.down) {
        input->last_device = device;
        /* Back sends nothing here, but it counts as a press for input_await_rest. */
        if (!has_action) press_is_leftover(input, ACTION_NONE, time);
    }
    if (pad->back.shifts_sticks && !was.shifts_sticks && (before & STICKS))
        shift_sticks(input, device, time);
    if (pad->back.down || !was.down) return;

    /* Back was released first, so ignore the chord's stick until that is released too. */
    if (was.shifts_sticks && !was.is_tap) pad->stuck |= down & before & STICKS;
    press_sticks(input, device, pad->deferred, 0, time);
    for (Control control = PAD_LEFT_STICK_UP; control < PAD_CONTROL_COUNT; control++)
        if ((pad->deferred & ~down) >> control & 1)
            repeater_release(&input->repeater, device, control, time);
    pad->deferred = 0;
}

static bool is_retry(const Input *input, Device device, Control control)
{
    return press_action(input, device, WITH_BACK + control) == ACTION_RETRY;
}

static bool must_wait(const Input *input, Device device, Control control)
{
    const BackButton *back = &input->pads[device].back;
    if (STICKS >> control & 1) return !back->shifts_sticks;
    return !back->has_action && has_chord(input, device, control) &&
           !is_retry(input, device, control);
}

/* Returns the control that a press means while Back is down, or CONTROL_NONE if it must wait. */
static Control with_back(Input *input, Device device, Control control, int64_t time)
{
    PadInput *pad = &input->pads[device];
    bool is_stick = STICKS >> control & 1;
    bool shifts = back_button_shifts(&pad->back, time);
    if (!is_stick) press_waiting_button(input, device, shifts, time); /* to keep their order */
    if (must_wait(input, device, control)) {
        pad->deferred |= 1U << control;
        if (!is_stick) pad->back.button_since = time;
        return CONTROL_NONE;
    }
    bool deliberate = shifts || is_stick || input->context == INPUT_CAPTURE;
    /* Back + Start needs no chord delay, because they are too far apart to press by accident. But
     * if Back is down for long it may be jammed, and Start must still pause. */
    if (is_retry(input, device, control)) deliberate = time - pad->back.since < JAMMED_MICROS;
    bool chord = deliberate && has_chord(input, device, control);
    bool tapped = !chord && !back_button_is_held(&pad->back, time);
    pad->back.is_tap = false;
    if (tapped) press_control(input, device, PAD_BACK, CONTROL_NONE, time);
    if (chord && !is_stick) pad->chorded |= 1U << control;
    return chord ? WITH_BACK + control : control;
}

static void read_control(Input *input, Device device, Control control, int64_t time)
{
    PadInput *pad = &input->pads[device];
    bool down = pad->reader.down >> control & 1;
    bool chatter = press_is_chatter(input, device, control, down, time);
    if (!down) repeater_release(&input->repeater, device, control, time);
    if (!down || chatter) return;

    Control meant = pad->back.down ? with_back(input, device, control, time) : control;
    if (meant != CONTROL_NONE) press_button(input, device, meant, control, time);
}

void pad_input_read(Input *input, Device device, int64_t time)
{
    PadInput *pad = &input->pads[device];
    uint32_t before = pad->reader.down;
    pad_reader_update(&pad->reader, input_handling(input, device), time);
    pad->stuck &= pad->reader.down;
    pad->chorded &= pad->reader.down;
    if (input->unfocused) {
        pad->stuck |= pad->reader.down & 1U << PAD_BACK;
        return;
    }

    InputContext context = input->context;
    read_back(input, device, before, time);
    uint32_t changed = (before ^ pad->reader.down) & ~(1U << PAD_BACK);
    /* The changes in one report have no order. Send a hard drop last, after the moves. Stop if the
     * context changes, so that presses that came with closing a menu do not move the piece. */
    for (int drops = 0; drops <= 1; drops++)
        for (Control control = 0; control < PAD_CONTROL_COUNT; control++)
            if (changed >> control & 1 && input->context == context &&
                is_drop(input, device, control) == drops)
                read_control(input, device, control, time);

    uint32_t drops = 0;
    for (Control control = PAD_UP; control <= PAD_LEFT; control++)
        drops |= (uint32_t)is_drop(input, device, control) << control;
    Control drop = drop_guard_update(&input->drop_guards[device], pad->reader.down, drops, time);
    if (drop != CONTROL_NONE) press_control(input, device, drop, drop, time);
}

void pad_input_feed(Input *input, const DeviceEvent *event)
{
    PadInput *pad = &input->pads[event->code];
    if (pad->known) {
        pad->reader.state = event->pad;
        pad_input_read(input, event->code, event->time);
        return;
    }
    *pad = (PadInput){.known = true, .reader = pad_reader_new()};
    pad->reader.state = event->pad;
    pad_reader_update(&pad->reader, input_handling(input, event->code), event->time);
    pad->stuck = pad->reader.down;
}

float pad_input_amount(const PadInput *pad, Control control)
{
    if (!pad->known || pad->back.shifts_sticks != (control >= WITH_BACK)) return 0;
    /* Back's own action comes only on release, and a button in a chord does not do its usual
     * one. */
    if (control < WITH_BACK && (control == PAD_BACK || pad->chorded >> control & 1)) return 0;
    control %= WITH_BACK;
    /* A stick stuck on a diagonal is pushed two ways, though only one direction counts as down. */
    Control stick = control < PAD_RIGHT_STICK_UP ? PAD_LEFT_STICK_UP : PAD_RIGHT_STICK_UP;
    uint32_t same_part = control < PAD_LEFT_STICK_UP ? 1U << control : 0xFU << stick;
    return pad->stuck & same_part ? 0 : pad_reader_amount(&pad->reader, control);
}
