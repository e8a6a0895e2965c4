/* libFuzzer's way into the replay reader; see scripts/fuzz. A changed byte would fail its checksum,
 * and a changed step the next lock's hash, so each input is tried three ways: as it is, with its
 * checksums mended, and played into a fresh recording, whose hashes are right. */
#include "match/playback.h"

#include <stdlib.h>

static void require(bool holds)
{
    if (!holds) abort();
}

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
static void watch(Match *match)
{
    Playback playback;
    require(!playback_open_match(&playback, match).fault);
    match_free(match);
    playback_seek(&playback, playback.length / 2);
    playback_step(&playback, -1);
    playback_advance(&playback, 100000, 8);
    if (playback_play_on(&playback, match)) {
        match_tick(match);
        match_apply(match, COMMAND_DROP);
        Bytes file = match_replay(match, 0);
        Replay replay;
        require(!replay_open(&replay, file.at, file.size).fault);
        require(!reel_verify(&playback.reel, &replay).fault);
        bytes_free(&file);
        match_free(match);
    }
    playback_free(&playback);
}

/* As `verify` and the viewer read a sound file, and as Continue reads any. */
static void read_file(const Replay *replay, bool sound)
{
    Playback playback;
    if (sound && !playback_open(&playback, replay).fault) playback_free(&playback);
    Reel reel;
    reel_init(&reel, replay);
    if (reel_run(&reel).fault) return;
    Match match;
    match_resume(&match, replay, &reel);
    watch(&match);
}

static void play_afresh(const Replay *replay)
{
    Match match;
    match_start(&match, &replay->setup);
    for (size_t at = replay->steps_start; at < replay->steps_end;) {
        const uint8_t *block = replay->bytes + at;
        size_t length = block[1] + 256 * (size_t)block[2];
        Reader reader = {block + BLOCK_HEAD, block + BLOCK_HEAD + length, false};
        Step step;
        Diagnosis unused;
        while (reader.at < reader.end && step_read(&reader, &step, &unused)) {
            if (step_acts(step.kind)) match_act(&match, step);
            match.assisted |= step.kind == STEP_MARKS;
            for (int i = 0; step.kind == STEP_WAIT && i < step.values[0]; i++) match_tick(&match);
        }
        at += BLOCK_HEAD + length + BLOCK_TAIL;
    }
    watch(&match);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    Replay replay;
    replay_open(&replay, input, size);

    Bytes mended = {0};
    bytes_put(&mended, input, size);
    mend_checksums(mended.at, mended.size);
    Diagnosis diagnosis = replay_open(&replay, mended.at, mended.size);
    if (replay.steps_start) {
        read_file(&replay, !diagnosis.fault);
        play_afresh(&replay);
    }
    bytes_free(&mended);
    return 0;
}
