/* The device is stopped while nothing sounds, which its own clock shows. */
#define AL_ALEXT_PROTOTYPES

#include "audio/audio.h"
#include "await.h"

#include <AL/alext.h>
#include <stdlib.h>

static ALCint64SOFT last_clock;

static bool opened(void)
{
    return alcGetCurrentContext() != NULL;
}

static bool running(void)
{
    ALCint64SOFT before = last_clock;
    alcGetInteger64vSOFT(alcGetContextsDevice(alcGetCurrentContext()), ALC_DEVICE_CLOCK_SOFT, 1,
                         &last_clock);
    return last_clock != before;
}

static bool asleep(void)
{
    running();
    nanosleep(&(struct timespec){.tv_nsec = 300000000}, NULL);
    return !running();
}

TEST(the_device_sleeps_in_silence_and_wakes_for_a_cue_or_for_music)
{
    setenv("ALSOFT_DRIVERS", "null", 1);
    Audio *audio = audio_open();
    await(opened);
    await(asleep);

    audio_play(audio, (Cue){.kind = CUE_MENU_MOVE});
    await(running);
    await(asleep);

    audio_update(audio, (AudioScene){.music = true});
    await(running);
    audio_update(audio, (AudioScene){.music = false});
    await(asleep);
    audio_close(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_device_sleeps_in_silence_and_wakes_for_a_cue_or_for_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
