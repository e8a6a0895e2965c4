/* The game's sound: effects for the view's cues, and music. All of it is synthesised as it plays.
 *
 * The mixer runs on a thread of its own, so a frame never waits for the device and the music never
 * waits for a frame. The folders `desktop` and `web` each implement this header. */
#pragma once

#include "audio/mixer.h"

enum { AUDIO_SLEEP_MICROS = 5000000 };

typedef struct Audio Audio;

/* Returns at once. The sound follows the default device, and is dropped while there is none. Only
 * one may be open at a time. */
Audio *audio_open(void);

/* It accepts NULL. */
void audio_close(Audio *audio);

/* Call once a frame. The scene and the volumes stay in force until the next call, so a stalled
 * frame does not disturb the music. The device is closed after AUDIO_SLEEP_MICROS of silence. */
void audio_update(Audio *audio, const MixerRequest *request);
