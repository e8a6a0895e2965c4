#include "store/progress/journey_progress.h"

#include "base/memory.h"
#include "base/words.h"
#include "match/journey/stages.h"
#include "match/modes/modes.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LOSSES_TO_SKIP = 2 };

static const char EVERY_LESSON_NOTE[] = "tutorial.completed";

const StageRecord *journey_record(const Journey *journey, int stage)
{
    return &journey->stages[stage - 1];
}

Medal journey_medal(const Journey *journey, int stage)
{
    return journey_record(journey, stage)->medal;
}

static bool is_passed(const StageRecord *record)
{
    return record->medal || record->skipped;
}

StageState journey_state(const Journey *journey, int stage)
{
    const StageRecord *record = journey_record(journey, stage);
    if (is_passed(record)) return record->medal ? STAGE_WON : STAGE_SKIPPED;
    return stage_shown_number(stage) == 1 || is_passed(record - 1) ? STAGE_OPEN : STAGE_LOCKED;
}

/* 0 if there is none. */
static int first_in_state(const Journey *journey, StageState state)
{
    for (int stage = 1; stage <= STAGE_COUNT; stage++)
        if (journey_state(journey, stage) == state) return stage;
    return 0;
}

int journey_next_stage(const Journey *journey)
{
    int stage = first_in_state(journey, STAGE_OPEN);
    if (!stage) stage = first_in_state(journey, STAGE_SKIPPED);
    if (stage) return stage;
    for (stage = 1; stage < STAGE_COUNT && journey_medal(journey, stage) == MEDAL_GOLD;) stage++;
    return stage;
}

int journey_worlds_reached(const Journey *journey)
{
    int stage = STAGE_COUNT;
    while (journey_state(journey, stage) == STAGE_LOCKED) stage--;
    return stage_world(stage) + 1;
}

int journey_stages_won(const Journey *journey)
{
    int count = 0;
    for (int stage = 1; stage <= STAGE_COUNT; stage++)
        count += journey_state(journey, stage) == STAGE_WON;
    return count;
}

int journey_team_stages_won(const Journey *journey)
{
    int count = 0;
    for (int stage = STAGE_COUNT + 1; stage <= LAST_STAGE; stage++)
        count += journey_state(journey, stage) == STAGE_WON;
    return count;
}

int journey_next_team_stage(const Journey *journey)
{
    int stage = STAGE_COUNT + 1;
    while (stage < LAST_STAGE && journey_state(journey, stage) == STAGE_WON) stage++;
    return stage;
}

bool journey_complete(const Journey *journey)
{
    return journey_stages_won(journey) == STAGE_COUNT;
}

bool journey_may_skip(const Journey *journey, int stage)
{
    return stage < STAGE_COUNT && journey_state(journey, stage) == STAGE_OPEN &&
           journey_record(journey, stage)->losses >= LOSSES_TO_SKIP &&
           !first_in_state(journey, STAGE_SKIPPED);
}

bool journey_is_due_lessons(const Journey *journey, int stage)
{
    const StageRecord *record = journey_record(journey, stage);
    return lesson_in_course_from(0, stage) < LESSON_COUNT && !journey->knows_every_lesson &&
           !record->taught && !record->losses && !is_passed(record);
}

/* A result counts only if its game was ranked by the same measure as the stage is today. */
static bool improves_best(const Journey *journey, int stage, Ranking ranking, int64_t figure)
{
    const StageRecord *record = journey_record(journey, stage);
    return ranking == stage_numbered(stage)->ranking &&
           (!record->has_best || ranking_compare(ranking, figure, record->best) < 0);
}

/* A note is named "stage-7.gold", "stage-7.skipped", "stage-7.taught" or "stage-7.pieces.41". */
void journey_read_note(Journey *journey, const char *name)
{
    char number[4];
    char word[16];
    char value[24] = "";
    int64_t stage = 0;
    journey->knows_every_lesson |= strcmp(name, EVERY_LESSON_NOTE) == 0;
    if (sscanf(name, "stage-%3[0-9].%15[a-z_].%23s", number, word, value) < 2 ||
        !words_number(number, 1, LAST_STAGE, &stage))
        return;
    StageRecord *record = &journey->stages[stage - 1];
    record->skipped |= strcmp(word, "skipped") == 0;
    record->taught |= strcmp(word, "taught") == 0;
    record->medal = (Medal)int_max((int)record->medal, words_find(word, MEDAL_NAMES, MEDAL_COUNT));
    int ranking = words_find(word, RANKING_NAMES, RANKING_COUNT);
    int64_t figure = 0;
    if (ranking >= 0 && words_number(value, 0, INT64_MAX, &figure) &&
        improves_best(journey, (int)stage, (Ranking)ranking, figure)) {
        record->has_best = true;
        record->best = figure;
    }
}

/* It counts at once, however long the disk takes to accept it. */
static void add_note(Journey *journey, ProgressNote note, ProgressNote **notes)
{
    journey_read_note(journey, note.name);
    arrput(*notes, note);
}

void journey_skip(Journey *journey, int stage, ProgressNote **notes)
{
    add_note(journey, note_named("stage-%d.skipped", stage), notes);
}

void journey_add_win(Journey *journey, const StoredGame *game, ProgressNote **notes)
{
    int stage = game->setup.stage.number;
    Medal medal = medal_earned(&game->setup, &game->result, &game->verdict);
    if (!medal) return;
    if (medal > journey_medal(journey, stage))
        add_note(journey, note_named("stage-%d.%s", stage, MEDAL_NAMES[medal]), notes);

    Ranking ranking = game->setup.ranking;
    int64_t figure = ranking_figure(ranking, &game->result);
    if (!game->verdict.category.assisted && improves_best(journey, stage, ranking, figure))
        add_note(journey, note_named("stage-%d.%s.%" PRId64, stage, RANKING_NAMES[ranking], figure),
                 notes);
}

void journey_add_lessons(Journey *journey, const StoredGame *game, ProgressNote **notes)
{
    if (mode_named(game->setup.mode) != MODE_TUTORIAL) return;
    int stage = game->setup.before_stage;
    Ending ending = game->result.ending;
    if (stage && ending && !journey_record(journey, stage)->taught)
        add_note(journey, note_named("stage-%d.taught", stage), notes);
    if (!stage && ending == ENDING_GOAL && !journey->knows_every_lesson)
        add_note(journey, note_named("%s", EVERY_LESSON_NOTE), notes);
}

void journey_add_loss(Journey *journey, const StoredGame *game)
{
    if (game->setup.stage.number && game->verdict.standing == STANDING_GOAL_MISSED)
        journey->stages[game->setup.stage.number - 1].losses++;
}
