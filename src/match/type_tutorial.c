/* The tutorial: match/tutorial.h with a banner for each lesson. */
#include "match/game_type.h"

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

static void status(const Match *match, MatchStatus *status)
{
    const Tutorial *tutorial = match->state;
    const Lesson *lesson = &LESSONS[tutorial->lesson];
    const char *const texts[] = {
        [LESSON_TRYING] = tutorial_sentence(tutorial),
        [LESSON_PASSED] = "Well done.",
        [LESSON_MISSED] = "Not quite. Put the white frames on the yellow brackets, then drop."};
    static const char *const MARKS[LANDING_MARK_COUNT] = {
        [LANDING_BURIES] = "A red cross: this would bury a gap.",
        [LANDING_CLEARS] = "A bright ring: this clears the layer."};
    *status = (MatchStatus){.title = lesson->title,
                            .text = texts[tutorial->state],
                            .aside = MARKS[tutorial->explained],
                            .alert = tutorial->state != LESSON_TRYING,
                            .controls = lesson->controls | SHOW_RETRY | SHOW_SKIP,
                            .untaught = ~0,
                            .awaited = tutorial->awaited,
                            .points_at_maps = lesson->points_at_maps,
                            .waiting = tutorial->state != LESSON_TRYING};
    status->last_piece = tutorial->placed > 0 || !lesson->pieces[1] || match->games[0]->hold.used;
    snprintf(status->note, sizeof status->note, "%d of %d", tutorial->lesson + 1, LESSON_COUNT);
    for (int i = 0; i <= tutorial->lesson; i++) status->untaught &= ~LESSONS[i].controls;
}

static void result(const Match *match, MatchResult *result)
{
    *result = (MatchResult){
        match->games[0]->won ? "You are ready" : "Tutorial ended",
        "If a piece puzzles you, Hint shows a good place for it. Practice has no clock.",
        .options = {OPTION_PLAY, OPTION_PRACTICE, OPTION_TITLE}};
}

const GameType TUTORIAL_TYPE = {
    .wells = 1,
    .state_size = sizeof(Tutorial),
    .has_lessons = true,
    .has_fit = true,
    .pause_options = {OPTION_RETRY_LESSON, OPTION_SKIP_LESSON, OPTION_RESTART},
    .start = start,
    .apply = apply,
    .tick = tick,
    .think = think,
    .status = status,
    .result = result};
