#include "check.h"
#include "input/gamepad/pad_learner.h"
#include "well/rng.h"

#include <string.h>

static PadLearner learner;
static RawPad raw;
static int64_t now;

static const RawPad GENERIC = {.axis_count = 4, .button_count = 12, .hat_count = 1};

static LearnerPhase pass(int milliseconds)
{
    pad_learner_update(&learner, &raw, now);
    for (int i = 0; i < milliseconds; i += 10) pad_learner_update(&learner, &raw, now += 10000);
    return learner.phase;
}

static void plug(RawPad pad)
{
    raw = pad;
    learner = pad_learner_new(&raw);
}

static void begin(RawPad pad)
{
    plug(pad);
    pad_learner_begin(&learner, now);
    assert_int_equal(pass(10), LEARNER_ASKING);
}

static void toggle(int button, int then_milliseconds)
{
    raw.buttons ^= (uint64_t)1 << button;
    pass(then_milliseconds);
}

static void tap(int first, int last)
{
    for (int button = first; button <= last; button++) {
        toggle(button, 50);
        toggle(button, 50);
    }
}

static void hat(uint8_t directions)
{
    raw.hats[0] = directions;
    pass(50);
}

static void tap_hat(void)
{
    for (uint8_t bit = 1; bit <= 8; bit *= 2) {
        hat(bit);
        hat(0);
    }
}

/* There and back, through the values between. */
static void push(int axis, float to)
{
    float rest = raw.axes[axis];
    for (int i = 1; i <= 20; i++) {
        raw.axes[axis] = rest + (to - rest) * (float)(i <= 10 ? i : 20 - i) / 10;
        pass(10);
    }
}

static Control asked(void)
{
    return pad_learner_prompt(&learner, now).control;
}

static const char *fields(void)
{
    static char line[PAD_MAPPING_SIZE];
    pad_mapping_write(&learner.mapping, &(PadInfo){.guid = "GUID", .name = "A pad, \ncheap"}, line);
    assert_memory_equal(line, "GUID,A pad   cheap,", 19);
    *strstr(line, "platform:") = '\0';
    return line + 19;
}

static void skip_to_end(void)
{
    for (int i = 0; i < 20 && learner.phase == LEARNER_ASKING; i++) tap(0, 0);
}

TEST(a_button_a_hat_or_a_stick_is_a_touch)
{
    plug(GENERIC);
    toggle(3, 0);
    assert_int_equal(learner.phase, LEARNER_TOUCHED);
    plug(GENERIC);
    hat(2);
    assert_int_equal(learner.phase, LEARNER_TOUCHED);
    plug(GENERIC);
    push(1, -1);
    assert_int_equal(learner.phase, LEARNER_TOUCHED);
}

TEST(noise_and_a_stuck_button_are_not)
{
    Rng rng = {1};
    plug((RawPad){4, 12, 1, .buttons = 1 << 9});
    for (int i = 0; i < 500; i++) {
        raw.axes[i % 4] = (float)(rng_below(&rng, 41) - 20) / 100;
        assert_int_equal(pass(10), LEARNER_WATCHING);
    }
    toggle(0, 0);
    assert_int_equal(learner.phase, LEARNER_TOUCHED);
}

TEST(nor_is_a_keyboard_with_its_axes_at_one_end)
{
    plug((RawPad){3, 40, 1, .axes = {-1, -1, -1}});
    tap(0, 39);
    assert_int_equal(learner.phase, LEARNER_WATCHING);
}

TEST(nor_a_touchpad_wherever_the_finger_goes)
{
    Rng rng = {2};
    plug((RawPad){2, 4, 0, .axes = {-1, -1}});
    for (int i = 0; i < 300; i++) {
        raw.buttons = 6; /* a finger, and its touch */
        for (int move = 0; move < 3; move++) {
            for (int axis = 0; axis < 2; axis++)
                raw.axes[axis] = (float)(rng_below(&rng, 11) - 5) / 5;
            pass(10);
        }
        tap(0, 0);
        raw.buttons = 0;
        assert_int_equal(pass(10), LEARNER_WATCHING);
    }
}

TEST(the_first_touch_is_not_an_answer)
{
    plug(GENERIC);
    toggle(5, 0);
    pad_learner_begin(&learner, now);
    assert_int_equal(pass(500), LEARNER_RELEASE);
    toggle(5, 10);
    toggle(5, 10); /* it bounces */
    toggle(5, 100);
    assert_int_equal(asked(), PAD_SOUTH);
    assert_int_equal(pad_learner_prompt(&learner, now).step, 1);
}

TEST(a_whole_pad_is_learned)
{
    begin(GENERIC);
    tap(0, 3);
    tap_hat();
    tap(4, 9);
    push(0, 1);
    push(1, 1);
    tap(10, 10);
    push(2, 1);
    push(3, -1);
    LearnerPrompt last = pad_learner_prompt(&learner, now);
    assert_int_equal(last.step, last.steps);
    toggle(11, 500);
    assert_int_equal(learner.phase, LEARNER_RELEASE);
    toggle(11, 0);
    assert_int_equal(learner.phase, LEARNER_DONE);
    assert_string_equal(fields(),
                        "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,"
                        "leftstick:b10,rightstick:b11,dpup:h0.1,dpright:h0.2,dpdown:h0.4,"
                        "dpleft:h0.8,lefttrigger:b6,righttrigger:b7,"
                        "leftx:a0,lefty:a1,rightx:a2,righty:a3~,");
}

TEST(a_dpad_on_axes_and_triggers_of_every_kind)
{
    begin((RawPad){5, 8, 0, .axes = {0, 0, -1, 1, 0}});
    tap(0, 3);
    push(1, -1);
    push(0, 1);
    push(1, 1);
    push(0, -1);
    tap(4, 4);
    push(4, -1);
    toggle(6, 10); /* a button and an axis at once */
    push(2, 1);
    toggle(6, 10);
    push(3, -1);
    skip_to_end();
    assert_int_equal(learner.phase, LEARNER_DONE);
    assert_string_equal(fields(), "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:-a4,"
                                  "dpup:-a1,dpright:+a0,dpdown:+a1,dpleft:-a0,"
                                  "lefttrigger:a2,righttrigger:a3~,");
}

TEST(a_sloppy_press_neither_answers_nor_skips)
{
    begin(GENERIC);
    tap(0, 0);
    tap(0, 0);
    assert_int_equal(asked(), PAD_EAST); /* which cannot be skipped */
    toggle(1, 50);
    toggle(1, 10);
    toggle(1, 10);
    toggle(1, 50);
    raw.buttons = 3 << 2;
    pass(50);
    raw.buttons = 0;
    pass(50);
    assert_int_equal(asked(), PAD_WEST);
    tap(2, 3);
    hat(3);
    assert_int_equal(asked(), PAD_UP);
    hat(1);
    hat(3);
    hat(2);
    hat(0);
    assert_int_equal(asked(), PAD_RIGHT);
}

TEST(a_stick_may_be_pushed_askew_and_spring_back)
{
    begin(GENERIC);
    tap(0, 3);
    for (int i = 0; i < 7; i++) tap(0, 0);
    assert_int_equal(asked(), PAD_LEFT_STICK_RIGHT);
    tap(4, 4);
    const float path[][2] = {{1, 0.75F}, {0, 0}, {-0.8F, 0}, {0, 0}};
    for (int i = 0; i < 4; i++) {
        memcpy(raw.axes, path[i], sizeof path[i]);
        pass(20);
    }
    assert_int_equal(asked(), PAD_LEFT_STICK_DOWN);
    push(1, 1);
    skip_to_end();
    assert_int_equal(learner.phase, LEARNER_DONE);
    assert_string_equal(fields(), "a:b0,b:b1,x:b2,y:b3,leftx:a0,lefty:a1,");
}

static void learn_a_little_and_wait(void)
{
    begin(GENERIC);
    tap(0, 3);
    tap_hat();
    pass(2950);
    assert_true(pad_learner_prompt(&learner, now).optional);
    assert_in_range(pad_learner_prompt(&learner, now).time_left * 100, 49, 51);
    pass(3000 + 7 * 6000);
    assert_int_equal(asked(), PAD_SOUTH);
}

TEST(waiting_skips_and_the_end_is_then_confirmed)
{
    learn_a_little_and_wait();
    tap(1, 1);
    assert_int_equal(learner.phase, LEARNER_ASKING);
    tap(0, 0);
    assert_int_equal(learner.phase, LEARNER_DONE);
}

TEST(it_gives_up_on_silence_a_jam_or_a_pad_that_cannot_move)
{
    begin(GENERIC);
    assert_int_equal(pass(12000), LEARNER_GAVE_UP);
    learn_a_little_and_wait();
    assert_int_equal(pass(12000), LEARNER_GAVE_UP);
    begin(GENERIC);
    toggle(0, 12000);
    assert_int_equal(learner.phase, LEARNER_GAVE_UP);
    begin(GENERIC);
    tap(0, 1);
    skip_to_end();
    assert_int_equal(learner.phase, LEARNER_GAVE_UP);
}

TEST(random_hands_never_break_it)
{
    Rng rng = {3};
    int done = 0;
    for (int round = 0; round < 200; round++) {
        begin((RawPad){6, 14, 1, .axes = {0, 0, -1}});
        while (learner.phase != LEARNER_DONE && learner.phase != LEARNER_GAVE_UP) {
            RawPad rest = raw;
            if (rng_below(&rng, 2)) raw.buttons = (uint64_t)1 << rng_below(&rng, 14);
            if (!rng_below(&rng, 4)) raw.hats[0] = (uint8_t)rng_below(&rng, 13);
            raw.axes[rng_below(&rng, 6)] = (float)(rng_below(&rng, 5) - 2) / 2;
            pass(rng_below(&rng, 30) ? 20 : 7000);
            LearnerPrompt prompt = pad_learner_prompt(&learner, now);
            assert_in_range(prompt.step, 1, prompt.steps);
            raw = rest;
            pass(40);
        }
        PadMapping read;
        assert_null(pad_mapping_read(&read, fields()));
        if (learner.phase != LEARNER_DONE) continue;
        assert_memory_equal(&read, &learner.mapping, sizeof read);
        done++;
    }
    assert_true(done > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_a_hat_or_a_stick_is_a_touch),
        cmocka_unit_test(noise_and_a_stuck_button_are_not),
        cmocka_unit_test(nor_is_a_keyboard_with_its_axes_at_one_end),
        cmocka_unit_test(nor_a_touchpad_wherever_the_finger_goes),
        cmocka_unit_test(the_first_touch_is_not_an_answer),
        cmocka_unit_test(a_whole_pad_is_learned),
        cmocka_unit_test(a_dpad_on_axes_and_triggers_of_every_kind),
        cmocka_unit_test(a_sloppy_press_neither_answers_nor_skips),
        cmocka_unit_test(a_stick_may_be_pushed_askew_and_spring_back),
        cmocka_unit_test(waiting_skips_and_the_end_is_then_confirmed),
        cmocka_unit_test(it_gives_up_on_silence_a_jam_or_a_pad_that_cannot_move),
        cmocka_unit_test(random_hands_never_break_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
