/* A board's ranks, against a plain list of each member's best. */
#include "check.h"
#include "server/database/dailies.h"
#include "server/database/database.h"
#include "server/database/entries.h"
#include "server/database/members.h"
#include "server/database/pages.h"
#include "well/rng.h"

#include <stdio.h>

enum { MEMBERS = 130, CHANGES = 900, DAY = 20822 };

static void check_page(Sql *sql, Board board, const int64_t best[MEMBERS], int asker)
{
    static BoardPage page;
    char player[PLAYER_ID_SIZE];
    snprintf(player, sizeof player, "%d", asker);
    page = (BoardPage){0};
    pages_read(sql, &(Ask){ASK_BOARD, board, SCOPE_ALL, ""}, player, DAY, &page);
    int sign = board == BOARD_SPRINT ? 1 : -1;
    int players = 0;
    int behind = 0;
    for (int i = 0; i < MEMBERS; i++) {
        players += best[i] > 0;
        behind += best[i] && best[asker] && sign * best[i] > sign * best[asker];
    }
    assert_int_equal(page.players, players);
    assert_int_equal(page.behind, behind);
    assert_int_equal(board_page_own(&page) >= 0, best[asker] > 0);
    assert_true(page.count >= (players < TOP_ROWS ? players : TOP_ROWS));
    for (const BoardRow *row = page.rows; row < page.rows + page.count; row++) {
        int ahead = 0;
        for (int i = 0; i < MEMBERS; i++) ahead += best[i] && sign * best[i] < sign * row->figure;
        assert_int_equal(row->rank, 1 + ahead);
        assert_int_equal(row->figure, best[sql_read_whole((SqlValue)TEXT(row->name))]);
        assert_true(row == page.rows || row[-1].rank <= row->rank);
    }
}

TEST(every_rank_is_one_more_than_the_members_ahead_through_bests_ties_and_removals)
{
    static const Board BOARDS[] = {BOARD_SPRINT, BOARD_MARATHON};
    for (int b = 0; b < 2; b++) {
        Sql *sql = NULL;
        assert_int_equal(database_open(&sql, ":memory:").kind, 0);
        Rng rng = {1 + (uint64_t)b};
        int64_t best[MEMBERS] = {0};
        for (int change = 0; change < CHANGES; change++) {
            int who = rng_below(&rng, MEMBERS);
            char player[PLAYER_ID_SIZE];
            snprintf(player, sizeof player, "%d", who);
            sql_begin(sql);
            if (rng_below(&rng, 12) == 0) {
                members_delete(sql, player);
                best[who] = 0;
            } else {
                /* Many are equal, or lie on either side of a byte's end. */
                int64_t figure =
                    ((int64_t)(1 + rng_below(&rng, 3)) << 8 * (1 + rng_below(&rng, 3))) +
                    rng_below(&rng, 5) - 2;
                members_join(sql, player, player);
                entries_add(sql, &(NewEntry){BOARDS[b], members_lock(sql, player), figure,
                                             (int64_t)DAY * DAY_MS + change, DAY, "replay"});
                if (!best[who] || (b ? figure > best[who] : figure < best[who])) best[who] = figure;
            }
            sql_commit(sql);
            if (change % 6 == 0) check_page(sql, BOARDS[b], best, rng_below(&rng, MEMBERS));
        }
        assert_int_equal(sql_problem(sql).kind, 0);
        sql_close(sql);
    }
}

TEST(a_daily_that_ended_before_its_player_saw_another_ranks_however_late_it_is_stored)
{
    for (int seen_first = 0; seen_first < 2; seen_first++) {
        Sql *sql = NULL;
        assert_int_equal(database_open(&sql, ":memory:").kind, 0);
        int64_t noon = (int64_t)DAY * DAY_MS + DAY_MS / 2;
        dailies_begin(sql, "ann", &(Errand){.day = DAY, .date_ms = noon, .id = "claim"});
        assert_true(dailies_reveal(sql, "ann", DAY, noon + 2));
        Errand game = {.day = DAY, .date_ms = noon + (seen_first ? 3 : 1), .id = "game"};
        assert_int_equal(dailies_finish(sql, "ann", &game), !seen_first);
        sql_close(sql);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_rank_is_one_more_than_the_members_ahead_through_bests_ties_and_removals),
        cmocka_unit_test(
            a_daily_that_ended_before_its_player_saw_another_ranks_however_late_it_is_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
