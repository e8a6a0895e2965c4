#include "base/words.h"
#include "corners/notation.h"
#include "corners/sgf_syntax.h"

typedef struct {
    CornersGame game;
    CornersHeading heading;
    Error *error;
    int moves, changes;
} SgfReader;

static bool find_value(Span node, const char *name, char *value, size_t size)
{
    for (SgfProperty property; sgf_take_property(&node, &property);)
        if (words_equal(property.name, name)) return sgf_take_value(&property.values, value, size);
    return false;
}

static bool read_heading(SgfReader *reader, Span root)
{
    char variant[SGF_VALUE_SIZE];
    if (!find_value(root, "GM", variant, sizeof variant))
        return sgf_refuse(reader->error, "it names no game; Corners is GM[" CORNERS_VARIANT "]");
    if (!words_equal(variant, CORNERS_VARIANT))
        return sgf_refuse(reader->error, "its game is '%.60s', and Corners is '%s'", variant,
                          CORNERS_VARIANT);
    CornersHeading *heading = &reader->heading;
    find_value(root, "PB", heading->players[CORNERS_B], CORNERS_NAME_SIZE);
    find_value(root, "PW", heading->players[CORNERS_W], CORNERS_NAME_SIZE);
    find_value(root, "DT", heading->date, CORNERS_NAME_SIZE);
    return true;
}

/* Bounds the work that a file can ask for. */
static bool count_change(SgfReader *reader)
{
    return ++reader->changes <= CORNERS_SGF_MAX_CHANGES ||
           sgf_refuse(reader->error, "its main line has more than %d moves and set-up values",
                      CORNERS_SGF_MAX_CHANGES);
}

/* Set-up properties are applied in this order, whatever their order in the node. */
typedef enum { SET_UP_REMOVE, SET_UP_ADD_B, SET_UP_ADD_W, SET_UP_TURN, SET_UP_COUNT } SetUpKind;
static const char *const SET_UP_NAMES[SET_UP_COUNT] = {"AE", "AB", "AW", "PL"};

/* Applies one set-up value. Returns NULL, or a phrase that says what is wrong with it. */
static const char *set_up(CornersGame *game, SetUpKind kind, const char *value)
{
    if (kind == SET_UP_TURN) {
        int side = words_find(value, CORNERS_SIDE_NAMES, CORNERS_SIDES);
        if (side < 0) return "names neither B nor W";
        corners_game_give_turn(game, (CornersSide)side);
        return NULL;
    }
    CornersMove piece;
    const char *problem =
        corners_move_read(value, kind == SET_UP_ADD_W ? CORNERS_W : CORNERS_B, &piece);
    if (problem) return problem;
    if (kind == SET_UP_REMOVE)
        return corners_game_remove(game, &piece.cells) ? NULL : "is not a whole piece on the board";
    CornersVerdict verdict = corners_game_add(game, &piece);
    return verdict == CORNERS_LEGAL ? NULL : CORNERS_VERDICT_TEXTS[verdict];
}

static bool read_set_up(SgfReader *reader, Span node, SetUpKind kind)
{
    for (SgfProperty property; sgf_take_property(&node, &property);) {
        if (!words_equal(property.name, SET_UP_NAMES[kind])) continue;
        for (char value[SGF_VALUE_SIZE]; sgf_take_value(&property.values, value, sizeof value);) {
            if (!count_change(reader)) return false;
            const char *problem = set_up(&reader->game, kind, value);
            if (problem)
                return sgf_refuse(reader->error, "the set-up before move %d, %s[%.40s], %s",
                                  reader->moves + 1, property.name, value, problem);
        }
    }
    return true;
}

static bool read_move(SgfReader *reader, CornersSide side, Span values)
{
    char cells[SGF_VALUE_SIZE];
    sgf_join_values(values, cells);
    reader->moves++;
    const char *problem = corners_game_play_text(&reader->game, side, cells);
    if (!problem) return true;
    return sgf_refuse(reader->error, "move %d, %s[%.40s], %s", reader->moves,
                      CORNERS_SIDE_NAMES[side], cells, problem);
}

static bool read_node(SgfReader *reader, Span node)
{
    for (SetUpKind kind = 0; kind < SET_UP_COUNT; kind++)
        if (!read_set_up(reader, node, kind)) return false;
    for (SgfProperty property; sgf_take_property(&node, &property);) {
        int side = words_find(property.name, CORNERS_SIDE_NAMES, CORNERS_SIDES);
        if (side < 0) continue;
        if (!count_change(reader) || !read_move(reader, (CornersSide)side, property.values))
            return false;
    }
    return true;
}

bool corners_sgf_read(const char *text, size_t size, CornersGame *game, CornersHeading *heading,
                      Error *error)
{
    if (size > CORNERS_SGF_MAX_BYTES)
        return sgf_refuse(error, "it is larger than %d MiB", CORNERS_SGF_MAX_BYTES >> 20);
    Span main_line;
    if (!sgf_main_line((Span){text, text + size}, &main_line, error)) return false;

    SgfReader reader = {.error = error};
    corners_game_init(&reader.game);
    Span node;
    for (bool root = true; sgf_take_node(&main_line, &node); root = false)
        if ((root && !read_heading(&reader, node)) || !read_node(&reader, node)) return false;
    *game = reader.game;
    *heading = reader.heading;
    return true;
}
