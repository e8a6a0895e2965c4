/* Turns a pad's sticks and triggers into controls that are cleanly on or off. */
#pragma once

#include "input/control.h"
#include "input/handling.h"

typedef struct {
    int direction; /* 0 to 3, clockwise from up, or -1 */
    int last;      /* the previous direction, or -1 */
    int64_t left_at;
    float x, y; /* with the dead zone taken out */
} Stick;

typedef struct {
    PadState state;
    uint32_t down; /* bit n is Control n */
    Stick sticks[2];
} PadReader;

PadReader pad_reader_new(void);

/* Brings `down` up to date with `state`. */
void pad_reader_update(PadReader *reader, const Handling *handling, int64_t now);

/* How far the control is pushed, from 0 to 1. */
float pad_reader_amount(const PadReader *reader, Control control);
