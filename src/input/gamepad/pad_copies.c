#include "input/gamepad/pad_copies.h"

#include "base/numbers.h"

/* Each press moves `evidence` by one. The limits are uneven, so that a second player who happens to
 * press in step with the first for a while is not taken for a copy. */
enum { SURELY_A_COPY = 3, A_PLAYER = -2, SURELY_A_PLAYER = -10 };

static const uint32_t ANY_CONTROL = UINT32_MAX;
static const uint32_t STICKS = 0xFFU << PAD_LEFT_STICK_UP;

/* A copy's stick may be more sensitive, so a real one counts as pushed sooner. */
static const Handling REAL_STICKS = {.move_dead_zone = 10, .camera_dead_zone = 10};
static const Handling VIRTUAL_STICKS = {.move_dead_zone = 25, .camera_dead_zone = 25};

void pad_copies_reset(PadCopies *copies, int slot, bool is_virtual)
{
    copies->of[slot] = (PadPresses){.is_virtual = is_virtual, .reader = pad_reader_new()};
}

/* Looks for a real pad's press that this one could be repeating, and uses it up. A press of the
 * same control that is still held matches however late the copy is. */
static bool take_original(PadCopies *copies, const DeviceEvent *event, uint32_t recent,
                          uint32_t held)
{
    for (PadPresses *real = copies->of; real < copies->of + MAX_PADS; real++) {
        uint32_t wanted = held & real->reader.down;
        if (real->pressed_at >= event->not_before - ECHO_MICROS) wanted |= recent;
        uint32_t found = real->unanswered & wanted;
        real->unanswered &= ~found;
        if (found || (!real->is_virtual && held & real->reader.down & STICKS)) return true;
    }
    return false;
}

static bool has_real_pad(const PadCopies *copies)
{
    for (int slot = 0; slot < MAX_PADS; slot++)
        if (copies->of[slot].known && !copies->of[slot].is_virtual) return true;
    return false;
}

/* Steam can remap buttons, so at first any real press may be the original. Once the pad has been
 * seen to act by itself, only a press of the same control counts. */
static void judge(PadCopies *copies, PadPresses *pad, const DeviceEvent *event, uint32_t pressed)
{
    if (!has_real_pad(copies)) {
        pad->evidence = int_min(pad->evidence, 0);
        return;
    }
    bool in_doubt = pad->evidence > A_PLAYER;
    bool echo = take_original(copies, event, pressed, in_doubt ? pressed : 0) ||
                (in_doubt && take_original(copies, event, ANY_CONTROL, 0));
    if (echo && in_doubt) pad->evidence = int_max(pad->evidence, 0);
    pad->evidence = int_clamp(pad->evidence + (echo ? 1 : -1), SURELY_A_PLAYER, SURELY_A_COPY);
}

void pad_copies_watch(PadCopies *copies, const DeviceEvent *event)
{
    PadPresses *pad = &copies->of[event->code];
    uint32_t before = pad->reader.down;
    pad->reader.state = event->pad;
    pad_reader_update(&pad->reader, pad->is_virtual ? &VIRTUAL_STICKS : &REAL_STICKS, event->time);
    uint32_t pressed = pad->known ? pad->reader.down & ~before : 0;
    pad->known = true;
    if (!pressed) return;

    if (pad->pressed_at < event->not_before - ECHO_MICROS) pad->unanswered &= before;
    pad->pressed_at = event->time;
    if (pad->is_virtual)
        judge(copies, pad, event, pressed);
    else
        pad->unanswered |= pressed;
    pad->is_copy = pad->evidence > 0;
}

int64_t pad_copies_last_virtual_press(const PadCopies *copies)
{
    int64_t last = -1;
    for (const PadPresses *pad = copies->of; pad < copies->of + MAX_PADS; pad++)
        if (pad->known && pad->is_virtual && pad->pressed_at > last) last = pad->pressed_at;
    return last;
}

void pad_copies_trust(PadCopies *copies, int slot)
{
    copies->of[slot].evidence = SURELY_A_PLAYER;
}
