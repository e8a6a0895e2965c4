#include "check.h"
#include "input/steering.h"

static const float QUARTER = 1.5707963F;

/* Where the player's right hand points, and the way to the player, from each side. */
static const Cell RIGHT[4] = {{1, 0, 0}, {0, 0, -1}, {-1, 0, 0}, {0, 0, 1}};
static const Cell NEARER[4] = {{0, 0, 1}, {1, 0, 0}, {0, 0, -1}, {-1, 0, 0}};

static Game new_game(void)
{
    Game game;
    Rules rules = rules_preset(PRESET_STANDARD);
    game_init(&game, &rules, 1);
    return game;
}

static Steering from_side(int side)
{
    Steering steering = {0};
    steering_follow(&steering, (float)side * QUARTER + 0.4F, 0.5F);
    return steering;
}

static Cell opposite(Cell cell)
{
    return cell_scale(cell, -1);
}

static Cell vector_of(int side, TurnScheme scheme, const Game *game, Action action)
{
    Steering steering = from_side(side);
    return command_vector(steering_command(&steering, scheme, game, action));
}

#define assert_cell(a, b) assert_true(cell_equal(a, b))

TEST(moves_and_turns_are_as_seen_from_every_side)
{
    Game game = new_game();
    for (int side = 0; side < 4; side++) {
        const Cell ways[] = {opposite(RIGHT[side]), RIGHT[side], opposite(NEARER[side]),
                             NEARER[side]};
        const Action tips[] = {ACTION_TIP_LEFT, ACTION_TIP_RIGHT, ACTION_TIP_AWAY,
                               ACTION_TIP_NEARER};
        for (Action move = 0; action_is_move(move); move++) {
            for (TurnScheme scheme = 0; scheme < TURN_SCHEME_COUNT; scheme++)
                assert_cell(vector_of(side, scheme, &game, move), ways[move]);
            Cell axis = vector_of(side, TURNS_BY_SCREEN, &game, tips[move]);
            assert_cell(cell_turned(CELL_UP, axis), ways[move]);
        }
        /* Seen from above, anticlockwise takes the near side to the right. */
        Cell axis = vector_of(side, TURNS_BY_SCREEN, &game, ACTION_SPIN_ANTICLOCKWISE);
        assert_cell(cell_turned(NEARER[side], axis), RIGHT[side]);
        assert_cell(vector_of(side, TURNS_BY_SCREEN, &game, ACTION_SPIN_CLOCKWISE), opposite(axis));
    }
}

TEST(world_turns_ignore_the_camera_and_piece_turns_follow_the_piece)
{
    Game game = new_game();
    for (int index = 0; index < ORIENTATION_COUNT; index++) {
        Orientation own = game.seats[0].piece.pose.orientation = orientation_from_index(index);
        int side = index % 4;
        for (Action turn = ACTION_TIP_AWAY; action_is_turn(turn); turn++)
            assert_cell(vector_of(side, TURNS_BY_WORLD, &game, turn),
                        vector_of(0, TURNS_BY_SCREEN, &game, turn));
        assert_cell(vector_of(side, TURNS_BY_PIECE, &game, ACTION_SPIN_ANTICLOCKWISE), own.y);
        assert_cell(vector_of(side, TURNS_BY_PIECE, &game, ACTION_TIP_LEFT), own.z);
        assert_cell(vector_of(side, TURNS_BY_PIECE, &game, ACTION_TIP_NEARER), own.x);
    }
}

TEST(piece_turns_pressed_during_a_clear_add_up)
{
    Game game = new_game();
    game.seats[0].phase = PHASE_CLEARING;
    game.seats[0].clearing = (Clearing){.turn_count = 1, .turns = {COMMAND_TURN_POS_X}};
    assert_cell(vector_of(0, TURNS_BY_PIECE, &game, ACTION_SPIN_ANTICLOCKWISE), NEARER[0]);
}

TEST(every_command_has_its_action)
{
    Game game = new_game();
    game.seats[0].piece.pose.orientation = orientation_from_index(7);
    for (int side = 0; side < 4; side++)
        for (TurnScheme scheme = 0; scheme < TURN_SCHEME_COUNT; scheme++)
            for (Command command = 0; command <= COMMAND_HOLD; command++) {
                Steering steering = from_side(side);
                Action action = steering_action(&steering, scheme, &game, command);
                assert_int_equal(steering_command(&steering, scheme, &game, action), command);
            }
}

TEST(the_side_is_kept_a_little_past_each_diagonal_on_any_lap)
{
    for (int side = -9; side < 9; side++) {
        Steering steering = from_side(side);
        const float yaws[] = {0.53F, 0.6F, 0.47F, 0.4F};
        const int ahead[] = {0, 1, 1, 0};
        for (int i = 0; i < 4; i++) {
            steering_follow(&steering, ((float)side + yaws[i]) * QUARTER, 0.5F);
            assert_int_equal(steering.heading, (side + 12 + ahead[i]) % 4);
        }
    }
}

static Command take(Steering *steering, const Game *game, Intent intent)
{
    Command command = COMMAND_COUNT;
    return steering_take(steering, TURNS_BY_SCREEN, game, &intent, &command) ? command
                                                                             : COMMAND_COUNT;
}

TEST(a_held_key_keeps_its_direction_while_the_camera_swings)
{
    Game game = new_game();
    Steering steering = {0};
    Intent press = {.action = ACTION_MOVE_RIGHT};
    Intent repeat = {.action = ACTION_MOVE_RIGHT, .repeat = true};
    assert_int_equal(take(&steering, &game, press), COMMAND_MOVE_POS_X);
    steering_follow(&steering, 2 * QUARTER, 0.5F);
    assert_int_equal(take(&steering, &game, repeat), COMMAND_MOVE_POS_X);
    assert_int_equal(take(&steering, &game, press), COMMAND_MOVE_NEG_X);
}

TEST(a_repeat_against_the_wall_is_dropped_and_a_press_is_not)
{
    Game game = new_game();
    Steering steering = {0};
    while (game_apply(&game, COMMAND_MOVE_NEG_X, NULL)) continue;
    Intent intent = {.action = ACTION_MOVE_LEFT};
    assert_int_equal(take(&steering, &game, intent), COMMAND_MOVE_NEG_X);
    intent.repeat = true;
    assert_int_equal(take(&steering, &game, intent), COMMAND_COUNT);
}

TEST(only_a_hard_drop_is_ignored_just_after_a_piece_locks_by_itself)
{
    Game game = new_game();
    Steering steering = {0};
    steering_note_self_lock(&steering, 1000000);
    for (Action action = 0; action_is_command(action); action++) {
        Command early = take(&steering, &game, (Intent){.action = action, .time = 1149000});
        assert_int_equal(early == COMMAND_COUNT, action == ACTION_HARD_DROP);
    }
    Intent later = {.action = ACTION_HARD_DROP, .time = 1150000};
    assert_int_equal(take(&steering, &game, later), COMMAND_DROP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_turns_are_as_seen_from_every_side),
        cmocka_unit_test(world_turns_ignore_the_camera_and_piece_turns_follow_the_piece),
        cmocka_unit_test(piece_turns_pressed_during_a_clear_add_up),
        cmocka_unit_test(every_command_has_its_action),
        cmocka_unit_test(the_side_is_kept_a_little_past_each_diagonal_on_any_lap),
        cmocka_unit_test(a_held_key_keeps_its_direction_while_the_camera_swings),
        cmocka_unit_test(a_repeat_against_the_wall_is_dropped_and_a_press_is_not),
        cmocka_unit_test(only_a_hard_drop_is_ignored_just_after_a_piece_locks_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
