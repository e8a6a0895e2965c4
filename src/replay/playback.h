/* A replay as the viewer sees it: a timeline to play, seek and step along.
 *
 * The timeline counts ticks. A game in which no time passed, as `sim` records them, is spread out
 * to a tenth of a second a command, so that it can be watched. */
#pragma once

#include "replay/recorded_game.h"

typedef struct {
    int64_t tick;
    int layers; /* cleared at once */
} Clear;

typedef struct {
    Replay replay;       /* the set-up and the result */
    ReplayCursor cursor; /* `reel.game` is the game to draw */
    int64_t now, length; /* on the timeline */
    const Clear *clears; /* for the seek bar, in order */
    int clear_count;
    bool cut_short;    /* its file has no result, so it ends at the last piece that was written */
    Listener listener; /* set it to be told what playback_advance plays; a jump tells nothing */

    Bytes file, keyframes, stops, clear_list;
    HistoryStore *positions;
    int action_ticks;
    int64_t owed;
} Playback;

/* Copies a replay that opened without fault, verifies the whole game and stands at its start.
 * After a fault there is nothing to free. For a file, the store has replay_file_watch. */
Error playback_open(Playback *playback, const Replay *replay);

/* The same for a game just played, whether or not it could be saved. */
Error playback_open_recorded(Playback *playback, RecordedGame *recorded);

void playback_free(Playback *playback);

/* Plays on by so much real time, at a speed where 1 is as it was played. To pause, do not call. */
void playback_advance(Playback *playback, int64_t micros, double speed);

/* Jumps to any tick, held to the timeline. Its cost does not grow with the game's length. */
void playback_seek(Playback *playback, int64_t tick);

/* Jumps to where the next piece appears or, with a negative direction, to where this one did, and
 * from there to the one before. The start and the end are stops too. */
void playback_step(Playback *playback, int direction);

bool playback_at_end(const Playback *playback);

/* "Play on from here": starts an unranked match of its own. Returns false if the game is over. */
bool playback_play_on(const Playback *playback, RecordedGame *recorded);
