/* Chance alone seldom finds a legal place, so now and then the piece is steered to one. */
#include "corners/moves.h"
#include "corners/sgf.h"
#include "soak.h"

static bool same_area(Area a, Area b)
{
    return area_empty(area_without(a, b)) && area_empty(area_without(b, a));
}

static void check_same_board(const CornersBoard *a, const CornersBoard *b)
{
    for (int side = 0; side < CORNERS_SIDES; side++) {
        MUST(same_area(a->cubes[side], b->cubes[side]));
        MUST(a->unplayed[side] == b->unplayed[side] && a->score[side] == b->score[side]);
    }
}

/* The board is what its moves make, each of them legal when it was made. */
static void check_game(const CornersGame *game)
{
    CornersBoard board = corners_board_empty();
    for (const CornersMove *move = game->laid; move < game->laid + game->laid_count; move++) {
        MUST(corners_verdict(&board, move) == CORNERS_LEGAL);
        corners_lay(&board, move);
    }
    check_same_board(&board, &game->board);
    MUST(!area_overlaps(board.cubes[CORNERS_B], board.cubes[CORNERS_W]));
    if (corners_game_over(game)) return;

    CornersMove ghost = corners_game_ghost(game);
    MUST(game->fitting[game->turn] && shape_set_has(board.unplayed[game->turn], ghost.shape));
    MUST(corners_shape_of(&ghost.cells) == ghost.shape);
    for (int i = 0; i < ghost.cells.count; i++) MUST(area_on_board(ghost.cells.at[i]));
}

static void check_file(const CornersGame *game)
{
    CornersHeading heading = {0};
    CornersSgf file = corners_sgf_write(game, &heading);
    CornersGame read;
    Error error;
    MUST(corners_sgf_read(file.text, file.size, &read, &heading, &error));
    check_same_board(&read.board, &game->board);
    MUST(read.laid_count == game->laid_count);
    MUST(corners_game_over(game) ? corners_game_over(&read) : read.turn == game->turn);
}

static CornersCommand any_command(Rng *rng)
{
    if (one_in(rng, 8)) return (CornersCommand){.verb = CORNERS_PLACE};
    if (one_in(rng, 8))
        return (CornersCommand){.verb = CORNERS_PICK, .shape = rng_below(rng, SHAPE_COUNT + 2) - 1};
    return corners_command((Command)rng_below(rng, COMMAND_DOWN));
}

static void give_random_command(CornersGame *game, Rng *rng, Totals *totals)
{
    CornersGame before;
    memcpy(&before, game, sizeof before);
    bool undoing = one_in(rng, 60);
    bool accepted = undoing ? corners_game_undo(game) : corners_game_apply(game, any_command(rng));
    MUST(accepted || !differ(&before, game, sizeof before));
    check_game(game);
    totals->commands++;
    totals->refused += !accepted;
    totals->undone += undoing && accepted;
}

static void lay_any_legal_piece(CornersGame *game, const CornersAtlas *atlas, Rng *rng)
{
    static CornersMoves moves;
    corners_moves(atlas, &game->board, game->turn, &moves);
    MUST(moves.count > 0);
    CornersMove move = corners_move_of(atlas, game->turn, moves.at[rng_below(rng, moves.count)]);
    int laid = game->laid_count;
    while (game->laid_count == laid) {
        MUST(corners_game_apply(game, corners_cursor_toward(&game->cursor, &move)));
        check_game(game);
    }
    MUST(cells_equal(&game->laid[laid].cells, &move.cells));
}

void soak_corners(Rng *rng, Totals *totals)
{
    CornersAtlas atlas;
    corners_atlas_init(&atlas);
    CornersGame game;
    corners_game_init(&game);
    while (!corners_game_over(&game)) {
        if (one_in(rng, 20)) lay_any_legal_piece(&game, &atlas, rng);
        if (one_in(rng, 200)) check_file(&game);
        give_random_command(&game, rng, totals);
    }
    for (CornersSide side = CORNERS_B; side <= CORNERS_W; side++)
        MUST(!corners_fitting(&game.board, side));
    check_file(&game);
    totals->pieces += game.laid_count;
    totals->wins += corners_lead(&game.board, CORNERS_B) > 0;
}
