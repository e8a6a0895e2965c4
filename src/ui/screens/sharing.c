#include "ui/screens/sharing.h"

#include "match/race.h"
#include "replay/challenge.h"
#include "ui/screens/rankings/rankings_screens.h"

#include <stdlib.h>

static Transition pick_file(const ScreenCall *call)
{
    call->services->host.pick_file();
    return STAY;
}

void sharing_add_open(const Services *services, Menu *menu, const char *id, const char *label,
                      const char *help)
{
    if (services->host.is_browser) menu_add_button(menu, id, label, pick_file, help);
}

static const Match *match_of(const void *state)
{
    return &(*(MatchView *const *)state)->match;
}

/* Of the game that was just played, or is being watched. The caller frees it. */
static Bytes replay_file_of(const Match *match)
{
    return match->recording ? recorded_replay(match->recording, clock_now_ms())
                            : playback_file(match_playback(match), clock_now_ms());
}

static Transition share_link(const ScreenCall *call)
{
    Bytes file = replay_file_of(match_of(call->state));
    Replay replay;
    Error error = challenge_open(&replay, file.at, file.size);
    if (error.kind)
        services_problem(call->services,
                         "This game does not fit in a link: %s. Send its replay's file.",
                         error.cause);
    else if (*call->services->visit.server.origin)
        return short_link_open(call->services, file);
    else
        call->services->host.share_challenge(file.at, file.size);
    bytes_free(&file);
    return STAY;
}

static void download_dated(const Services *services, int64_t date_ms, const char *mode,
                           const char *extension, const void *bytes, size_t size)
{
    char date[DATE_SIZE];
    char name[ITEM_TEXT_SIZE];
    SET_TEXT(name, "%s_%s.%s", clock_format_date(date, "%Y-%m-%d_%H-%M-%S", date_ms), mode,
             extension);
    services->host.download(name, bytes, size);
}

static Transition download_replay(const ScreenCall *call)
{
    const Match *match = match_of(call->state);
    const Replay *replay = &match_playback(match)->replay;
    Bytes file = replay_file_of(match);
    download_dated(call->services, replay->result.date_ms ? replay->result.date_ms : clock_now_ms(),
                   replay->setup.mode, "wfr", file.at, file.size);
    bytes_free(&file);
    return STAY;
}

static Transition download_corners(const ScreenCall *call)
{
    size_t size = 0;
    Error error;
    char *text = corners_file_write(match_of(call->state)->corners, &size, &error);
    if (text)
        download_dated(call->services, clock_now_ms(), "corners", "blksgf", text, size);
    else
        services_problem(call->services, "Cannot write this game: %s.", error.cause);
    free(text);
    return STAY;
}

static Transition download_puzzle(const ScreenCall *call)
{
    const Services *services = call->services;
    const ShelvedPuzzle *shelved = &services->shelf.at[call->argument];
    Bytes text = puzzle_shelf_text(shelved, store_data_folder(services->store));
    services->host.download(shelved->file_name, text.at, text.size);
    bytes_free(&text);
    return STAY;
}

static void add_link(const Services *services, Menu *menu, const Setup *setup)
{
    const ServerAddress *server = &services->visit.server;
    if (!services->host.is_browser && !*server->origin) return;
    char help[ITEM_TEXT_SIZE];
    bool names_others = false;
    for (int well = 1; well < MAX_WELLS; well++) names_others |= *summary_name(setup, well) != '\0';
    if (*server->origin)
        SET_TEXT(help,
                 names_others ? "Sends this game and its players' names to %.60s, for a short link."
                 : *setup->player
                     ? "Sends this game and its player's name to %.60s, for a short link."
                     : "Sends this game to %.60s, for a short link.",
                 server_address_brief(server));
    else
        SET_TEXT(help, "%s %s",
                 names_others     ? "Copies a link that holds this game and its players' names."
                 : *setup->player ? "Copies a link that holds this game and its player's name."
                                  : "Copies a link that holds this game.",
                 race_problem(setup) ? "It opens in a browser, to watch or play."
                                     : "It opens in a browser, to watch or race.");
    /* Today's Daily from a server would give its pieces away. */
    if (!setup->dealt || setup->day < clock_now_ms() / DAY_MS)
        menu_add_button(menu, "challenge-a-friend", "Challenge a friend", share_link, help);
}

void sharing_add_match(const ScreenView *view, Menu *menu)
{
    const Services *services = view->services;
    const Match *match = match_of(view->state);
    if (match->type->hides_sharing) return;
    if (!match->corners && (!match->recording || recorded_ended(match->recording)))
        add_link(services, menu,
                 match->recording ? &match->recording->setup
                                  : &match_playback(match)->replay.setup);
    if (!services->host.is_browser) return;
    if (match->corners) {
        menu_add_button(menu, "download-the-game", "Download the game", download_corners,
                        "As a .blksgf file.");
    } else if (!match->recording) {
        menu_add_button(menu, "download-the-replay", "Download the replay", download_replay,
                        "The file opens in any Wellfall.");
    } else if (!recorded_ended(match->recording)) {
        int index = puzzle_shelf_find_same(&services->shelf, &match->plan.puzzle);
        if (index < 0) index = puzzle_shelf_find(&services->shelf, &match->plan.setup.rules);
        if (index >= 0)
            menu_add_button(menu, "download-the-puzzle", "Download the puzzle", download_puzzle,
                            "A text file, which you can edit and open again.")
                ->argument = index;
    }
}
