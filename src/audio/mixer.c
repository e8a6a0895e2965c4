#include "audio/mixer.h"

#include "audio/effects.h"
#include "audio/music.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <math.h>
#include <string.h>

enum { MOST_EFFECTS = 24, MOST_AT_FULL_GAIN = 4 };

/* An effect's gain in each ear. At the edge it is clearly to one side, yet heard in both. */
static const float CENTRE_GAIN = 0.6F, NEAR_GAIN = 0.95F, FAR_GAIN = 0.17F;

typedef struct {
    Synth synth; /* it has no voices while the effect is free */
    CueKind kind;
    float cooldown; /* seconds until the same cue may play again */
    Stereo gain;
} PlayingEffect;

/* A volume moves to its new gain over a frame, as a jump would click. */
typedef struct {
    float now, wanted;
} Fader;

struct Mixer {
    Music music;
    SoundEffects effects;
    PlayingEffect playing[MOST_EFFECTS];
    Fader music_gain, effects_gain;
    bool sounding;
    Stereo frame[SYNTH_FRAME];
    int unread; /* samples at the end of `frame` not yet handed out */
};

/* Squared, so that equal steps of a slider sound about equal. */
static float gain_of(int master, int volume)
{
    float share = (float)(int_clamp(master, 0, 100) * int_clamp(volume, 0, 100)) / (100 * 100);
    return share * share;
}

static bool wants_music(const MixerRequest *request)
{
    return request->scene.music && gain_of(request->volumes.master, request->volumes.music) > 0;
}

bool mixer_request_sounds(const MixerRequest *request)
{
    return wants_music(request) || (request->cues.count > 0 &&
                                    gain_of(request->volumes.master, request->volumes.effects) > 0);
}

Mixer *mixer_new(uint64_t seed)
{
    Mixer *mixer = NEW(Mixer);
    mixer->music.sequencer.rng = (Rng){seed};
    music_follow(&mixer->music, (AudioScene){0});
    return mixer;
}

/* `toward` is 1 for an effect on that ear's side, and -1 for one on the other. */
static float ear_gain(float toward)
{
    float edge = toward > 0 ? NEAR_GAIN : FAR_GAIN;
    return CENTRE_GAIN + (edge - CENTRE_GAIN) * fminf(fabsf(toward), 1);
}

/* A playing effect is never cut short, which would click. Instead a new effect is softer when many
 * are playing. It is dropped if there is no room, or if one of its kind has only just started. */
static void play_effect(Mixer *mixer, Cue cue)
{
    PlayingEffect *chosen = NULL;
    int crowd = 1;
    for (PlayingEffect *each = mixer->playing; each < mixer->playing + MOST_EFFECTS; each++) {
        if (each->synth.count == 0) {
            if (!chosen) chosen = each;
            continue;
        }
        crowd++;
        if (each->kind == cue.kind && each->cooldown > 0) return;
    }
    if (!chosen) return;

    float gain = fminf(1, MOST_AT_FULL_GAIN / (float)crowd);
    chosen->kind = cue.kind;
    chosen->gain = (Stereo){gain * ear_gain(-cue.pan), gain * ear_gain(cue.pan)};
    chosen->cooldown = effect_start(&mixer->effects, cue, mixer->music.harmony, &chosen->synth) / 8;
}

void mixer_update(Mixer *mixer, const MixerRequest *request)
{
    mixer->music_gain.wanted = gain_of(request->volumes.master, request->volumes.music);
    mixer->effects_gain.wanted = gain_of(request->volumes.master, request->volumes.effects);
    if (!mixer->sounding) {
        mixer->music_gain.now = mixer->music_gain.wanted;
        mixer->effects_gain.now = mixer->effects_gain.wanted;
    }
    AudioScene scene = request->scene;
    scene.music = wants_music(request);
    music_follow(&mixer->music, scene);
    for (int i = 0; i < request->cues.count && mixer->effects_gain.wanted > 0; i++)
        play_effect(mixer, request->cues.at[i]);
}

static void add_part(Mixer *mixer, const Stereo part[SYNTH_FRAME], Stereo gain, Fader fader)
{
    mixer->sounding = true;
    for (int i = 0; i < SYNTH_FRAME; i++) {
        float volume = fader.now + (fader.wanted - fader.now) * (float)i / SYNTH_FRAME;
        mixer->frame[i].left += part[i].left * gain.left * volume;
        mixer->frame[i].right += part[i].right * gain.right * volume;
    }
}

static void render_frame(Mixer *mixer)
{
    memset(mixer->frame, 0, sizeof mixer->frame);
    mixer->sounding = false;
    Stereo part[SYNTH_FRAME];
    if (music_render(&mixer->music, part)) add_part(mixer, part, (Stereo){1, 1}, mixer->music_gain);
    for (PlayingEffect *each = mixer->playing; each < mixer->playing + MOST_EFFECTS; each++) {
        if (each->synth.count == 0) continue;
        synth_render(&each->synth, part);
        add_part(mixer, part, each->gain, mixer->effects_gain);
        each->cooldown -= FRAME_SECONDS;
    }
    mixer->music_gain.now = mixer->music_gain.wanted;
    mixer->effects_gain.now = mixer->effects_gain.wanted;
    mixer->unread = SYNTH_FRAME;
}

bool mixer_render(Mixer *mixer, Stereo *samples, int count)
{
    for (int i = 0; i < count; i++) {
        if (mixer->unread == 0) render_frame(mixer);
        samples[i] = mixer->frame[SYNTH_FRAME - mixer->unread--];
    }
    return mixer->sounding;
}
