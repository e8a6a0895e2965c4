#include "input/gamepad/pad_reader.h"

#include <math.h>

enum { SPRING_BACK_MICROS = 60000 };

static const float TRIGGER_ON = 0.6F, TRIGGER_OFF = 0.3F;
static const float STICK_ON = 0.15F;   /* past the dead zone; off again inside it */
static const float KEEP_COSINE = 0.5F; /* a direction is kept until 60 degrees away from it */

PadReader pad_reader_new(void)
{
    Stick centred = {.direction = -1, .last = -1};
    return (PadReader){.sticks = {centred, centred}};
}

static float along(const Stick *stick, int direction)
{
    const float amounts[] = {-stick->y, stick->x, stick->y, -stick->x};
    return amounts[direction];
}

static void update_stick(Stick *stick, const float axes[2], int dead_percent, int64_t now)
{
    float dead = (float)dead_percent / 100;
    float length = hypotf(axes[0], axes[1]);
    float live = length > dead ? fminf((length - dead) / (1 - dead), 1) : 0;
    stick->x = live > 0 ? axes[0] / length * live : 0;
    stick->y = live > 0 ? axes[1] / length * live : 0;

    if (stick->direction >= 0) {
        if (along(stick, stick->direction) > live * KEEP_COSINE) return;
        stick->last = stick->direction;
        stick->left_at = now;
        stick->direction = -1;
    }
    int nearest = 0;
    for (int direction = 1; direction < 4; direction++)
        if (along(stick, direction) > along(stick, nearest)) nearest = direction;

    /* A stick that is let go swings past the centre for a moment. */
    bool springing = (nearest + 2) % 4 == stick->last && now - stick->left_at < SPRING_BACK_MICROS;
    if (live >= STICK_ON && !(springing && length < 0.9F)) stick->direction = nearest;
}

void pad_reader_update(PadReader *reader, const Handling *handling, int64_t now)
{
    const float *axes = reader->state.axes;
    uint32_t down = reader->state.buttons;
    for (int side = 0; side < 2; side++) {
        /* A trigger that has no mapping reads as half pulled, which never turns it on. */
        uint32_t trigger = 1U << (PAD_LEFT_TRIGGER + side);
        float pull = (axes[AXIS_LEFT_TRIGGER + side] + 1) / 2;
        if (pull >= ((reader->down & trigger) ? TRIGGER_OFF : TRIGGER_ON)) down |= trigger;

        Stick *stick = &reader->sticks[side];
        update_stick(stick, &axes[side ? AXIS_RIGHT_X : AXIS_LEFT_X],
                     side ? handling->camera_dead_zone : handling->move_dead_zone, now);
        if (stick->direction >= 0) down |= 1U << (PAD_LEFT_STICK_UP + 4 * side + stick->direction);
    }
    reader->down = down;
}

float pad_reader_amount(const PadReader *reader, Control control)
{
    if (control < PAD_LEFT_STICK_UP) return (float)(reader->down >> control & 1);
    int index = control - PAD_LEFT_STICK_UP;
    return fmaxf(along(&reader->sticks[index / 4], index % 4), 0);
}
