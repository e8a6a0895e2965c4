#include "ui/hud/figure_text.h"

#include "base/words.h"

const FigureName FIGURE_NAMES[FIGURE_COUNT] = {
    [FIGURE_PACE] = {"pieces/s", "Pieces a second"},
    [FIGURE_KEYS] = {"presses", "Presses a piece"},
    [FIGURE_WASTED_TURNS] = {"needless", "Needless turns"},
    [FIGURE_HOLES] = {"buried", "Gaps buried"},
    [FIGURE_CHAIN] = {"in a row", "Clears in a row"},
};

const char *figure_text(char text[NUMBER_TEXT_SIZE], const Figures *figures, Figure figure)
{
    switch (figure) {
    case FIGURE_PACE:
        snprintf(text, NUMBER_TEXT_SIZE, "%.2f", figures_pieces_a_second(figures));
        return text;
    case FIGURE_KEYS:
        snprintf(text, NUMBER_TEXT_SIZE, "%.1f", figures_per_piece(figures, figures->keys));
        return text;
    case FIGURE_WASTED_TURNS: return format_count(text, figures->wasted_turns);
    case FIGURE_HOLES: return format_count(text, figures->holes);
    default: return format_count(text, figures->best_chain);
    }
}

const char *figure_ranked_text(char text[NUMBER_TEXT_SIZE], Ranking ranking, int64_t figure)
{
    if (ranking == RANK_BY_TIME) return format_time(text, figure, true);
    if (ranking != RANK_BY_PIECES) return format_count(text, figure);
    snprintf(text, NUMBER_TEXT_SIZE, figure == 1 ? "%.20s piece" : "%.20s pieces",
             format_count((char[NUMBER_TEXT_SIZE]){0}, figure));
    return text;
}

const char *figure_medal_text(char text[MEDAL_TEXT_SIZE], const Setup *setup, Medal medal)
{
    const char *format = medal <= MEDAL_BRONZE              ? "%s for a win"
                         : setup->ranking == RANK_BY_TIME   ? "%s within %s"
                         : setup->ranking == RANK_BY_PIECES ? "%s within %s pieces"
                                                            : "%s from %s";
    int threshold = medal > MEDAL_BRONZE ? medal_threshold(setup, medal) : 0;
    char number[NUMBER_TEXT_SIZE];
    snprintf(text, MEDAL_TEXT_SIZE, format, MEDAL_LABELS[medal],
             setup->ranking == RANK_BY_TIME ? format_time(number, threshold, false)
                                            : format_count(number, threshold));
    return text;
}
