#include "corners/sgf_file.h"

#include "base/memory.h"
#include "base/words.h"
#include "corners/sgf_path.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

/* Saving changes the main line of the source, and copies all the rest byte for byte. Each step of
 * that edit reads `text` and writes `draft`, and then the two swap. */
typedef struct {
    char *text, *draft;
    size_t size, draft_size, room;
} SgfEdit;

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

static void copy(SgfEdit *edit, const char *from, const char *to)
{
    size_t size = (size_t)(to - from);
    assert(size <= edit->room - edit->draft_size);
    memcpy(edit->draft + edit->draft_size, from, size);
    edit->draft_size += size;
}

static void put(SgfEdit *edit, const char *text)
{
    copy(edit, text, text + strlen(text));
}

static void put_property(SgfEdit *edit, const char *name, const char *value)
{
    put(edit, name);
    put(edit, "[");
    put(edit, value);
    put(edit, "]");
}

static void put_node(SgfEdit *edit, const char *name, const char *value)
{
    put(edit, ";");
    put_property(edit, name, value);
    put(edit, "\n");
}

static const char *end_of(const SgfEdit *edit)
{
    return edit->text + edit->size;
}

/* Copies the rest of the text, and ends the step. */
static void finish(SgfEdit *edit, const char *rest)
{
    copy(edit, rest, end_of(edit));
    *edit = (SgfEdit){edit->draft, edit->text, edit->draft_size, 0, edit->room};
}

static Span main_line_of(const SgfEdit *edit)
{
    Span line = {edit->text, end_of(edit)};
    while (*line.start != '(') line.start++;
    Span rest = line;
    for (Span node; sgf_take_node(&rest, &node);) line.end = node.end;
    return line;
}

static void copy_properties(SgfEdit *edit, Span node, bool moves)
{
    const char *from = node.start;
    for (SgfProperty property; sgf_take_property(&node, &property); from = node.start)
        if (sgf_is_move(&property) == moves) copy(edit, from, node.start);
}

/* The fixed node (see sgf_path.h) must stay in the main line. So if its moves were undone, they are
 * split off into a new node. */
static void split_fixed_node(SgfEdit *edit, const SgfPath *path)
{
    Span fixed = sgf_fixed_node(main_line_of(edit));
    if (sgf_path_follow(path, fixed, path->game->set_up_count) != SGF_OFF_PATH) return;
    copy(edit, edit->text, fixed.start);
    copy_properties(edit, fixed, false);
    put(edit, ";");
    copy_properties(edit, fixed, true);
    finish(edit, fixed.end);
}

static SgfFork after_fixed_node(const SgfEdit *edit, const SgfPath *path)
{
    Span fixed = sgf_fixed_node(main_line_of(edit));
    return (SgfFork){fixed.end, sgf_path_follow(path, fixed, path->game->set_up_count)};
}

/* Removes the undone end of the main line, unless it is annotated or has variations. */
static void drop_plain_ending(SgfEdit *edit, const SgfPath *path)
{
    SgfFork kept = after_fixed_node(edit, path);
    Span line = {kept.at, main_line_of(edit).end};
    const char *variation = NULL; /* the last one that opens after `kept` */
    int ply = kept.ply;
    while (line.start < line.end) {
        if (*line.start == '(') variation = line.start;
        Span node;
        sgf_take_node(&line, &node);
        ply = sgf_path_follow(path, node, ply);
        if (ply <= kept.ply && !sgf_is_annotated(node)) continue;
        if (ply == SGF_OFF_PATH) return;
        kept = (SgfFork){node.end, ply};
        variation = NULL;
    }
    if (variation && ply == SGF_OFF_PATH) return;
    /* A variation with no move existed only to mark the end of the main line, so it goes too. */
    copy(edit, edit->text, variation ? variation : kept.at);
    finish(edit, variation ? line.end + 1 : line.end);
}

/* The ')' that closes the variation in which `at` lies. */
static const char *closing(const SgfEdit *edit, const char *at)
{
    Span text = {at, end_of(edit)};
    for (int depth = 1; depth > 0;) {
        Span node;
        if (sgf_take_mark(&text, '('))
            depth++;
        else if (sgf_take_mark(&text, ')'))
            depth--;
        else
            sgf_take_node(&text, &node);
    }
    return text.start - 1;
}

/* For each variation that contains `at`, outermost first, finds the text of its earlier siblings.
 * Each span ends at that variation's '('. Returns how many variations there are. */
static int find_passed_over(const SgfEdit *edit, const char *at, Span *passed_over)
{
    Span text = {main_line_of(edit).start, at};
    int depth = 0;
    for (bool after_variation = false; text.start < at;) {
        Span node;
        if (sgf_take_mark(&text, '(')) {
            if (!after_variation) passed_over[depth].start = text.start - 1;
            passed_over[depth++].end = text.start - 1;
        }
        after_variation = !sgf_take_node(&text, &node) && sgf_take_mark(&text, ')');
        if (after_variation) depth--;
    }
    return depth;
}

static void put_moves(SgfEdit *edit, const CornersGame *game, int ply)
{
    for (const CornersMove *move = game->laid + ply; move < game->laid + game->laid_count; move++)
        put_node(edit, CORNERS_SIDE_NAMES[move->side], corners_cells_word(&move->cells).text);
}

/* Writes the game's further moves, and then what the file had there as later variations. */
static void put_branches(SgfEdit *edit, const CornersGame *game, int ply, Span abandoned)
{
    put(edit, "(");
    put_moves(edit, game, ply);
    /* With no new move, the main line still needs a node, or it would run on into the next
     * variation. */
    if (ply == game->laid_count) put_node(edit, "PL", CORNERS_SIDE_NAMES[game->turn]);
    put(edit, ")");
    bool bare = *abandoned.start != '(';
    if (bare) put(edit, "(");
    copy(edit, abandoned.start, abandoned.end);
    if (bare) put(edit, ")");
}

/* Moves the variations that the game followed to the front, and adds its later moves at the
 * fork. */
static void graft(SgfEdit *edit, const SgfPath *path)
{
    SgfFork fork = sgf_path_fork(path, after_fixed_node(edit, path), end_of(edit));
    Span passed_over[CORNERS_SGF_MAX_DEPTH] = {0};
    int depth = find_passed_over(edit, fork.at, passed_over);
    const char *from = edit->text;
    for (int i = 0; i < depth; i++) {
        copy(edit, from, passed_over[i].start);
        from = passed_over[i].end;
    }
    copy(edit, from, fork.at);

    from = closing(edit, fork.at);
    if (from == fork.at)
        put_moves(edit, path->game, fork.ply);
    else
        put_branches(edit, path->game, fork.ply, (Span){fork.at, from});

    while (depth-- > 0) {
        const char *after = closing(edit, from) + 1;
        copy(edit, from, after);
        copy(edit, passed_over[depth].start, passed_over[depth].end);
        from = after;
    }
    finish(edit, from);
}

static const char *before_spaces(const char *at)
{
    while (isspace((unsigned char)at[-1])) at--;
    return at;
}

/* Removes any RE (result) from the main line, as it described other moves. A finished game gets a
 * new one. */
static void replace_result(SgfEdit *edit, const CornersGame *game)
{
    Span line = main_line_of(edit);
    const char *from = edit->text;
    bool wanted = corners_game_over(game);
    for (Span node; sgf_take_node(&line, &node); wanted = false) {
        const char *start = node.start;
        for (SgfProperty property; sgf_take_property(&node, &property); start = node.start) {
            if (!words_equal(property.name, "RE")) continue;
            copy(edit, from, start);
            from = before_spaces(node.start);
        }
        if (!wanted) continue;
        const char *root_end = before_spaces(node.end);
        copy(edit, from, root_end);
        put_property(edit, "RE", corners_result_word(&game->board).text);
        from = root_end;
    }
    finish(edit, from);
}

/* Makes the game's moves the main line, with their result. */
static void edit_moves(SgfEdit *edit, const CornersGame *game)
{
    SgfPath path = sgf_path_of(game);
    split_fixed_node(edit, &path);
    drop_plain_ending(edit, &path);
    graft(edit, &path);
    replace_result(edit, game);
}

/* Ends the main line by giving a side the turn. */
static void edit_turn(SgfEdit *edit, CornersSide side)
{
    const char *end = main_line_of(edit).end;
    copy(edit, edit->text, end);
    put_node(edit, "PL", CORNERS_SIDE_NAMES[side]);
    finish(edit, end);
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

    edit_moves(edit, game);
    sound = corners_sgf_read(edit->text, edit->size, &read, &heading, &refusal);
    if (sound && !same_game(&read, game)) {
        edit_turn(edit, game->turn);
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
    size_t room = file->source_size + sizeof(CornersSgf); /* an edit adds less than a whole game */
    SgfEdit edit = {allocate(room), allocate(room), file->source_size, 0, room};
    memcpy(edit.text, file->source, file->source_size);
    char *text = edit_to_game(&edit, &file->game, error) ? copy_of(edit.text, edit.size) : NULL;
    *size = edit.size;
    free(edit.text);
    free(edit.draft);
    return text;
}

void corners_file_free(CornersFile *file)
{
    free(file->source);
    file->source = NULL;
    file->source_size = 0;
}
