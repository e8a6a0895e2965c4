/* What the hands carry from one piece into the next, and the well in the Handling menu. */
#include "rig.h"

#include <string.h>

static void set_key(int key, bool down)
{
    rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = key, .down = down});
}

static Box piece_box(void)
{
    Cells cells = piece_cells(&game_seat(rig_game())->piece);
    return cells_box(&cells);
}

static Box spawn_box(void)
{
    Piece fresh = piece_spawn(game_seat(rig_game())->piece.shape, rig_game()->rules.well);
    Cells cells = piece_cells(&fresh);
    return cells_box(&cells);
}

/* In quarter turns about y, from the spawn. */
static int spins(void)
{
    Orientation orientation = ORIENTATION_IDENTITY;
    for (int turns = 0; turns < 4; turns++, orientation = orientation_turned(&orientation, CELL_UP))
        if (memcmp(&orientation, &game_seat(rig_game())->piece.pose.orientation,
                   sizeof orientation) == 0)
            return turns;
    return -1;
}

static void begin_a_clear(void)
{
    Cells ghost = game_ghost(rig_game());
    Cell well = rig_game()->rules.well;
    for (int i = 0; i < well.x * well.z; i++)
        if (!cells_contain(&ghost, (Cell){i % well.x, 0, i / well.x}))
            recorded_fill(rig_match()->wells, (Cell){i % well.x, 0, i / well.x});
    rig_key(' ');
    assert_int_equal(game_seat(rig_game())->phase, PHASE_CLEARING);
}

static void finish_the_clear(void)
{
    while (!game_has_piece(rig_game())) rig_wait(1);
}

TEST(each_half_turn_is_two_of_its_quarter_turns_from_any_side)
{
    static const int KEYS[][2] = {{'1', 'Q'}, {'2', 'W'}, {'3', 'A'}};
    rig_play((Cell){8, 12, 8});
    for (int i = 0; i < 3 * 4; i++) {
        Orientation before = game_seat(rig_game())->piece.pose.orientation;
        rig_key(KEYS[i % 3][0]);
        assert_memory_not_equal(&before, &game_seat(rig_game())->piece.pose.orientation,
                                sizeof before);
        for (int turns = 0; turns < 2; turns++) rig_key(KEYS[i % 3][1]);
        assert_memory_equal(&before, &game_seat(rig_game())->piece.pose.orientation, sizeof before);
        if (i % 3 == 2) rig_key('X');
    }
}

TEST(classic_has_a_half_turn_on_the_screen)
{
    Rules rules = rules_classic();
    rig_go(play_new(services, &(MatchPlan){.setup = mode_setup(MODE_MARATHON, &rules, 1, 0)}));
    rig_key('A');
    assert_int_equal(game_seat(rig_game())->piece.pose.orientation.y.y, -1);
}

TEST(moves_tapped_during_a_clear_are_kept_for_the_next_piece_only)
{
    rig_play((Cell){10, 12, 10});
    begin_a_clear();
    rig_key(KEY_LEFT);
    rig_key(KEY_LEFT);
    rig_key(KEY_UP);
    finish_the_clear();
    assert_true(cell_equal(piece_box().min, cell_add(spawn_box().min, (Cell){-2, 0, -1})));
    rig_key(' ');
    assert_true(cell_equal(piece_box().min, spawn_box().min));
}

TEST(a_held_turn_acts_on_the_new_piece_only_if_asked)
{
    for (int asked = 0; asked < 2; asked++) {
        services->settings.handling.held_turns = asked;
        rig_play((Cell){10, 12, 10});
        set_key('Q', true);
        rig_key(' ');
        assert_int_equal(spins(), asked);
        begin_a_clear();
        finish_the_clear();
        assert_int_equal(spins(), asked);
        set_key('Q', false);
    }
}

TEST(a_turn_that_is_pressed_in_a_clear_and_still_held_acts_once)
{
    services->settings.handling.held_turns = true;
    rig_play((Cell){10, 12, 10});
    begin_a_clear();
    set_key('Q', true);
    finish_the_clear();
    assert_int_equal(spins(), 1);
}

TEST(a_held_hold_swaps_the_new_piece_before_a_held_turn_turns_it)
{
    services->settings.handling.held_turns = true;
    rig_play((Cell){10, 12, 10});
    set_key('C', true);
    set_key('Q', true);
    Shape held = game_seat(rig_game())->hold.shape;
    Shape next = game_seat(rig_game())->dealer.next[0];
    rig_key(' ');
    assert_int_equal(game_seat(rig_game())->piece.shape, held);
    assert_int_equal(game_seat(rig_game())->hold.shape, next);
    assert_int_equal(spins(), 1);
}

TEST(a_held_move_and_a_held_soft_drop_each_carry_over_unless_told_not_to)
{
    for (int carried = 0; carried < 4; carried++) {
        services->settings.handling.carry_repeat = carried & 1;
        services->settings.handling.carry_soft_drop = carried >> 1;
        rig_play((Cell){10, 12, 10});
        set_key(KEY_LEFT, true);
        set_key('R', true);
        rig_wait(30);
        rig_key(' ');
        rig_wait(30);
        assert_int_equal(piece_box().min.x < spawn_box().min.x, carried & 1);
        assert_int_equal(piece_box().min.y < spawn_box().min.y, carried >> 1);
        set_key(KEY_LEFT, false);
        set_key('R', false);
    }
}

TEST(the_handling_page_has_a_well_that_plays_by_its_values_and_leaves_a_paused_game_alone)
{
    rig_play_mode(MODE_CLASSIC, false);
    const Game *paused = rig_game();
    Game before = *paused;
    rig_key('P');
    before.tick = paused->tick;
    assert_true(rig_choose("settings") && rig_choose("handling"));
    services->settings.handling.repeat_delay_ms = 0;
    services->settings.handling.repeat_interval_ms = 0;
    assert_true(rig_choose("try-it"));
    set_key(KEY_UP, true);
    rig_wait(1);
    set_key(KEY_UP, false);
    assert_int_equal(piece_box().min.z, 0);
    for (int drops = 0; drops < 40; drops++) rig_key(' '); /* it starts again when it is full */
    rig_wait(1);
    assert_true(rig_on("handling-trial") && !game_is_over(rig_game()));

    rig_key(KEY_ESCAPE);
    assert_true(rig_on("settings-page"));
    assert_int_equal(services->input.set, CONTROLS_CLASSIC);
    assert_int_equal(paused->tick, before.tick);
    assert_int_equal(paused->scoring.pieces, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_half_turn_is_two_of_its_quarter_turns_from_any_side),
        RIG_TEST(classic_has_a_half_turn_on_the_screen),
        RIG_TEST(moves_tapped_during_a_clear_are_kept_for_the_next_piece_only),
        RIG_TEST(a_held_turn_acts_on_the_new_piece_only_if_asked),
        RIG_TEST(a_turn_that_is_pressed_in_a_clear_and_still_held_acts_once),
        RIG_TEST(a_held_hold_swaps_the_new_piece_before_a_held_turn_turns_it),
        RIG_TEST(a_held_move_and_a_held_soft_drop_each_carry_over_unless_told_not_to),
        RIG_TEST(
            the_handling_page_has_a_well_that_plays_by_its_values_and_leaves_a_paused_game_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
