#include "audio/stage.h"

#include "audio/effects.h"
#include "audio/music.h"

#include <AL/al.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { EFFECT_SOURCES = 24, MOST_AT_FULL_GAIN = 4, MUSIC_BUFFERS = 4, SAMPLE_BYTES = 2 };

static const float WIDEST_ANGLE = 0.6F; /* radians: clearly to one side, yet heard in both ears */

struct Stage {
    ALCcontext *context;
    ALuint effect_sources[EFFECT_SOURCES], effect_buffers[EFFECT_SOURCES];
    struct {
        CueKind kind;
        int length;
    } effects[EFFECT_SOURCES];
    ALuint music_source, music_buffers[MUSIC_BUFFERS];
    int next_music_buffer;
    Volumes volumes;
    Music music;
    int16_t samples[EFFECT_MAX_SAMPLES]; /* on their way to a buffer */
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

/* In a crowd the newcomer gives way, since cutting another short would click. It is softer among
 * many, and is left out while one of its kind is at its loudest, which it would only double. */
static void play_effect(Stage *stage, Cue cue)
{
    int chosen = -1, crowd = 1;
    for (int i = EFFECT_SOURCES - 1; i >= 0; i--) {
        if (!playing(stage->effect_sources[i])) {
            chosen = i;
            continue;
        }
        crowd++;
        int played = source_value(stage->effect_sources[i], AL_SAMPLE_OFFSET);
        if (stage->effects[i].kind == cue.kind && played < stage->effects[i].length / 8) return;
    }
    if (chosen < 0) return;

    int length = effect_render(cue, fminf(1, MOST_AT_FULL_GAIN / (float)crowd), stage->samples);
    stage->effects[chosen].kind = cue.kind;
    stage->effects[chosen].length = length;
    ALuint source = stage->effect_sources[chosen], buffer = stage->effect_buffers[chosen];
    alSourcei(source, AL_BUFFER, 0); /* a buffer cannot be refilled while a source holds it */
    alBufferData(buffer, AL_FORMAT_MONO16, stage->samples, length * SAMPLE_BYTES, SAMPLE_RATE);
    alSourcei(source, AL_BUFFER, (ALint)buffer);
    float angle = WIDEST_ANGLE * fmaxf(-1, fminf(cue.pan, 1));
    alSource3f(source, AL_POSITION, sinf(angle), 0, -cosf(angle));
    alSourcePlay(source);
}

static void feed_music(Stage *stage, AudioScene scene)
{
    ALuint source = stage->music_source, spent[MUSIC_BUFFERS];
    /* Asked first: were it to stop after the unqueueing, playing it would repeat a buffer. */
    bool stopped = !playing(source);
    alSourceUnqueueBuffers(source, source_value(source, AL_BUFFERS_PROCESSED), spent);

    ALint queued = source_value(source, AL_BUFFERS_QUEUED);
    for (; queued < MUSIC_BUFFERS && music_render(&stage->music, scene, stage->samples); queued++) {
        ALuint buffer = stage->music_buffers[stage->next_music_buffer];
        stage->next_music_buffer = (stage->next_music_buffer + 1) % MUSIC_BUFFERS;
        alBufferData(buffer, AL_FORMAT_STEREO16, stage->samples, 2 * MUSIC_BLOCK * SAMPLE_BYTES,
                     SAMPLE_RATE);
        alSourceQueueBuffers(source, 1, &buffer);
    }
    if (stopped && queued > 0) alSourcePlay(source);
}

Stage *stage_open(ALCdevice *device, const ALCint *attributes, uint64_t seed)
{
    Stage *stage = calloc(1, sizeof *stage);
    if (stage) stage->context = alcCreateContext(device, attributes);
    if (!stage || !stage->context) {
        free(stage);
        return NULL;
    }
    stage->music.rng = (Rng){seed};
    alcMakeContextCurrent(stage->context);
    alGenSources(EFFECT_SOURCES, stage->effect_sources);
    alGenBuffers(EFFECT_SOURCES, stage->effect_buffers);
    alGenSources(1, &stage->music_source);
    alGenBuffers(MUSIC_BUFFERS, stage->music_buffers);
    if (alGetError() == AL_NO_ERROR) return stage;
    stage_close(stage);
    return NULL;
}

void stage_close(Stage *stage)
{
    alDeleteSources(EFFECT_SOURCES, stage->effect_sources);
    alDeleteBuffers(EFFECT_SOURCES, stage->effect_buffers);
    alDeleteSources(1, &stage->music_source);
    alDeleteBuffers(MUSIC_BUFFERS, stage->music_buffers);
    alcMakeContextCurrent(NULL);
    alcDestroyContext(stage->context);
    free(stage);
}

static void set_volumes(Stage *stage, Volumes volumes)
{
    if (memcmp(&volumes, &stage->volumes, sizeof volumes) == 0) return;
    stage->volumes = volumes;
    alListenerf(AL_GAIN, gain_of(volumes.master));
    alSourcef(stage->music_source, AL_GAIN, gain_of(volumes.music));
    for (int i = 0; i < EFFECT_SOURCES; i++)
        alSourcef(stage->effect_sources[i], AL_GAIN, gain_of(volumes.effects));
}

bool stage_update(Stage *stage, const Request *request)
{
    Volumes volumes = request->volumes;
    set_volumes(stage, volumes);
    for (int i = 0; i < request->cues.count && volumes.master && volumes.effects; i++)
        play_effect(stage, request->cues.at[i]);
    AudioScene scene = request->scene;
    scene.music = scene.music && volumes.master && volumes.music;
    feed_music(stage, scene);

    bool sounding = scene.music || playing(stage->music_source);
    for (int i = 0; i < EFFECT_SOURCES && !sounding; i++)
        sounding = playing(stage->effect_sources[i]);
    return sounding;
}
