/* One game in progress. Every change to the game goes through here, so that it is recorded,
 * whoever listens sees all of it, and real time is turned into ticks in one place.
 *
 * A Match owns its recording: never copy one, and call match_free before starting it again. */
#ifndef WELLFALL_MATCH_MATCH_H
#define WELLFALL_MATCH_MATCH_H

#include "match/recording.h"
#include "match/reel.h"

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
} Match;

/* The listener and the source start empty; set them afterwards. */
void match_start(Match *match, const Setup *setup);

/* The same, for a marathon. */
void match_init(Match *match, const Rules *rules, uint64_t seed);

/* Starts where a reel of that replay stands, with all before it as its recording. */
void match_resume(Match *match, const Replay *replay, const Reel *reel);

/* Also takes a Match that is all zeros, or freed already. */
void match_free(Match *match);

/* These return false if the game refused. match_act takes any kind that step_acts. */
bool match_act(Match *match, Step step);
bool match_apply(Match *match, Command command);
bool match_fill(Match *match, Cell cell);
bool match_replace_piece(Match *match, Shape shape);

/* By a whole piece or a step of the climber's, where the rules allow undo. */
bool match_undo(Match *match);
bool match_redo(Match *match);

void match_tick(Match *match);

/* Lets real time pass, as whole ticks. After a stall it passes a quarter of a second at most,
 * rather than race to catch up. */
void match_pass_time(Match *match, int64_t micros);

/* The clock of match_pass_time, at any speed: returns the whole ticks, and keeps the rest owed. */
int match_ticks_due(int64_t *owed, int64_t micros, double speed);

/* Whether its result has an ending. A well that overflowed has none while that can be undone. */
bool match_ended(const Match *match);

/* The result so far, as a seal would state it. */
Result match_result(const Match *match);

/* Commits everything so far, the piece in the air too; otherwise that happens at each lock. */
void match_commit(Match *match);

/* The game so far as a whole replay, which the caller frees. Play may go on. */
Bytes match_replay(Match *match, int64_t date_ms);

#endif
