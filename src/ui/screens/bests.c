#include "ui/screens/bests.h"

#include "match/grades.h"
#include "match/titles.h"
#include "store/corners_saves.h"
#include "ui/screens/items.h"
#include "ui/screens/play.h"

/* The first table with a best: that of the rules now chosen, of those under the old scoring, or of
 * the last that were played. */
static const ScoreTable *best_table(const Scores *scores, const Setup *setup)
{
    const ScoreTable *table = scores_table(scores, setup, (Category){0});
    if (table && table->ranked) return table;
    Setup old = *setup;
    old.rules.awards = PLAIN_AWARDS;
    table = scores_table(scores, &old, (Category){0});
    if (table && table->ranked) return table;
    for (table = scores->tables; table < scores->tables + scores->count; table++) {
        const Setup *other = &table->games->setup;
        if (table->ranked && mode_named(other->mode) == mode_named(setup->mode) &&
            other->day == setup->day)
            return table;
    }
    return NULL;
}

static Best best_ranked(const Scores *scores, const Setup *setup)
{
    const ScoreTable *table = best_table(scores, setup);
    if (!table) return setup->day ? (Best){.text = "No time today"} : (Best){.text = "No best yet"};
    const StoredGame *game = table->games;
    char number[NUMBER_TEXT_SIZE];
    Best best = {.earned = true};
    SET_TEXT(best.text, "%s %s", setup->day ? "Today" : "Best",
             grades_apply(setup) ? grade_of(game->result.score)->name
                                 : items_result(number, &game->setup, &game->result));
    title_of_table(best.rules, &game->setup, game->verdict.category);
    return best;
}

static Best counted(int count, const char *none, const char *caption)
{
    Best best = {.earned = count > 0};
    SET_TEXT(best.text, count ? "%s: %d" : "%s", count ? caption : none, count);
    return best;
}

static Best best_unranked(const Scores *scores, Mode mode)
{
    int wins = 0;
    int layers = 0;
    for (const StoredGame *game = scores->others; game < scores->others + scores->other_count;
         game++) {
        if (mode_named(game->setup.mode) != mode || (game->result.marks & MARK_BOT)) continue;
        wins += game->result.ending == ENDING_GOAL;
        layers = int_max(layers, game->result.layers);
    }
    const GameType *type = MODES[mode].type;
    if (type->has_lessons)
        return wins ? (Best){"Completed", .earned = true} : (Best){.text = "Start here"};
    return type->wells > 1 ? counted(wins, "No wins yet", "Rounds won")
                           : counted(layers, "No best yet", "Most layers");
}

static Best best_of_puzzles(const PuzzleShelf *shelf)
{
    int solved = 0;
    for (int i = 0; i < shelf->count; i++) solved += shelf->at[i].progress != PUZZLE_UNSOLVED;
    Best best = {.earned = solved > 0};
    SET_TEXT(best.text, "%d of %d solved", solved, shelf->count);
    return best;
}

Best best_of_journey(const Journey *journey)
{
    int won = journey_stages_won(journey);
    Best best = {.earned = won > 0};
    SET_TEXT(best.text, "%d of %d stages", won, STAGE_COUNT);
    return best;
}

static Best best_of_corners(const Store *store)
{
    GameList finished = {0};
    corners_saves_finished(&finished, store_data_folder(store));
    Best best = counted(finished.count, "No games yet", "Games played");
    game_list_free(&finished);
    return best;
}

Best best_of_mode(const Services *services, const Scores *scores, Mode mode)
{
    if (mode == MODE_JOURNEY) return best_of_journey(store_journey(services->store));
    if (mode == MODE_PUZZLE) return best_of_puzzles(&services->shelf);
    if (mode == MODE_CORNERS) return best_of_corners(services->store);
    if (MODES[mode].ranking == RANK_NOT) return best_unranked(scores, mode);
    MatchPlan plan = play_plan(services, mode);
    return best_ranked(scores, &plan.setup);
}
