#include "server/database/replays.h"

#include "base/memory.h"
#include "server/database/dailies.h"
#include "server/database/entries.h"
#include "server/database/members.h"

#include <stdio.h>
#include <string.h>

enum { ROW_BYTES = 1024, FORGOTTEN_AT_ONCE = 100 };

typedef char ReplayId[REPLAY_ID_SIZE];

AnswerStatus replays_read(Sql *sql, const char *id, const char *player, int64_t date_ms,
                          Bytes *found)
{
    int64_t day = sql_number(sql, "SELECT day FROM replays WHERE id = $1", SQL_VALUES(TEXT(id)));
    if (day >= date_ms / DAY_MS && !dailies_reveal(sql, player, (int)day, date_ms))
        return ANSWER_LOCKED;
    sql_bytes(
        sql,
        "SELECT file FROM replays WHERE id = $1 UNION ALL SELECT file FROM uploads WHERE id = $1",
        SQL_VALUES(TEXT(id)), found);
    return found->size ? ANSWER_OK : ANSWER_MISSING;
}

static void add_owner(Sql *sql, const char *player, const char *id)
{
    if (*player)
        sql_run(sql, "INSERT INTO owners VALUES ($1, $2) ON CONFLICT DO NOTHING",
                SQL_VALUES(TEXT(player), TEXT(id)));
}

void replays_keep(Sql *sql, const Errand *errand)
{
    char players[MAX_WELLS][PLAYER_ID_SIZE];
    sql_run(sql, "INSERT INTO replays VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
            SQL_VALUES(TEXT(errand->id), WHOLE(errand->date_ms), BLOB(errand->bytes),
                       WHOLE(errand->day)));
    for (int well = 0; well < MAX_WELLS; well++) {
        members_identify(sql, errand->players[well], players[well]);
        add_owner(sql, players[well], errand->id);
        for (int other = 0; other < well && *players[well]; other++)
            if (*players[other] && strcmp(players[other], players[well]) != 0)
                sql_run(sql, "INSERT INTO met VALUES ($1, $2), ($2, $1) ON CONFLICT DO NOTHING",
                        SQL_VALUES(TEXT(players[well]), TEXT(players[other])));
    }
}

/* Only the first to share a game owns it, or anyone could delete another's link with themselves. */
AnswerStatus replays_keep_upload(Sql *sql, const Errand *errand, const char *player,
                                 int64_t most_bytes)
{
    int64_t size = (int64_t)(errand->bytes.size + errand->picture.size) + ROW_BYTES;
    int64_t total =
        sql_number(sql, "UPDATE upload_total SET size = size RETURNING size", SQL_NO_VALUES);
    if (sql_number(sql, "UPDATE uploads SET date_ms = $2 WHERE id = $1 RETURNING 1",
                   SQL_VALUES(TEXT(errand->id), WHOLE(errand->date_ms))))
        return ANSWER_OK;
    if (total + size > most_bytes) return ANSWER_NO_SPACE;
    sql_run(sql, "UPDATE upload_total SET size = size + $1", SQL_VALUES(WHOLE(size)));
    sql_run(sql, "INSERT INTO uploads VALUES ($1, $2, $3, $4, $5)",
            SQL_VALUES(TEXT(errand->id), WHOLE(errand->date_ms), WHOLE(size), BLOB(errand->bytes),
                       BLOB(errand->picture)));
    add_owner(sql, player, errand->id);
    return ANSWER_OK;
}

bool replays_remove(Sql *sql, const char *id)
{
    const SqlValue *values = SQL_VALUES(TEXT(id));
    entries_remove_replay(sql, id);
    sql_run(sql, "DELETE FROM owners WHERE replay = $1", values);
    sql_run(sql, "DELETE FROM results WHERE id = $1", values);
    int64_t size = sql_number(sql, "DELETE FROM uploads WHERE id = $1 RETURNING size", values);
    if (size) sql_run(sql, "UPDATE upload_total SET size = size - $1", SQL_VALUES(WHOLE(size)));
    return sql_number(sql, "DELETE FROM replays WHERE id = $1 RETURNING 1", values) || size;
}

static void take_id(void *list, const SqlValue *columns)
{
    ReplayId **ids = list;
    snprintf(*arraddnptr(*ids, 1), REPLAY_ID_SIZE, "%s", (const char *)columns[0].at);
}

static void remove_selected(Sql *sql, const char *text, const SqlValue *values)
{
    ReplayId *ids = NULL;
    sql_rows(sql, text, values, take_id, (void *)&ids);
    for (int i = 0; i < LENGTH_OF(ids); i++) replays_remove(sql, ids[i]);
    arrfree(ids);
}

void replays_remove_owned(Sql *sql, const char *player)
{
    remove_selected(sql, "SELECT replay FROM owners WHERE player = $1", SQL_VALUES(TEXT(player)));
}

#define OLDEST "SELECT id FROM replays WHERE date_ms < $1 ORDER BY date_ms LIMIT $2"
#define ON_A_BOARD "EXISTS (SELECT 1 FROM entries WHERE replay = replays.id)"

/* One that is on a board gets a new date, so that it is not looked at again for as long. */
void replays_forget(Sql *sql, int64_t before_ms, int64_t now_ms)
{
    remove_selected(sql, "SELECT id FROM replays WHERE id IN (" OLDEST ") AND NOT " ON_A_BOARD,
                    SQL_VALUES(WHOLE(before_ms), WHOLE(FORGOTTEN_AT_ONCE)));
    sql_run(sql, "UPDATE replays SET date_ms = $3 WHERE id IN (" OLDEST ") AND " ON_A_BOARD,
            SQL_VALUES(WHOLE(before_ms), WHOLE(FORGOTTEN_AT_ONCE), WHOLE(now_ms)));
    remove_selected(
        sql, "SELECT id FROM uploads WHERE date_ms < $1 LIMIT $2",
        SQL_VALUES(WHOLE(now_ms - (int64_t)UPLOAD_DAYS * DAY_MS), WHOLE(FORGOTTEN_AT_ONCE)));
}
