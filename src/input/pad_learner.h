/* The "press each button" set-up for a joystick that has no mapping. Keep one learner for each
 * slot: make it when the joystick is plugged in, and give it the raw state on each
 * DEVICE_RAW_PAD and on each frame. It needs no device but the one that it is learning. */
#ifndef WELLFALL_INPUT_PAD_LEARNER_H
#define WELLFALL_INPUT_PAD_LEARNER_H

#include "input/pad_mapping.h"

typedef enum {
    LEARNER_WATCHING, /* for a first real touch */
    LEARNER_TOUCHED,  /* time to offer the set-up */
    LEARNER_RELEASE,  /* waiting for everything to be let go */
    LEARNER_ASKING,
    LEARNER_DONE,
    LEARNER_GAVE_UP, /* nobody answered, or the pad has too little to play with */
} LearnerPhase;

typedef struct {
    LearnerPhase phase;
    int step;
    int64_t since;   /* when the phase began */
    int unanswered;  /* time-outs in a row */
    RawPad rest;     /* with nothing touched */
    RawPad last;     /* at the last update */
    PadSource given; /* the last answer, until it is let go */
    PadMapping mapping;
} PadLearner;

typedef struct {
    Control control;
    const char *label; /* "Press the bottom face button" */
    int step, steps;   /* step 1 of 22 */
    bool optional;     /* a press of anything already learned skips it */
    float time_left;   /* from 1 to 0, when it is skipped or the set-up gives up */
} LearnerPrompt;

/* Starts out watching. Make a new one to cancel a set-up, or to watch again after one. */
PadLearner pad_learner_new(const RawPad *raw);

/* Starts asking, once nothing is held. */
void pad_learner_begin(PadLearner *learner, int64_t now);

LearnerPhase pad_learner_update(PadLearner *learner, const RawPad *raw, int64_t now);

/* While asking; while waiting for release, what will be asked next. */
LearnerPrompt pad_learner_prompt(const PadLearner *learner, int64_t now);

/* Once done: the standard mapping line. */
void pad_learner_line(const PadLearner *learner, const PadInfo *pad, char line[PAD_MAPPING_SIZE]);

#endif
