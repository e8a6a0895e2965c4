#include "server/database/dailies.h"

#include <sodium.h>
#include <string.h>

void dailies_begin(Sql *sql, const char *player, Errand *errand)
{
    Bytes key = {0};
    randombytes_buf(errand->key, DEAL_KEY_BYTES);
    sql_run(sql, "INSERT INTO days VALUES ($1, $2) ON CONFLICT DO NOTHING",
            SQL_VALUES(WHOLE(errand->day), {errand->key, DEAL_KEY_BYTES}));
    sql_bytes(sql, "SELECT secret FROM days WHERE day = $1", SQL_VALUES(WHOLE(errand->day)), &key);
    if (key.size == DEAL_KEY_BYTES) memcpy(errand->key, key.at, DEAL_KEY_BYTES);
    bytes_free(&key);

    const SqlValue *values = SQL_VALUES(WHOLE(errand->day), TEXT(player), TEXT(errand->id));
    sql_run(sql, "INSERT INTO tries VALUES ($1, $2, $3, '', NULL) ON CONFLICT DO NOTHING", values);
    errand->practice |= !sql_number(
        sql,
        "SELECT 1 FROM tries WHERE day = $1 AND player = $2 AND claim = $3 AND closed_by = ''"
        " AND seen_ms IS NULL",
        values);
    if (errand->practice) dailies_reveal(sql, player, errand->day, errand->date_ms);
}

bool dailies_finish(Sql *sql, const char *player, const Errand *game)
{
    return sql_number(
        sql,
        "UPDATE tries SET closed_by = $3 WHERE day = $1 AND player = $2"
        " AND closed_by IN ('', $3) AND (seen_ms IS NULL OR seen_ms >= $4) RETURNING 1",
        SQL_VALUES(WHOLE(game->day), TEXT(player), TEXT(game->id), WHOLE(game->date_ms)));
}

bool dailies_reveal(Sql *sql, const char *player, int day, int64_t date_ms)
{
    return sql_number(sql,
                      "UPDATE tries SET seen_ms = COALESCE(seen_ms, $3) WHERE day = $1 AND player "
                      "= $2 RETURNING 1",
                      SQL_VALUES(WHOLE(day), TEXT(player), WHOLE(date_ms)));
}

void dailies_forget(Sql *sql, int before_day)
{
    sql_run(sql, "DELETE FROM days WHERE day < $1", SQL_VALUES(WHOLE(before_day)));
    sql_run(sql,
            "DELETE FROM tries WHERE (day, player) IN (SELECT day, player FROM tries WHERE day < "
            "$1 LIMIT 1000)",
            SQL_VALUES(WHOLE(before_day)));
}
