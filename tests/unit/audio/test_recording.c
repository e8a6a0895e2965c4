/* The whole module in real time, on OpenAL Soft's device that writes a WAV file. */
#include "audio/audio.h"
#include "await.h"
#include "scratch.h"

#include <string.h>
#include <sys/stat.h>

enum { HEADER_BYTES = 68, RATE = 44100 };

/* Samples above the dither, on the left and the right, and the silence after the last of them. */
static struct {
    int loud[2], silent;
} heard;

static void listen(void)
{
    memset(&heard, 0, sizeof heard);
    FILE *file = fopen("sound/out.wav", "rb");
    if (!file) return;
    fseek(file, HEADER_BYTES, SEEK_SET);
    for (int16_t pair[2]; fread(pair, sizeof pair, 1, file) == 1;) {
        for (int side = 0; side < 2; side++) heard.loud[side] += abs(pair[side]) > 100;
        heard.silent = abs(pair[0]) > 100 ? 0 : heard.silent + 1;
    }
    fclose(file);
}

static bool a_sound_and_a_long_silence(void)
{
    listen();
    return heard.loud[0] > 0 && heard.silent > 3 * RATE / 2;
}

static bool a_second_of_music(void)
{
    listen();
    return heard.loud[1] > RATE;
}

/* OpenAL Soft reads this once. Without the folder `sound` the device cannot be opened. */
static void choose_the_device(void)
{
    FILE *file = fopen("alsoft.conf", "w");
    assert_non_null(file);
    fputs("[general]\nsample-type=int16\nchannels=stereo\nfrequency=44100\n"
          "[wave]\nfile=sound/out.wav\n",
          file);
    fclose(file);
    setenv("ALSOFT_CONF", "alsoft.conf", 1);
    setenv("ALSOFT_DRIVERS", "wave", 1);
}

static void use_and_close(Audio *audio)
{
    for (int frame = 0; frame < 1000; frame++) {
        audio_set_volumes(audio, frame, -frame, 50);
        audio_play(audio, (Cue){.kind = CUE_MOVE});
        audio_update(audio, (AudioScene){.music = frame % 2, .build = (float)frame});
    }
    audio_close(audio);
}

TEST(with_no_device_every_call_is_harmless)
{
    choose_the_device();
    use_and_close(NULL);
    use_and_close(audio_open());
    assert_int_not_equal(access("sound/out.wav", F_OK), 0);
}

TEST(cues_and_music_reach_the_device_without_any_frames)
{
    choose_the_device();
    assert_int_equal(mkdir("sound", 0700), 0);
    Audio *audio = audio_open();
    audio_play(audio, (Cue){.kind = CUE_LOCK, .pan = -1});
    await(a_sound_and_a_long_silence);
    assert_true(heard.loud[0] > heard.loud[1]);

    audio_update(audio, (AudioScene){.music = true, .build = 0.2F});
    await(a_second_of_music);
    audio_close(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(with_no_device_every_call_is_harmless),
        SCRATCH_TEST(cues_and_music_reach_the_device_without_any_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
