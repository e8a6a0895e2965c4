#include "ui/screens/modes/daily_try.h"

const TryQuestion *daily_try_question(Services *services, const RecordedGame *well)
{
    static const TryQuestion BEGIN = {
        "Begin today's try?", "You have one ranked try at today's Daily, and this would be it.",
        "Begin"};
    static const TryQuestion USE_UP = {
        "Use up today's try?",
        "This shows you today's pieces, so it uses up your one ranked try at the Daily. "
        "To keep it, play the Daily first.",
        "Use it up"};
    if (!well->setup.day || well->bot) return NULL;
    store_refresh_progress(services->store);
    if (!store_is_daily_try(services->store, &well->setup)) return NULL;
    return recorded_had_help(well) ? &USE_UP : &BEGIN;
}

const char *daily_try_left(Services *services, const Setup *setup)
{
    if (!setup->day) return NULL;
    store_refresh_progress(services->store);
    const GameList *games = store_unfinished_dailies(services->store);
    const StoredGame *left = NULL;
    for (int i = 0; i < games->count; i++) {
        const StoredGame *game = &games->at[i];
        if (game->setup.day == setup->day && !(game->result.flags & FLAG_UNRANKED) &&
            progress_owns(services_progress(services), &game->setup) &&
            (!left || game->setup.started_ms < left->setup.started_ms))
            left = game;
    }
    return left ? left->path : NULL;
}
