/* libFuzzer's way into the SGF reader; see scripts/fuzz. A refusal must say why in one printable
 * line, and whatever is read must come back the same from being saved. */
#include "corners/sgf.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    CornersGame game;
    CornersHeading heading;
    CornersSgfError error;
    if (!corners_sgf_read((const char *)input, size, &game, &heading, &error)) {
        assert(error.cause[0]);
        for (const char *c = error.cause; *c; c++) assert(isprint((unsigned char)*c));
        return 0;
    }
    CornersSgf saved = corners_sgf_write(&game, &heading);
    CornersGame again;
    bool read = corners_sgf_read(saved.text, saved.size, &again, &heading, &error);
    assert(read && memcmp(&game.board, &again.board, sizeof game.board) == 0);
    assert(game.turn == again.turn || corners_game_over(&game));
    assert(strcmp(saved.text, corners_sgf_write(&again, &heading).text) == 0);
    while (corners_game_undo(&game)) assert(game.fitting[game.turn]);
    return 0;
}
