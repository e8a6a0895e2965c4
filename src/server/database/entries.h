/* The boards, each of which has one entry for a member: their best.
 *
 * An entry has a key of 32 bits, the lowest the best. `counts` says how many keys begin with each
 * one, two, three and four bytes. So a rank is the sum of four short ranges, however long the
 * board. */
#pragma once

#include "server/database/sql.h"
#include "server/errand.h"

enum { BOARD_NAME_SIZE = 32, KEY_BYTES = 4 };

/* "sprint", "sprint/week-20822" or "daily/day-20822". Those who have met share the usual one. */
const char *entries_board(char name[BOARD_NAME_SIZE], Board board, BoardScope scope, int day);

/* The key of a figure, and also the figure of a key. */
int64_t entries_key(Board board, int64_t figure);

/* The row of `counts` for the keys that differ from this one only in so many last bytes. */
static inline int64_t entries_node(int64_t key, int bytes)
{
    return (int64_t)bytes << 32 | key >> 8 * bytes;
}

/* The rest need a transaction. */

typedef struct {
    Board board;
    int64_t member, figure, date_ms;
    int day;
    const char *replay;
} NewEntry;

/* Enters it in each scope where it is the member's best, or is a rating. Returns a bit for each. */
int entries_add(Sql *sql, const NewEntry *entry);

void entries_remove_member(Sql *sql, int64_t member);
void entries_remove_replay(Sql *sql, const char *replay);

/* Removes a part of one board of a day or a week that ended before then. */
void entries_forget(Sql *sql, int64_t before_ms);
