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
    format_count(text, figure);
    if (ranking == RANK_BY_PIECES)
        words_append(text, NUMBER_TEXT_SIZE, figure == 1 ? " piece" : " pieces");
    return text;
}

const char *figure_threshold_text(char text[NUMBER_TEXT_SIZE], const Setup *setup, Medal medal)
{
    int threshold = medal > MEDAL_BRONZE ? medal_threshold(setup, medal) : 0;
    char number[NUMBER_TEXT_SIZE];
    if (medal <= MEDAL_BRONZE)
        snprintf(text, NUMBER_TEXT_SIZE, "for a win");
    else if (setup->ranking == RANK_BY_TIME)
        snprintf(text, NUMBER_TEXT_SIZE, "within %.12s", format_time(number, threshold, false));
    else if (setup->ranking == RANK_BY_PIECES)
        snprintf(text, NUMBER_TEXT_SIZE, "within %d pieces", threshold);
    else
        snprintf(text, NUMBER_TEXT_SIZE, "from %.16s", format_count(number, threshold));
    return text;
}
