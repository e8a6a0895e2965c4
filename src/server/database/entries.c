#include "server/database/entries.h"

#include "base/date.h"
#include "base/memory.h"
#include "match/results/boards.h"

#include <stdio.h>
#include <string.h>

static int monday_of(int day)
{
    return day - date_weekday(day);
}

const char *entries_board(char name[BOARD_NAME_SIZE], Board board, BoardScope scope, int day)
{
    if (scope == SCOPE_MET || scope == SCOPE_TODAY) scope = board_usual_scope(board);
    snprintf(name, BOARD_NAME_SIZE,
             scope == SCOPE_TODAY  ? "%s/day-%d"
             : scope == SCOPE_WEEK ? "%s/week-%d"
                                   : "%s",
             board_id(board), scope == SCOPE_WEEK ? monday_of(day) : day);
    return name;
}

int64_t entries_key(Board board, int64_t figure)
{
    if (figure > UINT32_MAX) figure = UINT32_MAX;
    return board_ranking(board) == RANK_BY_TIME ? figure : UINT32_MAX - figure;
}

static void count_key(Sql *sql, const char *board, int64_t key, int change)
{
    sql_run(sql,
            "INSERT INTO counts VALUES ($1, $2, $6), ($1, $3, $6), ($1, $4, $6), ($1, $5, $6)"
            " ON CONFLICT (board, node) DO UPDATE SET players = counts.players + excluded.players",
            SQL_VALUES(TEXT(board), WHOLE(entries_node(key, 0)), WHOLE(entries_node(key, 1)),
                       WHOLE(entries_node(key, 2)), WHOLE(entries_node(key, 3)), WHOLE(change)));
}

/* This also locks the board. Servers take boards in the order of their names. */
static void count_players(Sql *sql, const char *board, int change)
{
    sql_run(sql, "UPDATE boards SET players = players + $2 WHERE name = $1",
            SQL_VALUES(TEXT(board), WHOLE(change)));
}

/* The member's row is locked, so their old entry cannot change meanwhile. */
static bool add_to_board(Sql *sql, const NewEntry *entry, BoardScope scope, int last_day)
{
    char board[BOARD_NAME_SIZE];
    entries_board(board, entry->board, scope, entry->day);
    int64_t key = entries_key(entry->board, entry->figure);
    int64_t old =
        sql_number(sql, "SELECT sort_key + 1 FROM entries WHERE member = $1 AND board = $2",
                   SQL_VALUES(WHOLE(entry->member), TEXT(board))) -
        1;
    if (old >= 0 && old <= key && entry->board != BOARD_RATING) return false;
    sql_run(sql,
            "INSERT INTO boards VALUES ($1, $2, $3) ON CONFLICT (name)"
            " DO UPDATE SET players = boards.players + excluded.players",
            SQL_VALUES(TEXT(board), WHOLE(old < 0), WHOLE((int64_t)(last_day + 1) * DAY_MS)));
    if (old >= 0) count_key(sql, board, old, -1);
    count_key(sql, board, key, 1);
    sql_run(sql,
            "INSERT INTO entries VALUES ($1, $2, $3, $4, $5) ON CONFLICT (member, board)"
            " DO UPDATE SET sort_key = $3, date_ms = $4, replay = $5",
            SQL_VALUES(TEXT(board), WHOLE(entry->member), WHOLE(key), WHOLE(entry->date_ms),
                       TEXT(entry->replay)));
    return true;
}

int entries_add(Sql *sql, const NewEntry *entry)
{
    int scopes = add_to_board(sql, entry, SCOPE_ALL, LAST_DATE_MS / DAY_MS) << SCOPE_ALL;
    if (entry->board == BOARD_DAILY)
        scopes |= add_to_board(sql, entry, SCOPE_TODAY, entry->day) << SCOPE_TODAY;
    return scopes | add_to_board(sql, entry, SCOPE_WEEK, monday_of(entry->day) + DAYS_PER_WEEK - 1)
                        << SCOPE_WEEK;
}

typedef struct {
    char board[BOARD_NAME_SIZE];
    int64_t key;
} RemovedEntry;

static void take_removed(void *list, const SqlValue *columns)
{
    RemovedEntry removed = {.key = sql_read_whole(columns[1])};
    snprintf(removed.board, sizeof removed.board, "%s", (const char *)columns[0].at);
    arrput(*(RemovedEntry **)list, removed);
}

static int by_board(const void *a, const void *b)
{
    return strcmp(((const RemovedEntry *)a)->board, ((const RemovedEntry *)b)->board);
}

static void remove_entries(Sql *sql, const char *text, SqlValue value)
{
    RemovedEntry *removed = NULL;
    sql_rows(sql, text, SQL_VALUES(value), take_removed, (void *)&removed);
    if (removed) qsort(removed, arrlenu(removed), sizeof *removed, by_board);
    for (int i = 0; i < LENGTH_OF(removed); i++) {
        count_players(sql, removed[i].board, -1);
        count_key(sql, removed[i].board, removed[i].key, -1);
    }
    arrfree(removed);
}

void entries_remove_member(Sql *sql, int64_t member)
{
    remove_entries(sql, "DELETE FROM entries WHERE member = $1 RETURNING board, sort_key",
                   (SqlValue)WHOLE(member));
}

/* A rating stands without the round that it points to. */
void entries_remove_replay(Sql *sql, const char *replay)
{
    remove_entries(sql,
                   "DELETE FROM entries WHERE replay = $1 AND board NOT LIKE 'rating%'"
                   " RETURNING board, sort_key",
                   (SqlValue)TEXT(replay));
    sql_run(sql, "UPDATE entries SET replay = '' WHERE replay = $1", SQL_VALUES(TEXT(replay)));
}

void entries_forget(Sql *sql, int64_t before_ms)
{
    char board[BOARD_NAME_SIZE] = "";
    sql_text(sql, "SELECT name FROM boards WHERE ends_ms < $1 LIMIT 1",
             SQL_VALUES(WHOLE(before_ms)), board, sizeof board);
    bool has_more =
        !*board ||
        sql_number(sql,
                   "DELETE FROM entries WHERE board = $1 AND member IN"
                   " (SELECT member FROM entries WHERE board = $1 LIMIT 500) RETURNING 1",
                   SQL_VALUES(TEXT(board))) ||
        sql_number(sql,
                   "DELETE FROM counts WHERE board = $1 AND node IN"
                   " (SELECT node FROM counts WHERE board = $1 LIMIT 2000) RETURNING 1",
                   SQL_VALUES(TEXT(board)));
    if (!has_more) sql_run(sql, "DELETE FROM boards WHERE name = $1", SQL_VALUES(TEXT(board)));
}
