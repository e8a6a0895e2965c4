/* libFuzzer's way into the SGF reader; see scripts/fuzz. A refusal must say why in one printable
 * line, and whatever is read must come back the same from being saved, also after undo and play. */
#include "corners/moves.h"
#include "corners/sgf_file.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A tilde is no part of any move, so a save may drop one only with an RE that it replaces. */
static size_t count_tildes(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++) count += text[i] == '~';
    return count;
}

static bool may_hold_result(const char *text, size_t size)
{
    for (size_t i = 1; i < size; i++)
        if (toupper((unsigned char)text[i - 1]) == 'R' && toupper((unsigned char)text[i]) == 'E')
            return true;
    return false;
}

static void check_saving(const CornersFile *file, bool unchanged)
{
    size_t size;
    Error error;
    char *text = corners_file_write(file, &size, &error);
    if (!text) {
        /* Only the reader's limits may stop a save. */
        assert(!unchanged && strstr(error.cause, " than "));
        return;
    }
    if (unchanged) assert(size == file->source_size && memcmp(text, file->source, size) == 0);
    if (!may_hold_result(file->source, file->source_size))
        assert(count_tildes(text, size) == count_tildes(file->source, file->source_size));
    CornersFile again = {0};
    bool read = corners_file_read(&again, text, size, &error);
    assert(read && memcmp(&file->game.board, &again.game.board, sizeof again.game.board) == 0);
    assert(file->game.turn == again.game.turn || corners_game_over(&again.game));
    corners_file_free(&again);
    free(text);
}

static void play_any_move(CornersGame *game, size_t choice)
{
    if (corners_game_over(game)) return;
    CornersAtlas atlas;
    CornersMoves moves;
    corners_atlas_init(&atlas);
    corners_moves(&atlas, &game->board, game->turn, &moves);
    CornersMove move = corners_move_of(&atlas, game->turn, moves.at[choice % (size_t)moves.count]);
    corners_game_play(game, &move);
}

static void check_editing(const char *text, size_t size)
{
    CornersFile file = {0};
    Error error;
    bool read = corners_file_read(&file, text, size, &error);
    assert(read);
    check_saving(&file, true);
    for (size_t i = 0; i < size % 4; i++) corners_game_undo(&file.game);
    check_saving(&file, false);
    play_any_move(&file.game, size);
    check_saving(&file, false);
    corners_file_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    CornersGame game;
    CornersHeading heading;
    Error error;
    if (!corners_sgf_read((const char *)input, size, &game, &heading, &error)) {
        assert(error.cause[0]);
        for (const char *c = error.cause; *c; c++) assert(isprint((unsigned char)*c));
        return 0;
    }
    check_editing((const char *)input, size);
    CornersSgf saved = corners_sgf_write(&game, &heading);
    CornersGame again;
    bool read = corners_sgf_read(saved.text, saved.size, &again, &heading, &error);
    assert(read && memcmp(&game.board, &again.board, sizeof game.board) == 0);
    assert(game.turn == again.turn || corners_game_over(&game));
    assert(strcmp(saved.text, corners_sgf_write(&again, &heading).text) == 0);
    while (corners_game_undo(&game)) assert(game.fitting[game.turn]);
    return 0;
}
