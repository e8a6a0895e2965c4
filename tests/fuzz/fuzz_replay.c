/* libFuzzer's way into the replay reader; see scripts/fuzz. A changed byte would fail its checksum,
 * and a changed step the next lock's hash, so each input is tried three ways: as it is, with its
 * checksums mended, and played into a fresh recording, whose hashes are right. */
#include "replay/challenge.h"
#include "replay/playback.h"
#include "replay/round.h"

#include <stdlib.h>

static void require(bool holds)
{
    if (!holds) abort();
}

static RecordedGame wells[MAX_WELLS];

static void mend_checksums(uint8_t *file, size_t size)
{
    for (size_t start = REPLAY_FIRST_BLOCK; start + BLOCK_HEAD <= size;) {
        size_t end = start + BLOCK_HEAD + file[start + 1] + 256 * (size_t)file[start + 2];
        if (end + BLOCK_TAIL > size) return;
        uint32_t sum = replay_checksum(file, start, end);
        for (int i = 0; i < BLOCK_TAIL; i++) file[end + (size_t)i] = (uint8_t)(sum >> 8 * i);
        start = end + BLOCK_TAIL;
    }
}

/* Whatever is recorded must play back, and a game played on from its middle must too. */
static void watch(RecordedGame *recorded)
{
    Playback playback;
    require(!playback_open_recorded(&playback, recorded).kind);
    for (int well = 0; well < MAX_WELLS; well++) recorded_free(&recorded[well]);
    playback_seek(&playback, playback.length / 2);
    playback_step(&playback, -1);
    playback_advance(&playback, 48);
    if (playback_play_on(&playback, recorded)) {
        recorded_tick(recorded);
        recorded_apply(recorded, COMMAND_DROP);
        Bytes file = recorded_replay(recorded, 0);
        Replay replay;
        require(!replay_open(&replay, file.at, file.size).kind);
        require(!round_cursor_verify(&playback.cursor, &replay).kind);
        bytes_free(&file);
        recorded_free(recorded);
    }
    playback_free(&playback);
}

/* As `verify` and the viewer read a sound file, and as Continue reads any. */
static void read_file(const Replay *replay, bool sound)
{
    Playback playback;
    if (sound && !playback_open(&playback, replay).kind) playback_free(&playback);
    static RoundCursor cursor;
    round_cursor_init(&cursor, replay);
    if (round_cursor_run(&cursor).kind) return;
    recorded_resume(wells, replay, cursor.wells);
    require(round_resume(wells) == (cursor.count > 1));
    watch(wells);
}

static bool is_allowed(const RecordedGame *well, const Step *step)
{
    return !well->referee || referee_rule(well->referee, well->well, step) == RULING_PLAY;
}

static void play_afresh(const Replay *replay)
{
    recorded_start(wells, &replay->setup);
    if (replay->setup.round.wells) round_start(wells);
    for (size_t at = replay->steps_start; at < replay->steps_end;) {
        const uint8_t *block = replay->bytes + at;
        size_t length = block[1] + 256 * (size_t)block[2];
        Reader reader = {block + BLOCK_HEAD, block + BLOCK_HEAD + length, false};
        RecordedGame *well = &wells[block[0] == BLOCK_STEPS ? 0 : block[0] - '1'];
        Step step;
        Error unused;
        while (reader.at < reader.end && step_read(&reader, &step, &unused)) {
            if (step_acts(step.kind) && is_allowed(well, &step)) recorded_act(well, step);
            well->assisted |= step.kind == STEP_FLAGS;
            for (int i = 0; step.kind == STEP_WAIT && i < step.values[0] && is_allowed(well, &step);
                 i++)
                recorded_tick(well);
        }
        at += BLOCK_HEAD + length + BLOCK_TAIL;
    }
    watch(wells);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    Replay replay;
    replay_open(&replay, input, size);

    Bytes mended = {0};
    bytes_put(&mended, input, size);
    mend_checksums(mended.at, mended.size);
    Error error = replay_open(&replay, mended.at, mended.size);
    Replay linked;
    if (!challenge_open(&linked, mended.at, mended.size).kind) {
        /* A link passes over what follows its seal. The rest must be a sound file. */
        const uint8_t *seal = mended.at + linked.steps_end;
        size_t end = linked.steps_end + BLOCK_HEAD + seal[1] + 256 * (size_t)seal[2] + BLOCK_TAIL;
        require(end <= mended.size && !replay_open(&linked, mended.at, end).kind);
    }
    if (replay.steps_start) {
        read_file(&replay, !error.kind);
        play_afresh(&replay);
    }
    bytes_free(&mended);
    return 0;
}
