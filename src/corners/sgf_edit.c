#include "corners/sgf_edit.h"

#include "base/words.h"
#include "corners/notation.h"
#include "corners/sgf_match.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool sgf_edit_start(SgfEdit *edit, const char *source, size_t size)
{
    size_t room = size + sizeof(CornersSgf); /* an edit adds less than a whole game */
    *edit = (SgfEdit){.text = malloc(room), .draft = malloc(room), .size = size, .room = room};
    if (!edit->text || !edit->draft) return false;
    memcpy(edit->text, source, size);
    return true;
}

void sgf_edit_free(SgfEdit *edit)
{
    free(edit->text);
    free(edit->draft);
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

static SgfText main_line_of(const SgfEdit *edit)
{
    SgfText line = {edit->text, end_of(edit)};
    while (*line.at != '(') line.at++;
    SgfText rest = line;
    for (SgfText node; sgf_take_node(&rest, &node);) line.end = node.end;
    return line;
}

static void copy_properties(SgfEdit *edit, SgfText node, bool moves)
{
    const char *from = node.at;
    for (SgfProperty property; sgf_take_property(&node, &property); from = node.at)
        if (sgf_is_move(&property) == moves) copy(edit, from, node.at);
}

/* The fixed node stays in the main line, so undone moves that share it need a node of their own. */
static void split_fixed_node(SgfEdit *edit, const SgfMatch *match)
{
    SgfText fixed = sgf_fixed_node(main_line_of(edit));
    if (sgf_match_node(match, fixed, match->game->set_up_count) != SGF_ASTRAY) return;
    copy(edit, edit->text, fixed.at);
    copy_properties(edit, fixed, false);
    put(edit, ";");
    copy_properties(edit, fixed, true);
    finish(edit, fixed.end);
}

static SgfFork after_fixed_node(const SgfEdit *edit, const SgfMatch *match)
{
    SgfText fixed = sgf_fixed_node(main_line_of(edit));
    return (SgfFork){fixed.end, sgf_match_node(match, fixed, match->game->set_up_count)};
}

/* Removes the undone end of the main line, unless it is annotated or has variations. */
static void drop_plain_ending(SgfEdit *edit, const SgfMatch *match)
{
    SgfFork kept = after_fixed_node(edit, match);
    SgfText line = {kept.at, main_line_of(edit).end};
    const char *variation = NULL; /* the last to open after what is kept */
    int place = kept.place;
    while (line.at < line.end) {
        if (*line.at == '(') variation = line.at;
        SgfText node;
        sgf_take_node(&line, &node);
        place = sgf_match_node(match, node, place);
        if (place <= kept.place && !sgf_is_annotated(node)) continue;
        if (place == SGF_ASTRAY) return;
        kept = (SgfFork){node.end, place};
        variation = NULL;
    }
    if (variation && place == SGF_ASTRAY) return;
    /* A variation with no move only marked where the main line ended. */
    copy(edit, edit->text, variation ? variation : kept.at);
    finish(edit, variation ? line.end + 1 : line.end);
}

/* The ')' that closes the variation in which `at` lies. */
static const char *closing(const SgfEdit *edit, const char *at)
{
    SgfText text = {at, end_of(edit)};
    for (int depth = 1; depth > 0;) {
        SgfText node;
        if (sgf_take_mark(&text, '('))
            depth++;
        else if (sgf_take_mark(&text, ')'))
            depth--;
        else
            sgf_take_node(&text, &node);
    }
    return text.at - 1;
}

/* For each variation that holds `at`, from the outermost, finds the variations listed before it as
 * its alternatives. Each such stretch ends at the '(' of the one that holds `at`. */
static int find_passed_over(const SgfEdit *edit, const char *at, SgfText *passed_over)
{
    SgfText text = {main_line_of(edit).at, at};
    int depth = 0;
    for (bool after_variation = false; text.at < at;) {
        SgfText node;
        if (sgf_take_mark(&text, '(')) {
            if (!after_variation) passed_over[depth].at = text.at - 1;
            passed_over[depth++].end = text.at - 1;
        }
        after_variation = !sgf_take_node(&text, &node) && sgf_take_mark(&text, ')');
        if (after_variation) depth--;
    }
    return depth;
}

static void put_moves(SgfEdit *edit, const CornersGame *game, int place)
{
    for (const CornersMove *move = game->laid + place; move < game->laid + game->laid_count; move++)
        put_node(edit, CORNERS_SIDE_NAMES[move->side], corners_cells_word(&move->cells).text);
}

/* Writes the game's further moves, and then what the file had there as later variations. */
static void put_branches(SgfEdit *edit, const CornersGame *game, int place, SgfText abandoned)
{
    put(edit, "(");
    put_moves(edit, game, place);
    /* With no move, the main line needs some node to keep it out of the next variation. */
    if (place == game->laid_count) put_node(edit, "PL", CORNERS_SIDE_NAMES[game->turn]);
    put(edit, ")");
    bool bare = *abandoned.at != '(';
    if (bare) put(edit, "(");
    copy(edit, abandoned.at, abandoned.end);
    if (bare) put(edit, ")");
}

/* Puts first the variations that the game followed, and goes on from where it left them. */
static void graft(SgfEdit *edit, const SgfMatch *match)
{
    SgfFork fork = sgf_match_fork(match, after_fixed_node(edit, match), end_of(edit));
    SgfText passed_over[CORNERS_SGF_MAX_DEPTH] = {0};
    int depth = find_passed_over(edit, fork.at, passed_over);
    const char *from = edit->text;
    for (int i = 0; i < depth; i++) {
        copy(edit, from, passed_over[i].at);
        from = passed_over[i].end;
    }
    copy(edit, from, fork.at);

    from = closing(edit, fork.at);
    if (from == fork.at)
        put_moves(edit, match->game, fork.place);
    else
        put_branches(edit, match->game, fork.place, (SgfText){fork.at, from});

    while (depth-- > 0) {
        const char *after = closing(edit, from) + 1;
        copy(edit, from, after);
        copy(edit, passed_over[depth].at, passed_over[depth].end);
        from = after;
    }
    finish(edit, from);
}

static const char *before_spaces(const char *at)
{
    while (isspace((unsigned char)at[-1])) at--;
    return at;
}

/* Any RE in the main line told of other moves. Only a game that is over gets a new one. */
static void replace_result(SgfEdit *edit, const CornersGame *game)
{
    SgfText line = main_line_of(edit);
    const char *from = edit->text;
    bool wanted = corners_game_over(game);
    for (SgfText node; sgf_take_node(&line, &node); wanted = false) {
        const char *start = node.at;
        for (SgfProperty property; sgf_take_property(&node, &property); start = node.at) {
            if (!words_equal(property.name, "RE")) continue;
            copy(edit, from, start);
            from = before_spaces(node.at);
        }
        if (!wanted) continue;
        const char *root_end = before_spaces(node.end);
        copy(edit, from, root_end);
        put_property(edit, "RE", corners_result_word(&game->board).text);
        from = root_end;
    }
    finish(edit, from);
}

void sgf_edit_moves(SgfEdit *edit, const CornersGame *game)
{
    SgfMatch match = sgf_match_of(game);
    split_fixed_node(edit, &match);
    drop_plain_ending(edit, &match);
    graft(edit, &match);
    replace_result(edit, game);
}

void sgf_edit_turn(SgfEdit *edit, CornersSide side)
{
    const char *end = main_line_of(edit).end;
    copy(edit, edit->text, end);
    put_node(edit, "PL", CORNERS_SIDE_NAMES[side]);
    finish(edit, end);
}
