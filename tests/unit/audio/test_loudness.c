/* Integrated loudness by ITU-R BS.1770, of the first 40 seconds of each song. An argument gives
 * another number of seconds. */
#include "audio/song.h"
#include "studio.h"

#include <ebur128.h>
#include <math.h>
#include <stdlib.h>

static long seconds = 40;

static double loudness_of(Studio *studio)
{
    ebur128_state *meter = ebur128_init(2, SAMPLE_RATE, EBUR128_MODE_I);
    for (int second = 0; second < seconds; second++) {
        studio->length = 0;
        studio_record(studio, 1, 0.1);
        ebur128_add_frames_float(meter, &studio->tape[0].left, (size_t)studio->length);
    }
    double loudness = 0;
    assert_int_equal(ebur128_loudness_global(meter, &loudness), EBUR128_SUCCESS);
    ebur128_destroy(&meter);
    return loudness;
}

TEST(the_worlds_are_within_2_lu_of_each_other)
{
    for (int build = 0; build <= 1; build++) {
        double least = INFINITY, most = -INFINITY;
        for (WorldId world = 0; world < WORLD_COUNT; world++) {
            double loudness = loudness_of(studio_playing(state, world, (float)build));
            print_message("%-8s build %d: %.1f LUFS\n", song_of(world)->name, build, loudness);
            assert_float_equal(loudness, (build ? -26 : -29), 1.5);
            least = fmin(least, loudness);
            most = fmax(most, loudness);
        }
        assert_true(most - least < 2);
    }
}

int main(int count, char **arguments)
{
    if (count > 1) seconds = strtol(arguments[1], NULL, 10);
    const struct CMUnitTest tests[] = {STUDIO_TEST(the_worlds_are_within_2_lu_of_each_other)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
