#include "input/gamepad/pad_learner.h"

#include <math.h>

enum {
    MS = 1000,
    SKIP_AFTER = 6000 * MS,
    GIVE_UP_AFTER = 12000 * MS,
    BOUNCE = 30 * MS,       /* a worn button closes again as it opens */
    SPRING_BACK = 150 * MS, /* a stick that is let go swings past the centre */
    FEWEST_BUTTONS = 4,     /* a touchscreen has fewer */
};

static const float AT_REST = 0.35F, PUSHED = 0.7F;

typedef struct {
    Control control;
    const char *label;
    int dependants; /* how many later steps are skipped with it */
} LearnerStep;

static const LearnerStep STEPS[] = {
    {PAD_SOUTH, "Press the bottom face button", 0},
    {PAD_EAST, "Press the right face button", 0},
    {PAD_WEST, "Press the left face button", 0},
    {PAD_NORTH, "Press the top face button", 0},
    {PAD_UP, "Press up on the d-pad", 3},
    {PAD_RIGHT, "Press right on the d-pad", 0},
    {PAD_DOWN, "Press down on the d-pad", 0},
    {PAD_LEFT, "Press left on the d-pad", 0},
    {PAD_LEFT_BUMPER, "Press the left bumper", 0},
    {PAD_RIGHT_BUMPER, "Press the right bumper", 0},
    {PAD_LEFT_TRIGGER, "Pull the left trigger", 0},
    {PAD_RIGHT_TRIGGER, "Pull the right trigger", 0},
    {PAD_BACK, "Press Back or Select", 0},
    {PAD_START, "Press Start", 0},
    {PAD_LEFT_STICK_RIGHT, "Push the left stick right", 2},
    {PAD_LEFT_STICK_DOWN, "Push the left stick down", 0},
    {PAD_LEFT_CLICK, "Click the left stick in", 0},
    {PAD_RIGHT_STICK_RIGHT, "Push the right stick right", 2},
    {PAD_RIGHT_STICK_DOWN, "Push the right stick down", 0},
    {PAD_RIGHT_CLICK, "Click the right stick in", 0},
    /* Asked only after a time-out, so that an abandoned set-up is not saved. */
    {PAD_SOUTH, "Press the bottom face button to finish", 0},
};

enum { FINISH = sizeof STEPS / sizeof *STEPS - 1 };

static bool is_optional(int step)
{
    return STEPS[step].control > PAD_EAST;
}

static bool is_stick(Control control)
{
    return control >= PAD_LEFT_STICK_UP;
}

static bool is_trigger(Control control)
{
    return control == PAD_LEFT_TRIGGER || control == PAD_RIGHT_TRIGGER;
}

static void set_phase(PadLearner *learner, LearnerPhase phase, int64_t now)
{
    learner->phase = phase;
    learner->since = now;
}

static bool same(PadSource a, PadSource b)
{
    return a.kind == b.kind && a.index == b.index && a.bit == b.bit && a.to == b.to;
}

static bool is_learned(const PadLearner *learner, PadSource source)
{
    for (Control control = 0; control < PAD_CONTROL_COUNT; control++)
        if (same(learner->mapping.of[control], source)) return true;
    return false;
}

/* Reading what has just been pressed. */

static bool is_one_bit(uint64_t bits)
{
    return bits && !(bits & (bits - 1));
}

/* Accepts only a single new button or hat direction. Two at once, or a diagonal, are ambiguous. */
static PadSource new_button_or_hat(const RawPad *last, const RawPad *raw)
{
    for (int i = 0; i < raw->hat_count; i++)
        if (raw->hats[i] != last->hats[i] && is_one_bit(raw->hats[i]))
            return (PadSource){SOURCE_HAT, i, .bit = raw->hats[i]};
    for (int i = 0; i < raw->button_count; i++)
        if ((raw->buttons & ~last->buttons) == (uint64_t)1 << i)
            return (PadSource){SOURCE_BUTTON, .index = i};
    return (PadSource){0};
}

/* From 0 at rest to 1 at the far end. A trigger rests at one end, so it has twice as far to go. */
static float travel(const PadLearner *learner, const RawPad *raw, int axis)
{
    float rest = learner->rest.axes[axis];
    return fabsf(raw->axes[axis] - rest) / (1 + fabsf(rest));
}

static PadSource new_axis(PadLearner *learner, const RawPad *raw)
{
    PadSource source = {0};
    float furthest = PUSHED;
    for (int i = 0; i < raw->axis_count; i++) {
        float moved = travel(learner, raw, i);
        float rest = learner->rest.axes[i];
        if (moved > furthest && learner->armed >> i & 1) {
            furthest = moved;
            source = (PadSource){SOURCE_AXIS, i, 0, (int)rest, raw->axes[i] > rest ? 1 : -1};
        }
        if (moved < AT_REST) learner->armed |= 1U << i;
        if (moved > PUSHED) learner->armed &= ~(1U << i);
    }
    return source;
}

static bool is_held(const PadLearner *learner, const RawPad *raw, PadSource source)
{
    if (source.kind == SOURCE_BUTTON) return raw->buttons >> source.index & 1;
    if (source.kind == SOURCE_HAT) return raw->hats[source.index] != 0;
    return source.kind == SOURCE_AXIS && travel(learner, raw, source.index) >= AT_REST;
}

/* Watching. This tells pads from other joystick devices. A pad's first two axes are its stick or
 * d-pad, and rest at the centre. A touchpad's or a pen's jump when it is touched, and a keyboard's
 * rest at one end. */

static bool is_centred(const RawPad *raw)
{
    if (raw->axis_count < 2) return raw->hat_count > 0;
    return hypotf(raw->axes[0], raw->axes[1]) < AT_REST;
}

static PadSource first_touch(PadLearner *learner, const RawPad *raw, PadSource axis)
{
    const RawPad *last = &learner->last;
    learner->rest.buttons &= raw->buttons; /* a button that has never been up is stuck */
    uint64_t held = raw->buttons & ~learner->rest.buttons;
    if (raw->button_count < FEWEST_BUTTONS || (last->buttons & ~learner->rest.buttons))
        return (PadSource){0};
    if (!held && axis.kind == SOURCE_AXIS && axis.index < 2 && raw->axis_count >= 2) return axis;
    return is_centred(last) && is_centred(raw) ? new_button_or_hat(last, raw) : (PadSource){0};
}

/* Asking. */

static bool can_move(const PadMapping *mapping, Control up)
{
    for (Control control = up; control < up + 4; control++)
        if (mapping->of[control].kind == SOURCE_NONE) return false;
    return true;
}

static void ask_or_end(PadLearner *learner, int64_t now)
{
    const PadMapping *mapping = &learner->mapping;
    LearnerPhase phase = LEARNER_ASKING;
    if (learner->step >= FINISH && !learner->timed_out) phase = LEARNER_DONE;
    if (learner->step >= FINISH && !can_move(mapping, PAD_UP) &&
        !can_move(mapping, PAD_LEFT_STICK_UP))
        phase = LEARNER_GAVE_UP;
    set_phase(learner, phase, now);
}

static void skip(PadLearner *learner)
{
    learner->step += 1 + STEPS[learner->step].dependants;
}

static bool learn(PadLearner *learner, const RawPad *raw, PadSource source)
{
    Control control = STEPS[learner->step].control;
    if (control == PAD_SOUTH) {
        /* The thumb is on a face button, so the sticks are at rest: a good time to record their
         * centres. */
        if (source.kind != SOURCE_BUTTON) return false;
        for (int i = 0; i < raw->axis_count; i++)
            learner->rest.axes[i] = fabsf(raw->axes[i]) > PUSHED ? roundf(raw->axes[i]) : 0;
    } else if (is_stick(control)) {
        PadSource opposite = {SOURCE_AXIS, source.index, .to = -source.to};
        if (source.kind != SOURCE_AXIS || source.from != 0 || is_learned(learner, opposite))
            return false;
        learner->mapping.of[PAD_LEFT_STICK_UP + ((control - PAD_LEFT_STICK_UP) ^ 2)] = opposite;
    }
    learner->mapping.of[control] = source;
    learner->step++;
    return true;
}

static bool is_bounce(const PadLearner *learner, PadSource source, int64_t now)
{
    PadSource given = learner->given;
    if (source.kind != given.kind || source.index != given.index || source.bit != given.bit)
        return false;
    return now - learner->since < (source.to == given.to ? BOUNCE : SPRING_BACK);
}

static void take_answer(PadLearner *learner, const RawPad *raw, PadSource source, int64_t now)
{
    if (source.kind == SOURCE_NONE || is_bounce(learner, source, now)) return;
    if (learner->step == FINISH) {
        if (!same(source, learner->mapping.of[PAD_SOUTH])) return;
    } else if (is_learned(learner, source)) {
        if (!is_optional(learner->step)) return;
        skip(learner);
    } else if (!learn(learner, raw, source)) {
        return;
    }
    learner->given = source;
    learner->timed_out = false;
    set_phase(learner, LEARNER_RELEASE, now);
}

static int64_t time_limit(const PadLearner *learner)
{
    bool skips = learner->phase == LEARNER_ASKING && is_optional(learner->step);
    return skips ? SKIP_AFTER : GIVE_UP_AFTER;
}

static void time_out(PadLearner *learner, int64_t now)
{
    if (time_limit(learner) == GIVE_UP_AFTER) {
        set_phase(learner, LEARNER_GAVE_UP, now);
        return;
    }
    skip(learner);
    learner->timed_out = true;
    ask_or_end(learner, now);
}

/* Many triggers also report a button, which closes at the lightest touch. The axis is safer. */
static void prefer_axis(PadLearner *learner, PadSource axis)
{
    if (learner->step == 0 || axis.from == 0 || is_learned(learner, axis)) return;
    Control control = STEPS[learner->step - 1].control;
    PadSource *learned = &learner->mapping.of[control];
    if (is_trigger(control) && learned->kind == SOURCE_BUTTON) *learned = axis;
}

PadLearner pad_learner_new(const RawPad *raw)
{
    PadLearner learner = {.rest.buttons = raw->buttons, .last = *raw};
    new_axis(&learner, raw);
    return learner;
}

void pad_learner_begin(PadLearner *learner, int64_t now)
{
    *learner = (PadLearner){.last = learner->last, .given = learner->given};
    set_phase(learner, LEARNER_RELEASE, now);
}

LearnerPhase pad_learner_update(PadLearner *learner, const RawPad *raw, int64_t now)
{
    PadSource axis = new_axis(learner, raw);
    if (learner->phase == LEARNER_WATCHING) {
        learner->given = first_touch(learner, raw, axis);
        if (learner->given.kind != SOURCE_NONE) set_phase(learner, LEARNER_TOUCHED, now);
    } else if (learner->phase == LEARNER_ASKING) {
        PadSource button = new_button_or_hat(&learner->last, raw);
        take_answer(learner, raw, button.kind != SOURCE_NONE ? button : axis, now);
    }
    if (learner->phase == LEARNER_RELEASE) {
        prefer_axis(learner, axis);
        if (!is_held(learner, raw, learner->given)) ask_or_end(learner, now);
    }
    bool waiting = learner->phase == LEARNER_ASKING || learner->phase == LEARNER_RELEASE;
    if (waiting && now - learner->since >= time_limit(learner)) time_out(learner, now);
    learner->last = *raw;
    return learner->phase;
}

LearnerPrompt pad_learner_prompt(const PadLearner *learner, int64_t now)
{
    int step = learner->step == FINISH && !learner->timed_out ? FINISH - 1 : learner->step;
    float waited = (float)(now - learner->since) / (float)time_limit(learner);
    return (LearnerPrompt){
        .control = STEPS[step].control,
        .label = STEPS[step].label,
        .step = step < FINISH ? step + 1 : FINISH,
        .steps = FINISH,
        .optional = is_optional(step),
        .time_left = learner->phase == LEARNER_ASKING ? fmaxf(1 - waited, 0) : 1,
    };
}
