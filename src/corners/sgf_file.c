#include "corners/sgf_file.h"

#include "base/memory.h"
#include "corners/sgf_edit.h"

#include <string.h>

/* Adds a NUL. */
static char *copy_of(const char *text, size_t size)
{
    return memcpy(allocate(size + 1), text, size);
}

bool corners_file_read(CornersFile *file, const char *text, size_t size, Error *error)
{
    CornersFile opened = {.source_size = size};
    if (!corners_sgf_read(text, size, &opened.game, &opened.heading, error)) return false;
    opened.source = copy_of(text, size);
    corners_file_free(file);
    *file = opened;
    return true;
}

static bool same_game(const CornersGame *a, const CornersGame *b)
{
    if (a->laid_count != b->laid_count || a->set_up_count != b->set_up_count) return false;
    for (int i = 0; i < a->laid_count; i++)
        if (a->laid[i].side != b->laid[i].side ||
            !cells_equal(&a->laid[i].cells, &b->laid[i].cells))
            return false;
    return a->turn == b->turn || corners_game_over(a);
}

/* Each edit is read back, so that a file is never written that the reader would refuse or
 * misread. */
static bool edit_to_game(SgfEdit *edit, const CornersGame *game, Error *error)
{
    CornersGame read;
    CornersHeading heading;
    Error refusal;
    bool sound = corners_sgf_read(edit->text, edit->size, &read, &heading, &refusal);
    if (sound && same_game(&read, game)) return true;

    sgf_edit_moves(edit, game);
    sound = corners_sgf_read(edit->text, edit->size, &read, &heading, &refusal);
    if (sound && !same_game(&read, game)) {
        sgf_edit_turn(edit, game->turn);
        sound = corners_sgf_read(edit->text, edit->size, &read, &heading, &refusal);
    }
    if (!sound) return sgf_refuse(error, "with these moves %s", refusal.cause);
    return same_game(&read, game) || sgf_refuse(error, "the game has another set-up than its file");
}

char *corners_file_write(const CornersFile *file, size_t *size, Error *error)
{
    if (!file->source) {
        CornersSgf sgf = corners_sgf_write(&file->game, &file->heading);
        *size = sgf.size;
        return copy_of(sgf.text, sgf.size);
    }
    SgfEdit edit;
    sgf_edit_start(&edit, file->source, file->source_size);
    char *text = edit_to_game(&edit, &file->game, error) ? copy_of(edit.text, edit.size) : NULL;
    *size = edit.size;
    sgf_edit_free(&edit);
    return text;
}

void corners_file_free(CornersFile *file)
{
    free(file->source);
    file->source = NULL;
    file->source_size = 0;
}
