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

/* `values` ends at the first that is NULL. `take_row` may be NULL. */
Error sql_run(Sql *sql, const char *text, const SqlValue values[MAX_SQL_VALUES],
              SqlRowTaker *take_row, void *context);

#define SQL_VALUES(...) ((const SqlValue[MAX_SQL_VALUES]){__VA_ARGS__})
#define SQL_NO_VALUES SQL_VALUES({NULL, 0})
