/* The "press each button" set-up for a joystick that has no mapping. Each slot has one learner:
 * make it when the joystick is plugged in, and update it on each DEVICE_RAW_PAD and each frame. The
 * player needs no other device. */
#pragma once

#include "input/gamepad/pad_mapping.h"

typedef enum {
    LEARNER_WATCHING, /* for the first deliberate touch */
    LEARNER_TOUCHED,  /* time to offer the set-up */
    LEARNER_RELEASE,  /* waiting for the last answer to be let go */
    LEARNER_ASKING,
    LEARNER_DONE,
    LEARNER_GAVE_UP, /* nobody answered, or the pad has too little to play with */
} LearnerPhase;

typedef struct {
    LearnerPhase phase;
    int step;
    int64_t since;      /* when the phase began */
    bool timed_out;     /* the last step had no answer */
    RawPad rest;        /* with nothing touched */
    RawPad last;        /* at the last update */
    uint32_t armed;     /* bit n: axis n has been at rest since it was last pushed */
    PadSource given;    /* the last answer, or the first touch */
    PadMapping mapping; /* the result, once done, before pad_mapping_fit */
} PadLearner;

typedef struct {
    Control control;
    const char *label; /* "Press the bottom face button" */
    int step, steps;   /* step 1 of 20 */
    bool optional;     /* a press of anything already learned skips it */
    float time_left;   /* from 1 to 0; at 0 the step is skipped, or the set-up ends */
} LearnerPrompt;

/* Starts out watching. Make a new one to cancel a set-up, or to watch again after one. */
PadLearner pad_learner_new(const RawPad *raw);

/* Starts asking, once the first touch has been let go. */
void pad_learner_begin(PadLearner *learner, int64_t now);

LearnerPhase pad_learner_update(PadLearner *learner, const RawPad *raw, int64_t now);

/* The current question or, while waiting for a release, the next one. */
LearnerPrompt pad_learner_prompt(const PadLearner *learner, int64_t now);
