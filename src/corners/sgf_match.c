#include "corners/sgf_match.h"

#include "base/words.h"
#include "corners/notation.h"

#include <limits.h>

static int side_named(const char *name)
{
    return words_find(name, CORNERS_SIDE_NAMES, CORNERS_SIDES);
}

bool sgf_is_move(const SgfProperty *property)
{
    return side_named(property->name) >= 0;
}

bool sgf_is_annotated(SgfText node)
{
    for (SgfProperty property; sgf_take_property(&node, &property);)
        if (!sgf_is_move(&property) && !words_equal(property.name, "PL")) return true;
    return false;
}

static bool sets_up_pieces(SgfText node)
{
    static const char *const NAMES[] = {"AB", "AW", "AE"};
    for (SgfProperty property; sgf_take_property(&node, &property);)
        if (words_find(property.name, NAMES, sizeof NAMES / sizeof *NAMES) >= 0) return true;
    return false;
}

SgfText sgf_fixed_node(SgfText main_line)
{
    SgfText fixed = main_line;
    sgf_take_node(&main_line, &fixed);
    for (SgfText node; sgf_take_node(&main_line, &node);)
        if (sets_up_pieces(node)) fixed = node;
    return fixed;
}

SgfMatch sgf_match_of(const CornersGame *game)
{
    SgfMatch match = {game, {INT_MAX, INT_MAX}};
    CornersGame earlier = *game;
    do {
        for (int side = 0; side < CORNERS_SIDES; side++)
            if (!earlier.fitting[side]) match.passes_from[side] = earlier.laid_count;
    } while (corners_game_undo(&earlier));
    return match;
}

static int match_move(const SgfMatch *match, CornersSide side, SgfText values, int place)
{
    char cells[SGF_VALUE_SIZE];
    sgf_join_values(values, cells);
    if (corners_is_pass(cells)) return place >= match->passes_from[side] ? place : SGF_ASTRAY;
    CornersMove move;
    if (place == match->game->laid_count || corners_move_read(cells, side, &move))
        return SGF_ASTRAY;
    const CornersMove *played = &match->game->laid[place];
    return played->side == side && cells_equal(&played->cells, &move.cells) ? place + 1
                                                                            : SGF_ASTRAY;
}

static bool names_sides(SgfText values)
{
    for (char value[SGF_VALUE_SIZE]; sgf_take_value(&values, value, sizeof value);)
        if (side_named(value) < 0) return false;
    return true;
}

/* The reader has checked only the main line, so a variation may hold any nonsense. */
int sgf_match_node(const SgfMatch *match, SgfText node, int place)
{
    for (SgfProperty property; place != SGF_ASTRAY && sgf_take_property(&node, &property);) {
        int side = side_named(property.name);
        if (side >= 0) place = match_move(match, (CornersSide)side, property.values, place);
        if (words_equal(property.name, "PL") && !names_sides(property.values)) place = SGF_ASTRAY;
    }
    return place;
}

SgfFork sgf_match_fork(const SgfMatch *match, SgfFork start, const char *end)
{
    SgfText text = {start.at, end};
    SgfFork best = start;
    int places[CORNERS_SGF_MAX_DEPTH + 1] = {start.place};
    for (int depth = 0; depth >= 0;) {
        /* A node with no move, such as a comment, stays with the node that it follows. */
        bool follows_best = text.at == best.at;
        if (sgf_take_mark(&text, '(')) {
            places[depth + 1] = places[depth];
            depth++;
        }
        SgfText node;
        if (!sgf_take_node(&text, &node)) {
            sgf_take_mark(&text, ')');
            depth--;
            continue;
        }
        int place = sets_up_pieces(node) ? SGF_ASTRAY : sgf_match_node(match, node, places[depth]);
        if (place > best.place || (place == best.place && follows_best))
            best = (SgfFork){node.end, place};
        places[depth] = place;
    }
    return best;
}
