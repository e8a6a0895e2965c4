/* What Continue does, without a disk. */
#pragma once

#include "check.h"
#include "replay/recorded_game.h"
#include "replay/round_cursor.h"

/* Verifies the replay of `from`, and starts `match` at its end. */
static inline void resume_from(RecordedGame *recorded, RecordedGame *from)
{
    Bytes file = recorded_replay(from, 0);
    Replay replay;
    ReplayCursor cursor;
    assert_string_equal(replay_open(&replay, file.at, file.size).cause, "");
    assert_string_equal(replay_verify(&cursor, &replay).cause, "");
    recorded_resume(recorded, &replay, &cursor);
    bytes_free(&file);
}

static inline void assert_replays(RecordedGame *recorded, Ending ending)
{
    RecordedGame copy;
    resume_from(&copy, recorded);
    assert_int_equal(recorded_result(&copy).ending, ending);
    recorded_free(&copy);
}
