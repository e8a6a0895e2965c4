#define AL_ALEXT_PROTOTYPES

#include "audio/audio.h"

#include "audio/mixer.h"
#include "well/cell.h"

#include <stdlib.h>
#include <string.h>
#include <threads.h>
#include <time.h>

/* The device runs on for some updates after the last sound, to play out what it holds. */
enum { UPDATE_NANOS = 80000000, SECOND_NANOS = 1000000000, UPDATES_BEFORE_SLEEP = 12 };

struct Audio {
    thrd_t thread;
    mtx_t lock; /* guards the fields below, and is never held across a call to OpenAL */
    cnd_t wake;
    Request request;
    bool changed, closing;
};

/* Waits for a change, or if not `asleep` for the next update at most. False when closing. */
static bool take_request(Audio *audio, bool asleep, Request *request)
{
    struct timespec due;
    timespec_get(&due, TIME_UTC);
    due.tv_nsec += UPDATE_NANOS;
    due.tv_sec += due.tv_nsec / SECOND_NANOS;
    due.tv_nsec %= SECOND_NANOS;

    mtx_lock(&audio->lock);
    int waited = thrd_success;
    while (!audio->changed && waited == thrd_success)
        waited = asleep ? cnd_wait(&audio->wake, &audio->lock)
                        : cnd_timedwait(&audio->wake, &audio->lock, &due);
    *request = audio->request;
    audio->request.cues.count = 0;
    audio->changed = false;
    bool open = !audio->closing;
    mtx_unlock(&audio->lock);
    return open;
}

static void perform(Audio *audio, ALCdevice *device, Mixer *mixer)
{
    /* A recording should keep its silences, and OpenAL Soft 1.19 ruins the file on resuming. */
    bool may_pause =
        strcmp(alcGetString(device, ALC_ALL_DEVICES_SPECIFIER), "Wave File Writer") != 0;
    int awake_for = UPDATES_BEFORE_SLEEP;
    for (Request request; take_request(audio, awake_for == 0, &request);) {
        if (mixer_update(mixer, &request)) {
            if (awake_for == 0) alcDeviceResumeSOFT(device);
            awake_for = UPDATES_BEFORE_SLEEP;
        } else if (awake_for > 0 && --awake_for == 0 && may_pause) {
            alcDevicePauseSOFT(device);
        }
    }
}

static int run(void *audio)
{
    ALCdevice *device = alcOpenDevice(NULL);
    if (!device) return 0;
    Mixer *mixer = mixer_open(device, (const ALCint[]){MIXER_ATTRIBUTES, 0}, (uint64_t)time(NULL));
    if (mixer) {
        perform(audio, device, mixer);
        mixer_close(mixer);
    }
    alcCloseDevice(device);
    return 0;
}

Audio *audio_open(void)
{
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio) return NULL;
    audio->request.volumes = (Volumes){100, 100, 100};
    if (mtx_init(&audio->lock, mtx_plain) == thrd_success) {
        if (cnd_init(&audio->wake) == thrd_success) {
            if (thrd_create(&audio->thread, run, audio) == thrd_success) return audio;
            cnd_destroy(&audio->wake);
        }
        mtx_destroy(&audio->lock);
    }
    free(audio);
    return NULL;
}

static void unlock(Audio *audio, bool changed)
{
    audio->changed |= changed;
    mtx_unlock(&audio->lock);
    if (changed) cnd_signal(&audio->wake);
}

void audio_close(Audio *audio)
{
    if (!audio) return;
    mtx_lock(&audio->lock);
    audio->closing = true;
    unlock(audio, true);
    thrd_join(audio->thread, NULL);
    cnd_destroy(&audio->wake);
    mtx_destroy(&audio->lock);
    free(audio);
}

void audio_set_volumes(Audio *audio, int master, int effects, int music)
{
    if (!audio) return;
    Volumes volumes = {int_clamp(master, 0, 100), int_clamp(effects, 0, 100),
                       int_clamp(music, 0, 100)};
    mtx_lock(&audio->lock);
    bool changed = memcmp(&volumes, &audio->request.volumes, sizeof volumes) != 0;
    audio->request.volumes = volumes;
    unlock(audio, changed);
}

void audio_play(Audio *audio, Cue cue)
{
    if (!audio) return;
    mtx_lock(&audio->lock);
    cues_add(&audio->request.cues, cue);
    unlock(audio, true);
}

void audio_update(Audio *audio, AudioScene scene)
{
    if (!audio) return;
    mtx_lock(&audio->lock);
    bool changed = scene.music != audio->request.scene.music; /* the level can wait */
    audio->request.scene = scene;
    unlock(audio, changed);
}
