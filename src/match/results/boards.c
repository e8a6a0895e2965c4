#include "match/results/boards.h"

#include "match/results/ranking.h"

static const Mode MODE_OF[BOARD_RATING] = {
    [BOARD_DAILY] = MODE_DAILY, [BOARD_SPRINT] = MODE_SPRINT,     [BOARD_DIG] = MODE_DIG,
    [BOARD_ULTRA] = MODE_ULTRA, [BOARD_MARATHON] = MODE_MARATHON, [BOARD_MASTER] = MODE_MASTER};

const char *board_id(Board board)
{
    return board == BOARD_RATING ? "rating" : MODES[MODE_OF[board]].name;
}

const char *board_label(Board board)
{
    return board == BOARD_RATING ? "Quick match" : MODES[MODE_OF[board]].label;
}

Ranking board_ranking(Board board)
{
    return board == BOARD_RATING ? RANK_BY_SCORE : MODES[MODE_OF[board]].ranking;
}

Setup board_setup(Board board, uint64_t seed, int day)
{
    Rules standard = rules_preset(PRESET_STANDARD);
    Setup setup = mode_setup(MODE_OF[board], &standard, seed, (int64_t)day * DAY_MS);
    setup.seed = seed;
    return setup;
}

Board board_of(const Setup *setup)
{
    Board board = 0;
    while (board < BOARD_RATING && MODE_OF[board] != mode_named(setup->mode)) board++;
    if (board == BOARD_RATING) return BOARD_COUNT;
    Setup standard = board_setup(board, 0, setup->day);
    return ranking_table(setup, (Category){0}) == ranking_table(&standard, (Category){0})
               ? board
               : BOARD_COUNT;
}

BoardScope board_usual_scope(Board board)
{
    return board == BOARD_DAILY ? SCOPE_TODAY : SCOPE_ALL;
}
