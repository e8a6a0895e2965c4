#include "server/database/sql.h"

#include "base/memory.h"

#include <inttypes.h>
#include <libpq-fe.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

enum { BYTEA_TYPE = 17, BUSY_MS = 2000 };

/* The system caches the file too, so a small cache here, of 256 KiB, costs little. */
#define LITE_SETTINGS                                                                              \
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -256"

struct Sql {
    sqlite3 *lite;
    PGconn *postgres;
    Error problem;
};

bool sql_is_postgres(const char *url)
{
    return strstr(url, "postgres://") == url || strstr(url, "postgresql://") == url;
}

static Error postgres_error(const Sql *sql)
{
    const char *message = PQerrorMessage(sql->postgres);
    return error_new(ERROR_FAILED, "%.*s", (int)strcspn(message, "\n"), message);
}

static void ignore_notice(void *unused, const char *message)
{
    (void)unused, (void)message;
}

/* What the URL says overrides the limits before it. */
static Error open_postgres(Sql *sql, const char *url)
{
    PQconninfoOption *parsed = PQconninfoParse(url, NULL);
    if (!parsed) return error_new(ERROR_DAMAGED, "its URL is not one that PostgreSQL knows");
    PQconninfoFree(parsed);
    const char *const keys[] = {"connect_timeout", "tcp_user_timeout", "client_encoding", "dbname",
                                NULL};
    const char *const values[] = {"3", "5000", "UTF8", url, NULL};
    sql->postgres = PQconnectdbParams(keys, values, true);
    if (PQstatus(sql->postgres) != CONNECTION_OK) return postgres_error(sql);
    PQsetNoticeProcessor(sql->postgres, ignore_notice, NULL);
    sql_run(sql, "SET statement_timeout = 5000", SQL_NO_VALUES);
    return sql->problem;
}

static Error open_lite(Sql *sql, const char *path)
{
    if (sqlite3_open(path, &sql->lite) == SQLITE_OK &&
        sqlite3_busy_timeout(sql->lite, BUSY_MS) == SQLITE_OK &&
        sqlite3_exec(sql->lite, LITE_SETTINGS, NULL, NULL, NULL) == SQLITE_OK)
        return SUCCESS;
    return error_new(sqlite3_errcode(sql->lite) == SQLITE_BUSY ? ERROR_FAILED : ERROR_DAMAGED, "%s",
                     sqlite3_errmsg(sql->lite));
}

Error sql_open(Sql **sql, const char *url)
{
    *sql = NEW(Sql);
    Error error = sql_is_postgres(url) ? open_postgres(*sql, url) : open_lite(*sql, url);
    if (!error.kind) return error;
    sql_close(*sql);
    *sql = NULL;
    return error;
}

void sql_close(Sql *sql)
{
    if (!sql) return;
    sqlite3_close(sql->lite);
    PQfinish(sql->postgres);
    free(sql);
}

static void take_postgres_row(const PGresult *result, int row, SqlRowTaker *take_row, void *context)
{
    SqlValue columns[MAX_SQL_VALUES] = {{0}};
    void *decoded[MAX_SQL_VALUES] = {0};
    for (int i = 0; i < PQnfields(result) && i < MAX_SQL_VALUES; i++) {
        columns[i].at = PQgetvalue(result, row, i);
        if (PQftype(result, i) == BYTEA_TYPE)
            columns[i].at = decoded[i] = PQunescapeBytea(columns[i].at, &columns[i].size);
    }
    take_row(context, columns);
    for (int i = 0; i < MAX_SQL_VALUES; i++) PQfreemem(decoded[i]);
}

static Error run_postgres(Sql *sql, const char *text, const SqlValue *values, SqlRowTaker *take_row,
                          void *context)
{
    const char *starts[MAX_SQL_VALUES] = {0};
    int sizes[MAX_SQL_VALUES] = {0};
    int binary[MAX_SQL_VALUES] = {0};
    int count = 0;
    for (; count < MAX_SQL_VALUES && values[count].at; count++) {
        starts[count] = values[count].at;
        sizes[count] = (int)values[count].size;
        binary[count] = sizes[count] > 0;
    }
    PGresult *result = PQexecParams(sql->postgres, text, count, NULL, starts, sizes, binary, 0);
    ExecStatusType status = PQresultStatus(result);
    for (int row = 0; take_row && status == PGRES_TUPLES_OK && row < PQntuples(result); row++)
        take_postgres_row(result, row, take_row, context);
    PQclear(result);
    return status == PGRES_TUPLES_OK || status == PGRES_COMMAND_OK ? SUCCESS : postgres_error(sql);
}

/* To SQLite $1 is a name, whose place is that of its first use. */
static void bind_lite(sqlite3_stmt *statement, const SqlValue *values)
{
    for (int i = 0; i < MAX_SQL_VALUES && values[i].at; i++) {
        int place = sqlite3_bind_parameter_index(statement, (char[]){'$', (char)('1' + i), '\0'});
        if (values[i].size)
            sqlite3_bind_blob(statement, place, values[i].at, (int)values[i].size, SQLITE_STATIC);
        else
            sqlite3_bind_text(statement, place, values[i].at, -1, SQLITE_STATIC);
    }
}

static void take_lite_row(sqlite3_stmt *statement, SqlRowTaker *take_row, void *context)
{
    SqlValue columns[MAX_SQL_VALUES] = {{0}};
    for (int i = 0; i < sqlite3_column_count(statement) && i < MAX_SQL_VALUES; i++) {
        bool is_blob = sqlite3_column_type(statement, i) == SQLITE_BLOB;
        columns[i].at =
            is_blob ? sqlite3_column_blob(statement, i) : sqlite3_column_text(statement, i);
        if (is_blob) columns[i].size = (size_t)sqlite3_column_bytes(statement, i);
        if (!columns[i].at) columns[i].at = "";
    }
    take_row(context, columns);
}

static Error run_lite(Sql *sql, const char *text, const SqlValue *values, SqlRowTaker *take_row,
                      void *context)
{
    sqlite3_stmt *statement = NULL;
    int status = sqlite3_prepare_v2(sql->lite, text, -1, &statement, NULL);
    if (status == SQLITE_OK) {
        bind_lite(statement, values);
        while ((status = sqlite3_step(statement)) == SQLITE_ROW)
            if (take_row) take_lite_row(statement, take_row, context);
    }
    Error error =
        status == SQLITE_DONE ? SUCCESS : error_new(ERROR_FAILED, "%s", sqlite3_errmsg(sql->lite));
    sqlite3_finalize(statement);
    return error;
}

Error sql_problem(const Sql *sql)
{
    return sql->problem;
}

void sql_rows(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES],
              SqlRowTaker *take_row, void *context)
{
    if (!sql->problem.kind)
        sql->problem = (sql->lite ? run_lite : run_postgres)(sql, text, values, take_row, context);
}

void sql_run(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES])
{
    sql_rows(sql, text, values, NULL, NULL);
}

static void take_number(void *number, const SqlValue *columns)
{
    *(int64_t *)number = sql_read_whole(columns[0]);
}

int64_t sql_number(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES])
{
    int64_t number = 0;
    sql_rows(sql, text, values, take_number, &number);
    return number;
}

static void take_bytes(void *bytes, const SqlValue *columns)
{
    if (columns->at)
        bytes_put(bytes, columns->at, columns->size ? columns->size : strlen(columns->at));
}

void sql_bytes(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES], Bytes *found)
{
    sql_rows(sql, text, values, take_bytes, found);
}

void sql_text(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES], char *found,
              size_t size)
{
    Bytes bytes = {0};
    sql_bytes(sql, text, values, &bytes);
    if (bytes.size) snprintf(found, size, "%.*s", (int)bytes.size, (const char *)bytes.at);
    bytes_free(&bytes);
}

/* SQLite would fail at once, and not wait, if a transaction that began by reading came to write. */
void sql_begin(Sql *sql)
{
    sql_run(sql, sql->lite ? "BEGIN IMMEDIATE" : "BEGIN", SQL_NO_VALUES);
}

void sql_commit(Sql *sql)
{
    sql_run(sql, "COMMIT", SQL_NO_VALUES);
}

const char *sql_spell_whole(SqlNumber *number, int64_t value)
{
    snprintf(number->digits, sizeof number->digits, "%" PRId64, value);
    return number->digits;
}

const char *sql_spell_real(SqlNumber *number, double value)
{
    snprintf(number->digits, sizeof number->digits, "%.17g", value);
    return number->digits;
}

int64_t sql_read_whole(SqlValue column)
{
    return strtoll(column.at, NULL, 10);
}
