#include "audio/music.h"

#include <math.h>
#include <string.h>

/* In seconds. */
static const float FADE_IN = 0.3F, FADE_OUT = 0.4F, DARKEN = 1.5F;
static const float BETWEEN_SONGS = 0.7F; /* the old key dies away before the new one starts */
static const float INTO_ENDING = 0.5F, AFTER_ENDING = 2.5F;

static const float DARKEST = 0.09F; /* the rate of a low-pass filter at about 650 Hz */

static float within_0_and_1(float value)
{
    return fminf(fmaxf(value, 0), 1);
}

static void start_song(Music *music, const Song *song)
{
    music->sequencer = (Sequencer){.song = song, .rng = music->sequencer.rng};
    if (music->fade > 0) {
        synth_damp(&music->synth, BETWEEN_SONGS);
        music->until_step = BETWEEN_SONGS;
        return;
    }
    music->synth.count = 0;
    memset(&music->reverb, 0, sizeof music->reverb);
    music->muffled = (Stereo){0};
    music->until_step = 0;
    music->fresh = true;
    music->harmony = (Harmony){song, sequencer_chord(&music->sequencer)};
}

void music_follow(Music *music, AudioScene scene)
{
    const Song *song = song_of(scene.world);
    bool resolving = scene.won && music->fade > 0; /* a new world's song waits for the ending */
    bool new_game = music->scene.won && !scene.won;
    bool faded_between_songs = music->fade == 0 && song != music->harmony.song;
    if (new_game || faded_between_songs || (song != music->sequencer.song && !resolving))
        start_song(music, song);
    music->scene = scene;
}

static bool wanted(const Music *music)
{
    if (!music->scene.won) return music->scene.music;
    bool over = sequencer_finished(&music->sequencer) && music->until_step < -AFTER_ENDING;
    return music->fade > 0 && !over;
}

static void play_step(Music *music)
{
    Sequencer *sequencer = &music->sequencer;
    if (music->scene.won && !sequencer->ending && sequencer_on_beat(sequencer)) {
        synth_damp(&music->synth, INTO_ENDING);
        sequencer_resolve(sequencer);
    }
    Mood mood = {within_0_and_1(music->scene.build), music->scene.danger};
    SongStep step = sequencer_step(sequencer, mood);
    for (int i = 0; i < step.count; i++) synth_play(&music->synth, step.notes[i]);
    music->harmony = (Harmony){sequencer->song, step.chord};
    music->until_step += step.seconds;
}

static void darken(Music *music, Stereo mix[SYNTH_FRAME])
{
    bool dark = music->scene.danger && !music->scene.won;
    music->darkness = within_0_and_1(music->darkness + (dark ? 1 : -1) * FRAME_SECONDS / DARKEN);
    float rate = powf(DARKEST, music->darkness);
    for (int i = 0; i < SYNTH_FRAME; i++)
        mix[i] = music->muffled = stereo_toward(music->muffled, mix[i], rate);
}

bool music_render(Music *music, Stereo mix[SYNTH_FRAME])
{
    if (music->fade == 0 && !wanted(music)) return false;
    if (music->fresh) music->fade = 1; /* a fade-in would swallow the first note */
    music->fresh = false;
    if (music->until_step <= 0 && !sequencer_finished(&music->sequencer)) play_step(music);
    music->until_step -= FRAME_SECONDS;

    synth_render(&music->synth, mix);
    darken(music, mix);
    reverb_add(&music->reverb, music->harmony.song->reverb, mix);

    float from = music->fade;
    music->fade = within_0_and_1(from + FRAME_SECONDS / (wanted(music) ? FADE_IN : -FADE_OUT));
    for (int i = 0; i < SYNTH_FRAME; i++) {
        float fade = from + (music->fade - from) * (float)i / SYNTH_FRAME;
        mix[i] = (Stereo){mix[i].left * fade * fade, mix[i].right * fade * fade};
    }
    return true;
}
