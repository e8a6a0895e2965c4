/* Goes through a song step by step, and says which notes start. It makes no sound itself. */
#pragma once

#include "audio/song.h"
#include "audio/synth.h"

enum { STEP_NOTES = 48 };

/* What the game asks of the song. */
typedef struct {
    float build; /* from 0 to 1 */
    bool danger;
} Mood;

/* Starts with a song and a seed, and the rest 0. */
typedef struct {
    const Song *song;
    Rng rng;     /* varies each note a little */
    bool ending; /* in the ending, where `verse` is unused */
    int verse;   /* the place in the form */
    int bar, step;
    Mood mood; /* as it was at the start of the bar */
} Sequencer;

typedef struct {
    float seconds; /* until the next step */
    Scale chord;
    int count;
    Note notes[STEP_NOTES];
} SongStep;

/* The chord of the step that comes next. */
Scale sequencer_chord(const Sequencer *sequencer);

SongStep sequencer_step(Sequencer *sequencer, Mood mood);

bool sequencer_on_beat(const Sequencer *sequencer);

/* Goes to the start of the song's ending. */
void sequencer_resolve(Sequencer *sequencer);

/* True after the ending's last step. No more may be taken. */
bool sequencer_finished(const Sequencer *sequencer);
