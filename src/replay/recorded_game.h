/* One game in progress. Every change to the game goes through here, so that it is recorded,
 * whoever listens sees all of it, and real time is turned into ticks in one place.
 *
 * A RecordedGame owns its recording: never copy one, and call recorded_free before starting it
 * again. */
#pragma once

#include "replay/cursor.h"
#include "replay/recording.h"

/* Told after each command, set-up step and tick, with the game as that left it. */
typedef struct {
    void (*notify)(void *context, const Game *game, const Events *events);
    void *context;
} Listener;

/* A player that lives on the game's clock, such as the bot. It is asked before each tick, again
 * and again until it returns false. */
typedef struct {
    bool (*next)(void *context, const Game *game, Command *command);
    void *context;
} CommandSource;

typedef struct {
    Game game;
    Setup setup;
    Heights heights;
    History history; /* owns its store; ask it history_can_undo and history_can_redo */

    /* Set these at any time. Once recorded, a mark stays for good. */
    bool assisted; /* a hint or a fit was used */
    bool bot;      /* the bot is playing; false again in a resumed match */
    bool unranked; /* it has set-up steps, or was played on from a replay */
    bool carried;  /* it carries on from earlier play, and so is worth keeping from its start */
    bool played;   /* a command has been taken or a piece has locked, since it was started */
    Ending ending; /* for an end that the rules do not know of */
    Listener listener;
    CommandSource source;

    Recording recording;
    Result at_limit; /* has an ending once the recording is full; the game itself goes on */
    int64_t owed;    /* real time not yet ticked, in millionths of a tick */
} RecordedGame;

/* The listener and the source start empty; set them afterwards. */
void recorded_start(RecordedGame *recorded, const Setup *setup);

/* The same, for a marathon. */
void recorded_init(RecordedGame *recorded, const Rules *rules, uint64_t seed);

/* Starts where a reel of that replay stands, with all before it as its recording. */
void recorded_resume(RecordedGame *recorded, const Replay *replay, const ReplayCursor *cursor);

/* Also takes a RecordedGame that is all zeros, or freed already. */
void recorded_free(RecordedGame *recorded);

/* These return false if the game refused. recorded_act takes any kind that step_acts. */
bool recorded_act(RecordedGame *recorded, Step step);
bool recorded_apply(RecordedGame *recorded, Command command);
bool recorded_fill(RecordedGame *recorded, Cell cell);
bool recorded_replace_piece(RecordedGame *recorded, Shape shape);

/* By a whole piece or a step of the climber's, where the rules allow undo. */
bool recorded_undo(RecordedGame *recorded);
bool recorded_redo(RecordedGame *recorded);

void recorded_tick(RecordedGame *recorded);

/* Lets real time pass, as whole ticks. After a stall it passes a quarter of a second at most,
 * rather than race to catch up. */
void recorded_pass_time(RecordedGame *recorded, int64_t micros);

/* The clock of recorded_pass_time, at any speed: returns the whole ticks, and keeps the rest owed.
 */
int ticks_due(int64_t *owed, int64_t micros, double speed);

/* Whether its result has an ending. A well that overflowed has none while that can be undone. */
bool recorded_ended(const RecordedGame *recorded);

/* The result so far, as a seal would state it. */
Result recorded_result(const RecordedGame *recorded);

/* Commits everything so far, the piece in the air too; otherwise that happens at each lock. */
void recorded_commit(RecordedGame *recorded);

/* The game so far as a whole replay, which the caller frees. Play may go on. */
Bytes recorded_replay(RecordedGame *recorded, int64_t date_ms);
