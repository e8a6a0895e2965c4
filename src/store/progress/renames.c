#include "store/progress/renames.h"

#include "base/bytes.h"
#include "base/memory.h"
#include "base/span.h"
#include "base/words.h"
#include "platform/os/storage.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_RENAMES_BYTES = 256 << 10 };

static const char FILE_NAME[] = "renames.txt";

/* A line is "DATE/OLD NAME/NEW NAME", since no name can have a slash. */
static bool read_line(Span line, Rename *rename)
{
    char date[24];
    Span part = span_before(line, "/");
    span_copy(span_trim(part), date, sizeof date);
    if (part.end == line.end) return false;
    line.start = part.end + 1;
    part = span_before(line, "/");
    span_copy(span_trim(part), rename->from, sizeof rename->from);
    if (part.end == line.end) return false;
    line.start = part.end + 1;
    span_copy(span_trim(line), rename->to, sizeof rename->to);
    return words_number(date, 0, LAST_DATE_MS, &rename->date_ms) &&
           player_name_length(rename->to) > 0;
}

Rename *renames_read(const char *data_folder)
{
    char path[PATH_SIZE];
    FileData data;
    paths_join(path, data_folder, FILE_NAME);
    if (storage_read_text(path, MAX_RENAMES_BYTES, &data).kind) return NULL;
    Rename *renames = NULL;
    for (Span rest = span_of((const char *)data.bytes), line; span_take_line(&rest, &line);) {
        Rename rename = {0};
        if (read_line(line, &rename)) arrput(renames, rename);
    }
    free(data.bytes);
    return renames;
}

static Error append_line(void *line, const char *path, const char *text, Error read)
{
    if (!text && read.kind != ERROR_MISSING) return read;
    Bytes file = {0};
    if (text) bytes_put(&file, text, strlen(text));
    if (file.size && file.at[file.size - 1] != '\n') bytes_put(&file, "\n", 1);
    bytes_put(&file, line, strlen(line));
    Error error = file.size > MAX_RENAMES_BYTES
                      ? error_new(ERROR_TOO_LARGE, "%s has reached its limit", FILE_NAME)
                      : storage_replace(path, file.at, file.size);
    bytes_free(&file);
    return error;
}

Error renames_add(const char *data_folder, const char *from, const char *to, int64_t date_ms)
{
    if (words_equal(from, to)) return SUCCESS;
    char path[PATH_SIZE];
    char line[2 * PLAYER_NAME_SIZE + 24];
    paths_join(path, data_folder, FILE_NAME);
    snprintf(line, sizeof line, "%" PRId64 "/%s/%s\n", date_ms, from, to);
    return storage_edit_text(path, MAX_RENAMES_BYTES, append_line, line);
}

/* An old name still leads to its player until someone else takes it, because the player may go on
 * using it on another machine. Only the guest's name passes on at once, to a new guest. */
static void follow(const Rename *renames, int64_t started_ms, char name[PLAYER_NAME_SIZE])
{
    const char *now = name;
    for (int i = 0; i < LENGTH_OF(renames); i++) {
        bool before_game = renames[i].date_ms <= started_ms;
        if (before_game && words_equal(renames[i].to, name))
            now = name;
        else if (words_equal(renames[i].from, now) && (*now || !before_game))
            now = renames[i].to;
    }
    if (now != name) memcpy(name, now, PLAYER_NAME_SIZE);
}

void renames_apply(const Rename *renames, Setup *setup)
{
    bool guest_seen = false; /* of several guests in a team, only the first is taken over */
    for (int well = 0; well < MAX_WELLS; well++) {
        char *name = well ? setup->other_players[well - 1] : setup->player;
        bool is_guest = !*name && !guest_seen && summary_is_owner(setup, well);
        guest_seen |= is_guest;
        if (*name || is_guest) follow(renames, setup->started_ms, name);
    }
}
