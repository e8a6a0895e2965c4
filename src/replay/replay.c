#include "replay/replay.h"
#include "replay/step.h"

#include <string.h>

uint32_t replay_checksum(const uint8_t *file, size_t start, size_t end)
{
    size_t from = start == REPLAY_FIRST_BLOCK ? 0 : start - BLOCK_TAIL;
    return bytes_checksum(CHECKSUM_START, file + from, end - from);
}

Error replay_too_long(void)
{
    return error_new(ERROR_DAMAGED, "it is longer than the limit of %d hours", MAX_REPLAY_HOURS);
}

static Error check_beginning(const uint8_t *bytes, size_t size)
{
    if (size == 0) return error_new(ERROR_DAMAGED, "it is empty");
    if (size > MAX_REPLAY_BYTES)
        return error_new(ERROR_DAMAGED, "it is larger than the limit of %d bytes",
                         MAX_REPLAY_BYTES);
    size_t compared = size < REPLAY_SIGNATURE_SIZE ? size : REPLAY_SIGNATURE_SIZE;
    if (memcmp(bytes, REPLAY_SIGNATURE, compared) != 0)
        return error_new(ERROR_DAMAGED, "it is not a Wellfall replay");
    if (size <= REPLAY_FIRST_BLOCK) return error_new(ERROR_DAMAGED, "it is cut short");

    int format = bytes[REPLAY_SIGNATURE_SIZE];
    int rules = bytes[REPLAY_SIGNATURE_SIZE + 1];
    if (format == REPLAY_FORMAT_VERSION && rules == RULES_VERSION) return SUCCESS;
    bool newer = format > REPLAY_FORMAT_VERSION || rules > RULES_VERSION;
    return error_new(newer ? ERROR_NEWER : ERROR_DAMAGED,
                     "%s: format %d and rules %d, where this one reads %d and %d",
                     newer ? "it is from a newer Wellfall" : "it has an unknown version", format,
                     rules, REPLAY_FORMAT_VERSION, RULES_VERSION);
}

static Error read_setup(Replay *replay, int kind, Reader content)
{
    if (kind != BLOCK_SETUP) return error_new(ERROR_DAMAGED, "it has no set-up");
    Error error = fields_read(SETUP_FIELDS, content, &replay->setup);
    if (!error.kind) error = summary_check_setup(&replay->setup);
    if (!error.kind)
        replay->steps_start = replay->steps_end =
            (size_t)(content.end - replay->bytes) + BLOCK_TAIL;
    return error;
}

static Error read_seal(Replay *replay, int kind, Reader content, bool last)
{
    if (kind != BLOCK_SEAL)
        return error_new(ERROR_NEWER, "it has a block that needs a newer Wellfall");
    if (!last) return error_new(ERROR_DAMAGED, "it has been altered: bytes follow its result");
    Result result = {0};
    Error error = fields_read(RESULT_FIELDS, content, &result);
    if (error.kind) return error;
    if (result.length > MAX_REPLAY_TICKS) return replay_too_long();
    replay->result = result;
    return error;
}

static Error read_blocks(Replay *replay, const uint8_t *bytes, size_t size, bool check)
{
    *replay = (Replay){.bytes = bytes};
    Error error = check_beginning(bytes, size);
    for (size_t start = REPLAY_FIRST_BLOCK; !error.kind; start = replay->steps_end) {
        if (start == size) return error_new(ERROR_UNSEALED, "it is cut short: it has no result");
        Reader head = {bytes + start, bytes + size, false};
        int kind = (int)reader_fixed(&head, 1);
        size_t end = start + BLOCK_HEAD + (size_t)reader_fixed(&head, 2);
        if (end + BLOCK_TAIL > size)
            return error_new(ERROR_DAMAGED, "it is cut short, in the block at byte %zu", start);
        Reader tail = {bytes + end, bytes + size, false};
        uint64_t checksum = reader_fixed(&tail, BLOCK_TAIL);
        if (check && checksum != replay_checksum(bytes, start, end))
            return error_new(ERROR_DAMAGED,
                             "it has been altered: the block at byte %zu fails its checksum",
                             start);

        Reader content = {head.at, bytes + end, false};
        if (start == REPLAY_FIRST_BLOCK)
            error = read_setup(replay, kind, content);
        else if (block_has_steps(kind, &replay->setup))
            replay->steps_end = end + BLOCK_TAIL;
        else
            return read_seal(replay, kind, content, tail.at == tail.end);
    }
    return error;
}

Error replay_open(Replay *replay, const uint8_t *bytes, size_t size)
{
    return read_blocks(replay, bytes, size, true);
}

Error replay_reopen(Replay *replay, const uint8_t *bytes, size_t size)
{
    return read_blocks(replay, bytes, size, false);
}

bool replay_next_block(const uint8_t *file, size_t *at, size_t end, int *kind, Reader *content)
{
    if (*at >= end) return false;
    Reader head = {file + *at, file + end, false};
    *kind = (int)reader_fixed(&head, 1);
    size_t size = (size_t)reader_fixed(&head, 2);
    *content = (Reader){head.at, head.at + size, false};
    *at += BLOCK_HEAD + size + BLOCK_TAIL;
    return true;
}

Bytes replay_deal(const Replay *replay)
{
    Bytes pieces = {0};
    Reader content;
    Step step;
    Error error;
    int kind = 0;
    for (size_t at = replay->steps_start;
         replay->setup.dealt &&
         replay_next_block(replay->bytes, &at, replay->steps_end, &kind, &content);)
        while (kind == BLOCK_STEPS && content.at < content.end &&
               step_read(&content, &step, &error))
            if (step.kind == STEP_DEAL) bytes_put_fixed(&pieces, (uint64_t)step.values[0], 1);
    return pieces;
}
