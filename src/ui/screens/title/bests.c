#include "ui/screens/title/bests.h"

#include "base/words.h"
#include "match/modes/grades.h"
#include "match/results/titles.h"
#include "store/files/corners_saves.h"
#include "ui/screens/game/play.h"
#include "ui/screens/items.h"

/* The best with no help: under the rules now chosen, under those with the old scoring, or under the
 * last that were played. */
static const StoredGame *best_game(const Scores *scores, const char *player, const Setup *setup)
{
    const StoredGame *best = scores_best(scores_table(scores, setup, (Category){0}), player);
    Setup old = *setup;
    old.rules.awards = PLAIN_AWARDS;
    if (!best) best = scores_best(scores_table(scores, &old, (Category){0}), player);
    for (int i = 0; !best && i < scores->count; i++) {
        const StoredGame *other = scores->tables[i].games;
        Category category = other->verdict.category;
        if (mode_named(other->setup.mode) == mode_named(setup->mode) &&
            other->setup.day == setup->day && !category.assisted && !category.untimed)
            best = scores_best(&scores->tables[i], player);
    }
    return best;
}

static Best best_ranked(const Scores *scores, const char *player, const Setup *setup)
{
    const StoredGame *game = best_game(scores, player, setup);
    if (!game)
        return setup->day ? (Best){.text = "Not played today"} : (Best){.text = "No best yet"};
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

static Best best_unranked(const Scores *scores, const Progress *progress, Mode mode)
{
    int wins = 0;
    int layers = 0;
    for (const StoredGame *game = scores->others; game < scores->others + scores->other_count;
         game++) {
        if (mode_named(game->setup.mode) != mode || (game->result.flags & FLAG_BOT)) continue;
        if (game->setup.before_stage) continue; /* it is only a part of the tutorial */
        const char *second = game->setup.second_player;
        wins +=
            *second && words_equal(second, progress->player) && game->result.ending == ENDING_OVER;
        if (!progress_owns(progress, &game->setup)) continue;
        wins += game->result.ending == ENDING_GOAL;
        layers = int_max(layers, game->result.layers);
    }
    const GameType *type = MODES[mode].type;
    if (type->has_lessons)
        return wins ? (Best){"Completed", .earned = true} : (Best){.text = "Every lesson"};
    return type->wells > 1 ? counted(wins, "No wins yet", "Rounds won")
                           : counted(layers, "No best yet", "Most layers");
}

static Best best_of_puzzles(const PuzzleShelf *shelf, const Progress *progress)
{
    int solved = 0;
    for (int i = 0; i < shelf->count; i++)
        solved += progress_of_puzzle(progress, shelf->at[i].fingerprint) != PUZZLE_UNSOLVED;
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
    const Progress *progress = services_progress(services);
    if (mode == MODE_JOURNEY) return best_of_journey(&progress->journey);
    if (mode == MODE_PUZZLE) return best_of_puzzles(&services->shelf, progress);
    if (mode == MODE_CORNERS) return best_of_corners(services->store);
    if (MODES[mode].ranking == RANK_NOT) return best_unranked(scores, progress, mode);
    MatchPlan plan = play_plan(services, mode);
    return best_ranked(scores, progress->player, &plan.setup);
}
