/* The bot on the game's clock. */
#include "check.h"
#include "well/bot/bot.h"
#include "wells.h"

#include <stdlib.h>

typedef struct {
    int refused;
    int most_in_a_tick;
    int self_locks;
    int64_t least_gap; /* in ticks, before a command that is not a soft drop */
} Log;

static void count_self_locks(Log *log, const Events *events)
{
    for (int i = 0; i < events->count; i++)
        log->self_locks += events->at[i].kind == EVENT_LOCKED && events->at[i].by_itself;
}

static Log fly(Bot *bot, Game *game, int pieces)
{
    Log log = {.least_gap = INT64_MAX};
    int64_t last = game->tick;
    while (!game_is_over(game) && game->scoring.pieces < pieces) {
        Events events;
        int count = 0;
        for (Command command; bot_next(bot, game, &command); last = game->tick) {
            log.refused += !game_apply(game, command, NULL);
            assert_true(++count < MAX_PATH_COMMANDS);
            if (command != COMMAND_DOWN && game->tick - last < log.least_gap)
                log.least_gap = game->tick - last;
        }
        log.most_in_a_tick = int_max(log.most_in_a_tick, count);
        game_tick(game, &events);
        count_self_locks(&log, &events);
    }
    return log;
}

static Log fly_new(Game *game, const Rules *rules, Skill skill, int pieces)
{
    game_init(game, rules, 7);
    Bot *bot = bot_new(skill, 7);
    assert_non_null(bot);
    Log log = fly(bot, game, pieces);
    free(bot);
    assert_int_equal(log.refused, 0);
    return log;
}

TEST(the_best_lasts_at_level_20_in_every_preset_and_in_classic)
{
    for (Preset preset = 0; preset <= PRESET_COUNT; preset++) {
        Rules rules = preset < PRESET_COUNT ? rules_preset(preset) : rules_classic();
        rules.start_level = MAX_LEVEL;
        Game game;
        Log log = fly_new(&game, &rules, SKILL_BEST, 200);
        assert_int_not_equal(game_seat(&game)->phase, PHASE_OVER);
        assert_int_equal(log.self_locks, 0);
    }
}

TEST(it_clears_layers_at_level_20_in_the_largest_well)
{
    Rules rules = untimed_rules(MAX_SIDE, MAX_SIDE, MAX_HEIGHT, SET_EXTENDED);
    rules.start_level = MAX_LEVEL;
    Game game;
    fly_new(&game, &rules, SKILL_BEST, 150);
    assert_true(game.scoring.layers >= 4);
}

TEST(it_decides_in_time_in_the_largest_well_full_of_caves)
{
    Rules rules = untimed_rules(MAX_SIDE, MAX_SIDE, MAX_HEIGHT, SET_EXTENDED);
    rules.start_level = MAX_LEVEL;
    rules.preview = MAX_PREVIEW;
    Rng rng = {1};
    Bot *bot = bot_new(SKILL_BEST, 1);
    assert_non_null(bot);
    for (int i = 0; i < 10; i++) {
        Game game = cluttered_game(&rules, &rng);
        bot_reset(bot, SKILL_BEST, 1);
        assert_int_equal(fly(bot, &game, 1).self_locks, 0);
    }
    free(bot);
}

TEST(each_skill_keeps_its_pace_and_the_human_ones_do_at_any_level)
{
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Rules rules = rules_preset(PRESET_STANDARD);
        rules.start_level = SKILL_TRAITS[skill].hurries ? 0 : MAX_LEVEL;
        Game game;
        Log log = fly_new(&game, &rules, skill, 60);
        assert_int_equal(log.most_in_a_tick, 1);
        assert_int_equal(log.least_gap, SKILL_TRAITS[skill].command_ticks);
    }
}

TEST(a_pace_sets_the_pieces_a_second_for_either_aim_and_never_hurries)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    Bot *bot = bot_new(SKILL_BEST, 1);
    for (BotAim aim = 0; aim < BOT_AIM_COUNT; aim++) {
        for (int rate = 50; rate <= 200; rate *= 2) {
            Game game;
            rules.start_level = rate == 200 ? MAX_LEVEL : 1;
            game_init(&game, &rules, 7);
            bot_set_aim(bot, aim);
            bot_set_pace(bot, rate);
            bot_reset(bot, SKILL_BEST, 7);
            Log log = fly(bot, &game, 100);
            assert_in_range(game.tick * rate / TICKS_PER_SECOND, 100 * PACE_UNIT, 102 * PACE_UNIT);
            assert_int_equal(log.least_gap, 750 / rate);
        }
    }
    free(bot);
}

TEST(it_chooses_again_when_gravity_spoils_its_path)
{
    /* The gap that would clear the floor is behind a wall, and at level 20 the piece has fallen
     * past the top of that before this skill's first command. */
    for (int level = 1; level <= MAX_LEVEL; level += MAX_LEVEL - 1) {
        Rules rules = untimed_rules(5, 3, 16, SET_FLAT);
        rules.start_level = level;
        Game game = game_with(&rules, "cube");
        fill_box(&game, (Cell){0, 0, 0}, (Cell){2, 0, 2});
        fill_box(&game, (Cell){3, 0, 0}, (Cell){3, 11, 2});
        fill_box(&game, (Cell){4, 0, 0}, (Cell){4, 0, 1});
        Bot *bot = bot_new(SKILL_MEDIUM, 1);
        assert_non_null(bot);
        Log log = fly(bot, &game, 1);
        free(bot);
        assert_int_equal(game.scoring.layers, level == 1);
        assert_int_equal(log.self_locks + log.refused, 0);
    }
}

TEST(a_seed_gives_the_same_game_even_to_a_reused_bot)
{
    Bot *used = bot_new(SKILL_BEST, 1);
    assert_non_null(used);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Rules rules = rules_preset((Preset)((SKILL_BEST - skill + 1) % PRESET_COUNT));
        rules.start_level = 15;
        Game first;
        fly_new(&first, &rules, skill, 40);

        Game second;
        game_init(&second, &rules, 7);
        bot_reset(used, skill, 7);
        fly(used, &second, 40);
        assert_int_equal(first.tick, second.tick);
        assert_int_equal(first.scoring.score, second.scoring.score);
        assert_memory_equal(&first.grid, &second.grid, sizeof first.grid);
    }
    free(used);
}

TEST(it_follows_a_stack_and_a_piece_that_others_change)
{
    Rules rules = untimed_rules(5, 5, 8, SET_EXTENDED);
    rules.start_level = 10;
    Rng rng = {9};
    Bot *bot = bot_new(SKILL_BEST, 1);
    assert_non_null(bot);
    Game game;
    game_init(&game, &rules, 1);
    int pieces = 0;
    for (int tick = 0; tick < 6000; tick++) {
        if (game_is_over(&game)) game_init(&game, &rules, rng_next(&rng));
        Cell cell = {rng_below(&rng, 5), rng_below(&rng, 4), rng_below(&rng, 5)};
        if (tick % 31 == 0) game_fill(&game, cell, NULL);
        if (tick % 17 == 0) game_apply(&game, (Command)rng_below(&rng, COMMAND_COUNT), NULL);
        for (Command command; bot_next(bot, &game, &command);) {
            assert_true(game_apply(&game, command, NULL));
            pieces += command == COMMAND_DROP;
        }
        game_tick(&game, NULL);
    }
    assert_true(pieces > 30);
    free(bot);
}

TEST(without_previews_it_still_uses_hold)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.preview = 0;
    Game game;
    fly_new(&game, &rules, SKILL_BEST, 1);
    assert_int_not_equal(game_seat(&game)->hold.shape, SHAPE_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_lasts_at_level_20_in_every_preset_and_in_classic),
        cmocka_unit_test(it_clears_layers_at_level_20_in_the_largest_well),
        cmocka_unit_test(it_decides_in_time_in_the_largest_well_full_of_caves),
        cmocka_unit_test(each_skill_keeps_its_pace_and_the_human_ones_do_at_any_level),
        cmocka_unit_test(a_pace_sets_the_pieces_a_second_for_either_aim_and_never_hurries),
        cmocka_unit_test(it_chooses_again_when_gravity_spoils_its_path),
        cmocka_unit_test(a_seed_gives_the_same_game_even_to_a_reused_bot),
        cmocka_unit_test(it_follows_a_stack_and_a_piece_that_others_change),
        cmocka_unit_test(without_previews_it_still_uses_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
