#include "server/database/members.h"

#include "base/memory.h"
#include "server/database/entries.h"
#include "server/database/ratings.h"
#include "server/database/replays.h"
#include "server/secrets.h"

#include <stdio.h>
#include <string.h>

void members_identify(Sql *sql, const char *device, char player[PLAYER_ID_SIZE])
{
    snprintf(player, PLAYER_ID_SIZE, "%s", device);
    if (*device)
        sql_text(sql, "SELECT player FROM devices WHERE id = $1", SQL_VALUES(TEXT(device)), player,
                 PLAYER_ID_SIZE);
}

int64_t members_lock(Sql *sql, const char *player)
{
    return sql_number(sql, "UPDATE members SET name = name WHERE player = $1 RETURNING id",
                      SQL_VALUES(TEXT(player)));
}

void members_join(Sql *sql, const char *player, const char *name)
{
    int64_t fresh = (int64_t)(secret_number() >> 5) + 1;
    int64_t member = sql_number(sql,
                                "INSERT INTO members VALUES ($1, $2, $3) ON CONFLICT (player)"
                                " DO UPDATE SET name = $3 RETURNING id",
                                SQL_VALUES(WHOLE(fresh), TEXT(player), TEXT(name)));
    if (member == fresh) ratings_enter(sql, player, member);
}

static void take_id(void *list, const SqlValue *columns)
{
    char(**ids)[PLAYER_ID_SIZE] = list;
    snprintf(*arraddnptr(*ids, 1), PLAYER_ID_SIZE, "%s", (const char *)columns[0].at);
}

/* A device may have played as itself before it signed in. */
void members_delete(Sql *sql, const char *player)
{
    static const char *const DELETIONS[] = {
        "DELETE FROM players WHERE id = $1", "DELETE FROM offers WHERE player = $1",
        /* A try stays used, or deleting and joining again would give another. */
        "UPDATE tries SET closed_by = 'deleted' WHERE player = $1",
        "DELETE FROM met WHERE other = $1 AND player IN (SELECT other FROM met WHERE player = $1)",
        "DELETE FROM met WHERE player = $1"};
    entries_remove_member(sql, sql_number(sql, "DELETE FROM members WHERE player = $1 RETURNING id",
                                          SQL_VALUES(TEXT(player))));
    char(*ids)[PLAYER_ID_SIZE] = NULL;
    take_id((void *)&ids, &(SqlValue)TEXT(player));
    sql_rows(sql, "DELETE FROM devices WHERE player = $1 RETURNING id", SQL_VALUES(TEXT(player)),
             take_id, (void *)&ids);
    for (int i = 0; i < LENGTH_OF(ids); i++) {
        for (int j = 0; j < COUNT_OF(DELETIONS); j++)
            sql_run(sql, DELETIONS[j], SQL_VALUES(TEXT(ids[i])));
        replays_remove_owned(sql, ids[i]);
    }
    arrfree(ids);
}

/* Only a code's hash is stored. */
void members_offer(Sql *sql, const char *player, int64_t date_ms, char code[SIGN_IN_CODE_SIZE])
{
    char hash[REPLAY_ID_SIZE];
    secret_letters(code, SIGN_IN_CODE_SIZE - 1);
    code[SIGN_IN_CODE_SIZE - 1] = '\0';
    secret_id_of(hash, code, strlen(code));
    sql_run(sql, "DELETE FROM offers WHERE player = $1 OR code = $2 OR until_ms < $3",
            SQL_VALUES(TEXT(player), TEXT(hash), WHOLE(date_ms)));
    sql_run(
        sql, "INSERT INTO offers VALUES ($1, $2, $3, '')",
        SQL_VALUES(TEXT(player), TEXT(hash), WHOLE(date_ms + (int64_t)SIGN_IN_MINUTES * 60000)));
}

/* The device that took a code may send it again, as its answer may have been lost. */
AnswerStatus members_sign_in(Sql *sql, const char *device, const char *code, int64_t date_ms)
{
    char hash[REPLAY_ID_SIZE];
    char player[PLAYER_ID_SIZE] = "";
    char before[PLAYER_ID_SIZE];
    secret_id_of(hash, code, strlen(code));
    sql_text(sql,
             "UPDATE offers SET code = code WHERE code = $1 AND until_ms > $2 AND taker IN ('', $3)"
             " RETURNING player",
             SQL_VALUES(TEXT(hash), WHOLE(date_ms), TEXT(device)), player, sizeof player);
    members_identify(sql, device, before);
    if (!*player) return ANSWER_WRONG_CODE;
    if (strcmp(before, player) == 0) return ANSWER_OK;
    if (members_lock(sql, before)) return ANSWER_HAS_PLAYER;
    const SqlValue *values = SQL_VALUES(TEXT(device), TEXT(player));
    sql_run(sql, "UPDATE offers SET taker = $1 WHERE player = $2", values);
    sql_run(sql, "UPDATE devices SET player = $2 WHERE player = $1", values);
    sql_run(sql, "INSERT INTO devices VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET player = $2",
            values);
    return ANSWER_OK;
}
