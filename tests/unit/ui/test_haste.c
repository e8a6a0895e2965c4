/* Quick fingers, at the moments when the screen changes under them. */
#include "rig.h"

TEST(drops_that_go_on_after_the_end_do_not_skip_the_results)
{
    rig_play((Cell){3, 4, 3});
    while (!game_is_over(rig_game())) rig_key(' ');
    for (int presses = 0; presses < 12; presses++) {
        rig_wait(TICKS_PER_SECOND / 4);
        store_wait(services->store);
        rig_key(' ');
        assert_int_equal(game_seat(rig_game())->phase, PHASE_OVER);
    }
    rig_await("over");
}

TEST(nothing_reaches_the_piece_in_the_count_in)
{
    rig_play((Cell){5, 12, 5});
    Piece before = game_seat(rig_game())->piece;
    rig_key('P');
    rig_key(' ');
    assert_true(rig_on("count-in"));
    rig_key(' ');
    rig_key(KEY_LEFT);
    rig_await("game");
    rig_wait(TICKS_PER_SECOND);
    assert_memory_equal(&game_seat(rig_game())->piece.pose, &before.pose, sizeof before.pose);
    assert_int_equal(rig_game()->scoring.pieces, 0);
}

TEST(a_double_press_never_ends_a_game)
{
    static const char *const ENDINGS[] = {"restart", "end-game"};
    rig_play((Cell){5, 12, 5});
    rig_key(' ');
    rig_key('P');
    for (int i = 0; i < 2; i++) {
        assert_true(rig_choose(ENDINGS[i]));
        rig_key(KEY_ENTER);
        assert_true(rig_on("pause"));
        assert_int_equal(rig_game()->scoring.pieces, 1);
    }
}

/* Any key or button, three times a second, for ten seconds. */
TEST(the_result_stays_until_the_hands_have_stopped_whatever_they_press)
{
    static const int KEYS[] = {KEY_LEFT, KEY_DOWN,   KEY_UP,    'W',           'Q',
                               'C',      KEY_ESCAPE, KEY_ENTER, KEY_BACKSPACE, ' '};
    rig_plug(0, true);
    for (uint64_t seed = 0; seed < 6; seed++) {
        Rng rng = {seed};
        rig_play((Cell){3, 4, 3});
        while (!game_is_over(rig_game())) rig_key(' ');
        for (int presses = 0; presses < 30; presses++) {
            rig_wait(TICKS_PER_SECOND / 3);
            store_wait(services->store);
            PadButton button = (PadButton)rng_below(&rng, PAD_BUTTON_COUNT);
            bool for_camera = button == PAD_LEFT_CLICK || button == PAD_RIGHT_CLICK;
            if (seed % 2)
                rig_button(0, for_camera ? PAD_SOUTH : button);
            else
                rig_key(KEYS[rng_below(&rng, sizeof KEYS / sizeof *KEYS)]);
        }
        assert_true(rig_on("over") && game_is_over(rig_game()) && rig_cursor()->focus <= 0);
        rig_wait(TICKS_PER_SECOND);
        rig_key(KEY_ESCAPE);
        assert_true(rig_on("title"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(drops_that_go_on_after_the_end_do_not_skip_the_results),
        RIG_TEST(nothing_reaches_the_piece_in_the_count_in),
        RIG_TEST(a_double_press_never_ends_a_game),
        RIG_TEST(the_result_stays_until_the_hands_have_stopped_whatever_they_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
