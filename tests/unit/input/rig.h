/* An Input with a clock and devices of our own, and a record of what it sent. */
#pragma once

#include "check.h"
#include "input/input.h"

enum { MS = 1000, MAX_SENT = 1024 };

typedef struct {
    Handling handling;
    Bindings bindings;
    Input input;
    int64_t now, looked;
    PadState pads[MAX_PADS];
    Action closes_menu; /* the sink goes to INPUT_PLAY on this */
    int count;
    Intent sent[MAX_SENT];
} Rig;

extern Rig rig;

/* The test starts in play, with the default controls and a pad in slot 0. */
#define RIG_TEST(test) cmocka_unit_test_setup(test, rig_reset)
int rig_reset(void **state);

/* The same with the original layout, in which a tap of Back holds. */
#define ORIGINAL_TEST(test) cmocka_unit_test_setup(test, rig_reset_to_original)
int rig_reset_to_original(void **state);

void rig_feed(DeviceEvent event);
void rig_key(int key, bool down);
void rig_tap(int key);
void rig_plug(int slot);

/* Each sends one report from pad 0. */
void rig_buttons(uint32_t buttons);
void rig_stick(float x, float y);
void rig_trigger(float pull);

/* One frame of that length, and frames of 4 ms for that long. */
void rig_frame(int64_t micros);
void rig_wait(int milliseconds);

/* Exactly these actions were sent since the last look. */
#define assert_sent(...) assert_true(rig_sent((const Action[]){__VA_ARGS__, ACTION_NONE}))
#define assert_nothing_sent() assert_sent(ACTION_NONE)
bool rig_sent(const Action *expected);

#define BIT(button) (1U << (button))
