/* A job runs the mixer and feeds the device, for as long as there is something to hear. */
#include "audio/audio.h"

#include "audio/desktop/device.h"
#include "base/memory.h"
#include "platform/os/clock.h"
#include "platform/os/jobs.h"

enum { LOOK_MICROS = 500000, LONGEST_CLOSE_MICROS = 1000000 };

/* The least time between two writes. It is 90% of a block's length, so it slows only a device that
 * never blocks. */
enum { SHORTEST_BLOCK_MICROS = 900000LL * DEVICE_BLOCK / SAMPLE_RATE, CATCH_UP_MICROS = 200000 };

struct Audio {
    Job job;

    /* Only the job uses these. */
    Mixer *mixer;
    bool has_device;
    int64_t next_block; /* by clock_micros */

    /* Guarded by jobs_lock. */
    MixerRequest request;
    int64_t wanted_until;
    bool awake; /* the job is running, and will check `wanted_until` again */
    bool closing;
};

/* Returns false if it is time to sleep. */
static bool take_request(Audio *audio, bool sounding, MixerRequest *request)
{
    jobs_lock();
    if (sounding) audio->wanted_until = clock_micros() + AUDIO_SLEEP_MICROS;
    bool awake = audio->awake = !audio->closing && clock_micros() < audio->wanted_until;
    *request = audio->request;
    audio->request.cues.count = 0;
    jobs_unlock();
    return awake;
}

/* Limits the rate of writes. ALSA's null device would take samples as fast as they are made. */
static void keep_pace(Audio *audio)
{
    int64_t now = clock_micros();
    if (audio->next_block < now - CATCH_UP_MICROS) audio->next_block = now - CATCH_UP_MICROS;
    audio->next_block += SHORTEST_BLOCK_MICROS;
    if (audio->next_block > now) clock_sleep(audio->next_block - now);
}

/* Cues that come while there is no device are dropped. */
static void play(void *context)
{
    Audio *audio = context;
    MixerRequest request;
    for (bool sounding = false; take_request(audio, sounding, &request); keep_pace(audio)) {
        if (!audio->has_device) audio->has_device = device_open();
        if (!audio->has_device) {
            job_repeat_after(&audio->job, LOOK_MICROS);
            return;
        }
        Stereo samples[DEVICE_BLOCK];
        mixer_update(audio->mixer, &request);
        sounding = mixer_render(audio->mixer, samples, DEVICE_BLOCK);
        audio->has_device = device_write(samples);
        if (!audio->has_device) device_close();
        if (!audio->has_device || job_should_pause(&audio->job)) {
            job_repeat_after(&audio->job, audio->has_device ? 0 : LOOK_MICROS);
            return;
        }
    }
    if (audio->has_device) device_close();
    audio->has_device = false;
}

Audio *audio_open(void)
{
    Audio *audio = NEW(Audio);
    audio->mixer = mixer_new((uint64_t)clock_now_ms() / 1000);
    return audio;
}

/* A sound server that hangs must not keep the game from ending, so the job may be left behind. */
void audio_close(Audio *audio)
{
    if (!audio) return;
    jobs_lock();
    audio->closing = true;
    jobs_unlock();
    job_request(&audio->job, play, audio);
    for (int64_t deadline = clock_micros() + LONGEST_CLOSE_MICROS; job_busy(&audio->job);) {
        if (clock_micros() > deadline) return;
        clock_sleep(1000);
    }
    free(audio->mixer);
    free(audio);
}

void audio_update(Audio *audio, const MixerRequest *request)
{
    bool wanted = mixer_request_sounds(request);
    jobs_lock();
    audio->request.volumes = request->volumes;
    audio->request.scene = request->scene;
    for (int i = 0; wanted && i < request->cues.count; i++)
        cues_add(&audio->request.cues, request->cues.at[i]);
    if (wanted) audio->wanted_until = clock_micros() + AUDIO_SLEEP_MICROS;
    bool wake = wanted && !audio->awake;
    audio->awake |= wake;
    jobs_unlock();
    if (wake) job_request(&audio->job, play, audio);
    job_poll(&audio->job);
}
