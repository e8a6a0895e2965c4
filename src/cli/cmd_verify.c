#include "base/memory.h"
#include "cli/commands.h"
#include "replay/duel_upgrade.h"
#include "store/files/game_files.h"

/* The cursor has verified the replay. */
static cJSON *last_state_json(RoundCursor *cursor, Replay replay)
{
    cJSON *state = state_json(&cursor->wells[0].game, true);
    cJSON_AddItemToObject(state, "clear", clear_json(&cursor->wells[0].clear));
    Bytes upgraded = {0};
    duel_upgrade(&replay, true, &upgraded);
    if (upgraded.at) round_cursor_verify(cursor, &replay);
    const Game *games[MAX_WELLS];
    for (int well = 0; well < cursor->count; well++) games[well] = &cursor->wells[well].game;
    if (cursor->count > 1) round_json_add(state, games, &cursor->referee, &replay.setup);
    bytes_free(&upgraded);
    return state;
}

int cmd_verify(const Options *options)
{
    if (!options->file) return fail(EXIT_WRONG_CALL, "verify needs a replay: wellfall verify FILE");
    FileData data;
    Replay replay;
    RoundCursor *cursor = NEW(RoundCursor);
    Error error = replay_file_read(options->file, &data, &replay);
    if (!error.kind) error = round_cursor_verify(cursor, &replay);
    if (!error.kind) json_write_line(last_state_json(cursor, replay), stdout);
    free(cursor);
    free(data.bytes);
    if (error.kind) return fail(EXIT_FAILED, "%s: %s", options->file, error.cause);
    return flush_output("cannot write the state");
}
