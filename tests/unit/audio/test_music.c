#include "audio/music.h"
#include "studio.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static Studio *playing_at(void **state, int level)
{
    Studio *studio = *state;
    studio->request.scene = (AudioScene){.music = true, .level = level};
    return studio;
}

/* Notes struck, heard as sudden rises in the treble. */
static int count_onsets(const Studio *studio)
{
    enum { WINDOW = SAMPLE_RATE / 25 };
    int onsets = 0;
    double last = INFINITY;
    for (int start = 1; start + WINDOW < studio->length; start += WINDOW) {
        double energy = 0;
        for (int i = start; i < start + WINDOW; i++)
            energy += pow(studio->tape[i].left - studio->tape[i - 1].left, 2);
        onsets += energy > 1.5 * last;
        last = energy;
    }
    return onsets;
}

TEST(it_is_quiet_and_smooth_and_builds_with_the_level)
{
    const int levels[] = {1, 7, 20};
    Measures last = {0};
    int last_onsets = 0;
    for (int i = 0; i < 3; i++) {
        Studio *studio = playing_at(state, levels[i]);
        studio_record(studio, 30, 0.1);
        int onsets = count_onsets(studio);
        Measures heard = studio_measure(studio);
        assert_true(onsets > last_onsets * 1.2 && heard.left > last.left * 1.05);
        assert_true(heard.left > 0.01 && heard.left < 0.05 && heard.click < 1e-4);
        last = heard;
        last_onsets = onsets;
    }
}

TEST(it_never_runs_out_of_voices_or_room)
{
    static Music music;
    int16_t samples[2 * MUSIC_BLOCK];
    music.rng = (Rng){7};
    for (int block = 0; block < 60 * SAMPLE_RATE / MUSIC_BLOCK; block++) {
        assert_true(music_render(&music, (AudioScene){true, INT_MAX}, samples));
        assert_true(music.synth.count < SYNTH_VOICES - 8); /* a step starts 8 notes at most */
        for (int i = 0; i < 2 * MUSIC_BLOCK; i++) assert_true(abs(samples[i]) < INT16_MAX / 2);
    }
}

TEST(updates_a_quarter_second_apart_change_nothing)
{
    static Stereo prompt[5 * SAMPLE_RATE];
    Studio *studio = playing_at(state, 10);
    studio_record(studio, 5, 0.02);
    memcpy(prompt, studio->tape, sizeof prompt);
    assert_int_equal(studio_close(state) || studio_open(state), 0);

    studio = playing_at(state, 10);
    studio_record(studio, 5, 0.25);
    for (int i = 0; i < 5 * SAMPLE_RATE; i++)
        assert_true(fabsf(studio->tape[i].left - prompt[i].left) < 1e-4F);
}

TEST(it_goes_on_after_its_queue_has_run_dry)
{
    Studio *studio = playing_at(state, 1);
    studio_record(studio, 4, 2);
    assert_true(studio_measure(studio).audible < 2.5);
    studio_record(studio, 2, 0.1);
    assert_true(studio_measure(studio).audible > 1.99);
}

TEST(it_fades_out_and_comes_back_without_a_click)
{
    Studio *studio = *state;
    for (int round = 0; round < 3; round++) {
        studio_record(playing_at(state, 12), 2, 0.1);
        studio->request.scene.music = false;
        studio_record(studio, 1.5, 0.1);
        Measures heard = studio_measure(studio);
        assert_true(heard.audible > 2.2 && heard.audible < 3 && heard.click < 1e-4);
        assert_false(studio->sounding);
    }
}

TEST(volumes_turn_it_off_at_once_and_let_the_device_sleep)
{
    const MixerVolumes silent[] = {{0, 100, 100}, {100, 100, 0}};
    Studio *studio = playing_at(state, 5);
    for (int i = 0; i < 2; i++) {
        studio->request.volumes = (MixerVolumes){100, 0, 100};
        studio_record(studio, 2, 0.1);
        assert_true(studio_measure(studio).left > 0.005);
        studio->request.volumes = silent[i];
        studio_record(studio, 0.1, 0.1);
        studio_measure(studio);
        studio_record(studio, 1.5, 0.1);
        assert_true(studio_measure(studio).peak == 0 && !studio->sounding);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(it_is_quiet_and_smooth_and_builds_with_the_level),
        cmocka_unit_test(it_never_runs_out_of_voices_or_room),
        STUDIO_TEST(updates_a_quarter_second_apart_change_nothing),
        STUDIO_TEST(it_goes_on_after_its_queue_has_run_dry),
        STUDIO_TEST(it_fades_out_and_comes_back_without_a_click),
        STUDIO_TEST(volumes_turn_it_off_at_once_and_let_the_device_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
