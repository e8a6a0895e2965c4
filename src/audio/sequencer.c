#include "audio/sequencer.h"

#include "audio/notation.h"

#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <string.h>

static const float SOFT_HIT = 0.45F, OFF_THE_BEAT = 0.85F; /* shares of a part's loudness */
static const float STRUM_SECONDS = 0.012F, CHORD_WIDTH = 0.8F;
static const float ENDING_SLOWS_BY = 0.25F;

/* In danger it beats at the start of each bar, in every song. */
static const Part HEARTBEAT = {.timbre = THUD, .octave = 2, .decibels = -22};

static char letter_now(const Sequencer *sequencer)
{
    return sequencer->ending ? 'A' : sequencer->song->form[sequencer->verse];
}

static const Section *section_now(const Sequencer *sequencer)
{
    const Song *song = sequencer->song;
    return sequencer->ending ? &song->ending
                             : &song->sections[toupper(letter_now(sequencer)) - 'A'];
}

static int bars_left(const Sequencer *sequencer)
{
    return line_bars(section_now(sequencer)->chords) - sequencer->bar;
}

static Word word_now(const Sequencer *sequencer, const char *line)
{
    return line_word(line, sequencer->bar, sequencer->step, sequencer->song->steps);
}

static void start_next_bar(Sequencer *sequencer)
{
    sequencer->step = 0;
    sequencer->bar++;
    if (bars_left(sequencer) > 0 || sequencer->ending) return;
    sequencer->bar = 0;
    sequencer->verse = (sequencer->verse + 1) % (int)strlen(sequencer->song->form);
}

Scale sequencer_chord(const Sequencer *sequencer)
{
    return scale_named(word_now(sequencer, section_now(sequencer)->chords).text);
}

/* Without its swing. */
static float step_seconds(const Sequencer *sequencer)
{
    const Song *song = sequencer->song;
    float tempo = song->tempo[0] + (song->tempo[1] - song->tempo[0]) * sequencer->mood.build;
    if (sequencer->ending) {
        float done = (float)(sequencer->bar * song->steps + sequencer->step) /
                     (float)(line_bars(song->ending.chords) * song->steps);
        tempo *= 1 - ENDING_SLOWS_BY * done * done;
    }
    return 60 * (float)song->beats / (tempo * (float)song->steps);
}

/* The note of the key just below the next bar's root. */
static Pitch leading_pitch(Sequencer ahead, int octave)
{
    start_next_bar(&ahead);
    Scale chord = sequencer_chord(&ahead), key = song_key(ahead.song);
    Pitch pitch = scale_pitch(&chord, octave, 0) - 1;
    while (!scale_has(&key, pitch)) pitch--;
    return pitch;
}

static void add_note(SongStep *step, Note note, Pitch pitch)
{
    assert(step->count < STEP_NOTES);
    note.pitch = pitch;
    step->notes[step->count++] = note;
}

/* All within one octave, so that the voices move little from chord to chord. A root goes below,
 * where it does not rub against a seventh. */
static void add_chord(SongStep *step, Note note, int octave)
{
    float middle = note.pan;
    for (int i = 0; i < step->chord.count; i++) {
        bool below = i == 0 && step->chord.count > 3;
        note.delay = STRUM_SECONDS * (float)i;
        note.pan = middle + CHORD_WIDTH * ((float)i / (float)(step->chord.count - 1) - 0.5F);
        add_note(step, note, pitch_in_octave(scale_pitch(&step->chord, 0, i), octave - below));
    }
}

static Note note_of(Sequencer *sequencer, const Part *part, int steps)
{
    float touch = 0.92F + 0.01F * (float)rng_below(&sequencer->rng, 17);
    if (!sequencer_on_beat(sequencer)) touch *= OFF_THE_BEAT;
    return (Note){.timbre = part->timbre,
                  .loudness = touch * powf(10, part->decibels / 20),
                  .pan = part->pan,
                  .held = (float)steps * step_seconds(sequencer)};
}

static void add_pattern(Sequencer *sequencer, const Part *part, Word word, SongStep *step)
{
    Word chord = word_now(sequencer, section_now(sequencer)->chords);
    Note note = note_of(sequencer, part, word.steps < chord.steps ? word.steps : chord.steps);
    Scale key = song_key(sequencer->song);
    char sign = *word.text.start;
    if (sign == 'o') note.loudness *= SOFT_HIT;

    if (sign == '*' || part->role == CHORDS)
        add_chord(step, note, part->octave);
    else if (sign == 'x' || sign == 'o')
        add_note(step, note, scale_pitch(&key, part->octave, 0));
    else if (sign == '>')
        add_note(step, note, leading_pitch(*sequencer, part->octave));
    else
        add_note(step, note, word_in_chord(word.text, &step->chord, part->octave, 0));
}

static bool takes_part(const Sequencer *sequencer, const Part *part)
{
    float build = sequencer->ending ? 1 : sequencer->mood.build;
    return build >= part->from && (part->until == 0 || build < part->until) &&
           (!part->in || strchr(part->in, letter_now(sequencer)));
}

static void add_part(Sequencer *sequencer, const Part *part, SongStep *step)
{
    const Section *section = section_now(sequencer);
    const char *lines[] = {[PATTERN] = part->pattern,
                           [CHORDS] = section->chords,
                           [THEME] = section->theme,
                           [DESCANT] = section->descant};
    Word word = word_now(sequencer, lines[part->role]);
    if (!word.starts || *word.text.start == '.') return;

    /* The last bar is one long chord. */
    if (sequencer->ending && bars_left(sequencer) == 1) {
        if (sequencer->step > 0) return;
        word.steps = sequencer->song->steps;
    }
    if (part->role == THEME || part->role == DESCANT)
        add_note(step, note_of(sequencer, part, word.steps),
                 pitch_named(word.text) + OCTAVE * part->octave);
    else
        add_pattern(sequencer, part, word, step);
}

static void add_heartbeat(Sequencer *sequencer, SongStep *step)
{
    Note note = note_of(sequencer, &HEARTBEAT, 0);
    Pitch root = scale_pitch(&step->chord, HEARTBEAT.octave, 0);
    add_note(step, note, root);
    note.delay = 2 * step_seconds(sequencer);
    note.loudness *= SOFT_HIT;
    add_note(step, note, root);
}

SongStep sequencer_step(Sequencer *sequencer, Mood mood)
{
    assert(!sequencer_finished(sequencer));
    const Song *song = sequencer->song;
    if (sequencer->step == 0 && !sequencer->ending) sequencer->mood = mood;
    float swing = sequencer->step % 2 ? -song->swing : song->swing;
    SongStep step = {.seconds = step_seconds(sequencer) * (1 + swing),
                     .chord = sequencer_chord(sequencer)};
    for (int i = 0; i < song_parts(song); i++)
        if (takes_part(sequencer, &song->parts[i])) add_part(sequencer, &song->parts[i], &step);
    if (sequencer->mood.danger && sequencer->step == 0) add_heartbeat(sequencer, &step);
    if (++sequencer->step == song->steps) start_next_bar(sequencer);
    return step;
}

bool sequencer_on_beat(const Sequencer *sequencer)
{
    return sequencer->step % (sequencer->song->steps / sequencer->song->beats) == 0;
}

void sequencer_resolve(Sequencer *sequencer)
{
    sequencer->ending = true;
    sequencer->bar = sequencer->step = 0;
    sequencer->mood.danger = false;
}

bool sequencer_finished(const Sequencer *sequencer)
{
    return sequencer->ending && bars_left(sequencer) == 0;
}
