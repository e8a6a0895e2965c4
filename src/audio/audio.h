/* The game's sound: effects for the view's cues, and music. All of it is synthesised as it plays.
 *
 * No function here waits for the sound device or allocates in a frame, and every one accepts NULL,
 * which is a silent game. Call them all from one thread. */
#ifndef WELLFALL_AUDIO_AUDIO_H
#define WELLFALL_AUDIO_AUDIO_H

#include "view/cue.h"

#include <stdbool.h>

typedef struct Audio Audio;

/* What the music follows. */
typedef struct {
    bool music; /* false fades it out, and true later goes on from there */
    int level;  /* it builds from level 1 to 20 */
} AudioScene;

/* NULL if there is no sound device. The volumes start at 100. */
Audio *audio_open(void);
void audio_close(Audio *audio);

/* Each from 0 to 100. */
void audio_set_volumes(Audio *audio, int master, int effects, int music);

void audio_play(Audio *audio, Cue cue);

/* Call once a frame. Sound does not depend on frames: a paused game may sleep as long as it likes,
 * once it has said that the music is off. */
void audio_update(Audio *audio, AudioScene scene);

#endif
