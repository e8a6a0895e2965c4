#include "match/modes.h"

#include "base/words.h"
#include "match/game_type.h"

#include <stdio.h>

enum {
    SPRINT_LAYERS = 10,
    ULTRA_TICKS = 3 * 60 * TICKS_PER_SECOND,
    CHOICE_DEALING = CHOICE_PREVIEW | CHOICE_HOLD | CHOICE_RANDOMIZER | CHOICE_SEED,
    CHOICE_ALL = CHOICE_WELL | CHOICE_LEVEL | CHOICE_DEALING,
};

static Rules standard(void)
{
    return rules_preset(PRESET_STANDARD);
}

/* The lessons are drawn for this well. */
static Rules tutorial_well(void)
{
    Rules rules = standard();
    rules.well = (Cell){.x = 4, .z = 4, .y = 8};
    rules.start_level = 0;
    rules.preview = 1;
    return rules;
}

static void sprint(Rules *rules)
{
    rules->goal = (Goal){GOAL_LAYERS, SPRINT_LAYERS};
}

static void ultra(Rules *rules)
{
    rules->goal = (Goal){GOAL_TICKS, ULTRA_TICKS};
}

static void dig(Rules *rules)
{
    rules->rubble.start_layers = rules->well.y / 2;
    rules->rubble.start_gaps = rules->well.x * rules->well.z / CELLS_PER_GAP;
    rules->goal = (Goal){GOAL_RUBBLE, rules->rubble.start_layers};
}

static void practice(Rules *rules)
{
    rules->start_level = 0;
    rules->undo = true;
}

/* Tuned with src/tools/versus. */
static void versus(Rules *rules)
{
    rules->rubble = (RubbleRules){.attack = {0, 1, 2, 4, 6, 8},
                                  .combo_attack = 1,
                                  .growth_ticks = 150 * TICKS_PER_SECOND,
                                  .warning_ticks = 8 * TICKS_PER_SECOND,
                                  .most_at_once = 4};
}

/* clang-format off */
const ModeInfo MODES[MODE_COUNT] = {
    [MODE_MARATHON] = {"marathon", "Marathon", "Last as long as you can while the pieces speed up.",
        CHOICE_ALL, RANK_BY_SCORE, .type = &SOLO_TYPE},
    [MODE_SPRINT] = {"sprint", "Sprint", "Clear ten layers against the clock.",
        CHOICE_ALL, RANK_BY_TIME, &SOLO_TYPE, .finish = sprint},
    [MODE_ULTRA] = {"ultra", "Ultra", "Score all you can in three minutes.",
        CHOICE_ALL, RANK_BY_SCORE, &SOLO_TYPE, .finish = ultra},
    [MODE_DIG] = {"dig", "Dig", "Clear the rubble down to the floor.",
        CHOICE_ALL, RANK_BY_TIME, &SOLO_TYPE, .finish = dig},
    [MODE_DAILY] = {"daily", "Daily", "Today's Sprint, the same for everyone.",
        0, RANK_BY_TIME, &SOLO_TYPE, .base = standard, .finish = sprint},
    [MODE_PRACTICE] = {"practice", "Practice", "No gravity, with undo, hints and a coach.",
        CHOICE_WELL | CHOICE_DEALING, RANK_NOT, &SOLO_TYPE, .finish = practice},
    [MODE_TUTORIAL] = {"tutorial", "Tutorial", "Learn the controls in short lessons.",
        CHOICE_SEED, RANK_NOT, &TUTORIAL_TYPE, .base = tutorial_well},
    [MODE_CLASSIC] = {"classic", "Classic", "The flat game, with its seven pieces.",
        CHOICE_LEVEL | CHOICE_DEALING, RANK_BY_SCORE, &SOLO_TYPE, .base = rules_classic},
    [MODE_VERSUS] = {"versus", "Versus", "Bury a friend or the bot in rubble, best of three.",
        CHOICE_ALL, RANK_NOT, &VERSUS_TYPE, .finish = versus},
    [MODE_PUZZLE] = {"puzzle", "Puzzles", "Clear, build and climb, with no clock.",
        0, RANK_NOT, &PUZZLE_TYPE, .base = standard},
    [MODE_CORNERS] = {"corners", "Corners", "Two players lay flat pieces that touch only at corners.",
        CHOICE_SEED, RANK_NOT, &CORNERS_TYPE, .base = standard},
};
/* clang-format on */

Mode mode_named(const char *name)
{
    Mode mode = 0;
    while (mode < MODE_COUNT && !words_equal(name, MODES[mode].name)) mode++;
    return mode;
}

Setup mode_setup(Mode mode, const Rules *chosen, uint64_t seed, int64_t date_ms)
{
    const ModeInfo *info = &MODES[mode];
    Setup setup = {.ranking = info->ranking, .seed = seed};
    snprintf(setup.mode, sizeof setup.mode, "%s", info->name);
    if (!(info->choices & CHOICE_SEED)) {
        setup.started_ms = date_ms < 0 || date_ms > LAST_DATE_MS ? 0 : date_ms;
        setup.day = (int)(setup.started_ms / DAY_MS);
        setup.seed = (uint64_t)setup.day;
    }

    Rules *rules = &setup.rules;
    *rules = info->base ? info->base() : *chosen;
    if (info->choices & CHOICE_LEVEL) rules->start_level = chosen->start_level;
    if (info->choices & CHOICE_PREVIEW) rules->preview = chosen->preview;
    if (info->choices & CHOICE_HOLD) rules->hold = chosen->hold;
    if (info->choices & CHOICE_RANDOMIZER) rules->randomizer = chosen->randomizer;
    if (info->finish) info->finish(rules);
    return setup;
}

/* Whether the set-up is what its mode makes of those base rules and the player's choices. */
static bool follows_from(const Setup *setup, Mode mode, Rules chosen)
{
    const Rules *rules = &setup->rules;
    chosen.well = rules->well;
    chosen.set = rules->set;
    chosen.start_level = rules->start_level;
    chosen.preview = rules->preview;
    chosen.hold = rules->hold;
    chosen.randomizer = rules->randomizer;
    Setup expected = mode_setup(mode, &chosen, setup->seed, (int64_t)setup->day * DAY_MS);
    if (expected.day) expected.started_ms = setup->started_ms;
    memcpy(expected.player, setup->player, sizeof expected.player);
    return !fields_difference(SETUP_FIELDS, setup, &expected);
}

bool mode_allows(const Setup *setup)
{
    Mode mode = mode_named(setup->mode);
    return mode != MODE_COUNT &&
           (follows_from(setup, mode, standard()) ||
            (setup->rules.set == SET_CLASSIC && follows_from(setup, mode, rules_classic())));
}

bool mode_is_race(const Setup *setup)
{
    return setup->ranking == RANK_BY_TIME || setup->rules.goal.kind == GOAL_TICKS;
}

Setup puzzle_setup(const Puzzle *puzzle)
{
    Setup setup = mode_setup(MODE_PUZZLE, &puzzle->rules, 0, 0);
    setup.rules = puzzle->rules;
    return setup;
}
