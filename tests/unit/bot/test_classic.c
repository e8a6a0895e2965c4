/* The bot, the hint and Fit with the upright pieces. */
#include "check.h"
#include "well/bot/bot.h"
#include "well/bot/help/advice.h"

#include <stdlib.h>

static Game classic(int level)
{
    Rules rules = rules_classic();
    rules.start_level = level;
    Game game;
    game_init(&game, &rules, 1);
    return game;
}

TEST(the_bot_plays_on_through_the_fastest_level)
{
    Game game = classic(1);
    Bot *bot = bot_new(SKILL_BEST, 1);
    while (game.scoring.pieces < 1000) {
        assert_int_not_equal(game_seat(&game)->phase, PHASE_OVER);
        for (Command command; bot_next(bot, &game, &command);)
            assert_true(game_apply(&game, command, NULL));
        game_tick(&game, NULL);
    }
    assert_int_equal(game.scoring.level, MAX_LEVEL);
    free(bot);
}

TEST(following_the_hint_clears_rows)
{
    Game game = classic(0);
    Hint *hint = hint_new();
    for (int frame = 0; frame < 5000 && game.scoring.pieces < 200; frame++) {
        Advice advice = hint_advise(hint, &game);
        assert_int_not_equal(advice.state, HINT_OUT_OF_REACH);
        if (advice.state == HINT_READY) assert_true(game_apply(&game, advice.next, NULL));
        game_tick(&game, NULL);
    }
    assert_true(game.scoring.layers > 75);
    free(hint);
}

TEST(fit_stands_a_bar_in_a_shaft)
{
    Game game = classic(0);
    game_replace_piece(&game, SHAPE_UPRIGHT_I, NULL);
    for (int n = 0; n < 40; n++)
        if (n % 10 != 6) game_fill(&game, (Cell){n % 10, n / 10, 0}, NULL);
    Path path;
    assert_true(fit_press(&(Fit){0}, &game, &path));
    for (int i = 0; i < path.count; i++) assert_true(game_apply(&game, path.at[i], NULL));
    game_apply(&game, COMMAND_DROP, NULL);
    assert_int_equal(game.scoring.layers, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_plays_on_through_the_fastest_level),
        cmocka_unit_test(following_the_hint_clears_rows),
        cmocka_unit_test(fit_stands_a_bar_in_a_shaft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
