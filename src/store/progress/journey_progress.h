/* How far a player's Journey has got, and their stages of Together. */
#pragma once

#include "match/journey/medals.h"
#include "store/files/game_files.h"
#include "store/progress/notes.h"

typedef struct {
    Medal medal;
    bool has_best; /* it has been won without help */
    int64_t best;  /* in the unit of the stage's ranking */
    bool skipped;  /* at some time, whether or not it has been won since */
    bool taught;   /* its lessons have been passed, skipped or ended */
    int losses;
} StageRecord;

/* It starts as {0}, and only grows. */
typedef struct {
    StageRecord stages[LAST_STAGE];
    bool knows_every_lesson; /* the whole tutorial has been completed */
} Journey;

typedef enum { STAGE_LOCKED, STAGE_OPEN, STAGE_SKIPPED, STAGE_WON } StageState;

/* Stages are numbered from 1. */
const StageRecord *journey_record(const Journey *journey, int stage);
Medal journey_medal(const Journey *journey, int stage);
StageState journey_state(const Journey *journey, int stage);

/* The first that is open, or else the one that was skipped, or else the first without gold, or else
 * the last. */
int journey_next_stage(const Journey *journey);

/* From 1 to JOURNEY_WORLDS: up to the last world with a stage that is not locked. */
int journey_worlds_reached(const Journey *journey);

int journey_stages_won(const Journey *journey);

/* For Together: how many stages are won, and the first that is not, or else the last. */
int journey_team_stages_won(const Journey *journey);
int journey_next_team_stage(const Journey *journey);

/* Whether every stage of the Journey is won. */
bool journey_complete(const Journey *journey);

/* Whether it has been lost twice, is not the last, and every stage skipped earlier is now won. */
bool journey_may_skip(const Journey *journey, int stage);

/* Whether the stage has lessons, and neither they nor it have been played. */
bool journey_is_due_lessons(const Journey *journey, int stage);

/* store/progress/progress.h calls the rest. Those that take `notes` append what is new to it. */

void journey_read_note(Journey *journey, const char *name);
void journey_skip(Journey *journey, int stage, ProgressNote **notes);

/* Each ignores a game that is not what its name says: a win, finished lessons or a loss. */
void journey_add_win(Journey *journey, const StoredGame *game, ProgressNote **notes);
void journey_add_lessons(Journey *journey, const StoredGame *game, ProgressNote **notes);
void journey_add_loss(Journey *journey, const StoredGame *game);
