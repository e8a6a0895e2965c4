#include "store/travel/same_players.h"

#include "base/memory.h"
#include "base/words.h"
#include "platform/os/clock.h"
#include "store/progress/notes.h"
#include "store/settings/profiles.h"

#include <string.h>

static void present_name(const Rename *renames, const GameOwner *owner, char name[PLAYER_NAME_SIZE])
{
    Setup setup = {.started_ms = owner->started_ms};
    memcpy(setup.player, owner->name, PLAYER_NAME_SIZE);
    renames_apply(renames, &setup);
    memcpy(name, setup.player, PLAYER_NAME_SIZE);
}

void same_players_note(SamePlayers *same, FileMerge *merge, const Rename *renames,
                       const Bytes *game)
{
    GameOwner here;
    GameOwner there;
    bool is_here = merge_find_owners(merge, game, &here, &there);
    if (!there.date_ms) return;
    Rename pair = {0};
    present_name(renames, &there, pair.to);
    if (!*there.name && *pair.to) memcpy(same->guest, pair.to, PLAYER_NAME_SIZE);
    if (!is_here) return;
    present_name(renames, &here, pair.from);
    pair.date_ms = here.date_ms + 1;
    if (!*pair.to || words_equal(pair.from, pair.to)) return;
    for (int i = 0; i < LENGTH_OF(same->pairs); i++) {
        Rename *known = &same->pairs[i];
        if (!words_equal(known->from, pair.from) || !words_equal(known->to, pair.to)) continue;
        if (known->date_ms < pair.date_ms) known->date_ms = pair.date_ms;
        return;
    }
    if (LENGTH_OF(same->pairs) < MAX_PROFILES) arrput(same->pairs, pair);
}

static void skip_note(void *context, const char *name)
{
    (void)context;
    (void)name;
}

Error same_players_alias(const Rename *pair, const char *data_folder, const Rename *renames)
{
    for (int i = 0; i < LENGTH_OF(renames); i++)
        if (words_equal(renames[i].from, pair->to) || words_equal(renames[i].to, pair->to))
            return SUCCESS;
    /* A name with no beginning would bring the notes of 2.0.0 with it. */
    bool shares = notes_read(data_folder, renames, pair->from, skip_note, NULL);
    Error error = shares ? SUCCESS : renames_add(data_folder, NOBODY, pair->to, clock_now_ms());
    return error.kind ? error : renames_add(data_folder, pair->to, pair->from, clock_now_ms());
}
