#include "ui/screens/modes/bests.h"

#include "base/words.h"
#include "match/modes/grades.h"
#include "match/results/titles.h"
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

Best best_of_stages(int won, int stages)
{
    Best best = {.earned = won > 0};
    SET_TEXT(best.text, "%d of %d stages", won, stages);
    return best;
}

Best best_counted(int count, const char *format, const char *none)
{
    Best best = {.earned = count > 0};
    SET_TEXT(best.text, count ? format : none, count);
    return best;
}

Best best_ranked(const Services *services, const Scores *scores, Mode mode, const char *format,
                 const char *none)
{
    Setup setup = play_plan(services, mode).setup;
    const StoredGame *game = best_game(scores, services_progress(services)->player, &setup);
    if (!game) return best_counted(0, "", none);
    char number[NUMBER_TEXT_SIZE];
    Best best = {.earned = true};
    SET_TEXT(best.text, format,
             grades_apply(&setup) ? grade_of(game->result.score)->name
                                  : items_result(number, &game->setup, &game->result));
    title_of_table(best.rules, &game->setup, game->verdict.category);
    return best;
}

/* A duel from 2.0.0 or earlier has only its first well's ending. */
static bool won_round(const StoredGame *game, const Progress *progress)
{
    const Result *result = &game->result;
    WellSet winners = game->setup.round.wells         ? result->winners
                      : result->ending == ENDING_GOAL ? 1 << 0
                      : result->ending == ENDING_OVER ? 1 << 1
                                                      : 0;
    for (int well = 1; well < MAX_WELLS; well++) {
        const char *name = summary_name(&game->setup, well);
        if (well_set_has(winners, well) && *name && words_equal(name, progress->player))
            return true;
    }
    return well_set_has(winners, 0) && !(result->flags & FLAG_BOT) &&
           progress_owns(progress, &game->setup);
}

static Best best_unranked(const Scores *scores, const Progress *progress, Mode mode)
{
    int wins = 0;
    int layers = 0;
    for (const StoredGame *game = scores->others; game < scores->others + scores->other_count;
         game++) {
        if (mode_named(game->setup.mode) != mode) continue;
        wins += won_round(game, progress);
        if ((game->result.flags & FLAG_BOT) || !progress_owns(progress, &game->setup)) continue;
        layers = int_max(layers, game->result.layers);
    }
    return MODES[mode].type->has_rounds ? best_counted(wins, "Rounds won: %d", "No wins yet")
                                        : best_counted(layers, "Most layers: %d", "No best yet");
}

Best best_usual(const Services *services, const Scores *scores, Mode mode)
{
    return MODES[mode].ranking == RANK_NOT
               ? best_unranked(scores, services_progress(services), mode)
               : best_ranked(services, scores, mode, "Best %s", "No best yet");
}
