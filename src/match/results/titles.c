#include "match/results/titles.h"

#include "base/date.h"
#include "base/format.h"
#include "base/words.h"
#include "match/journey/stages.h"

#include <stdio.h>

const char *title_of_goal(char title[GOAL_TITLE_SIZE], const Rules *rules)
{
    static const char *const FORMATS[GOAL_COUNT] = {
        [GOAL_NONE] = "Outlast your rival",
        [GOAL_LAYERS] = "Clear %s layers",
        [GOAL_TICKS] = "Last %s seconds",
        [GOAL_RUBBLE] = "Clear %s layers of rubble",
        [GOAL_EMPTY] = "Empty the well",
        [GOAL_BUILD] = "Fill the shape",
        [GOAL_FLAG] = "Reach the flag",
        [GOAL_SCORE] = "Score %s points",
        [GOAL_DOUBLES] = "Make %s doubles",
        [GOAL_QUADS] = "Make %s quads",
        [GOAL_SPINS] = "Make %s spins",
        [GOAL_COMBOS] = "Make %s combos",
        [GOAL_SWEEPS] = "Empty the well %s times",
        [GOAL_TEAM_LAYERS] = "Clear %s team layers",
        [GOAL_TEAM_DROPS] = "Drop together %s times",
        [GOAL_RELAYS] = "Make %s relays",
    };
    Goal goal = rules->goal;
    bool single = goal.kind == GOAL_LAYERS && goal.amount == 1;
    char amount[NUMBER_TEXT_SIZE];
    snprintf(title, GOAL_TITLE_SIZE, single ? "Clear %s layer" : FORMATS[goal.kind],
             format_count(amount, goal.amount / goal_unit(goal.kind)));
    return title;
}

const char *title_of_day(char title[DAY_TITLE_SIZE], int day)
{
    Date date = date_of_day(day);
    snprintf(title, DAY_TITLE_SIZE, "%04d-%02d-%02d", date.year, date.month, date.day);
    return title;
}

/* A mode from a later version is unknown, so show every choice. */
static int choices_of(const Setup *setup)
{
    Mode mode = mode_named(setup->mode);
    if (stage_is_for_team(setup->stage.number)) return CHOICE_SEED;
    return mode == MODE_COUNT ? ~0 : MODES[mode].choices;
}

GameWords words_of_game(const Setup *setup)
{
    GameWords words = {0};
    const GameType *type = mode_type(setup);
    if (type->describe) type->describe(setup, &words);
    return words;
}

static const char *full_title(char title[TITLE_SIZE], const Setup *setup, bool with_well)
{
    Mode mode = mode_named(setup->mode);
    PieceSet set = setup->rules.set;
    Cell well = setup->rules.well;
    GameWords words = words_of_game(setup);
    snprintf(title, TITLE_SIZE, "%s",
             *words.table         ? words.table
             : mode == MODE_COUNT ? setup->mode
                                  : MODES[mode].label);
    if (setup->round.online)
        snprintf(title, TITLE_SIZE, setup->round.race ? "Online race" : "Versus online");
    Goal goal = setup->rules.goal;
    if ((choices_of(setup) & CHOICE_GOAL) && goal.amount != mode_usual_goal(setup).amount)
        words_append(title, TITLE_SIZE,
                     goal.kind == GOAL_TICKS ? " · %d s"
                     : goal.amount == 1      ? " · %d layer"
                                             : " · %d layers",
                     goal.amount / goal_unit(goal.kind));
    if (with_well && (choices_of(setup) & CHOICE_WELL))
        words_append(title, TITLE_SIZE, " · %d×%d×%d %s", well.x, well.z, well.y,
                     set == SET_TETRA ? "four cubes" : PIECE_SET_NAMES[set]);
    bool lowered = setup->duel_handicap;
    for (int i = 0; i < setup->round.wells; i++)
        lowered |= setup->round.handicaps[i] + setup->round.tides[i] > 0;
    if (setup->round.wells > 2)
        words_append(title, TITLE_SIZE, setup->round.teams[0] ? " · %d in teams" : " · %d players",
                     setup->round.wells);
    if (lowered) words_append(title, TITLE_SIZE, " · handicap");
    return title;
}

const char *title_of_game(char title[TITLE_SIZE], const Setup *setup)
{
    GameWords words = words_of_game(setup);
    Rules usual = rules_preset(PRESET_STANDARD);
    if (rules_share_well(&setup->rules)) usual.well = rules_shared_well(setup->rules.team.players);
    bool usual_well = cell_equal(setup->rules.well, usual.well) && setup->rules.set == usual.set;
    if (!*words.title) return full_title(title, setup, !usual_well);
    snprintf(title, TITLE_SIZE, "%s", words.title);
    return title;
}

const char *title_of_table(char title[TITLE_SIZE], const Setup *setup, Category category)
{
    static const char *const DEALING[RANDOMIZER_COUNT] = {"bag dealing", "uniform dealing"};
    const Rules *rules = &setup->rules;
    Rules usual = rules_preset(PRESET_STANDARD);
    full_title(title, setup, true);
    if (mode_type(setup)->has_fixed_rules) usual = *rules;
    if (rules->set == SET_CLASSIC && !rules->colour_by_piece)
        words_append(title, TITLE_SIZE, " at 3D speeds");
    if (choices_of(setup) & CHOICE_LEVEL)
        words_append(title, TITLE_SIZE, rules->start_level ? " · level %d" : " · no gravity",
                     rules->start_level);
    if (rules->preview != usual.preview)
        words_append(title, TITLE_SIZE,
                     rules->preview == 0   ? " · no next pieces"
                     : rules->preview == 1 ? " · %d next piece"
                                           : " · %d next pieces",
                     rules->preview);
    if (rules->hold != usual.hold) words_append(title, TITLE_SIZE, " · no hold");
    if (rules->randomizer != usual.randomizer)
        words_append(title, TITLE_SIZE, " · %s", DEALING[rules->randomizer]);
    if (setup->ranking == RANK_BY_SCORE && mode_has_old_scoring(setup))
        words_append(title, TITLE_SIZE, " · 1.0 scoring");
    if (category.with_bot) words_append(title, TITLE_SIZE, " · with a bot");
    if (category.regrouped) words_append(title, TITLE_SIZE, " · players changed");
    if (category.eased) words_append(title, TITLE_SIZE, " · slower gravity");
    if (category.assisted) words_append(title, TITLE_SIZE, " · assisted");
    if (category.untimed) words_append(title, TITLE_SIZE, " · untimed");
    return title;
}
