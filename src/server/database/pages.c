#include "server/database/pages.h"

#include "base/memory.h"
#include "server/database/entries.h"

#include <stdio.h>

/* The last column counts those with the same key. */
#define ROWS                                                                                       \
    "SELECT member, (SELECT name FROM members WHERE id = member), sort_key, date_ms, replay,"      \
    " (SELECT players FROM counts WHERE counts.board = entries.board AND node = sort_key)"         \
    " FROM entries WHERE board = $1"
#define TOP_COLUMNS                                                                                \
    "SELECT member, (SELECT name FROM members WHERE id = member), sort_key, date_ms, replay, 0"
#define PLACE "(sort_key, date_ms, member)"
#define BEST_FIRST " ORDER BY sort_key, date_ms, member"

enum { MOST_MET = 1000 };

/* Its `figure` is still the key. */
typedef struct {
    BoardRow row;
    int ties;
} FoundRow;

static void take_row(void *list, const SqlValue *columns)
{
    FoundRow found = {{.member = sql_read_whole(columns[0]),
                       .figure = sql_read_whole(columns[2]),
                       .date_ms = sql_read_whole(columns[3])},
                      (int)sql_read_whole(columns[5])};
    snprintf(found.row.name, sizeof found.row.name, "%s", (const char *)columns[1].at);
    snprintf(found.row.replay, sizeof found.row.replay, "%s", (const char *)columns[4].at);
    arrput(*(FoundRow **)list, found);
}

static int count_better(Sql *sql, const char *board, int64_t key)
{
    int64_t count = 0;
    for (int bytes = 0; bytes < KEY_BYTES; bytes++) {
        int64_t node = entries_node(key, bytes);
        count += sql_number(
            sql, "SELECT SUM(players) FROM counts WHERE board = $1 AND node >= $2 AND node < $3",
            SQL_VALUES(TEXT(board), WHOLE(node & ~INT64_C(0xFF)), WHOLE(node)));
    }
    return (int)count;
}

/* For rows that begin at the top. */
static void rank_in_order(FoundRow *rows)
{
    for (int i = 0; i < LENGTH_OF(rows); i++)
        rows[i].row.rank =
            i && rows[i].row.figure == rows[i - 1].row.figure ? rows[i - 1].row.rank : i + 1;
}

/* The member's row with those next to it, or none. */
static FoundRow *read_neighbours(Sql *sql, const char *board, int64_t member)
{
    FoundRow *rows = NULL;
    sql_rows(sql, ROWS " AND member = $2", SQL_VALUES(TEXT(board), WHOLE(member)), take_row,
             (void *)&rows);
    if (!rows) return NULL;
    const SqlValue *place = SQL_VALUES(TEXT(board), WHOLE(rows->row.figure),
                                       WHOLE(rows->row.date_ms), WHOLE(member), WHOLE(NEIGHBOURS));
    sql_rows(sql,
             ROWS " AND " PLACE " < ($2, $3, $4) ORDER BY sort_key DESC, date_ms DESC, member DESC"
                  " LIMIT $5",
             place, take_row, (void *)&rows);
    for (int i = 0, j = LENGTH_OF(rows) - 1; i < j; i++, j--) {
        FoundRow first = rows[i];
        rows[i] = rows[j];
        rows[j] = first;
    }
    sql_rows(sql, ROWS " AND " PLACE " > ($2, $3, $4)" BEST_FIRST " LIMIT $5", place, take_row,
             (void *)&rows);
    rows->row.rank = count_better(sql, board, rows->row.figure) + 1;
    for (FoundRow *each = rows + 1; each < rows + LENGTH_OF(rows); each++)
        each->row.rank =
            each[-1].row.rank + (each->row.figure != each[-1].row.figure) * each[-1].ties;
    return rows;
}

static void add_row(BoardPage *page, const FoundRow *found, int64_t own)
{
    for (int i = 0; i < page->count; i++)
        if (page->rows[i].member == found->row.member) return;
    page->rows[page->count] = found->row;
    page->rows[page->count++].is_own = found->row.member == own;
    if (found->row.member == own)
        page->behind = page->players - (found->row.rank - 1) - found->ties;
}

static void read_everyone(Sql *sql, const char *board, bool with_top, int64_t own, BoardPage *page)
{
    page->players =
        (int)sql_number(sql, "SELECT players FROM boards WHERE name = $1", SQL_VALUES(TEXT(board)));
    FoundRow *top = NULL;
    FoundRow *near = read_neighbours(sql, board, own);
    if (with_top)
        sql_rows(sql, TOP_COLUMNS " FROM entries WHERE board = $1" BEST_FIRST " LIMIT $2",
                 SQL_VALUES(TEXT(board), WHOLE(TOP_ROWS)), take_row, (void *)&top);
    rank_in_order(top);
    for (int i = 0; i < LENGTH_OF(top); i++) {
        for (int j = 0; j < LENGTH_OF(near); j++)
            if (near[j].row.member == top[i].row.member) top[i].ties = near[j].ties;
        add_row(page, &top[i], own);
    }
    for (int i = 0; i < LENGTH_OF(near); i++) add_row(page, &near[i], own);
    arrfree(top);
    arrfree(near);
}

static void read_met(Sql *sql, const char *board, const char *player, int64_t own, BoardPage *page)
{
    FoundRow *rows = NULL;
    sql_rows(sql,
             "WITH known AS MATERIALIZED (SELECT id FROM members WHERE player = $2 UNION ALL"
             " SELECT id FROM members WHERE player IN (SELECT other FROM met WHERE met.player = $2 "
             "LIMIT $3)) " TOP_COLUMNS
             " FROM known CROSS JOIN entries WHERE member = known.id AND board = $1" BEST_FIRST,
             SQL_VALUES(TEXT(board), TEXT(player), WHOLE(MOST_MET)), take_row, (void *)&rows);
    rank_in_order(rows);
    page->players = LENGTH_OF(rows);
    int place = page->players - 1;
    while (place >= 0 && rows[place].row.member != own) place--;
    for (int i = 0; i < page->players && place >= 0; i++)
        rows[place].ties += rows[i].row.figure == rows[place].row.figure;
    for (int i = 0; i < page->players; i++)
        if (i < TOP_ROWS || abs(i - place) <= NEIGHBOURS) add_row(page, &rows[i], own);
    arrfree(rows);
}

void pages_read(Sql *sql, const Ask *ask, const char *player, int day, BoardPage *page)
{
    char board[BOARD_NAME_SIZE];
    entries_board(board, ask->board, ask->scope, day);
    *page = (BoardPage){0};
    int64_t own =
        sql_number(sql, "SELECT id FROM members WHERE player = $1", SQL_VALUES(TEXT(player)));
    sql_text(sql, "SELECT name FROM members WHERE id = $1", SQL_VALUES(WHOLE(own)), page->name,
             sizeof page->name);
    if (ask->scope == SCOPE_MET)
        read_met(sql, board, player, own, page);
    else
        read_everyone(sql, board, ask->kind == ASK_BOARD, own, page);
    page->behind = int_max(page->behind, 0); /* another server may have written meanwhile */
    for (int i = 0; i < page->count; i++)
        page->rows[i].figure = entries_key(ask->board, page->rows[i].figure);
}
