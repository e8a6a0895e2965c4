#include "server/archive/database.h"

#include "base/memory.h"
#include "platform/os/clock.h"
#include "server/rating.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { SEEKER_SEEN_MS = 3000, MOST_SEEKERS_SHARED = 64 };

/* Only append. The schema's version is how many of these have been run. */
static const char *const MIGRATIONS[][8] = {
    {"CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL,"
     " rating DOUBLE PRECISION NOT NULL, deviation DOUBLE PRECISION NOT NULL,"
     " volatility DOUBLE PRECISION NOT NULL, played_ms BIGINT NOT NULL)",
     "CREATE TABLE results (id TEXT PRIMARY KEY, winner TEXT NOT NULL, loser TEXT NOT NULL,"
     " date_ms BIGINT NOT NULL)",
     "CREATE TABLE replays (id TEXT PRIMARY KEY, date_ms BIGINT NOT NULL, file BYTEA NOT NULL)",
     "CREATE INDEX replays_by_date ON replays (date_ms)",
     "CREATE TABLE seekers (server TEXT NOT NULL, room TEXT NOT NULL, player TEXT NOT NULL,"
     " rating INTEGER NOT NULL, is_bot INTEGER NOT NULL, since_ms BIGINT NOT NULL,"
     " seen_ms BIGINT NOT NULL)"},
};

typedef struct {
    char digits[32];
} SqlNumber;

static const char *whole(SqlNumber *number, int64_t value)
{
    snprintf(number->digits, sizeof number->digits, "%" PRId64, value);
    return number->digits;
}

static const char *real(SqlNumber *number, double value)
{
    snprintf(number->digits, sizeof number->digits, "%.17g", value);
    return number->digits;
}

/* clang-format off */
#define TEXT(text) {text, 0}
#define WHOLE(value) {whole(&(SqlNumber){""}, value), 0}
#define REAL(value) {real(&(SqlNumber){""}, value), 0}
/* clang-format on */

static Error run(Sql *sql, const char *text, const SqlValue *values)
{
    return sql_run(sql, text, values, NULL, NULL);
}

static void take_number(void *number, const SqlValue *columns)
{
    *(int64_t *)number = strtoll(columns[0].at, NULL, 10);
}

/* The first write takes the lock, so two servers that start together take turns. */
static Error migrate(Sql *sql)
{
    int64_t version = 0;
    Error error = run(sql,
                      "CREATE TABLE IF NOT EXISTS schema_version (only_row INTEGER PRIMARY KEY,"
                      " version INTEGER NOT NULL)",
                      SQL_NO_VALUES);
    if (!error.kind) error = run(sql, "BEGIN", SQL_NO_VALUES);
    if (!error.kind)
        error = sql_run(sql,
                        "INSERT INTO schema_version VALUES (1, 0) ON CONFLICT (only_row)"
                        " DO UPDATE SET only_row = 1 RETURNING version",
                        SQL_NO_VALUES, take_number, &version);
    if (version < 0 || version > COUNT_OF(MIGRATIONS))
        return error_new(ERROR_NEWER, "its schema is version %" PRId64 ", and this server knows %d",
                         version, COUNT_OF(MIGRATIONS));
    for (; version < COUNT_OF(MIGRATIONS); version++)
        for (const char *const *text = MIGRATIONS[version]; *text && !error.kind; text++)
            error = run(sql, *text, SQL_NO_VALUES);
    if (!error.kind)
        error = run(sql, "UPDATE schema_version SET version = $1", SQL_VALUES(WHOLE(version)));
    return error.kind ? error : run(sql, "COMMIT", SQL_NO_VALUES);
}

Error database_open(Sql **sql, const char *url)
{
    Error error = sql_open(sql, url);
    if (!error.kind) error = migrate(*sql);
    if (!error.kind) return error;
    sql_close(*sql);
    *sql = NULL;
    return error;
}

typedef struct {
    Rating rating;
    int64_t played_ms;
} PlayerRow;

static void take_player(void *row, const SqlValue *columns)
{
    *(PlayerRow *)row = (PlayerRow){
        {strtod(columns[0].at, NULL), strtod(columns[1].at, NULL), strtod(columns[2].at, NULL)},
        strtoll(columns[3].at, NULL, 10)};
}

/* A rating of 0 would mean that it is not known. */
static int shown_rating(Rating rating)
{
    return (int)lround(fmin(fmax(rating.rating, 1), 9999));
}

static Error read_rating(Sql *sql, Errand *errand)
{
    PlayerRow row = {NEW_RATING, 0};
    Error error =
        sql_run(sql, "SELECT rating, deviation, volatility, played_ms FROM players WHERE id = $1",
                SQL_VALUES(TEXT(errand->players[0])), take_player, &row);
    if (!error.kind) errand->ratings[0] = shown_rating(row.rating);
    return error;
}

/* The rows are locked in the order of their ids, so that two servers cannot deadlock. */
static Error lock_players(Sql *sql, const Errand *errand, Rating ratings[2])
{
    Error error = SUCCESS;
    int first = strcmp(errand->players[0], errand->players[1]) > 0;
    for (int i = 0; i < 2 && !error.kind; i++) {
        int side = first ^ i;
        PlayerRow row = {NEW_RATING, errand->date_ms};
        error =
            sql_run(sql,
                    "INSERT INTO players VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id)"
                    " DO UPDATE SET name = $2 RETURNING rating, deviation, volatility, played_ms",
                    SQL_VALUES(TEXT(errand->players[side]), TEXT(errand->names[side]),
                               REAL(row.rating.rating), REAL(row.rating.deviation),
                               REAL(row.rating.volatility), WHOLE(row.played_ms)),
                    take_player, &row);
        ratings[side] =
            rating_rested(row.rating, (double)(errand->date_ms - row.played_ms) / DAY_MS);
    }
    return error;
}

static Error change_ratings(Sql *sql, Errand *errand)
{
    Rating before[2];
    Error error = lock_players(sql, errand, before);
    for (int side = 0; side < 2 && !error.kind; side++) {
        Rating after = rating_after(before[side], &(RatedGame){before[!side], !side}, 1);
        errand->ratings[side] = shown_rating(after);
        errand->changes[side] = shown_rating(after) - shown_rating(before[side]);
        error =
            run(sql,
                "UPDATE players SET rating = $2, deviation = $3, volatility = $4,"
                " played_ms = $5 WHERE id = $1",
                SQL_VALUES(TEXT(errand->players[side]), REAL(after.rating), REAL(after.deviation),
                           REAL(after.volatility), WHOLE(errand->date_ms)));
    }
    return error;
}

static Error keep_result(Sql *sql, Errand *errand)
{
    int64_t is_new = 0;
    Error error = run(sql, "BEGIN", SQL_NO_VALUES);
    if (!error.kind)
        error = sql_run(
            sql, "INSERT INTO results VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING 1",
            SQL_VALUES(TEXT(errand->id), TEXT(errand->players[0]), TEXT(errand->players[1]),
                       WHOLE(errand->date_ms)),
            take_number, &is_new);
    if (!error.kind && is_new) error = change_ratings(sql, errand);
    return error.kind ? error : run(sql, "COMMIT", SQL_NO_VALUES);
}

static void take_file(void *bytes, const SqlValue *columns)
{
    bytes_put(bytes, columns[0].at, columns[0].size);
}

Error database_do(Sql *sql, Errand *errand)
{
    switch (errand->kind) {
    case ERRAND_KEEP_RESULT: return keep_result(sql, errand);
    case ERRAND_RATING: return read_rating(sql, errand);
    case ERRAND_REPLAY:
        return sql_run(sql, "SELECT file FROM replays WHERE id = $1", SQL_VALUES(TEXT(errand->id)),
                       take_file, &errand->bytes);
    default:
        return run(sql, "INSERT INTO replays VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                   SQL_VALUES(TEXT(errand->id), WHOLE(errand->date_ms),
                              {errand->bytes.at, errand->bytes.size}));
    }
}

static void take_seeker(void *list, const SqlValue *columns)
{
    Seeker seeker = {.rating = (int)strtol(columns[2].at, NULL, 10),
                     .is_bot = strtol(columns[3].at, NULL, 10),
                     .since_ms = strtoll(columns[4].at, NULL, 10)};
    snprintf(seeker.room, sizeof seeker.room, "%s", (const char *)columns[0].at);
    snprintf(seeker.player, sizeof seeker.player, "%s", (const char *)columns[1].at);
    if (is_room_code(seeker.room)) arrput(*(Seeker **)list, seeker);
}

/* The rows of a server that has died are ignored, once they are a few seconds old. */
Error database_share_seekers(Sql *sql, const char *prefix, const Seeker *own, Seeker **others)
{
    int64_t now = clock_now_ms();
    Error error = run(sql, "BEGIN", SQL_NO_VALUES);
    if (!error.kind)
        error = run(sql, "DELETE FROM seekers WHERE server = $1", SQL_VALUES(TEXT(prefix)));
    for (int i = 0; i < int_min(LENGTH_OF(own), MOST_SEEKERS_SHARED) && !error.kind; i++)
        error = run(sql, "INSERT INTO seekers VALUES ($1, $2, $3, $4, $5, $6, $7)",
                    SQL_VALUES(TEXT(prefix), TEXT(own[i].room), TEXT(own[i].player),
                               WHOLE(own[i].rating), WHOLE(own[i].is_bot), WHOLE(own[i].since_ms),
                               WHOLE(now)));
    if (!error.kind) error = run(sql, "COMMIT", SQL_NO_VALUES);
    if (error.kind) return error;
    return sql_run(sql,
                   "SELECT room, player, rating, is_bot, since_ms FROM seekers"
                   " WHERE server <> $1 AND seen_ms > $2",
                   SQL_VALUES(TEXT(prefix), WHOLE(now - SEEKER_SEEN_MS)), take_seeker, others);
}

/* A few at a time, so that a backlog cannot outlast the limit on a statement. */
Error database_forget_replays(Sql *sql, int64_t before_ms)
{
    return run(sql,
               "DELETE FROM replays WHERE id IN"
               " (SELECT id FROM replays WHERE date_ms < $1 LIMIT 1000)",
               SQL_VALUES(WHOLE(before_ms)));
}

Error database_check(Sql *sql)
{
    return run(sql, "SELECT 1", SQL_NO_VALUES);
}
