#include "corners/sgf_path.h"

#include "base/words.h"

#include <limits.h>

static int side_named(const char *name)
{
    return words_find(name, CORNERS_SIDE_NAMES, CORNERS_SIDES);
}

bool sgf_is_move(const SgfProperty *property)
{
    return side_named(property->name) >= 0;
}

bool sgf_is_annotated(Span node)
{
    for (SgfProperty property; sgf_take_property(&node, &property);)
        if (!sgf_is_move(&property) && !words_equal(property.name, "PL")) return true;
    return false;
}

static bool sets_up_pieces(Span node)
{
    static const char *const NAMES[] = {"AB", "AW", "AE"};
    for (SgfProperty property; sgf_take_property(&node, &property);)
        if (words_find(property.name, NAMES, sizeof NAMES / sizeof *NAMES) >= 0) return true;
    return false;
}

Span sgf_fixed_node(Span main_line)
{
    Span fixed = main_line;
    sgf_take_node(&main_line, &fixed);
    for (Span node; sgf_take_node(&main_line, &node);)
        if (sets_up_pieces(node)) fixed = node;
    return fixed;
}

SgfPath sgf_path_of(const CornersGame *game)
{
    SgfPath path = {game, {INT_MAX, INT_MAX}};
    CornersGame earlier = *game;
    do {
        for (int side = 0; side < CORNERS_SIDES; side++)
            if (!earlier.fitting[side]) path.passes_from[side] = earlier.laid_count;
    } while (corners_game_undo(&earlier));
    return path;
}

static int follow_move(const SgfPath *path, CornersSide side, Span values, int ply)
{
    char cells[SGF_VALUE_SIZE];
    sgf_join_values(values, cells);
    if (corners_is_pass(cells)) return ply >= path->passes_from[side] ? ply : SGF_OFF_PATH;
    CornersMove move;
    if (ply == path->game->laid_count || corners_move_read(cells, side, &move)) return SGF_OFF_PATH;
    const CornersMove *played = &path->game->laid[ply];
    return played->side == side && cells_equal(&played->cells, &move.cells) ? ply + 1
                                                                            : SGF_OFF_PATH;
}

static bool names_sides(Span values)
{
    for (char value[SGF_VALUE_SIZE]; sgf_take_value(&values, value, sizeof value);)
        if (side_named(value) < 0) return false;
    return true;
}

/* The reader has checked only the main line, so a variation may hold invalid moves. */
int sgf_path_follow(const SgfPath *path, Span node, int ply)
{
    for (SgfProperty property; ply != SGF_OFF_PATH && sgf_take_property(&node, &property);) {
        int side = side_named(property.name);
        if (side >= 0) ply = follow_move(path, (CornersSide)side, property.values, ply);
        if (words_equal(property.name, "PL") && !names_sides(property.values)) ply = SGF_OFF_PATH;
    }
    return ply;
}

SgfFork sgf_path_fork(const SgfPath *path, SgfFork start, const char *end)
{
    Span text = {start.at, end};
    SgfFork best = start;
    int places[CORNERS_SGF_MAX_DEPTH + 1] = {start.ply};
    for (int depth = 0; depth >= 0;) {
        /* A node with no move, such as a comment, stays with the node that it follows. */
        bool follows_best = text.start == best.at;
        if (sgf_take_mark(&text, '(')) {
            places[depth + 1] = places[depth];
            depth++;
        }
        Span node;
        if (!sgf_take_node(&text, &node)) {
            sgf_take_mark(&text, ')');
            depth--;
            continue;
        }
        int ply = sets_up_pieces(node) ? SGF_OFF_PATH : sgf_path_follow(path, node, places[depth]);
        if (ply > best.ply || (ply == best.ply && follows_best)) best = (SgfFork){node.end, ply};
        places[depth] = ply;
    }
    return best;
}
