#include "match/tutorial/tutorial.h"

#include <stdio.h>

const Tutorial *match_tutorial(const Match *match)
{
    return match->type == &TUTORIAL_TYPE ? match->state : NULL;
}

static void start(Match *match, bool resumed)
{
    (void)resumed;
    tutorial_begin(match->state, &match->wells[0]);
}

static bool steer(Match *match, Command command)
{
    Tutorial *tutorial = match->state;
    bool was_trying = tutorial->state == LESSON_TRYING;
    bool ok = tutorial_apply(tutorial, command);
    if (was_trying && tutorial->state == LESSON_PASSED)
        match_tell(match, 0, NEWS_LESSON_PASSED);
    else if (was_trying && (tutorial->state == LESSON_MISSED ||
                            (!ok && (command == COMMAND_DROP || command == COMMAND_HOLD))))
        match_tell(match, 0, NEWS_REFUSED);
    return ok;
}

static bool apply(Match *match, int player, MatchCommand command)
{
    switch (command.verb) {
    case VERB_WELL: return steer(match, command.command);
    case VERB_LOOKED: tutorial_looked(match->state, (Teach)command.value); return true;
    case VERB_RETRY_LESSON:
    case VERB_SKIP_LESSON:
        if (match_ended(match)) return false;
        (command.verb == VERB_SKIP_LESSON ? tutorial_skip : tutorial_retry)(match->state);
        match_tell(match, 0, NEWS_LESSON_BEGAN);
        return true;
    default: return plain_apply(match, player, command);
    }
}

static void tick(Match *match)
{
    recorded_tick(&match->wells[0]);
    if (tutorial_update(match->state)) match_tell(match, 0, NEWS_LESSON_BEGAN);
}

static void think(Match *match)
{
    plain_think(match, match_tutorial(match)->target);
}

static void write_place_in_course(int lesson, int stage, MatchStatus *status)
{
    int place = 0;
    int count = 0;
    for (int i = 0; i < LESSON_COUNT; i++) {
        count += i == lesson || lesson_is_in_course(i, stage);
        if (i == lesson) place = count;
    }
    if (count > 1)
        snprintf(status->note, sizeof status->note, "%d of %d", place, count);
    else
        snprintf(status->note, sizeof status->note, "Before stage %d", stage);
}

/* The controls of the course so far, and of the lessons of earlier stages. */
static int taught_controls(int lesson, int stage)
{
    int controls = LESSONS[lesson].controls;
    for (int i = 0; i < LESSON_COUNT; i++)
        if (lesson_is_in_course(i, stage) ? i < lesson
                                          : LESSONS[i].stage && LESSONS[i].stage < stage)
            controls |= LESSONS[i].controls;
    return controls;
}

static void status(const Match *match, MatchStatus *status)
{
    const Tutorial *tutorial = match->state;
    const Lesson *lesson = &LESSONS[tutorial->lesson];
    int stage = match->plan.setup.before_stage;
    bool stage_is_next = stage && tutorial_next_lesson(tutorial) == LESSON_COUNT;
    const char *praise = stage_is_next ? "Well done. Now for the stage." : "Well done.";
    const char *const texts[] = {[LESSON_TRYING] = tutorial_sentence(tutorial),
                                 [LESSON_PASSED] = praise,
                                 [LESSON_MISSED] = "Not quite. Land it on the yellow marks."};
    static const char *const MARKS[LANDING_MARK_COUNT] = {
        [LANDING_BURIES] = "A cross warns of a gap that this would cover.",
        [LANDING_CLEARS] = "A bright line shows that it will clear."};
    *status = (MatchStatus){.title = lesson->title,
                            .text = texts[tutorial->state],
                            .aside = MARKS[tutorial->explained],
                            .alert = tutorial->state != LESSON_TRYING,
                            .controls = lesson->controls | SHOW_RETRY | SHOW_SKIP,
                            .untaught = ~taught_controls(tutorial->lesson, stage),
                            .awaited = tutorial->awaited,
                            .done = tutorial->awaited ? 0 : TEACH_ORBIT | TEACH_XRAY,
                            .needs_marks = true,
                            .hides_maps = !lesson->points_at_maps,
                            .points_at_maps = lesson->points_at_maps,
                            .waiting = tutorial->state != LESSON_TRYING};
    status->last_piece =
        tutorial->placed > 0 || !lesson->pieces[1] || game_seat(match->games[0])->hold.used;
    write_place_in_course(tutorial->lesson, stage, status);
}

static void result(const Match *match, MatchResult *result)
{
    *result = (MatchResult){match->games[0]->won ? "You are ready" : "Tutorial ended",
                            "Practice has no clock, and help is free there.",
                            .options = {OPTION_PLAY, OPTION_PRACTICE, OPTION_TITLE}};
}

static void describe(const Setup *setup, GameWords *words)
{
    if (setup->before_stage)
        snprintf(words->table, sizeof words->table, "Tutorial · before stage %d",
                 setup->before_stage);
}

/* Skipped lessons are saved too, or they would be offered again. */
static bool worth_keeping(const RecordedGame *well)
{
    return well->setup.before_stage && recorded_ended(well);
}

const GameType TUTORIAL_TYPE = {
    .wells = 1,
    .state_size = sizeof(Tutorial),
    .is_unscored = true,
    .hides_sharing = true,
    .has_fit = true,
    .buttons = {{"retry-lesson", "Retry lesson", "", {.verb = VERB_RETRY_LESSON}},
                {"skip-lesson", "Skip lesson", "", {.verb = VERB_SKIP_LESSON}}},
    .pause_options = {OPTION_RESTART},
    .start = start,
    .apply = apply,
    .tick = tick,
    .think = think,
    .status = status,
    .result = result,
    .describe = describe,
    .worth_keeping = worth_keeping};
