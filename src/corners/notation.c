#include "corners/notation.h"

#include "base/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const CORNERS_SIDE_NAMES[CORNERS_SIDES] = {"B", "W"};

CornersWord corners_cells_word(const Cells *cells)
{
    CornersWord word = {""};
    Box box = cells_box(cells);
    for (int z = box.max.z; z >= box.min.z; z--) {
        for (int x = box.min.x; x <= box.max.x; x++) {
            if (!cells_contain(cells, (Cell){x, 0, z})) continue;
            words_append(word.text, sizeof word.text, "%s%c%d", *word.text ? "," : "", 'a' + x,
                         CORNERS_SIZE - z);
        }
    }
    return word;
}

CornersWord corners_result_word(const CornersBoard *board)
{
    CornersWord word = {"0"};
    int lead = corners_lead(board, CORNERS_B);
    if (lead) snprintf(word.text, sizeof word.text, "%s+%d", lead > 0 ? "B" : "W", abs(lead));
    return word;
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

const char *corners_move_read(const char *text, CornersSide side, CornersMove *move)
{
    const char *malformed = "is not a list of cells, such as e10,f10";
    if (strlen(text) > CORNERS_LONGEST_MOVE_TEXT) return "is too long for a move";
    Cells cells = {0};
    do {
        text = skip_spaces(text);
        int column = tolower((unsigned char)*text) - 'a';
        if (column < 0 || column > 'z' - 'a' || !isdigit((unsigned char)text[1])) return malformed;
        char *end = NULL;
        long row = strtol(text + 1, &end, 10);
        if (column >= CORNERS_SIZE || row < 1 || row > CORNERS_SIZE)
            return "leaves the board, which runs from a1 to n14";
        Cell cell = {column, 0, CORNERS_SIZE - (int)row};
        if (cells_contain(&cells, cell)) return "names a cell twice";
        if (cells.count == MAX_CUBES) return "has more than five cells";
        cells.at[cells.count++] = cell;
        text = skip_spaces(end);
    } while (*text++ == ',');
    if (text[-1]) return malformed;
    *move = (CornersMove){side, corners_shape_of(&cells), cells};
    return NULL;
}

bool corners_is_pass(const char *text)
{
    return !*text || words_equal(text, "pass");
}

const char *corners_game_play_text(CornersGame *game, CornersSide side, const char *text)
{
    if (corners_is_pass(text))
        return game->fitting[side] ? "is refused, as that side still has a move" : NULL;
    CornersMove move;
    const char *problem = corners_move_read(text, side, &move);
    if (problem) return problem;
    CornersVerdict verdict = corners_game_play(game, &move);
    return verdict == CORNERS_LEGAL ? NULL : CORNERS_VERDICT_TEXTS[verdict];
}
