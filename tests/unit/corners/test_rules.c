#include "games.h"

#include <stdlib.h>
#include <string.h>

static CornersAtlas atlas;
static CornersMoves moves;

TEST(there_are_21_pieces_in_91_forms_with_13729_placements)
{
    int of_size[MAX_CUBES + 1] = {0};
    int squares = 0;
    int largest = 0;
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        if (!shape_set_has(corners_pieces(), shape)) continue;
        int size = shape_cells(shape)->count;
        assert_true(size >= largest);
        largest = size;
        of_size[size]++;
        squares += size;
    }
    assert_memory_equal(of_size, ((int[]){0, 1, 1, 2, 5, 12}), sizeof of_size);
    assert_int_equal(squares, 89);

    int placements = 0;
    for (int i = 0; i < 91; i++) {
        const CornersForm *form = &atlas.forms[i];
        for (int j = 0; j < i; j++) assert_false(cells_equal(&form->cells, &atlas.forms[j].cells));
        assert_int_equal(corners_shape_of(&form->cells), form->shape);
        Cell size = box_size(cells_box(&form->cells));
        assert_int_equal(size.y, 1);
        placements += (15 - size.x) * (15 - size.z);
    }
    assert_int_equal(placements, 13729);
}

TEST(the_empty_board_has_414_moves_and_171396_sequences_of_two)
{
    static CornersMoves replies;
    CornersBoard empty = corners_board_empty();
    corners_moves(&atlas, &empty, CORNERS_B, &moves);
    assert_int_equal(moves.count, 414);
    int sequences = 0;
    for (int i = 0; i < moves.count; i++) {
        CornersBoard board = empty;
        CornersMove move = corners_move_of(&atlas, CORNERS_B, moves.at[i]);
        corners_lay(&board, &move);
        corners_moves(&atlas, &board, CORNERS_W, &replies);
        sequences += replies.count;
    }
    assert_int_equal(sequences, 171396);
}

/* The rules again, cell by cell and with no bit sets. The border stays empty. */
typedef struct {
    char owner[16][16]; /* by z + 1 and x + 1: 0, or the side + 1 */
    bool used[CORNERS_SIDES][SHAPE_COUNT];
    bool started[CORNERS_SIDES];
} Plain;

static Plain plain_of(const CornersGame *game)
{
    Plain plain = {0};
    for (const CornersMove *move = game->laid; move < game->laid + game->laid_count; move++) {
        plain.used[move->side][move->shape] = plain.started[move->side] = true;
        for (int i = 0; i < move->cells.count; i++)
            plain.owner[move->cells.at[i].z + 1][move->cells.at[i].x + 1] = (char)(move->side + 1);
    }
    return plain;
}

static CornersVerdict plain_place(const Plain *plain, CornersSide side, const Cells *cells)
{
    bool at_distance[3] = {false}; /* a cube here, or its own along an edge or at a corner */
    bool on_start = false;
    for (const Cell *c = cells->at; c < cells->at + cells->count; c++) {
        on_start |= c->x == c->z && c->x == (side == CORNERS_B ? 4 : 9);
        for (int i = 0; i < 9; i++) {
            int owner = (unsigned char)plain->owner[c->z + i / 3][c->x + i % 3];
            int distance = abs(i / 3 - 1) + abs(i % 3 - 1);
            at_distance[distance] |= distance ? owner == (int)side + 1 : owner != 0;
        }
    }
    if (at_distance[0]) return CORNERS_COVERS_CUBE;
    if (!plain->started[side]) return on_start ? CORNERS_LEGAL : CORNERS_MISSES_START;
    if (at_distance[1]) return CORNERS_TOUCHES_EDGE;
    return at_distance[2] ? CORNERS_LEGAL : CORNERS_NO_CORNER;
}

static void compare_with_plain(const CornersGame *game, CornersSide side)
{
    Plain plain = plain_of(game);
    char listed[CORNERS_FORMS][CORNERS_SIZE][CORNERS_SIZE] = {0};
    corners_moves(&atlas, &game->board, side, &moves);
    for (int i = 0; i < moves.count; i++) listed[moves.at[i].form][moves.at[i].x][moves.at[i].z]++;

    int legal = 0;
    ShapeSet fitting = 0;
    Area open = corners_open(&game->board, side);
    for (int form = 0; form < CORNERS_FORMS; form++) {
        Cell size = box_size(cells_box(&atlas.forms[form].cells));
        for (int x = 0; x + size.x <= 14; x++) {
            for (int z = 0; z + size.z <= 14; z++) {
                CornersMove move = corners_move_of(&atlas, side, (CornersPlacement){form, x, z});
                CornersVerdict verdict = plain_place(&plain, side, &move.cells);
                if (move.cells.count == 1)
                    assert_int_equal(area_has(open, move.cells.at[0]), verdict == CORNERS_LEGAL);
                if (plain.used[side][move.shape]) verdict = CORNERS_ALREADY_PLAYED;
                assert_int_equal(corners_verdict(&game->board, &move), verdict);
                assert_int_equal(listed[form][x][z], verdict == CORNERS_LEGAL);
                legal += verdict == CORNERS_LEGAL;
                if (verdict == CORNERS_LEGAL) fitting |= shape_set_of(move.shape);
            }
        }
    }
    assert_int_equal(moves.count, legal);
    assert_int_equal(game->fitting[side], fitting);
}

TEST(moves_verdicts_and_corners_agree_with_plain_rules_through_random_games)
{
    for (int seed = 0; seed < 6; seed++) {
        CornersGame game = random_game(seed, CORNERS_MAX_MOVES);
        do {
            compare_with_plain(&game, CORNERS_B);
            compare_with_plain(&game, CORNERS_W);
        } while (corners_game_undo(&game));
    }
}

TEST(a_side_is_skipped_only_when_it_has_no_move)
{
    int skips = 0;
    for (int seed = 0; seed < 30; seed++) {
        CornersGame game = random_game(seed, CORNERS_MAX_MOVES);
        assert_true(corners_game_over(&game));
        assert_false(corners_game_passes(&game, CORNERS_B));
        while (corners_game_undo(&game) && game.laid_count) {
            bool again = game.turn == game.laid[game.laid_count - 1].side;
            CornersSide other = corners_other(game.turn);
            assert_true(game.fitting[game.turn]);
            assert_true(!again || corners_game_passes(&game, other));
            skips += again;
        }
    }
    assert_true(skips > 0);
}

static int score_ending_with(Shape last)
{
    CornersBoard board = corners_board_empty();
    Shape shape = last;
    for (int i = 0; i < CORNERS_PIECES; i++) {
        assert_true(board.score[CORNERS_W] < 89);
        shape = shape_set_next(board.unplayed[CORNERS_W], shape, 1);
        Cells cells = cells_shifted(shape_cells(shape), (Cell){i % 3 * 4, 0, i / 3});
        corners_lay(&board, &(CornersMove){CORNERS_W, shape, cells});
    }
    assert_int_equal(shape, last);
    assert_int_equal(board.score[CORNERS_B], 0);
    return board.score[CORNERS_W];
}

TEST(the_score_is_squares_with_15_for_all_and_5_for_the_single_last)
{
    CornersGame game = game_of(";B[e10,f10,g10];W[j5,j6,j7,j8,k8];B[d9]");
    assert_int_equal(game.board.score[CORNERS_B], 4);
    assert_string_equal(corners_result_word(&game.board).text, "W+1");
    assert_int_equal(score_ending_with(move_of(CORNERS_W, "a1,a2").shape), 89 + 15);
    assert_int_equal(score_ending_with(move_of(CORNERS_W, "a1").shape), 89 + 15 + 5);
}

TEST(column_a_is_on_the_left_and_row_1_is_the_nearest)
{
    assert_true(cell_equal(move_of(CORNERS_B, "a1").cells.at[0], (Cell){0, 0, 13}));
    assert_true(cell_equal(move_of(CORNERS_B, "n14").cells.at[0], (Cell){13, 0, 0}));
    CornersMove move = move_of(CORNERS_B, "E10, d9,F8 ,e9,e8");
    assert_string_equal(corners_cells_word(&move.cells).text, "e8,f8,d9,e9,e10");
    move = move_of(CORNERS_B, "n14,n13,n12,n11,n10");
    assert_string_equal(corners_cells_word(&move.cells).text, "n10,n11,n12,n13,n14");
}

int main(void)
{
    corners_atlas_init(&atlas);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_21_pieces_in_91_forms_with_13729_placements),
        cmocka_unit_test(the_empty_board_has_414_moves_and_171396_sequences_of_two),
        cmocka_unit_test(moves_verdicts_and_corners_agree_with_plain_rules_through_random_games),
        cmocka_unit_test(a_side_is_skipped_only_when_it_has_no_move),
        cmocka_unit_test(the_score_is_squares_with_15_for_all_and_5_for_the_single_last),
        cmocka_unit_test(column_a_is_on_the_left_and_row_1_is_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
