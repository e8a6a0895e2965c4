/* What Continue does, without a disk. */
#ifndef WELLFALL_TESTS_RESUMED_H
#define WELLFALL_TESTS_RESUMED_H

#include "check.h"
#include "match/match.h"

/* Verifies the replay of `from`, and starts `match` at its end. */
static inline void resume_from(Match *match, Match *from)
{
    Bytes file = match_replay(from, 0);
    Replay replay;
    Reel reel;
    assert_string_equal(replay_open(&replay, file.at, file.size).cause, "");
    assert_string_equal(reel_verify(&reel, &replay).cause, "");
    match_resume(match, &replay, &reel);
    bytes_free(&file);
}

static inline void assert_replays(Match *match, Ending ending)
{
    Match copy;
    resume_from(&copy, match);
    assert_int_equal(match_result(&copy).ending, ending);
    match_free(&copy);
}

#endif
