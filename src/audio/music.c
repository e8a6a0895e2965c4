#include "audio/music.h"

#include <math.h>
#include <string.h>

/* In seconds. */
static const float FADE_IN = 0.3F, FADE_OUT = 0.4F, DARKEN = 1.5F;
static const float BETWEEN_SONGS = 0.7F; /* the old key dies away before the new one starts */
static const float INTO_ENDING = 0.5F, AFTER_ENDING = 2.5F;

static const float DARKEST = 0.09F; /* the rate of a low-pass filter at about 650 Hz */

/* One step of a low-pass filter, whose cut-off is about 7 kHz times the rate. */
static Stereo stereo_toward(Stereo from, Stereo to, float rate)
{
    return (Stereo){from.left + rate * (to.left - from.left),
                    from.right + rate * (to.right - from.right)};
}

/* Primes, so that the echoes seldom fall together. */
static const int REVERB_LENGTHS[REVERB_LINES] = {1559, 1999, 2579, 3191, 3967, 4871, 6007, 7499};
static const float REVERB_FEEDBACK = 0.78F; /* it dies away in about 2.5 seconds */

/* More would cancel some pitches and double others, and a melody would come out uneven. */
static const float REVERB_RETURN = 0.34F;

/* The bass would boom and the top would rattle, so only the middle goes in. */
static Stereo middle_of(Reverb *reverb, Stereo dry)
{
    reverb->bass = stereo_toward(reverb->bass, dry, 0.04F);
    Stereo rest = {dry.left - reverb->bass.left, dry.right - reverb->bass.right};
    return reverb->muffled = stereo_toward(reverb->muffled, rest, 0.35F);
}

/* Feeds `share` of the mix into the reverb, and adds the reverb's output to the mix. */
static void reverb_add(Reverb *reverb, float share, Stereo mix[SYNTH_FRAME])
{
    for (int i = 0; i < SYNTH_FRAME; i++) {
        float out[REVERB_LINES], sum = 0;
        for (int line = 0; line < REVERB_LINES; line++) {
            out[line] = reverb->lines[line][reverb->at[line]];
            sum += out[line];
        }
        Stereo in = middle_of(reverb, mix[i]);
        for (int line = 0; line < REVERB_LINES; line++) {
            /* A Householder reflection spreads each echo over all lines, and adds no energy. */
            float spread = out[(line + 1) % REVERB_LINES] - sum * 2 / REVERB_LINES;
            reverb->lines[line][reverb->at[line]] =
                REVERB_FEEDBACK * spread + share * (line % 2 ? in.right : in.left);
            if (++reverb->at[line] == REVERB_LENGTHS[line]) reverb->at[line] = 0;
        }
        mix[i].left += (out[0] - out[3] + out[5] - out[6]) * REVERB_RETURN;
        mix[i].right += (out[1] - out[2] + out[4] - out[7]) * REVERB_RETURN;
    }
}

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
