#include "audio/mixer.h"

#include "audio/effects.h"
#include "audio/music.h"
#include "base/memory.h"

#include <AL/al.h>
#include <math.h>
#include <string.h>

enum { EFFECT_SOURCES = 24, MOST_AT_FULL_GAIN = 4, MUSIC_BUFFERS = 4, SAMPLE_BYTES = 2 };

_Static_assert(MUSIC_BUFFERS <= MUSIC_MEMORY * SYNTH_FRAME / MUSIC_BLOCK,
               "the music must remember the harmony of all that is queued");

static const float WIDEST_ANGLE = 0.6F; /* radians: clearly to one side, yet heard in both ears */

struct Mixer {
    ALCcontext *context;
    ALuint effect_sources[EFFECT_SOURCES], effect_buffers[EFFECT_SOURCES];
    struct {
        CueKind kind;
        int length;
    } started[EFFECT_SOURCES];
    ALuint music_source, music_buffers[MUSIC_BUFFERS];
    int next_music_buffer;
    MixerVolumes volumes;
    Music music;
    Effects effects;
    int16_t samples[EFFECT_MAX_SAMPLES]; /* scratch space for filling a buffer */
};

static ALint source_value(ALuint source, ALenum name)
{
    ALint value = 0;
    alGetSourcei(source, name, &value);
    return value;
}

static bool playing(ALuint source)
{
    return source_value(source, AL_SOURCE_STATE) == AL_PLAYING;
}

/* Squared, so that equal steps of a slider sound about equal. */
static float gain_of(int volume)
{
    return (float)(volume * volume) / (100 * 100);
}

/* The music is queued ahead, so this is not the harmony that was rendered last. */
static Harmony harmony_heard(const Mixer *mixer)
{
    ALuint source = mixer->music_source;
    int unplayed = source_value(source, AL_BUFFERS_QUEUED) * MUSIC_BLOCK -
                   source_value(source, AL_SAMPLE_OFFSET);
    return music_harmony(&mixer->music, playing(source) ? unplayed : 0);
}

/* A playing effect is never cut short, which would click. Instead a new effect is softer when many
 * are playing. It is dropped if no source is free, or if one of its kind has only just started. */
static void play_effect(Mixer *mixer, Cue cue)
{
    int chosen = -1, crowd = 1;
    for (int i = EFFECT_SOURCES - 1; i >= 0; i--) {
        if (!playing(mixer->effect_sources[i])) {
            chosen = i;
            continue;
        }
        crowd++;
        int played = source_value(mixer->effect_sources[i], AL_SAMPLE_OFFSET);
        if (mixer->started[i].kind == cue.kind && played < mixer->started[i].length / 8) return;
    }
    if (chosen < 0) return;

    float gain = fminf(1, MOST_AT_FULL_GAIN / (float)crowd);
    int length = effect_render(&mixer->effects, cue, harmony_heard(mixer), gain, mixer->samples);
    mixer->started[chosen].kind = cue.kind;
    mixer->started[chosen].length = length;
    ALuint source = mixer->effect_sources[chosen], buffer = mixer->effect_buffers[chosen];
    alSourcei(source, AL_BUFFER, 0); /* a buffer cannot be refilled while a source holds it */
    alBufferData(buffer, AL_FORMAT_MONO16, mixer->samples, length * SAMPLE_BYTES, SAMPLE_RATE);
    alSourcei(source, AL_BUFFER, (ALint)buffer);
    float angle = WIDEST_ANGLE * fmaxf(-1, fminf(cue.pan, 1));
    alSource3f(source, AL_POSITION, sinf(angle), 0, -cosf(angle));
    alSourcePlay(source);
}

static void feed_music(Mixer *mixer)
{
    ALuint source = mixer->music_source, spent[MUSIC_BUFFERS];
    /* Check first: if the source stopped after unqueueing, playing it would repeat a buffer. */
    bool stopped = !playing(source);
    alSourceUnqueueBuffers(source, source_value(source, AL_BUFFERS_PROCESSED), spent);

    ALint queued = source_value(source, AL_BUFFERS_QUEUED);
    for (; queued < MUSIC_BUFFERS && music_render(&mixer->music, mixer->samples); queued++) {
        ALuint buffer = mixer->music_buffers[mixer->next_music_buffer];
        mixer->next_music_buffer = (mixer->next_music_buffer + 1) % MUSIC_BUFFERS;
        alBufferData(buffer, AL_FORMAT_STEREO16, mixer->samples, 2 * MUSIC_BLOCK * SAMPLE_BYTES,
                     SAMPLE_RATE);
        alSourceQueueBuffers(source, 1, &buffer);
    }
    if (stopped && queued > 0) alSourcePlay(source);
}

Mixer *mixer_open(ALCdevice *device, const ALCint *attributes, uint64_t seed)
{
    Mixer *mixer = NEW(Mixer);
    mixer->context = alcCreateContext(device, attributes);
    if (!mixer->context) {
        free(mixer);
        return NULL;
    }
    mixer->music.sequencer.rng = (Rng){seed};
    alcMakeContextCurrent(mixer->context);
    alGenSources(EFFECT_SOURCES, mixer->effect_sources);
    alGenBuffers(EFFECT_SOURCES, mixer->effect_buffers);
    alGenSources(1, &mixer->music_source);
    alGenBuffers(MUSIC_BUFFERS, mixer->music_buffers);
    if (alGetError() == AL_NO_ERROR) return mixer;
    mixer_close(mixer);
    return NULL;
}

void mixer_close(Mixer *mixer)
{
    alDeleteSources(EFFECT_SOURCES, mixer->effect_sources);
    alDeleteBuffers(EFFECT_SOURCES, mixer->effect_buffers);
    alDeleteSources(1, &mixer->music_source);
    alDeleteBuffers(MUSIC_BUFFERS, mixer->music_buffers);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(mixer->context);
    free(mixer);
}

static void set_volumes(Mixer *mixer, MixerVolumes volumes)
{
    if (memcmp(&volumes, &mixer->volumes, sizeof volumes) == 0) return;
    mixer->volumes = volumes;
    alListenerf(AL_GAIN, gain_of(volumes.master));
    alSourcef(mixer->music_source, AL_GAIN, gain_of(volumes.music));
    for (int i = 0; i < EFFECT_SOURCES; i++)
        alSourcef(mixer->effect_sources[i], AL_GAIN, gain_of(volumes.effects));
}

bool mixer_update(Mixer *mixer, const MixerRequest *request)
{
    MixerVolumes volumes = request->volumes;
    set_volumes(mixer, volumes);
    AudioScene scene = request->scene;
    scene.music = scene.music && volumes.master && volumes.music;
    music_follow(&mixer->music, scene);
    for (int i = 0; i < request->cues.count && volumes.master && volumes.effects; i++)
        play_effect(mixer, request->cues.at[i]);
    feed_music(mixer);

    bool sounding = playing(mixer->music_source);
    for (int i = 0; i < EFFECT_SOURCES && !sounding; i++)
        sounding = playing(mixer->effect_sources[i]);
    return sounding;
}
