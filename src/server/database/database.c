#include "server/database/database.h"

#include "base/memory.h"
#include "match/results/boards.h"
#include "platform/os/clock.h"
#include "server/database/dailies.h"
#include "server/database/entries.h"
#include "server/database/members.h"
#include "server/database/pages.h"
#include "server/database/ratings.h"
#include "server/database/replays.h"
#include "server/database/schema.h"

#include <stdio.h>

enum { SEEKER_SEEN_MS = 3000, MOST_SEEKERS_SHARED = 64 };

Error database_open(Sql **sql, const char *url)
{
    Error error = sql_open(sql, url);
    if (!error.kind) error = schema_upgrade(*sql);
    if (!error.kind) return error;
    sql_close(*sql);
    *sql = NULL;
    return error;
}

static int today_of(const Errand *errand)
{
    return (int)(errand->date_ms / DAY_MS);
}

/* A game that is nowhere its player's best is not stored. */
static DealStatus keep_game(Sql *sql, Errand *errand, const char *player)
{
    Board board = errand->ask.board;
    int64_t member = members_lock(sql, player);
    if (!member) return DEAL_NOT_JOINED;
    if (errand->day && !dailies_finish(sql, player, errand)) return DEAL_PRACTICE;
    int scopes =
        entries_add(sql, &(NewEntry){board, member, errand->figure, errand->date_ms,
                                     errand->day ? errand->day : today_of(errand), errand->id});
    errand->is_best = scopes >> board_usual_scope(board) & 1;
    if (scopes) replays_keep(sql, errand);
    return DEAL_RANKED;
}

static DealStatus begin_daily(Sql *sql, Errand *errand, const char *player)
{
    if (!members_lock(sql, player)) return DEAL_NOT_JOINED;
    dailies_begin(sql, player, errand);
    return DEAL_PLAYING;
}

static void change(Sql *sql, Errand *errand, const char *player, const DatabaseLimits *limits)
{
    char code[SIGN_IN_CODE_SIZE];
    switch (errand->ask.kind) {
    case ASK_JOIN: members_join(sql, player, errand->ask.text); break;
    case ASK_DELETE: members_delete(sql, player); break;
    case ASK_SIGN_IN:
        errand->answer =
            members_sign_in(sql, errand->players[0], errand->ask.text, errand->date_ms);
        break;
    case ASK_OFFER:
        members_offer(sql, player, errand->date_ms, code);
        bytes_put(&errand->bytes, code, SIGN_IN_CODE_SIZE - 1);
        break;
    default:
        errand->answer = replays_keep_upload(sql, errand, player, (int64_t)limits->upload_mb << 20);
    }
}

/* Returns false for an errand that needs a transaction. */
static bool look_up(Sql *sql, Errand *errand, const char *player)
{
    const Ask *ask = &errand->ask;
    bool is_ask = errand->kind == ERRAND_ASK || errand->kind == ERRAND_PREVIEW;
    if (errand->kind == ERRAND_RATING) {
        errand->ratings[0] = ratings_read(sql, player);
    } else if (is_ask && ask->kind == ASK_REPLAY) {
        errand->answer = replays_read(sql, ask->text, player, errand->date_ms, &errand->bytes);
        if (errand->kind == ERRAND_PREVIEW)
            sql_bytes(sql, "SELECT picture FROM uploads WHERE id = $1", SQL_VALUES(TEXT(ask->text)),
                      &errand->picture);
    } else if (is_ask && (ask->kind == ASK_BOARD || ask->kind == ASK_PLACE)) {
        BoardPage page;
        pages_read(sql, ask, player, today_of(errand), &page);
        board_page_write(&page, &errand->bytes);
    } else {
        return false;
    }
    return true;
}

Error database_do(Sql *sql, Errand *errand, const DatabaseLimits *limits)
{
    char player[PLAYER_ID_SIZE];
    members_identify(sql, errand->players[0], player);
    if (look_up(sql, errand, player)) return sql_problem(sql);
    sql_begin(sql);
    switch (errand->kind) {
    case ERRAND_KEEP_ROUND: replays_keep(sql, errand); break;
    case ERRAND_KEEP_RESULT: ratings_keep_result(sql, errand); break;
    case ERRAND_KEEP_GAME: errand->deal = keep_game(sql, errand, player); break;
    case ERRAND_DAILY: errand->deal = begin_daily(sql, errand, player); break;
    default: change(sql, errand, player, limits);
    }
    sql_commit(sql);
    return sql_problem(sql);
}

static void take_seeker(void *list, const SqlValue *columns)
{
    Seeker seeker = {.rating = (int)sql_read_whole(columns[2]),
                     .is_bot = sql_read_whole(columns[3]),
                     .since_ms = sql_read_whole(columns[4])};
    snprintf(seeker.room, sizeof seeker.room, "%s", (const char *)columns[0].at);
    snprintf(seeker.player, sizeof seeker.player, "%s", (const char *)columns[1].at);
    if (is_room_code(seeker.room)) arrput(*(Seeker **)list, seeker);
}

/* The rows of a server that has died are ignored, once they are a few seconds old. */
Error database_share_seekers(Sql *sql, const char *prefix, const Seeker *own, Seeker **others)
{
    int64_t now = clock_now_ms();
    sql_begin(sql);
    sql_run(sql, "DELETE FROM seekers WHERE server = $1", SQL_VALUES(TEXT(prefix)));
    for (int i = 0; i < int_min(LENGTH_OF(own), MOST_SEEKERS_SHARED); i++)
        sql_run(sql, "INSERT INTO seekers VALUES ($1, $2, $3, $4, $5, $6, $7)",
                SQL_VALUES(TEXT(prefix), TEXT(own[i].room), TEXT(own[i].player),
                           WHOLE(own[i].rating), WHOLE(own[i].is_bot), WHOLE(own[i].since_ms),
                           WHOLE(now)));
    sql_commit(sql);
    sql_rows(sql,
             "SELECT room, player, rating, is_bot, since_ms FROM seekers"
             " WHERE server <> $1 AND seen_ms > $2",
             SQL_VALUES(TEXT(prefix), WHOLE(now - SEEKER_SEEN_MS)), take_seeker, (void *)others);
    return sql_problem(sql);
}

Error database_forget(Sql *sql, int64_t now_ms, const DatabaseLimits *limits)
{
    int64_t oldest = now_ms - (int64_t)limits->replay_days * DAY_MS;
    sql_begin(sql);
    entries_forget(sql, oldest);
    replays_forget(sql, oldest, now_ms);
    dailies_forget(sql, (int)(oldest / DAY_MS) - 1);
    sql_commit(sql);
    return sql_problem(sql);
}

Error database_check(Sql *sql)
{
    sql_run(sql, "SELECT 1", SQL_NO_VALUES);
    return sql_problem(sql);
}
