#include "cli/commands.h"
#include "store/files/game_files.h"

#include <stdlib.h>

int cmd_verify(const Options *options)
{
    if (!options->file) return fail(EXIT_WRONG_CALL, "verify needs a replay: wellfall verify FILE");
    FileData data;
    Replay replay;
    ReplayCursor cursor;
    Error error = replay_file_read(options->file, &data, &replay);
    if (!error.kind) error = replay_cursor_verify(&cursor, &replay);
    free(data.bytes);
    if (error.kind) return fail(EXIT_FAILED, "%s: %s", options->file, error.cause);
    cJSON *state = state_json(&cursor.game, true);
    cJSON_AddItemToObject(state, "clear", clear_json(&cursor.clear));
    json_write_line(state, stdout);
    return flush_output("cannot write the state");
}
