/* The system's default sound device, as a stream of samples at SAMPLE_RATE. Any call may block. One
 * thread must make every call from an open to its close, because Windows' COM requires that. */
#pragma once

#include "audio/synth.h"

#include <stdbool.h>

/* In samples: one write, and how many wait to be played. */
enum { DEVICE_BLOCK = 512, DEVICE_QUEUE = 4 * DEVICE_BLOCK };

/* Returns false, and prints nothing, if there is none. */
bool device_open(void);

/* Waits for room in the queue. Returns false once the device has gone. */
bool device_write(const Stereo samples[DEVICE_BLOCK]);

void device_close(void);
