/* The bot that plays for score. */
#include "base/memory.h"
#include "check.h"
#include "well/bot/navigator.h"
#include "wells.h"

static Navigator navigator;

static void play(Game *game, BotAim aim, int pieces)
{
    navigator_reset(&navigator, SKILL_BEST, 1);
    navigator.aim = aim;
    while (!game_is_over(game) && game->scoring.pieces < pieces)
        navigator_play_piece(&navigator, game);
}

static Game played(Rules rules, BotAim aim, int pieces)
{
    Game game;
    rules.start_level = 0;
    game_init(&game, &rules, 3);
    play(&game, aim, pieces);
    return game;
}

/* A 5x5x12 well with so many layers full but for one corner, and no previews or hold. */
static Game shaft_game(const char *piece, int layers)
{
    Rules rules = untimed_rules(5, 5, 12, SET_TETRA);
    rules.preview = 0;
    rules.hold = false;
    Game game = game_with(&rules, piece);
    fill_box(&game, (Cell){1, 0, 0}, (Cell){4, layers - 1, 4});
    fill_box(&game, (Cell){0, 0, 1}, (Cell){0, layers - 1, 4});
    return game;
}

static int layers_cleared_by_one_piece(Game game)
{
    play(&game, BOT_AIM_SCORE, 1);
    return game.scoring.layers;
}

TEST(most_layers_go_four_at_a_time_for_a_higher_score)
{
    const Rules wells[] = {rules_preset(PRESET_STANDARD), rules_classic()};
    for (int i = 0; i < COUNT_OF(wells); i++) {
        Game game = played(wells[i], BOT_AIM_SCORE, 250);
        assert_true(!game_is_over(&game));
        assert_true(4 * game.scoring.clears[4] * 100 >= 70 * game.scoring.layers);
        assert_true(game.scoring.score > played(wells[i], BOT_AIM_SURVIVE, 250).scoring.score);
    }
}

TEST(with_no_bar_or_no_height_it_plays_to_survive)
{
    const Rules wells[] = {rules_preset(PRESET_FLAT), rules_preset(PRESET_NARROW),
                           untimed_rules(5, 3, 12, SET_TETRA), untimed_rules(5, 5, 8, SET_TETRA)};
    for (int i = 0; i < COUNT_OF(wells); i++) {
        Game score = played(wells[i], BOT_AIM_SCORE, 60);
        Game survive = played(wells[i], BOT_AIM_SURVIVE, 60);
        assert_int_equal(score.scoring.score, survive.scoring.score);
        assert_memory_equal(score.grid.rows, survive.grid.rows, sizeof score.grid.rows);
    }
}

TEST(the_shaft_is_kept_for_the_bar_until_four_layers_are_ready)
{
    assert_int_equal(layers_cleared_by_one_piece(shaft_game("L", 2)), 0);
    assert_int_equal(layers_cleared_by_one_piece(shaft_game("I", 2)), 0);
    assert_int_equal(layers_cleared_by_one_piece(shaft_game("I", 4)), 4);
}

TEST(a_high_stack_is_cleared_by_any_piece)
{
    assert_true(layers_cleared_by_one_piece(shaft_game("L", 10)) > 0);
}

TEST(rubble_is_dug_out)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.rubble.start_layers = 6;
    Game game = played(rules, BOT_AIM_SCORE, 100);
    assert_true(!game_is_over(&game));
    assert_int_equal(game.rubble.layers, 0);
}

TEST(it_stops_building_when_rubble_would_leave_no_room)
{
    Game game = shaft_game("L", 2);
    game.rules.rubble = (RubbleRules){.warning_ticks = 100, .most_at_once = 4};
    assert_true(game_receive_rubble(&game, 6, game.tick, NULL));
    assert_int_equal(layers_cleared_by_one_piece(game), 0);
    assert_true(game_receive_rubble(&game, 1, game.tick, NULL));
    assert_true(layers_cleared_by_one_piece(game) > 0);
}

/* Walls push a piece as it turns, so a real path may be shorter. */
TEST(the_effort_is_near_the_shortest_path_in_an_empty_well)
{
    static BodyCache bodies;
    static Reach reach;
    static Landings landings;
    Rules rules = untimed_rules(5, 5, 12, SET_TETRA);
    Game game = game_with(&rules, "T");
    Bitboard stack;
    bitboard_from_grid(&stack, &game.grid);
    const Body *body = body_cached(&bodies, game_seat(&game)->piece.shape, rules.well);
    reach_find_landings(&reach, body, &stack, body->spawn, &landings);
    Effort effort = effort_of(body);
    static Route route;
    for (LandingIterator each = {0}; landings_next(&landings, body, &each);) {
        NodeCount budget = NODES_UNLIMITED;
        route_begin(&route, body, &stack, each.pose);
        assert_true(route_extend(&route, body->spawn, &budget));
        Game trial = game;
        int commands = 0;
        for (Command command;
             route_command(&route, body_pack_pose(body, &game_seat(&trial)->piece.pose),
                           &command) &&
             command != COMMAND_DROP;
             commands++)
            assert_true(game_apply(&trial, command, NULL));
        assert_in_range(effort_commands(&effort, each.pose), commands, commands + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(most_layers_go_four_at_a_time_for_a_higher_score),
        cmocka_unit_test(with_no_bar_or_no_height_it_plays_to_survive),
        cmocka_unit_test(the_shaft_is_kept_for_the_bar_until_four_layers_are_ready),
        cmocka_unit_test(a_high_stack_is_cleared_by_any_piece),
        cmocka_unit_test(rubble_is_dug_out),
        cmocka_unit_test(it_stops_building_when_rubble_would_leave_no_room),
        cmocka_unit_test(the_effort_is_near_the_shortest_path_in_an_empty_well),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
