/* In a browser the mixer is a separate program, in worklet/. The page passes it our requests. */
#include "audio/audio.h"

#include "base/memory.h"

#include <emscripten.h>

/* clang-format off */
EM_JS(void, sound_update, (const void *request, size_t size, bool sounds, bool muted,
                           int sleep_ms), {
    Module.sound.update(HEAPU8.slice(request, request + size), sounds, muted, sleep_ms);
})
/* clang-format on */

struct Audio {
    MixerRequest sent;
};

static bool same_scene(AudioScene a, AudioScene b)
{
    return a.music == b.music && a.world == b.world && a.build == b.build && a.danger == b.danger &&
           a.won == b.won;
}

static bool same_volumes(MixerVolumes a, MixerVolumes b)
{
    return a.master == b.master && a.effects == b.effects && a.music == b.music;
}

Audio *audio_open(void)
{
    return NEW(Audio);
}

void audio_close(Audio *audio)
{
    if (audio) audio_update(audio, &(MixerRequest){0});
    free(audio);
}

/* Until the first press allows sound, the page holds on to the last request. So a request with cues
 * is always followed by one without, or stale cues would play then. */
void audio_update(Audio *audio, const MixerRequest *request)
{
    if (request->cues.count == 0 && audio->sent.cues.count == 0 &&
        same_scene(request->scene, audio->sent.scene) &&
        same_volumes(request->volumes, audio->sent.volumes))
        return;
    audio->sent = *request;
    sound_update(request, sizeof *request, mixer_request_sounds(request),
                 request->volumes.master == 0, AUDIO_SLEEP_MICROS / 1000);
}
