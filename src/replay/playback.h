/* A replay as a timeline to play, seek and step along.
 *
 * The timeline counts ticks. A game in which no time passed, as `sim` records them, is spread out
 * to a tenth of a second for each command, so that it can be watched. In a round, the clears and
 * the stops are those of the first well that is still playing. */
#pragma once

#include "replay/recorded_game.h"
#include "replay/round_cursor.h"

typedef struct {
    int64_t tick;
    int layers; /* cleared at once */
} TimelineClear;

typedef struct {
    Replay replay;
    RoundCursor cursor;    /* it has the games to draw */
    int64_t now, length;   /* on the timeline */
    TimelineClear *clears; /* a growable array, in order, for the seek bar */
    Splits splits;         /* the game's, on the timeline */
    int64_t progress;      /* toward the goal, at the end */
    bool cut_short; /* its file has no result, so it ends at the last piece that was written */
    Listener listeners[MAX_WELLS]; /* hear the events of playback_advance, but not of a seek */

    Bytes file;
    Bytes deal;              /* see replay_deal */
    ReplayCursor *keyframes; /* one for each well, every so many steps, to seek from */
    Referee *referee_keyframes;
    int64_t *stops; /* the round_cursor_place of each piece that appears, and of the end */
    HistoryStore *positions;
    int action_ticks;
} Playback;

/* Copies a replay that opened without error, verifies the whole game and goes to its start. After
 * an error there is nothing to free. For a file, the store has replay_file_watch. */
Error playback_open(Playback *playback, const Replay *replay);

/* The same for a game just played, whether or not it could be saved. */
Error playback_open_recorded(Playback *playback, RecordedGame *recorded);
void playback_free(Playback *playback);

static inline const Game *playback_game(const Playback *playback)
{
    return &playback->cursor.wells[0].game;
}

/* The replay as a whole file, which the caller frees. It gets that date if it has none. */
Bytes playback_file(const Playback *playback, int64_t date_ms);

void playback_advance(Playback *playback, int ticks);

/* Jumps to any tick, clamped to the timeline. Its cost does not grow with the game's length. */
void playback_seek(Playback *playback, int64_t tick);

/* Jumps to a replay_cursor_place of the first well. */
void playback_go_to(Playback *playback, int64_t place);

/* Jumps to where the next piece appears or, with a negative direction, to where this one did, and
 * from there to the one before. The start and the end are stops too. */
void playback_step(Playback *playback, int direction);

bool playback_at_end(const Playback *playback);

/* "Play on from here": starts an unranked game in the first well alone. Returns false if the game
 * is over. */
bool playback_play_on(const Playback *playback, RecordedGame *recorded);
