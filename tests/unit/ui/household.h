/* Several players at one machine, and games that were played somewhere else. */
#pragma once

#include "bot_player.h"
#include "rig.h"
#include "scratch.h"

#include <string.h>

/* The keyboard plays as that player, who is made if need be. */
static inline void play_as(const char *name)
{
    Profiles *profiles = &services->profiles;
    int index = 0;
    while (index < profiles->count && strcmp(profiles_name(profiles, index), name) != 0) index++;
    if (index == profiles->count) services_add_player(services, DEVICE_KEYBOARD, name);
    profiles_choose(profiles, DEVICE_KEYBOARD, index);
    services_apply_profiles(services);
    rig_go(GO(GO_TO_TITLE));
}

static inline const char *in_data(const char *name)
{
    static char path[PATH_SIZE];
    paths_data(path, name);
    return path;
}

/* Stores a game of so many pieces, or to its end, that began with a wait of so many ticks. */
static inline void put_game(const char *path, Setup setup, const char *player, int pieces, int wait)
{
    static Match match;
    SET_TEXT(setup.player, "%s", player);
    match_start(&match, &(MatchPlan){.setup = setup});
    while (match.tick < wait) match_tick(&match);
    bot_plays_pieces(&match, pieces);
    Bytes file = recorded_replay(&match.wells[0], setup.started_ms + 60000);
    assert_int_equal(storage_replace(path, file.at, file.size).kind, ERROR_NONE);
    bytes_free(&file);
    match_free(&match);
}

static inline const Scores *read_scores(void)
{
    store_refresh_scores(services->store);
    while (!store_scores(services->store)) continue;
    return store_scores(services->store);
}

static inline void await_results(void)
{
    rig_await("over");
    while (!store_scores(services->store)) continue;
    rig_wait(120); /* for the hands to rest */
}

/* Plays the game in hand to its end, and returns it as the scores have it. */
static inline const StoredGame *finish_game(void)
{
    rig_await("game");
    bot_plays_to_the_end(rig_match());
    await_results();
    const Scores *scores = read_scores();
    const StoredGame *game = scores->games.at;
    while (strcmp(game->path, store_saved_path(services->store)) != 0) game++;
    return game;
}

static inline void drop_on_window(const char *path)
{
    rig_feed((DeviceEvent){.kind = DEVICE_FILE_DROPPED, .path = path});
    assert_true(rig_on("replay"));
}

static inline bool choose_in_viewer(const char *id)
{
    rig_key(KEY_F1 + 1);
    return rig_choose(id);
}

static inline bool was_told(const char *words)
{
    for (int i = 0; i < services->toasts.count; i++)
        if (strstr(services->toasts.at[i].text, words)) return true;
    return false;
}

static inline void delete_folder(const char *name)
{
    store_wait(services->store);
    assert_int_equal(nftw(in_data(name), scratch_remove, 16, FTW_DEPTH | FTW_PHYS), 0);
}
