#include "audio/music.h"
#include "studio.h"

#include <math.h>
#include <string.h>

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

TEST(it_is_quiet_and_smooth_and_builds)
{
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        Measures last = {0};
        int last_notes = 0;
        for (int half = 0; half <= 2; half++) {
            Studio *studio = studio_playing(state, world, (float)half / 2);
            studio_record(studio, 20, 0.1);
            int notes = count_onsets(studio);
            Measures heard = studio_measure(studio);
            /* Breath and weather also rise in the treble, and only the plain song has neither. */
            if (world == WORLD_PLAIN) assert_true(notes > last_notes * 1.2);
            assert_true(heard.left > last.left * 1.05);
            assert_true(heard.left > 0.01 && heard.left < 0.05 && heard.click < 1e-4);
            last = heard;
            last_notes = notes;
        }
    }
}

TEST(a_small_jump_is_heard_as_a_click_even_under_the_drums)
{
    Studio *studio = studio_playing(state, WORLD_CITY, 1);
    studio_record(studio, 2, 0.1);
    for (int i = SAMPLE_RATE; i < studio->length; i++) studio->tape[i].left += 0.001F;
    assert_true(studio_measure(studio).click > 1e-4);
}

TEST(it_never_runs_out_of_voices_or_room)
{
    static Music music;
    Stereo samples[SYNTH_FRAME];
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        music = (Music){.sequencer.rng = {7}};
        music_follow(&music, (AudioScene){true, world, .build = INFINITY, .danger = true});
        for (int frame = 0; frame < 60 * SAMPLE_RATE / SYNTH_FRAME; frame++) {
            assert_true(music_render(&music, samples));
            assert_true(music.synth.count < SYNTH_VOICES - 16);
            float peak = 0;
            for (int i = 0; i < SYNTH_FRAME; i++)
                peak = fmaxf(peak, fmaxf(fabsf(samples[i].left), fabsf(samples[i].right)));
            assert_true(peak < 0.5F);
        }
    }
}

/* The power of the changes from sample to sample, which is mostly the treble's. */
static double brightness(Studio *studio)
{
    double sum = 0;
    for (int i = 1; i < studio->length; i++)
        sum += pow(studio->tape[i].left - studio->tape[i - 1].left, 2);
    return sum;
}

TEST(danger_darkens_it_for_as_long_as_it_lasts)
{
    double heard[2][2]; /* without danger and with it; meanwhile and afterwards */
    for (int danger = 0; danger < 2; danger++) {
        Studio *studio = studio_playing(state, WORLD_DESERT, 1);
        for (int after = 0; after < 2; after++) {
            studio->request.scene.danger = danger && !after;
            studio_record(studio, 2, 0.1);
            assert_true(studio_measure(studio).click < 1e-4);
            studio_record(studio, 4, 0.1);
            heard[danger][after] = brightness(studio);
            assert_true(studio_measure(studio).click < 1e-4);
        }
    }
    assert_true(heard[1][0] < heard[0][0] / 4);
    assert_float_equal((heard[1][1] / heard[0][1]), 1, 0.15);
}

TEST(updates_a_quarter_second_apart_change_nothing)
{
    static Stereo prompt[5 * SAMPLE_RATE];
    Studio *studio = studio_playing(state, WORLD_MEADOW, 0.5F);
    studio_record(studio, 5, 0.02);
    memcpy(prompt, studio->tape, sizeof prompt);

    studio = studio_playing(state, WORLD_MEADOW, 0.5F);
    studio_record(studio, 5, 0.25);
    for (int i = 0; i < 5 * SAMPLE_RATE; i++)
        assert_true(fabsf(studio->tape[i].left - prompt[i].left) < 1e-4F);
}

TEST(a_change_of_volume_does_not_click)
{
    Studio *studio = studio_playing(state, WORLD_PLAIN, 1);
    for (int step = 0; step < 10; step++) {
        studio->request.volumes.master = step % 2 ? 100 : 90;
        studio_record(studio, 0.3, 0.1);
    }
    assert_true(studio_measure(studio).click < 1e-4);
}

TEST(it_fades_out_and_comes_back_without_a_click)
{
    Studio *studio = studio_playing(state, WORLD_MEADOW, 0.6F);
    for (int round = 0; round < 3; round++) {
        studio->request.scene.music = true;
        studio_record(studio, 2, 0.1);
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
    Studio *studio = studio_playing(state, WORLD_PLAIN, 0.2F);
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
        STUDIO_TEST(it_is_quiet_and_smooth_and_builds),
        STUDIO_TEST(a_small_jump_is_heard_as_a_click_even_under_the_drums),
        STUDIO_TEST(danger_darkens_it_for_as_long_as_it_lasts),
        cmocka_unit_test(it_never_runs_out_of_voices_or_room),
        STUDIO_TEST(updates_a_quarter_second_apart_change_nothing),
        STUDIO_TEST(a_change_of_volume_does_not_click),
        STUDIO_TEST(it_fades_out_and_comes_back_without_a_click),
        STUDIO_TEST(volumes_turn_it_off_at_once_and_let_the_device_sleep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
