#include "audio/song.h"
#include "studio.h"
#include "well/rng.h"

#include <limits.h>

/* Returns about how many samples it lasted. */
static int record_cue(Studio *studio, Cue cue)
{
    cues_add(&studio->request.cues, cue);
    do studio_record(studio, 0.1, 0.1);
    while (studio->sounding && studio->length < 3.1 * SAMPLE_RATE);
    assert_false(studio->sounding);
    studio_record(studio, 0.1, 0.1); /* so that the step into silence is measured too */
    return studio->length;
}

static Measures hear(Studio *studio, CueKind kind, float pan, int amount)
{
    record_cue(studio, (Cue){kind, pan, amount});
    return studio_measure(studio);
}

TEST(each_cue_sounds_in_the_worlds_key_without_a_click_and_ends)
{
    Studio *studio = *state;
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        studio->request.scene.world = world;
        Scale key = song_key(song_of(world));
        for (CueKind kind = 0; kind < CUE_KIND_COUNT; kind++) {
            int length = record_cue(studio, (Cue){kind, 0, 5});
            Pitch pitch = studio_strongest(studio, 0, (double)length / SAMPLE_RATE / 2, C2 - 3);
            Measures heard = studio_measure(studio);
            if (!scale_has(&key, pitch) || heard.peak < 0.03 || heard.peak > 0.5 ||
                heard.click > 1e-4)
                fail_msg("world %d, cue %d: pitch %d, peak %g, click %g", world, kind, pitch,
                         heard.peak, heard.click);
        }
    }
}

TEST(a_cue_cut_short_would_be_heard_as_a_click)
{
    Studio *studio = *state;
    record_cue(studio, (Cue){CUE_HARD_DROP, 0, 0});
    studio->tape[SAMPLE_RATE / 10] = (Stereo){0, 0};
    assert_true(studio_measure(studio).click > 1e-4);
}

TEST(frequent_cues_are_short)
{
    const CueKind frequent[] = {CUE_MOVE, CUE_TURN, CUE_SOFT_DROP,
                                CUE_LAND, CUE_LOCK, CUE_MENU_MOVE};
    Studio *studio = *state;
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        studio->request.scene.world = world;
        for (int i = 0; i < 6; i++) assert_true(hear(studio, frequent[i], 0, 0).audible < 0.17);
    }
}

TEST(left_is_left)
{
    for (CueKind kind = 0; kind < CUE_KIND_COUNT; kind++) {
        Measures left = hear(*state, kind, -1, 2), right = hear(*state, kind, 1, 2);
        assert_true(left.left > 2 * left.right && right.right > 2 * right.left);
    }
    double last = 0;
    for (int step = -4; step <= 4; step++) {
        Measures heard = hear(*state, CUE_LOCK, (float)step / 4, 0);
        double balance = heard.right / heard.left;
        assert_true(balance > last);
        if (step == 0) assert_float_equal(balance, 1, 0.001);
        last = balance;
    }
    Measures beyond = hear(*state, CUE_LOCK, 50, 0);
    assert_float_equal((beyond.right / beyond.left), last, 0.01);
}

TEST(bigger_clears_and_longer_combos_are_richer)
{
    const Cue least[] = {{CUE_CLEAR, 0, 1}, {CUE_COMBO, 0, 2}};
    for (int i = 0; i < 2; i++) {
        Measures last = {0};
        for (int more = 0; more < 5; more++) {
            Measures heard = hear(*state, least[i].kind, 0, least[i].amount + more);
            assert_true(heard.left > last.left && heard.audible > last.audible);
            last = heard;
        }
        assert_true(hear(*state, least[i].kind, 0, INT_MAX).left >= last.left * 0.999);
        assert_true(hear(*state, least[i].kind, 0, INT_MIN).left > 0.005);
    }
}

TEST(many_of_a_kind_at_once_are_no_louder_than_one)
{
    Studio *studio = *state;
    double one = hear(studio, CUE_LOCK, 0, 0).peak;
    for (int i = 0; i < 5; i++) cues_add(&studio->request.cues, (Cue){CUE_LOCK, 0, 0});
    assert_float_equal(hear(studio, CUE_LOCK, 0, 0).peak, one, 0.001);
}

static void assert_room_is_left(Studio *studio)
{
    studio_record(studio, 2.5, 0.1);
    double peak = studio_measure(studio).peak;
    if (peak > 0.95) fail_msg("the peak is %g", peak);
}

TEST(a_cue_repeated_in_phase_does_not_clip)
{
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        Studio *studio = studio_playing(state, world, 1);
        Scale key = song_key(song_of(world));
        double period = 1 / pitch_hertz(scale_pitch(&key, 2, 0)); /* so that the keynotes add up */
        for (CueKind kind = 0; kind < CUE_KIND_COUNT; kind++) {
            for (int frame = 0; frame < 50; frame++) {
                cues_add(&studio->request.cues, (Cue){kind, -1, 8});
                studio_record(studio, period, period);
            }
            assert_room_is_left(studio);
        }
    }
}

TEST(no_pile_up_of_cues_clips)
{
    Studio *studio = studio_playing(state, WORLD_PLAIN, 1);
    Rng rng = {1};
    for (int round = 0; round < 42; round++) {
        studio->request.scene.world = (WorldId)(round / 6);
        int at_once = 1 + round % 8 * 4;
        double gap = 0.01 * (1 + rng_below(&rng, 20));
        for (int burst = 0; burst < 15; burst++) {
            for (int i = 0; i < at_once; i++)
                cues_add(&studio->request.cues,
                         (Cue){(CueKind)rng_below(&rng, CUE_KIND_COUNT), -1, 8});
            studio_record(studio, gap, gap);
        }
        assert_room_is_left(studio);
    }
}

TEST(the_heaviest_cues_together_do_not_clip)
{
    const CueKind heavy[] = {CUE_HARD_DROP, CUE_CLEAR,   CUE_DANGER,  CUE_LOCK, CUE_LAND,
                             CUE_REFUSED,   CUE_EMPTIED, CUE_SUCCESS, CUE_OVER};
    for (WorldId world = 0; world < WORLD_COUNT; world++) {
        Studio *studio = studio_playing(state, world, 1);
        for (int first = 0; first < 9; first++) {
            for (int i = 0; i < 9; i++)
                cues_add(&studio->request.cues, (Cue){heavy[(first + i) % 9], -1, 8});
            assert_room_is_left(studio);
        }
    }
}

TEST(volumes_turn_effects_down_and_off)
{
    Studio *studio = *state;
    double full = hear(studio, CUE_CLEAR, 0, 1).left;
    const struct {
        MixerVolumes volumes;
        double gain;
    } cases[] = {{{50, 100, 100}, 0.25},
                 {{100, 50, 100}, 0.25},
                 {{100, 100, 0}, 1},
                 {{0, 100, 100}, 0},
                 {{100, 0, 100}, 0}};
    for (int i = 0; i < 5; i++) {
        studio->request.volumes = cases[i].volumes;
        Measures heard = hear(studio, CUE_CLEAR, 0, 1);
        assert_float_equal((heard.left / full), cases[i].gain, 0.01);
        assert_int_equal(heard.peak == 0, cases[i].gain == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(each_cue_sounds_in_the_worlds_key_without_a_click_and_ends),
        STUDIO_TEST(a_cue_cut_short_would_be_heard_as_a_click),
        STUDIO_TEST(frequent_cues_are_short),
        STUDIO_TEST(left_is_left),
        STUDIO_TEST(bigger_clears_and_longer_combos_are_richer),
        STUDIO_TEST(many_of_a_kind_at_once_are_no_louder_than_one),
        STUDIO_TEST(a_cue_repeated_in_phase_does_not_clip),
        STUDIO_TEST(no_pile_up_of_cues_clips),
        STUDIO_TEST(the_heaviest_cues_together_do_not_clip),
        STUDIO_TEST(volumes_turn_effects_down_and_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
