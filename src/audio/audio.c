#define AL_ALEXT_PROTOTYPES

#include "audio/audio.h"

#include "audio/mixer.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "platform/os/clock.h"
#include "platform/os/jobs.h"

#include <string.h>

/* The device keeps running for some updates after the last sound, to play out its buffer. */
enum { UPDATE_MICROS = 80000, UPDATES_BEFORE_SLEEP = 12 };

struct Audio {
    Job job;
    atomic_bool no_device, closing;
    MixerRequest request; /* guarded by jobs_lock */

    /* Only the job uses these. */
    ALCdevice *device;
    Mixer *mixer;
    int updates_left; /* before the device sleeps */
};

static void close_device(Audio *audio)
{
    if (audio->mixer) mixer_close(audio->mixer);
    if (audio->device) alcCloseDevice(audio->device);
    audio->no_device = true;
}

static void open_device(Audio *audio)
{
    const ALCint attributes[] = {MIXER_ATTRIBUTES, 0};
    audio->device = alcOpenDevice(NULL);
    if (audio->device)
        audio->mixer = mixer_open(audio->device, attributes, (uint64_t)clock_now_ms() / 1000);
    audio->updates_left = UPDATES_BEFORE_SLEEP;
}

/* A recording should keep its silences, and OpenAL Soft 1.19 ruins the file on resuming. */
static bool may_pause(ALCdevice *device)
{
    return strcmp(alcGetString(device, ALC_ALL_DEVICES_SPECIFIER), "Wave File Writer") != 0;
}

static void update_mixer(Audio *audio)
{
    jobs_lock();
    MixerRequest request = audio->request;
    audio->request.cues.count = 0;
    jobs_unlock();

    if (mixer_update(audio->mixer, &request)) {
        if (audio->updates_left == 0) alcDeviceResumeSOFT(audio->device);
        audio->updates_left = UPDATES_BEFORE_SLEEP;
    } else if (audio->updates_left > 0 && --audio->updates_left == 0 && may_pause(audio->device)) {
        alcDevicePauseSOFT(audio->device);
    }
    if (audio->updates_left > 0) job_repeat_after(&audio->job, UPDATE_MICROS);
}

static void run(void *context)
{
    Audio *audio = context;
    if (audio->no_device) return;
    if (!audio->device) open_device(audio);
    if (audio->mixer && !audio->closing)
        update_mixer(audio);
    else
        close_device(audio);
}

static void wake(Audio *audio)
{
    if (!audio->no_device) job_request(&audio->job, run, audio);
}

Audio *audio_open(void)
{
    Audio *audio = NEW(Audio);
    audio->request.volumes = (MixerVolumes){100, 100, 100};
    wake(audio);
    return audio;
}

void audio_close(Audio *audio)
{
    if (!audio) return;
    audio->closing = true;
    wake(audio);
    job_wait(&audio->job);
    free(audio);
}

void audio_set_volumes(Audio *audio, int master, int effects, int music)
{
    if (!audio) return;
    MixerVolumes volumes = {int_clamp(master, 0, 100), int_clamp(effects, 0, 100),
                            int_clamp(music, 0, 100)};
    jobs_lock();
    bool changed = memcmp(&volumes, &audio->request.volumes, sizeof volumes) != 0;
    audio->request.volumes = volumes;
    jobs_unlock();
    if (changed) wake(audio);
}

void audio_play(Audio *audio, Cue cue)
{
    if (!audio) return;
    jobs_lock();
    cues_add(&audio->request.cues, cue);
    jobs_unlock();
    wake(audio);
}

void audio_update(Audio *audio, AudioScene scene)
{
    if (!audio) return;
    jobs_lock();
    bool changed = scene.music != audio->request.scene.music; /* a new level can wait */
    audio->request.scene = scene;
    jobs_unlock();
    if (changed) wake(audio);
    job_poll(&audio->job);
}
