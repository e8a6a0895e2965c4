#include "games.h"

#include <stdio.h>
#include <string.h>

CornersMove move_of(CornersSide side, const char *cells)
{
    CornersMove move = {0};
    assert_null(corners_move_read(cells, side, &move));
    return move;
}

CornersGame game_of(const char *nodes)
{
    char text[2048];
    snprintf(text, sizeof text, "(;GM[Blokus Duo]%s)", nodes);
    CornersGame game = {0};
    CornersHeading heading;
    Error error;
    if (!corners_sgf_read(text, strlen(text), &game, &heading, &error)) fail_msg("%s", error.cause);
    return game;
}

CornersMove random_move(const CornersGame *game, Rng *rng)
{
    CornersAtlas atlas;
    CornersMoves moves;
    corners_atlas_init(&atlas);
    corners_moves(&atlas, &game->board, game->turn, &moves);
    return corners_move_of(&atlas, game->turn, moves.at[rng_below(rng, moves.count)]);
}

CornersGame random_game(uint64_t seed, int moves)
{
    Rng rng = {seed};
    CornersGame game;
    corners_game_init(&game);
    while (game.laid_count < moves && !corners_game_over(&game)) {
        CornersMove move = random_move(&game, &rng);
        assert_int_equal(corners_game_play(&game, &move), CORNERS_LEGAL);
    }
    return game;
}

void assert_same_game(const CornersGame *a, const CornersGame *b)
{
    assert_memory_equal(&a->board, &b->board, sizeof a->board);
    assert_memory_equal(a->fitting, b->fitting, sizeof a->fitting);
    assert_true(a->turn == b->turn || corners_game_over(a));
    assert_int_equal(a->set_up_count, b->set_up_count);
    assert_int_equal(a->laid_count, b->laid_count);
    for (int i = a->set_up_count; i < a->laid_count; i++) {
        assert_int_equal(a->laid[i].side, b->laid[i].side);
        assert_true(cells_equal(&a->laid[i].cells, &b->laid[i].cells));
    }
}
