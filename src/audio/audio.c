#include "audio/audio.h"

#include "audio/output.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "platform/os/jobs.h"

#include <string.h>

/* The job goes on for some updates after the last sound: the device plays out its buffer, or has
 * another chance to open. */
enum { UPDATE_MICROS = 80000, UPDATES_BEFORE_SLEEP = 14 };

struct Audio {
    Job job;
    atomic_bool closing;
    MixerRequest request; /* guarded by jobs_lock */

    /* Only the job uses these. */
    Output output;
    int updates_left; /* before the device sleeps */
};

static void update(Audio *audio)
{
    Mixer *mixer = output_follow(&audio->output);
    jobs_lock();
    MixerRequest request = audio->request;
    audio->request.cues.count = 0;
    jobs_unlock();

    if (mixer ? mixer_update(mixer, &request) : request.scene.music || request.cues.count > 0)
        audio->updates_left = UPDATES_BEFORE_SLEEP;
    else if (audio->updates_left > 0)
        audio->updates_left--;
    output_set_paused(&audio->output, audio->updates_left == 0);
    if (audio->updates_left > 0) job_repeat_after(&audio->job, UPDATE_MICROS);
}

static void run(void *context)
{
    Audio *audio = context;
    if (audio->closing)
        output_close(&audio->output);
    else
        update(audio);
}

static void wake(Audio *audio)
{
    job_request(&audio->job, run, audio);
}

Audio *audio_open(void)
{
    Audio *audio = NEW(Audio);
    audio->request.volumes = (MixerVolumes){100, 100, 100};
    audio->updates_left = UPDATES_BEFORE_SLEEP;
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
    AudioScene last = audio->request.scene; /* the build and the danger can wait */
    bool changed =
        scene.music != last.music || scene.won != last.won || scene.landscape != last.landscape;
    audio->request.scene = scene;
    jobs_unlock();
    if (changed) wake(audio);
    job_poll(&audio->job);
}
