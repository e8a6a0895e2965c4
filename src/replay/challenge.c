#include "replay/challenge.h"

#include "replay/cursor.h"

#include <string.h>

/* With undo, every step of two bytes may keep a whole position. */
static bool needs_too_much_memory(const Replay *replay)
{
    HistoryStore *store = history_store_new(&replay->setup.rules);
    if (!store) return false;
    ReplayCursor cursor;
    replay_cursor_init(&cursor, replay);
    replay_cursor_use_history(&cursor, store);
    bool too_much = false;
    for (Events events; !too_much && cursor.ticks <= replay->result.length &&
                        replay_cursor_advance(&cursor, &events);)
        too_much = history_store_size(store) > (size_t)MAX_CHALLENGE_UNDO_MIB << 20;
    history_store_free(store);
    return too_much;
}

/* Where the seal ends, or 0 if the bytes end first. */
static size_t sealed_size(const uint8_t *bytes, size_t size)
{
    for (size_t start = REPLAY_FIRST_BLOCK; start + BLOCK_HEAD <= size;) {
        Reader head = {bytes + start, bytes + size, false};
        uint64_t kind = reader_fixed(&head, 1);
        start += BLOCK_HEAD + (size_t)reader_fixed(&head, 2) + BLOCK_TAIL;
        if (kind == BLOCK_SEAL && start <= size) return start;
    }
    return 0;
}

/* Ignores bytes after the seal: chat markup after a link, such as "_", decodes as part of it. */
static Error open_to_seal(Replay *replay, const uint8_t *bytes, size_t size)
{
    size_t sealed = sealed_size(bytes, size);
    Error error = replay_open(replay, bytes, sealed ? sealed : size);
    size_t compared = size < REPLAY_SIGNATURE_SIZE ? size : REPLAY_SIGNATURE_SIZE;
    if (sealed || error.kind == ERROR_NEWER ||
        (compared && memcmp(bytes, REPLAY_SIGNATURE, compared) != 0))
        return error;
    return error_new(
        ERROR_DAMAGED,
        "its end is missing. Chat programs cut long links short. Ask "
        "your friend to send it another way, or to download the replay and send that file");
}

Error challenge_open(Replay *replay, const uint8_t *bytes, size_t size)
{
    if (size > (size_t)MAX_CHALLENGE_KIB * 1024)
        return error_new(ERROR_TOO_LARGE, "its replay is larger than the limit of %d KiB",
                         MAX_CHALLENGE_KIB);
    Error error = open_to_seal(replay, bytes, size);
    if (!error.kind && replay->result.length > MAX_CHALLENGE_HOURS * 3600 * TICKS_PER_SECOND)
        return error_new(ERROR_TOO_LARGE, "its game is longer than the limit of %d hours",
                         MAX_CHALLENGE_HOURS);
    if (!error.kind && needs_too_much_memory(replay))
        return error_new(ERROR_TOO_LARGE,
                         "its positions to undo take more than the limit of %d MiB",
                         MAX_CHALLENGE_UNDO_MIB);
    return error;
}
