#include "replay/recording.h"

#include <assert.h>

enum { RESERVED_BYTES = 1 << 20, LONG_BLOCK = 1024, ROOM_TO_SEAL = 1024 };

static void open_block(Bytes *file, BlockKind kind)
{
    bytes_put_fixed(file, kind, BLOCK_HEAD); /* with a length of 0 for now */
}

static void close_block(Bytes *file, size_t start)
{
    size_t length = file->size - start - BLOCK_HEAD;
    assert(length <= UINT16_MAX);
    file->at[start + 1] = (uint8_t)length;
    file->at[start + 2] = (uint8_t)(length >> 8);
    bytes_put_fixed(file, replay_checksum(file->at, start, file->size), BLOCK_TAIL);
}

static void write_step(Recording *recording, Step step)
{
    if (recording->bytes.size == recording->committed) open_block(&recording->bytes, BLOCK_STEPS);
    step_write(&step, &recording->bytes);
}

static void write_wait(Recording *recording)
{
    if (recording->waited) write_step(recording, (Step){STEP_WAIT, {recording->waited}});
    recording->waited = 0;
}

void recording_init(Recording *recording, const Setup *setup)
{
    *recording = (Recording){0};
    Bytes *file = &recording->bytes;
    bytes_reserve(file, RESERVED_BYTES);
    bytes_put(file, REPLAY_SIGNATURE, REPLAY_SIGNATURE_SIZE);
    bytes_put_fixed(file, REPLAY_FORMAT_VERSION, 1);
    bytes_put_fixed(file, RULES_VERSION, 1);
    open_block(file, BLOCK_SETUP);
    fields_write(SETUP_FIELDS, setup, file);
    close_block(file, REPLAY_FIRST_BLOCK);
    recording->committed = file->size;
}

void recording_init_for_well(Recording *recording)
{
    *recording = (Recording){0};
    bytes_reserve(&recording->bytes, 2 * LONG_BLOCK);
}

void recording_take_in(Recording *recording, Recording *from, int well)
{
    write_wait(from);
    if (from->bytes.size == 0) return;
    from->bytes.at[0] = (uint8_t)block_of_well(well);
    bytes_put(&recording->bytes, from->bytes.at, from->bytes.size);
    close_block(&recording->bytes, recording->committed);
    recording->committed = recording->bytes.size;
    from->bytes.size = 0;
}

void recording_adopt(Recording *recording, const uint8_t *file, size_t block, size_t end)
{
    *recording = (Recording){0};
    bytes_reserve(&recording->bytes, end + RESERVED_BYTES);
    bytes_put(&recording->bytes, file, end);
    recording->committed = block;
}

void recording_change_setup(Recording *recording, const Setup *setup)
{
    recording_commit(recording);
    Recording changed;
    recording_init(&changed, setup);
    const Bytes *old = &recording->bytes;
    for (size_t start = REPLAY_FIRST_BLOCK, size = 0; start < old->size;
         start += size + BLOCK_TAIL) {
        size = BLOCK_HEAD + (size_t)(old->at[start + 1] | old->at[start + 2] << 8);
        if (!block_has_steps(old->at[start], setup)) continue;
        bytes_put(&changed.bytes, old->at + start, size);
        recording_commit(&changed); /* each checksum covers the one before */
    }
    bytes_free(&recording->bytes);
    recording->bytes = changed.bytes;
    recording->committed = changed.committed;
}

void recording_add(Recording *recording, Step step)
{
    write_wait(recording);
    write_step(recording, step);
    if (step.kind == STEP_FLAGS) recording->flags = (int)step.values[0];
}

void recording_tick(Recording *recording)
{
    recording->ticks++;
    if (++recording->waited == LONGEST_WAIT) write_wait(recording);
}

void recording_commit(Recording *recording)
{
    write_wait(recording);
    if (recording->bytes.size == recording->committed) return;
    close_block(&recording->bytes, recording->committed);
    recording->committed = recording->bytes.size;
}

size_t recording_draft(Recording *recording)
{
    Recording draft = *recording;
    recording_commit(&draft);
    size_t size = recording->bytes.size;
    recording->bytes = draft.bytes; /* they may have moved */
    recording->bytes.size = size;
    return draft.committed;
}

bool recording_overdue(const Recording *recording)
{
    return recording->bytes.size - recording->committed >= LONG_BLOCK;
}

bool recording_full(const Recording *recording, int other_wells)
{
    size_t room = ROOM_TO_SEAL + 2 * LONG_BLOCK * (size_t)other_wells;
    return recording->bytes.size > MAX_REPLAY_BYTES - room || recording->ticks >= MAX_REPLAY_TICKS;
}

void recording_seal(Bytes *file, const Result *result)
{
    size_t start = file->size;
    open_block(file, BLOCK_SEAL);
    fields_write(RESULT_FIELDS, result, file);
    close_block(file, start);
}

Bytes recording_rewrite(const Replay *replay, const Setup *setup, bool sealed)
{
    Recording recording;
    recording_adopt(&recording, replay->bytes, replay->steps_end, replay->steps_end);
    recording_change_setup(&recording, setup);
    if (sealed) recording_seal(&recording.bytes, &replay->result);
    return recording.bytes;
}
