#include "ui/screens/rankings/board_text.h"

#include "match/results/boards.h"
#include "ui/hud/figure_text.h"

const char *board_row_label(const Services *services, const BoardRow *row,
                            char text[ITEM_TEXT_SIZE])
{
    char rank[NUMBER_TEXT_SIZE];
    snprintf(text, ITEM_TEXT_SIZE, row->is_own ? "%s.  %s (you)" : "%s.  %s",
             format_count(rank, row->rank),
             *row->name && text_can_draw(services->font, row->name) ? row->name : "A player");
    return text;
}

const char *board_figure_text(Board board, int64_t figure, char text[NUMBER_TEXT_SIZE])
{
    if (board != BOARD_RATING) return figure_ranked_text(text, board_ranking(board), figure);
    snprintf(text, NUMBER_TEXT_SIZE, "%d", (int)(figure % 100000));
    return text;
}

const char *board_place_text(const BoardPage *page, char text[ITEM_TEXT_SIZE])
{
    char numbers[2][NUMBER_TEXT_SIZE];
    int own = board_page_own(page);
    *text = '\0';
    if (own >= 0)
        snprintf(text, ITEM_TEXT_SIZE,
                 page->behind ? "No. %s of %s, ahead of %d%% of the rest" : "No. %s of %s",
                 format_count(numbers[0], page->rows[own].rank),
                 format_count(numbers[1], page->players),
                 (int)(100 * (int64_t)int_min(page->behind, page->players) /
                       int_max(page->players - 1, 1)));
    return text;
}
