/* One way to run SQL on SQLite and on PostgreSQL. A statement names its values $1, $2 and so on,
 * and no value is ever written into its text. Every call may wait. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct Sql Sql;

/* Whether it begins with postgres:// or postgresql://. Anything else is the path of a SQLite file.
 */
bool sql_is_postgres(const char *url);

/* The error never repeats the URL, which may hold a password. It is ERROR_DAMAGED if trying again
 * cannot help. */
Error sql_open(Sql **sql, const char *url);

/* Accepts NULL. */
void sql_close(Sql *sql);

/* Text, unless it has a size. Numbers go as text too. */
typedef struct {
    const void *at;
    size_t size;
} SqlValue;

enum { MAX_SQL_VALUES = 8 };

/* Gets each row. Text ends in a NUL, and a null is empty text. */
typedef void SqlRowTaker(void *context, const SqlValue *columns);

/* After a statement has failed, the rest do nothing, so a run of them needs one check at its end.
 * Then close the connection: that undoes any transaction that was half done. */
Error sql_problem(const Sql *sql);

/* `values` ends at the first that is NULL. */
void sql_rows(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES],
              SqlRowTaker *take_row, void *context);
void sql_run(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES]);

/* The first column of the last row. With no row the number is 0, and the text stays as it is. */
int64_t sql_number(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES]);
void sql_text(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES], char *found,
              size_t size);

/* Adds the first column of each row. */
void sql_bytes(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES], Bytes *found);

void sql_begin(Sql *sql);
void sql_commit(Sql *sql);

typedef struct {
    char digits[32];
} SqlNumber;

const char *sql_spell_whole(SqlNumber *number, int64_t value);
const char *sql_spell_real(SqlNumber *number, double value);
int64_t sql_read_whole(SqlValue column);

/* clang-format off */
#define SQL_VALUES(...) ((const SqlValue[MAX_SQL_VALUES]){__VA_ARGS__})
#define SQL_NO_VALUES SQL_VALUES({NULL, 0})
#define TEXT(text) {text, 0}
#define WHOLE(value) {sql_spell_whole(&(SqlNumber){""}, value), 0}
#define REAL(value) {sql_spell_real(&(SqlNumber){""}, value), 0}
#define BLOB(bytes) {(bytes).at, (bytes).size}
/* clang-format on */
