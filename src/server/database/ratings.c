#include "server/database/ratings.h"

#include "server/database/entries.h"
#include "server/database/members.h"
#include "server/rating.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COLUMNS "rating, deviation, volatility, played_ms, last_replay"

typedef struct {
    Rating rating;
    int64_t played_ms;
    char replay[REPLAY_ID_SIZE];
} PlayerRow;

static void take_player(void *found, const SqlValue *columns)
{
    PlayerRow *row = found;
    row->rating = (Rating){strtod(columns[0].at, NULL), strtod(columns[1].at, NULL),
                           strtod(columns[2].at, NULL)};
    row->played_ms = sql_read_whole(columns[3]);
    snprintf(row->replay, sizeof row->replay, "%s", (const char *)columns[4].at);
}

static PlayerRow read_player(Sql *sql, const char *player)
{
    PlayerRow row = {.rating = NEW_RATING};
    sql_rows(sql, "SELECT " COLUMNS " FROM players WHERE id = $1", SQL_VALUES(TEXT(player)),
             take_player, &row);
    return row;
}

/* A rating of 0 would mean that it is not known. */
static int shown_rating(Rating rating)
{
    return (int)lround(fmin(fmax(rating.rating, 1), 9999));
}

int ratings_read(Sql *sql, const char *player)
{
    return shown_rating(read_player(sql, player).rating);
}

void ratings_enter(Sql *sql, const char *player, int64_t member)
{
    PlayerRow row = read_player(sql, player);
    if (member && row.played_ms)
        entries_add(sql, &(NewEntry){BOARD_RATING, member, shown_rating(row.rating), row.played_ms,
                                     (int)(row.played_ms / DAY_MS), row.replay});
}

/* Their rating as it stands at that date. */
static Rating lock_player(Sql *sql, const char *player, const char *name, int64_t date_ms)
{
    PlayerRow row = {NEW_RATING, date_ms, ""};
    sql_rows(sql,
             "INSERT INTO players VALUES ($1, $2, $3, $4, $5, $6, '') ON CONFLICT (id)"
             " DO UPDATE SET name = $2 RETURNING " COLUMNS,
             SQL_VALUES(TEXT(player), TEXT(name), REAL(row.rating.rating),
                        REAL(row.rating.deviation), REAL(row.rating.volatility), WHOLE(date_ms)),
             take_player, &row);
    return rating_rested(row.rating, (double)(date_ms - row.played_ms) / DAY_MS);
}

void ratings_keep_result(Sql *sql, Errand *errand)
{
    char players[2][PLAYER_ID_SIZE];
    for (int side = 0; side < 2; side++)
        members_identify(sql, errand->players[side], players[side]);
    int order = strcmp(players[0], players[1]);
    if (order == 0 || /* two devices of one player */
        !sql_number(
            sql, "INSERT INTO results VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING 1",
            SQL_VALUES(TEXT(errand->id), TEXT(players[0]), TEXT(players[1]),
                       WHOLE(errand->date_ms))))
        return;

    /* The rows are locked in the order of their ids, so that two servers cannot deadlock. */
    int64_t members[2];
    Rating before[2];
    for (int i = 0; i < 2; i++) {
        int side = (order > 0) ^ i;
        members[side] = members_lock(sql, players[side]);
        before[side] = lock_player(sql, players[side], errand->names[side], errand->date_ms);
    }
    for (int side = 0; side < 2; side++) {
        Rating after = rating_after(before[side], &(RatedGame){before[!side], !side}, 1);
        errand->ratings[side] = shown_rating(after);
        errand->changes[side] = shown_rating(after) - shown_rating(before[side]);
        sql_run(sql,
                "UPDATE players SET rating = $2, deviation = $3, volatility = $4, played_ms = $5,"
                " last_replay = $6 WHERE id = $1",
                SQL_VALUES(TEXT(players[side]), REAL(after.rating), REAL(after.deviation),
                           REAL(after.volatility), WHOLE(errand->date_ms), TEXT(errand->id)));
        ratings_enter(sql, players[side], members[side]);
    }
}
