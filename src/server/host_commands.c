#include "server/host_commands.h"

#include "base/words.h"
#include "platform/os/storage.h"
#include "server/database/members.h"
#include "server/database/replays.h"
#include "server/log.h"

#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

extern char **environ;

static Error remove_game(Sql *sql, const char *id)
{
    sql_begin(sql);
    bool found = is_replay_id(id) && replays_remove(sql, id);
    sql_commit(sql);
    return found ? SUCCESS : error_new(ERROR_MISSING, "there is no game '%.60s'", id);
}

static Error remove_player(Sql *sql, const char *number)
{
    char player[PLAYER_ID_SIZE] = "";
    int64_t member = 0;
    sql_begin(sql);
    if (words_number(number, 1, INT64_MAX, &member))
        sql_text(sql, "SELECT player FROM members WHERE id = $1", SQL_VALUES(WHOLE(member)), player,
                 sizeof player);
    if (*player) members_delete(sql, player);
    sql_commit(sql);
    return *player ? SUCCESS : error_new(ERROR_MISSING, "no player has the number '%.60s'", number);
}

static Error dump_postgres(const char *url, const char *path)
{
    char *const words[] = {"pg_dump",  "--format=custom", "--file", (char *)path,
                           "--dbname", (char *)url,       NULL};
    pid_t child = 0;
    int status = posix_spawnp(&child, words[0], NULL, NULL, words, environ);
    if (status != 0) return error_new(ERROR_FAILED, "cannot run pg_dump: %s", strerror(status));
    if (waitpid(child, &status, 0) == child && status == 0) return SUCCESS;
    storage_remove(path);
    return error_new(ERROR_FAILED, "pg_dump has failed");
}

/* Either way the copy is of one moment. It has the day's secret, so it is the host's alone. */
static Error back_up(Sql *sql, const char *url, const char *path)
{
    if (storage_changed_ms(path)) return error_new(ERROR_TAKEN, "%.120s is there already", path);
    umask(S_IRWXG | S_IRWXO);
    if (sql_is_postgres(url)) return dump_postgres(url, path);
    sql_run(sql, "VACUUM INTO $1", SQL_VALUES(TEXT(path)));
    return SUCCESS;
}

int host_command_run(const ServerOptions *options, const char *url)
{
    Sql *sql = NULL;
    Error error = sql_is_postgres(url) || storage_changed_ms(url)
                      ? (options->backup ? sql_open : database_open)(&sql, url)
                      : error_new(ERROR_MISSING, "there is no database at %.120s", url);
    if (sql) {
        error = options->backup        ? back_up(sql, url, options->backup)
                : options->remove_game ? remove_game(sql, options->remove_game)
                                       : remove_player(sql, options->remove_player);
        if (sql_problem(sql).kind) error = sql_problem(sql);
    }
    sql_close(sql);
    log_line("%s", error.kind        ? error.cause
                   : options->backup ? "the copy is complete"
                                     : "it is removed");
    return error.kind ? EXIT_FAILURE : EXIT_SUCCESS;
}
