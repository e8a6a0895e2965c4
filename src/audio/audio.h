/* The game's sound: effects for the view's cues, and music. All of it is synthesised as it plays.
 *
 * A job does the work, so that a frame never waits for the sound device and the music never waits
 * for a frame. If jobs run inline, these calls do the work themselves, and the music has a gap
 * unless audio_update is called about four times a second or more.
 *
 * Every function accepts NULL, which is a silent game. */
#pragma once

#include "audio/scene.h"
#include "view/cue.h"

typedef struct Audio Audio;

/* Returns at once, and looks for the device meanwhile. The sound follows the default device, and
 * is dropped while there is none. The volumes start at 100. Only one may be open at a time. */
Audio *audio_open(void);
void audio_close(Audio *audio);

/* Each from 0 to 100. */
void audio_set_volumes(Audio *audio, int master, int effects, int music);

void audio_play(Audio *audio, Cue cue);

/* Call once a frame. The scene stays in force until the next call, so frames may stall. Once
 * nothing is playing, the job ends and the device sleeps. */
void audio_update(Audio *audio, AudioScene scene);
