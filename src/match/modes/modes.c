#include "match/modes/modes.h"

#include "base/words.h"
#include "match/journey/editions.h"
#include "match/journey/stages.h"
#include "match/modes/corners.h"
#include "match/modes/series.h"
#include "match/tutorial/tutorial.h"

#include <stdio.h>

extern const GameType DAILY_TYPE, STAGE_TYPE, STAGE_DUEL_TYPE, VERSUS_TYPE, PUZZLE_TYPE,
    TOGETHER_TYPE, TEAM_STAGE_TYPE;

enum {
    SPRINT_LAYERS = 10,
    ULTRA_TICKS = 3 * 60 * TICKS_PER_SECOND,
    PARTY_OVERTIME_TICKS = 150 * TICKS_PER_SECOND,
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

/* Sets the usual goal, unless the player has chosen another amount of the same kind. */
static void offer_goal(Rules *rules, Goal usual)
{
    if (rules->goal.kind != usual.kind) rules->goal = usual;
}

static void sprint(Rules *rules)
{
    offer_goal(rules, (Goal){GOAL_LAYERS, SPRINT_LAYERS});
}

static void ultra(Rules *rules)
{
    offer_goal(rules, (Goal){GOAL_TICKS, ULTRA_TICKS});
}

void mode_lay_rubble(Rules *rules)
{
    rules->rubble.start_layers = rules->goal.amount;
    rules->rubble.start_gaps = rules->well.x * rules->well.z / CELLS_PER_GAP;
}

static void dig(Rules *rules)
{
    offer_goal(rules, (Goal){GOAL_RUBBLE, rules->well.y / 2});
    mode_lay_rubble(rules);
}

static void practice(Rules *rules)
{
    rules->start_level = 0;
    rules->undo = true;
}

/* Tuned with src/tools/versus. Digging is quick in a 3D well, so if it sent rubble back in full, no
 * attack would be worth building. Overtime ends rounds in which two players only survive, and
 * cancel all that they are sent. It favours a low stack. */
static void versus(Rules *rules)
{
    rules->rubble = (RubbleRules){.attack = {0, 1, 2, 4, 8, 10},
                                  .combo_attack = 1,
                                  .spin_attack = 1,
                                  .back_to_back_attack = 1,
                                  .big_growth_ticks = 60 * TICKS_PER_SECOND,
                                  .dug_weakness = 2,
                                  .overtime_ticks = 360 * TICKS_PER_SECOND,
                                  .warning_ticks = 8 * TICKS_PER_SECOND,
                                  .most_at_once = 4};
}

static void together(Rules *rules)
{
    rules_add_team(rules, int_max(rules->team.players, 2));
}

/* clang-format off */
const ModeInfo MODES[MODE_COUNT] = {
    [MODE_MARATHON] = {"marathon", "Marathon", "Last as long as you can while the pieces speed up.",
        FOR_SCORE, CHOICE_ALL, RANK_BY_SCORE, .type = &SOLO_TYPE},
    [MODE_SPRINT] = {"sprint", "Sprint", "Clear 5, 10 or 20 layers against the clock.",
        FOR_TIME, CHOICE_ALL | CHOICE_GOAL, RANK_BY_TIME, &SOLO_TYPE, .finish = sprint},
    [MODE_ULTRA] = {"ultra", "Ultra", "Score all you can in three minutes.",
        FOR_SCORE, CHOICE_ALL | CHOICE_GOAL, RANK_BY_SCORE, &SOLO_TYPE, .finish = ultra},
    [MODE_DIG] = {"dig", "Dig", "Clear the rubble down to the floor.",
        FOR_TIME, CHOICE_ALL | CHOICE_GOAL, RANK_BY_TIME, &SOLO_TYPE, .finish = dig},
    [MODE_DAILY] = {"daily", "Daily", "Today's Sprint, the same for everyone.",
        FOR_TIME, 0, RANK_BY_TIME, &DAILY_TYPE, .base = standard, .finish = sprint},
    [MODE_JOURNEY] = {"journey", "Journey", "Build six worlds in 24 stages, one new idea at a time.",
        AT_LEISURE, CHOICE_SEED, RANK_BY_PIECES, &STAGE_TYPE, .base = standard},
    [MODE_PRACTICE] = {"practice", "Practice", "No gravity, with undo, hints and a coach.",
        AT_LEISURE, CHOICE_WELL | CHOICE_DEALING, RANK_NOT, &SOLO_TYPE, .finish = practice},
    [MODE_TUTORIAL] = {"tutorial", "Tutorial", "Learn the controls in short lessons.",
        AT_LEISURE, CHOICE_SEED, RANK_NOT, &TUTORIAL_TYPE, .base = tutorial_well},
    [MODE_CLASSIC] = {"classic", "Classic", "The flat game, with its seven pieces.",
        EXTRAS, CHOICE_LEVEL | CHOICE_DEALING, RANK_BY_SCORE, &SOLO_TYPE, .base = rules_classic},
    [MODE_MASTER] = {"master", "Master", "Earn a grade in 100 layers, up to instant gravity.",
        FOR_SCORE, CHOICE_SEED, RANK_BY_SCORE, &SOLO_TYPE, .base = rules_master},
    [MODE_VERSUS] = {"versus", "Versus", "Bury up to three friends or bots in rubble.",
        WITH_FRIENDS, CHOICE_ALL, RANK_NOT, &VERSUS_TYPE, .finish = versus},
    [MODE_TOGETHER] = {"together", "Together", "Build one wide well with up to three friends or bots.",
        WITH_FRIENDS, CHOICE_ALL, RANK_BY_SCORE, &TOGETHER_TYPE, .finish = together},
    [MODE_PUZZLE] = {"puzzle", "Puzzles", "Clear, build and climb, with no clock.",
        AT_LEISURE, 0, RANK_NOT, &PUZZLE_TYPE, .base = standard},
    [MODE_CORNERS] = {"corners", "Corners", "Two players lay flat pieces that touch only at corners.",
        EXTRAS, CHOICE_SEED, RANK_NOT, &CORNERS_TYPE, .base = standard},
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
    if (mode == MODE_JOURNEY) return stage_setup(1, seed);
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
    if (info->type->has_rounds) setup.round = series_terms(2, USUAL_WINS_NEEDED);
    return setup;
}

/* Builds the set-up again from those base rules, keeping the player's choices. */
static Setup rebuild_setup(const Setup *setup, Mode mode, Rules chosen)
{
    const Rules *rules = &setup->rules;
    chosen.well = rules->well;
    chosen.set = rules->set;
    chosen.team.players = mode == MODE_TOGETHER ? rules->team.players : 0;
    chosen.start_level = rules->start_level;
    chosen.preview = rules->preview;
    chosen.hold = rules->hold;
    chosen.randomizer = rules->randomizer;
    if (MODES[mode].choices & CHOICE_GOAL) chosen.goal = rules->goal;
    Setup expected = mode_setup(mode, &chosen, setup->seed, (int64_t)setup->day * DAY_MS);
    expected.started_ms = setup->started_ms;
    expected.dealt = setup->dealt;
    if (setup->dealt) expected.seed = setup->seed; /* even the Daily's */
    if (mode == MODE_TUTORIAL) expected.before_stage = setup->before_stage;
    if (expected.round.wells) mode_seat_players(&expected, setup->round.wells);
    if (expected.round.wells || mode == MODE_TOGETHER) expected.round = setup->round;
    memcpy(expected.other_players, setup->other_players, sizeof expected.other_players);
    memcpy(expected.player, setup->player, sizeof expected.player);
    return expected;
}

static bool follows_from(const Setup *setup, Mode mode, Rules base)
{
    Setup expected = rebuild_setup(setup, mode, base);
    if (mode_has_old_scoring(setup) && expected.rules.awards.wedge_spins)
        expected.rules.awards = PLAIN_AWARDS;
    return !fields_difference(SETUP_FIELDS, setup, &expected);
}

bool mode_allows(const Setup *setup)
{
    Mode mode = mode_named(setup->mode);
    if (mode == MODE_JOURNEY || stage_is_for_team(setup->stage.number))
        return edition_is_published(setup);
    return mode != MODE_COUNT &&
           (follows_from(setup, mode, standard()) ||
            (setup->rules.set == SET_CLASSIC && follows_from(setup, mode, rules_classic())));
}

bool mode_has_old_scoring(const Setup *setup)
{
    return !setup->rules.awards.back_to_back && !rules_are_puzzle(&setup->rules);
}

Setup mode_renewed(const Setup *setup)
{
    Mode mode = mode_named(setup->mode);
    if (mode_played(setup) == MODE_VERSUS && (mode != MODE_VERSUS || setup->stage.number))
        return *setup; /* an odd file, which must stay a round */
    if (setup->stage.number)
        return stage_setup_for(setup->stage.number, setup->rules.team.players, setup->seed);
    if (rules_share_well(&setup->rules) || mode == MODE_TOGETHER) return *setup;
    return mode != MODE_COUNT && mode_has_old_scoring(setup)
               ? rebuild_setup(setup, mode, standard())
               : *setup;
}

Goal mode_usual_goal(const Setup *setup)
{
    Mode mode = mode_named(setup->mode);
    Setup plain = *setup;
    plain.rules.goal = (Goal){GOAL_NONE, 0};
    return mode == MODE_COUNT ? setup->rules.goal
                              : rebuild_setup(&plain, mode, standard()).rules.goal;
}

Mode mode_played(const Setup *setup)
{
    Mode mode = mode_named(setup->mode);
    if (setup->round.wells && !(mode == MODE_JOURNEY && setup->stage.number && setup->stage.rival &&
                                setup->round.wells == 2))
        return MODE_VERSUS;
    if (rules_are_puzzle(&setup->rules)) return MODE_PUZZLE;
    if (rules_share_well(&setup->rules)) return MODE_TOGETHER;
    if (mode == MODE_PUZZLE || mode == MODE_TOGETHER || mode == MODE_DAILY ||
        (mode == MODE_JOURNEY && !setup->stage.number))
        mode = MODE_COUNT;
    return setup->day && (mode == MODE_COUNT || MODES[mode].type == &SOLO_TYPE) ? MODE_DAILY : mode;
}

const GameType *mode_type(const Setup *setup)
{
    Mode mode = mode_played(setup);
    if (mode == MODE_JOURNEY && setup->stage.rival) return &STAGE_DUEL_TYPE;
    if (mode == MODE_TOGETHER && setup->stage.number) return &TEAM_STAGE_TYPE;
    return mode == MODE_COUNT ? &SOLO_TYPE : MODES[mode].type;
}

bool mode_must_be_won(const Setup *setup)
{
    return setup->ranking == RANK_BY_TIME || setup->stage.number;
}

bool mode_is_race(const Setup *setup)
{
    return setup->ranking == RANK_BY_TIME || setup->rules.goal.kind == GOAL_TICKS ||
           setup->rules.awards.speed > 0;
}

static void seat_team(Setup *setup, int players)
{
    Rules *rules = &setup->rules;
    Rules resized = *rules;
    resized.well = rules_shared_well(players);
    /* An odd file's rubble may not suit another size. */
    if (cell_equal(rules->well, rules_shared_well(rules->team.players)) && !rules_problem(&resized))
        *rules = resized;
    if (players != rules->team.players) rules_add_team(rules, players);
    if (setup->stage.number) *setup = stage_setup_for(setup->stage.number, players, setup->seed);
}

void mode_seat_players(Setup *setup, int players)
{
    if (rules_share_well(&setup->rules)) {
        seat_team(setup, players);
        return;
    }
    setup->round = series_terms(players, setup->round.wins_needed);
    if (players > 2) setup->rules.rubble.overtime_ticks = PARTY_OVERTIME_TICKS;
}

Setup lessons_setup(int stage, uint64_t seed)
{
    Rules rules = tutorial_well();
    Setup setup = mode_setup(MODE_TUTORIAL, &rules, seed, 0);
    setup.before_stage = stage;
    return setup;
}

Setup puzzle_setup(const Puzzle *puzzle)
{
    Setup setup = mode_setup(MODE_PUZZLE, &puzzle->rules, 0, 0);
    setup.rules = puzzle->rules;
    return setup;
}
