/* The figures of play, on pieces whose right answers can be counted by eye. */
#include "check.h"
#include "player.h"

static RecordedGame well;
static const Figures *const figures = &well.stats.figures;

static void begin(Rules rules, const char *shape)
{
    rules.start_level = 0;
    recorded_free(&well);
    recorded_init(&well, &rules, 1);
    assert_true(recorded_replace_piece(&well, rules_shape_named(&rules, shape)));
}

static void wait_ticks(int ticks)
{
    while (ticks-- > 0) recorded_tick(&well);
}

/* As taps, a sixth of a second apart. */
static void place(const Command *commands, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        wait_ticks(10);
        assert_true(recorded_apply(&well, commands[i]));
    }
}

#define PLACE(...)                                                                                 \
    place((Command[]){__VA_ARGS__}, sizeof((Command[]){__VA_ARGS__}) / sizeof(Command))

TEST(a_turn_is_wasted_if_fewer_would_have_done)
{
    static const struct {
        const char *shape;
        Command turns[4];
        int count, wasted;
    } CASES[] = {
        {"L", {COMMAND_TURN_POS_Y}, 1, 0},
        {"L", {COMMAND_TURN_POS_Y, COMMAND_TURN_NEG_Y}, 2, 2},
        {"L", {COMMAND_TURN_POS_Y, COMMAND_TURN_POS_Y, COMMAND_TURN_POS_Y}, 3, 2},
        {"L", {COMMAND_TURN_POS_Y, COMMAND_TURN_POS_Y, COMMAND_TURN_POS_X}, 3, 0},
        {"L", {COMMAND_HALF_TURN_Y}, 1, 0},
        {"O", {COMMAND_TURN_POS_Y}, 1, 1},
        {"I", {COMMAND_TURN_POS_Y, COMMAND_TURN_POS_X}, 2, 1},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        begin(rules_preset(PRESET_STANDARD), CASES[i].shape);
        place(CASES[i].turns, (size_t)CASES[i].count);
        PLACE(COMMAND_DROP);
        assert_int_equal(figures->wasted_turns, CASES[i].wasted);
        assert_int_equal(figures->keys, CASES[i].count + 1);
    }
}

TEST(the_flat_game_has_no_way_round_through_the_third_dimension)
{
    begin(rules_classic(), "T");
    PLACE(COMMAND_TURN_POS_Z, COMMAND_TURN_POS_Z, COMMAND_DROP);
    assert_int_equal(figures->wasted_turns, 0);
}

TEST(a_tuck_wastes_no_turn_and_makes_no_hole)
{
    begin(rules_preset(PRESET_STANDARD), "O");
    Cell corner = cells_box((Cells[]){game_ghost(&well.game)}).min;
    assert_true(recorded_fill(&well, (Cell){corner.x - 1, 1, corner.z}));
    PLACE(COMMAND_TURN_POS_Y);
    while (recorded_apply(&well, COMMAND_DOWN)) continue;
    PLACE(COMMAND_MOVE_NEG_X, COMMAND_DROP);
    assert_true(figures->wasted_turns == 0 && figures->holes == 0);
    assert_int_equal(figures->keys, 4); /* the soft drop is one */
}

TEST(holes_count_the_cells_that_a_piece_covers)
{
    begin(rules_preset(PRESET_STANDARD), "O");
    Cell under = game_ghost(&well.game).at[0];
    assert_true(recorded_fill(&well, under) && recorded_fill(&well, cell_add(under, CELL_UP)));
    PLACE(COMMAND_DROP);
    assert_int_equal(figures->holes, 6);
    recorded_replace_piece(&well, rules_shape_named(&well.game.rules, "O"));
    PLACE(COMMAND_DROP);
    assert_int_equal(figures->holes, 6);
    assert_true(figures_pieces_a_second(figures) == 6);
}

TEST(a_held_move_is_one_key_and_a_refused_one_is_none)
{
    begin(rules_classic(), "O");
    PLACE(COMMAND_MOVE_NEG_X, COMMAND_MOVE_NEG_X); /* the press, and the first repeat */
    do wait_ticks(3);
    while (recorded_apply(&well, COMMAND_MOVE_NEG_X));
    PLACE(COMMAND_MOVE_POS_X, COMMAND_MOVE_POS_X, COMMAND_DROP);
    assert_int_equal(figures->keys, 4);
}

TEST(a_chain_is_a_run_of_clears_in_a_combo_or_back_to_back)
{
    begin(rules_classic(), "I");
    Events events = {.count = 1, .at = {{.kind = EVENT_CLEARED}}};
    const ClearResult clears[] = {
        {.combo = 1}, {.combo = 2}, {.combo = 1, .back_to_back = true}, {.combo = 1}, {.combo = 2}};
    for (size_t i = 0; i < sizeof clears / sizeof *clears; i++) {
        events.at->clear = clears[i];
        stats_note(&well.stats, &(Step){.kind = STEP_WAIT}, &well.game, &events);
    }
    assert_int_equal(figures->best_chain, 3);
    recorded_free(&well);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_wasted_if_fewer_would_have_done),
        cmocka_unit_test(the_flat_game_has_no_way_round_through_the_third_dimension),
        cmocka_unit_test(a_tuck_wastes_no_turn_and_makes_no_hole),
        cmocka_unit_test(holes_count_the_cells_that_a_piece_covers),
        cmocka_unit_test(a_held_move_is_one_key_and_a_refused_one_is_none),
        cmocka_unit_test(a_chain_is_a_run_of_clears_in_a_combo_or_back_to_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
