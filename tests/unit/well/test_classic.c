/* The 2D game. Boards are drawn as a player sees them, the top row first. */
#include "scene.h"

#include <math.h>
#include <string.h>

#define CLOCKWISE COMMAND_TURN_NEG_Z
#define ANTICLOCKWISE COMMAND_TURN_POS_Z
#define BOARD(...) ((const char *[]){__VA_ARGS__, NULL})

static void give(Game *game, const char *name)
{
    while (game_seat(game)->phase == PHASE_CLEARING) game_tick(game, NULL);
    assert_true(game_replace_piece(game, rules_shape_named(&game->rules, name), NULL));
}

static Game classic(int level, const char *piece)
{
    Rules rules = rules_classic();
    rules.start_level = level;
    Game game;
    game_init(&game, &rules, 1);
    give(&game, piece);
    return game;
}

static void draw(Game *game, const char **rows)
{
    game->grid = grid_empty(game->rules.well);
    for (; *rows; rows++) {
        layers_raise(game->grid.rows, sizeof *game->grid.rows);
        for (int x = 0; x < 10; x++)
            if ((*rows)[x] == '#') grid_fill(&game->grid, (Cell){x, 0, 0});
    }
}

/* The 4x4 cells from the top left of the box in which the piece appeared. */
static void assert_box_shows(const Game *game, const char *expected)
{
    char box[] = ".... .... .... ....";
    Cells cells = piece_cells(&game_seat(game)->piece);
    for (const Cell *c = cells.at; c < cells.at + cells.count; c++) {
        assert_true(c->x >= 3 && c->x <= 6 && c->y >= 18 && c->y <= 21 && c->z == 0);
        box[(21 - c->y) * 5 + c->x - 3] = '#';
    }
    assert_string_equal(box, expected);
}

TEST(each_piece_appears_and_turns_in_its_usual_box)
{
    static const char *const STATES[][5] = {
        {"I", ".... #### .... ....", "..#. ..#. ..#. ..#.", ".... .... #### ....",
         ".#.. .#.. .#.. .#.."},
        {"O", ".##. .##. .... ....", ".##. .##. .... ....", ".##. .##. .... ....",
         ".##. .##. .... ...."},
        {"T", ".#.. ###. .... ....", ".#.. .##. .#.. ....", ".... ###. .#.. ....",
         ".#.. ##.. .#.. ...."},
        {"S", ".##. ##.. .... ....", ".#.. .##. ..#. ....", ".... .##. ##.. ....",
         "#... ##.. .#.. ...."},
        {"Z", "##.. .##. .... ....", "..#. .##. .#.. ....", ".... ##.. .##. ....",
         ".#.. ##.. #... ...."},
        {"J", "#... ###. .... ....", ".##. .#.. .#.. ....", ".... ###. ..#. ....",
         ".#.. .#.. ##.. ...."},
        {"L", "..#. ###. .... ....", ".#.. .#.. .##. ....", ".... ###. #... ....",
         "##.. .#.. .#.. ...."},
    };
    for (int i = 0; i < COUNT(STATES); i++) {
        Game game = classic(1, STATES[i][0]);
        for (int turns = 0; turns < 8; turns++) {
            assert_box_shows(&game, STATES[i][1 + (turns < 4 ? turns : 8 - turns) % 4]);
            scene_apply(&game, turns < 4 ? CLOCKWISE : ANTICLOCKWISE, 1);
        }
        for (Command command = COMMAND_MOVE_POS_Z; command <= COMMAND_TURN_NEG_Y; command++)
            assert_false(game_apply(&game, command, NULL));
    }
}

TEST(each_bag_has_the_seven_pieces)
{
    Rules rules = rules_classic();
    Dealer dealer = dealer_new(&rules, 5, 0);
    for (int bag = 0; bag < 20; bag++) {
        char names[8] = "";
        for (int i = 0; i < 7; i++) names[i] = *shape_name(dealer_take(&dealer));
        assert_int_equal(strspn("IOTSZJL", names), 7);
    }
}

/* All eight turns spelled out: from 0, R, 2 and L clockwise, then from the same anticlockwise. */
static const int KICKS[2][8][4][2] = {
    {{{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
     {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
     {{1, 0}, {1, 1}, {0, -2}, {1, -2}},
     {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
     {{1, 0}, {1, 1}, {0, -2}, {1, -2}},
     {{1, 0}, {1, -1}, {0, 2}, {1, 2}},
     {{-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
     {{-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
    {{{-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
     {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
     {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
     {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
     {{-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
     {{2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
     {{1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
     {{-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
};

/* Turns a piece on a board that is solid but for its own cells and those that one kick, or none,
 * would give it. Returns false if that board also opens an earlier kick, as then every board does.
 */
static bool turn_in_a_mould(const char *name, int turn, int kick)
{
    Game game = classic(0, name);
    scene_apply(&game, COMMAND_DOWN, 10);
    scene_apply(&game, CLOCKWISE, turn % 4);
    Command command = turn < 4 ? CLOCKWISE : ANTICLOCKWISE;
    Game open = game;
    scene_apply(&open, command, 1);

    Cell offsets[5] = {{0, 0, 0}};
    for (int i = 0; i < 4; i++)
        offsets[i + 1] =
            (Cell){KICKS[*name == 'I'][turn][i][0], KICKS[*name == 'I'][turn][i][1], 0};
    Cells before = piece_cells(&game_seat(&game)->piece),
          turned = piece_cells(&game_seat(&open)->piece);
    Cells wanted = kick < 5 ? cells_shifted(&turned, offsets[kick]) : before;
    for (int n = 0; n < 200; n++) {
        Cell cell = scene_cell(game.rules.well, n);
        if (!cells_contain(&before, cell) && !cells_contain(&wanted, cell))
            grid_fill(&game.grid, cell);
    }
    for (int i = 0; i < kick; i++)
        if (grid_fits(&game.grid, &turned, offsets[i])) return false;
    assert_int_equal(game_apply(&game, command, NULL), kick < 5);
    assert_true(piece_is_at(&game_seat(&game)->piece, wanted));
    return true;
}

TEST(every_kick_is_taken_on_a_board_that_needs_it)
{
    for (int turn = 0; turn < 8; turn++) {
        for (int kick = 0; kick <= 5; kick++) {
            assert_true(turn_in_a_mould("I", turn, kick));
            int needed = 0;
            for (const char *name = "JLSTZ"; *name; name++)
                needed += turn_in_a_mould((char[]){*name, '\0'}, turn, kick);
            assert_in_range(needed, 4, 5); /* for a few, a T always has an earlier kick */
        }
    }
}

TEST(of_the_kicks_that_fit_the_first_is_taken)
{
    Rng rng = {7};
    int taken[6] = {0};
    for (int n = 0; n < 20000; n++) {
        Shape shape = SHAPE_UPRIGHT_I + rng_below(&rng, 7);
        int turn = rng_below(&rng, 8);
        Grid grid = scene_rubble(&rng, (Cell){10, 20, 1}, 30);
        Piece piece = piece_spawn(shape, grid.size);
        for (int i = 0; i < turn % 4; i++)
            piece.pose.orientation = orientation_turned(&piece.pose.orientation, (Cell){0, 0, -1});
        piece_shift(&piece, (Cell){rng_below(&rng, 12) - 6, -rng_below(&rng, 22), 0});
        Cells cells = piece_cells(&piece);
        if (!grid_fits(&grid, &cells, (Cell){0, 0, 0})) continue;

        Cell axis = {0, 0, turn < 4 ? -1 : 1};
        Piece turned = piece;
        turned.pose.orientation = orientation_turned(&piece.pose.orientation, axis);
        cells = piece_cells(&turned);
        Cell offset = {0, 0, 0};
        int kick = 0;
        while (!grid_fits(&grid, &cells, offset) && ++kick < 5) {
            const int *xy = KICKS[shape == SHAPE_UPRIGHT_I][turn][kick - 1];
            offset = (Cell){xy[0], xy[1], 0};
        }
        assert_int_equal(piece_turn(&piece, &grid, command_turn(axis)), kick < 5 ? kick : NO_KICK);
        assert_true(kick == 5 || piece_is_at(&piece, cells_shifted(&cells, offset)));
        assert_true(shape != SHAPE_UPRIGHT_O || kick == 0);
        taken[kick]++;
    }
    for (int kick = 0; kick <= 5; kick++) assert_true(taken[kick] > 20);
}

TEST(gravity_lock_delay_and_levels)
{
    Rules rules = rules_classic();
    for (int level = 1; level <= MAX_LEVEL; level++) {
        double micros = 1e6 * pow(0.8 - 0.007 * (level - 1), level - 1);
        assert_true(fabs(rules.fall_micros[level] - micros) < 1.01);
    }
    Game game = classic(20, "I");
    Events events;
    game_tick(&game, &events);
    assert_int_equal(piece_box(&game_seat(&game)->piece).min.y, 0);
    scene_tick(&game, 29);
    assert_int_equal(game.scoring.pieces, 0);
    scene_tick(&game, 1);
    assert_int_equal(game.scoring.pieces, 1);

    game = classic(1, "I");
    for (int rows = 1; rows <= 20; rows++) {
        draw(&game, BOARD("###....###"));
        scene_apply(&game, COMMAND_DROP, 1);
        assert_int_equal(game.scoring.level, 1 + rows / 10);
        give(&game, "I");
    }
}

/* l and r move, c and a turn, and v lowers the piece as far as it goes. Then it is dropped. */
static ClearResult play(Game *game, const char *name, const char **board, const char *keys)
{
    give(game, name);
    draw(game, board);
    for (; *keys; keys++) {
        const Command commands[] = {COMMAND_MOVE_NEG_X, COMMAND_MOVE_POS_X, CLOCKWISE,
                                    ANTICLOCKWISE};
        if (*keys == 'v')
            scene_land(game);
        else
            scene_apply(game, commands[strcspn("lrca", (char[]){*keys, '\0'})], 1);
    }
    Events events;
    assert_true(game_apply(game, COMMAND_DROP, &events));
    const Event *cleared = events_find(&events, EVENT_CLEARED);
    return cleared ? cleared->clear : (ClearResult){0};
}

static void assert_haul(ClearResult result, int rows, Spin spin, int points)
{
    assert_int_equal(layer_mask_count(result.layers), rows);
    assert_int_equal(result.spin, spin);
    assert_int_equal(result.points, points);
}

#define SLOT BOARD("####......", "###...####", "####.#####")
#define SHAFT BOARD("#.........", "#####.####", "#####.####", "#####.####", "#####.####")

TEST(t_spins_score_by_their_corners_and_their_kick)
{
    const struct {
        const char **board;
        const char *keys;
        int rows;
        Spin spin;
        int points;
    } cases[] = {
        {SLOT, "cvc", 2, SPIN_FULL, 1200},
        {BOARD("####......", "###...###.", "####.#####"), "cvc", 1, SPIN_FULL, 800},
        /* The last kick makes it a full T-spin. */
        {BOARD("##........", "#.........", "#.########", "#..#######", "#.########"), "vllc", 3,
         SPIN_FULL, 1600},
        {BOARD("##........", "#.........", "#.########", "#..#######", "#..#######"), "vllc", 2,
         SPIN_FULL, 1200},
        /* The wall counts as two corners. */
        {BOARD(".#########"), "lllvc", 1, SPIN_MINI, 200},
        /* Two corners are too few, and the last step must be the turn. */
        {BOARD("###...####", "####.#####", ".#########"), "cvc", 2, SPIN_NONE, 300},
        {BOARD("#..#######", "#.########", "#########."), "clllv", 2, SPIN_NONE, 300},
        {BOARD("#.........", "#..#######", "#.########"), "lllc", 2, SPIN_NONE, 300},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Game game = classic(3, "T");
        assert_haul(play(&game, "T", cases[i].board, cases[i].keys), cases[i].rows, cases[i].spin,
                    3 * cases[i].points);
    }
    ScoreState scoring = {.level = 1};
    Rules rules = rules_classic();
    ClearResult clear = {.layers = 3, .spin = SPIN_MINI};
    score_state_lock(&scoring, &rules, &clear, 0);
    assert_haul(clear, 2, SPIN_MINI, 400);
}

TEST(back_to_back_outlasts_plain_locks_but_not_plain_clears)
{
    Game game = classic(0, "I");
    assert_haul(play(&game, "I", SHAFT, "c"), 4, SPIN_NONE, 800);
    play(&game, "O", SHAFT, "");
    ClearResult result = play(&game, "T", SLOT, "cvc");
    assert_haul(result, 2, SPIN_FULL, 1800);
    assert_true(result.back_to_back);
    assert_haul(play(&game, "I", SHAFT, "c"), 4, SPIN_NONE, 1200 + 50);
    play(&game, "O", SHAFT, "");
    assert_haul(play(&game, "I", BOARD("#.........", "###....###"), ""), 1, SPIN_NONE, 100);
    play(&game, "O", SHAFT, "");
    assert_haul(play(&game, "I", SHAFT, "c"), 4, SPIN_NONE, 800);
}

TEST(a_depth_of_one_and_the_classic_pieces_go_together)
{
    Rules rules = rules_classic();
    assert_null(rules_problem(&rules));
    rules.set = SET_FLAT;
    assert_non_null(rules_problem(&rules));
    rules = rules_preset(PRESET_STANDARD);
    rules.set = SET_CLASSIC;
    assert_non_null(rules_problem(&rules));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_piece_appears_and_turns_in_its_usual_box),
        cmocka_unit_test(each_bag_has_the_seven_pieces),
        cmocka_unit_test(every_kick_is_taken_on_a_board_that_needs_it),
        cmocka_unit_test(of_the_kicks_that_fit_the_first_is_taken),
        cmocka_unit_test(gravity_lock_delay_and_levels),
        cmocka_unit_test(t_spins_score_by_their_corners_and_their_kick),
        cmocka_unit_test(back_to_back_outlasts_plain_locks_but_not_plain_clears),
        cmocka_unit_test(a_depth_of_one_and_the_classic_pieces_go_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
