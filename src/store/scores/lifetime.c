#include "store/scores/lifetime.h"

#include "base/memory.h"
#include "base/words.h"

#include <string.h>

/* A shared well's figures are the whole team's. */
static bool counts(const StoredGame *game)
{
    const RankVerdict *verdict = &game->verdict;
    return !rules_share_well(&game->setup.rules) && standing_has_table(verdict->standing) &&
           verdict->standing != STANDING_UNTIMED && !verdict->category.untimed;
}

static int newest_first(const void *a, const void *b)
{
    return game_list_newest_first(*(const StoredGame *const *)a, *(const StoredGame *const *)b);
}

static void add_game(Totals *totals, const StoredGame *game)
{
    totals->games++;
    totals->layers += game->result.layers;
    figures_add(&totals->figures, &game->verdict.figures);
}

static Lifetime *find_or_add(Lifetime **lifetimes, const Setup *setup)
{
    Lifetime wanted = {.well = rules_well_kind(&setup->rules)};
    memcpy(wanted.player, setup->player, sizeof wanted.player);
    for (int i = 0; i < LENGTH_OF(*lifetimes); i++) {
        Lifetime *each = &(*lifetimes)[i];
        if (each->well == wanted.well && words_equal(each->player, wanted.player)) return each;
    }
    arrput(*lifetimes, wanted);
    return &arrlast(*lifetimes);
}

Lifetime *lifetimes_of(const Scores *scores)
{
    const StoredGame **games =
        allocate(((size_t)scores->games.count + 1) * sizeof(const StoredGame *));
    size_t count = 0;
    for (int i = 0; i < scores->games.count; i++)
        if (counts(&scores->games.at[i])) games[count++] = &scores->games.at[i];
    qsort((void *)games, count, sizeof(const StoredGame *), newest_first);

    Lifetime *lifetimes = NULL;
    for (size_t i = 0; i < count; i++) {
        Lifetime *lifetime = find_or_add(&lifetimes, &games[i]->setup);
        add_game(&lifetime->all, games[i]);
        if (lifetime->recent.games < RECENT_GAMES) add_game(&lifetime->recent, games[i]);
    }
    free((void *)games);
    return lifetimes;
}
