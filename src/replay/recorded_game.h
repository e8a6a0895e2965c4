/* One game in a well, with its recording. Every change to the game goes through here, so that it is
 * recorded and the listener sees it.
 *
 * It owns its recording: copy one only if it is unrecorded, and call recorded_free before starting
 * it again. The wells of a round stand in one array: see replay/round.h. */
#pragma once

#include "replay/cursor.h"
#include "replay/recording.h"
#include "replay/referee.h"

/* Called after each command, set-up step and tick, with the game as that left it. */
typedef struct {
    void (*notify)(void *context, const Game *game, const Events *events);
    void *context;
} Listener;

static inline void listener_notify(Listener listener, const Game *game, const Events *events)
{
    if (listener.notify) listener.notify(listener.context, game, events);
}

typedef struct {
    Game game;
    Setup setup;
    Stats stats;
    History history; /* owns its store */

    /* The flags. Set them at any time; once recorded, a flag stays. */
    bool assisted; /* Hint or Fit was used */
    bool bot;      /* the bot is playing; false again after a resume */
    bool unranked; /* it has set-up steps, or was played on from a replay */
    bool carried;  /* it continues earlier play, so it is saved before any piece locks */

    bool played;   /* a command was accepted or a piece locked, since the start or the resume */
    Ending ending; /* set it for an ending that the rules do not cause, such as giving up */
    Listener listener;

    Recording recording; /* has no bytes in an unrecorded game */
    Result at_limit;     /* has an ending once the recording is full; the game itself goes on */

    int well;         /* its place in a round's array */
    Referee *referee; /* in a round; the first well owns it */
} RecordedGame;

/* Set the listener afterwards. */
void recorded_start(RecordedGame *recorded, const Setup *setup);

/* The same with no recording and no undo, for games that are only counted or watched. */
void recorded_start_unrecorded(RecordedGame *recorded, const Setup *setup);

/* Starts one of a round's other wells, whose steps go into the first well's recording. */
void recorded_start_well(RecordedGame *wells, int well);

/* Starts at the cursor's place in the replay, with all before it as its recording. */
void recorded_resume(RecordedGame *recorded, const Replay *replay, const ReplayCursor *cursor);

/* Gives the well the cursor's game, figures and flags, as if it had recorded that far. */
void recorded_take_place(RecordedGame *recorded, const ReplayCursor *cursor);

/* Safe on one that is all zeros, or was freed already. */
void recorded_free(RecordedGame *recorded);

/* Frees `to`, and gives it the game with its recording. `from` goes on unrecorded. */
void recorded_move(RecordedGame *to, RecordedGame *from);

/* These return false if the game refused. A step must be one for which step_acts is true. One
 * that adds a cube or replaces a piece is a set-up step, and makes the game unranked. */
bool recorded_act(RecordedGame *recorded, Step step);
bool recorded_apply(RecordedGame *recorded, Command command);
bool recorded_fill(RecordedGame *recorded, Cell cell);
bool recorded_replace_piece(RecordedGame *recorded, Shape shape);

/* For a step that the mode's own rules make. The game stays ranked if its GameType allows the step.
 */
bool recorded_act_by_rule(RecordedGame *recorded, Step step);

/* By one piece or one step of the climber, where the rules allow undo. */
bool recorded_undo(RecordedGame *recorded);
bool recorded_redo(RecordedGame *recorded);

void recorded_tick(RecordedGame *recorded);

/* Whether its result has an ending. An overflow that can be undone is not one, nor is an
 * overflow in a round that goes on. */
bool recorded_ended(const RecordedGame *recorded);

/* Playing on from a replay counts as help too. */
static inline bool recorded_had_help(const RecordedGame *recorded)
{
    return recorded->assisted || recorded->unranked;
}

Result recorded_result(const RecordedGame *recorded);

/* Makes everything so far ready to save, the falling piece too. Each lock does this by itself. */
void recorded_commit(RecordedGame *recorded);

/* As replay_deal, for the game so far. */
Bytes recorded_deal(RecordedGame *recorded);

/* The game so far as a whole replay file, which the caller frees. Play may go on. */
Bytes recorded_replay(RecordedGame *recorded, int64_t date_ms);
