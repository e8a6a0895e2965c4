#include "corners/notation.h"
#include "corners/sgf.h"

#include <assert.h>

static void put_byte(CornersSgf *sgf, char byte)
{
    assert(sgf->size + 1 < sizeof sgf->text);
    sgf->text[sgf->size++] = byte;
}

static void put(CornersSgf *sgf, const char *text)
{
    for (; *text; text++) put_byte(sgf, *text);
}

/* An empty value is left out, with its name. */
static void put_property(CornersSgf *sgf, const char *name, const char *value)
{
    if (!*value) return;
    put(sgf, name);
    put_byte(sgf, '[');
    for (; *value; value++) {
        if (*value == ']' || *value == '\\') put_byte(sgf, '\\');
        put_byte(sgf, *value);
    }
    put_byte(sgf, ']');
}

static void put_set_up(CornersSgf *sgf, const CornersGame *game, CornersSide side, const char *name)
{
    for (int i = 0; i < game->set_up_count; i++) {
        if (game->laid[i].side != side) continue;
        put_property(sgf, name, corners_cells_word(&game->laid[i].cells).text);
        name = ""; /* the rest are further values of the same property */
    }
}

CornersSgf corners_sgf_write(const CornersGame *game, const CornersHeading *heading)
{
    CornersSgf sgf = {0};
    put(&sgf, "(\n;GM[" CORNERS_VARIANT "]CA[UTF-8]");
    put_property(&sgf, "PB", heading->players[CORNERS_B]);
    put_property(&sgf, "PW", heading->players[CORNERS_W]);
    put_property(&sgf, "DT", heading->date);
    if (corners_game_over(game)) put_property(&sgf, "RE", corners_result_word(&game->board).text);
    put_set_up(&sgf, game, CORNERS_B, "AB");
    put_set_up(&sgf, game, CORNERS_W, "AW");

    const CornersMove *move = game->laid + game->set_up_count;
    const CornersMove *end = game->laid + game->laid_count;
    CornersSide next = move < end ? move->side : game->turn;
    if (game->set_up_count || next != CORNERS_B) put_property(&sgf, "PL", CORNERS_SIDE_NAMES[next]);
    for (; move < end; move++) {
        put(&sgf, "\n;");
        put_property(&sgf, CORNERS_SIDE_NAMES[move->side], corners_cells_word(&move->cells).text);
        next = corners_other(move->side);
    }
    if (game->turn != next && game->fitting[next]) {
        put(&sgf, "\n;");
        put_property(&sgf, "PL", CORNERS_SIDE_NAMES[game->turn]);
    }
    put(&sgf, "\n)\n");
    return sgf;
}
