#include "server/database/schema.h"

#include "base/memory.h"

#include <inttypes.h>

/* A player is the hash of their first device's token. */
static const char *const ROOMS[] = {
    ("CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL,"
     " rating DOUBLE PRECISION NOT NULL, deviation DOUBLE PRECISION NOT NULL,"
     " volatility DOUBLE PRECISION NOT NULL, played_ms BIGINT NOT NULL)"),
    ("CREATE TABLE results (id TEXT PRIMARY KEY, winner TEXT NOT NULL, loser TEXT NOT NULL,"
     " date_ms BIGINT NOT NULL)"),
    "CREATE TABLE replays (id TEXT PRIMARY KEY, date_ms BIGINT NOT NULL, file BYTEA NOT NULL)",
    "CREATE INDEX replays_by_date ON replays (date_ms)",
    ("CREATE TABLE seekers (server TEXT NOT NULL, room TEXT NOT NULL, player TEXT NOT NULL,"
     " rating INTEGER NOT NULL, is_bot INTEGER NOT NULL, since_ms BIGINT NOT NULL,"
     " seen_ms BIGINT NOT NULL)"),
    NULL};

static const char *const RANKINGS[] = {
    /* Those who have agreed to be shown. */
    "CREATE TABLE members (id BIGINT PRIMARY KEY, player TEXT NOT NULL UNIQUE, name TEXT NOT NULL)",
    "CREATE TABLE devices (id TEXT PRIMARY KEY, player TEXT NOT NULL)",
    "CREATE INDEX devices_by_player ON devices (player)",
    ("CREATE TABLE offers (player TEXT PRIMARY KEY, code TEXT NOT NULL UNIQUE,"
     " until_ms BIGINT NOT NULL, taker TEXT NOT NULL)"),
    "ALTER TABLE players ADD COLUMN last_replay TEXT NOT NULL DEFAULT ''",

    "CREATE TABLE boards (name TEXT PRIMARY KEY, players BIGINT NOT NULL, ends_ms BIGINT NOT NULL)",
    ("CREATE TABLE entries (board TEXT NOT NULL, member BIGINT NOT NULL, sort_key BIGINT NOT NULL,"
     " date_ms BIGINT NOT NULL, replay TEXT NOT NULL, PRIMARY KEY (member, board))"),
    "CREATE INDEX entries_in_order ON entries (board, sort_key, date_ms, member)",
    "CREATE INDEX entries_by_replay ON entries (replay)",
    ("CREATE TABLE counts (board TEXT NOT NULL, node BIGINT NOT NULL, players BIGINT NOT NULL,"
     " PRIMARY KEY (board, node))"),

    "CREATE TABLE days (day BIGINT PRIMARY KEY, secret BYTEA NOT NULL)",
    ("CREATE TABLE tries (day BIGINT NOT NULL, player TEXT NOT NULL, claim TEXT NOT NULL,"
     " closed_by TEXT NOT NULL, seen_ms BIGINT, PRIMARY KEY (day, player))"),
    "ALTER TABLE replays ADD COLUMN day BIGINT NOT NULL DEFAULT 0",

    "CREATE TABLE met (player TEXT NOT NULL, other TEXT NOT NULL, PRIMARY KEY (player, other))",
    ("CREATE TABLE owners (player TEXT NOT NULL, replay TEXT NOT NULL,"
     " PRIMARY KEY (player, replay))"),
    "CREATE INDEX owners_by_replay ON owners (replay)",
    ("CREATE TABLE uploads (id TEXT PRIMARY KEY, date_ms BIGINT NOT NULL, size BIGINT NOT NULL,"
     " file BYTEA NOT NULL, picture BYTEA NOT NULL)"),
    "CREATE INDEX uploads_by_date ON uploads (date_ms)",
    "CREATE TABLE upload_total (size BIGINT NOT NULL)",
    "INSERT INTO upload_total VALUES (0)",
    NULL};

/* Only append. The schema's version is how many of these have been run. */
static const char *const *const MIGRATIONS[] = {ROOMS, RANKINGS};

/* The first write takes the lock, so two servers that start together take turns. */
Error schema_upgrade(Sql *sql)
{
    sql_run(sql,
            "CREATE TABLE IF NOT EXISTS schema_version (only_row INTEGER PRIMARY KEY,"
            " version INTEGER NOT NULL)",
            SQL_NO_VALUES);
    sql_begin(sql);
    int64_t version = sql_number(sql,
                                 "INSERT INTO schema_version VALUES (1, 0) ON CONFLICT (only_row)"
                                 " DO UPDATE SET only_row = 1 RETURNING version",
                                 SQL_NO_VALUES);
    if (version < 0 || version > COUNT_OF(MIGRATIONS))
        return error_new(ERROR_NEWER, "its schema is version %" PRId64 ", and this server knows %d",
                         version, COUNT_OF(MIGRATIONS));
    for (; version < COUNT_OF(MIGRATIONS); version++)
        for (const char *const *text = MIGRATIONS[version]; *text; text++)
            sql_run(sql, *text, SQL_NO_VALUES);
    sql_run(sql, "UPDATE schema_version SET version = $1", SQL_VALUES(WHOLE(version)));
    sql_commit(sql);
    return sql_problem(sql);
}
