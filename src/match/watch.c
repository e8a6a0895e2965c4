#include "match/watch.h"

typedef struct {
    Playback playback;
    bool comparing;
    Mistake mistake;
    Game placed[2]; /* with the piece as it was played, and in its better place */
} Watching;

const Playback *match_playback(const Match *match)
{
    return match->type == &WATCH_TYPE ? &((const Watching *)match->state)->playback : NULL;
}

const Mistake *match_compared(const Match *match)
{
    const Watching *watching = match->state;
    return match->type == &WATCH_TYPE && watching->comparing ? &watching->mistake : NULL;
}

static void show_recording(Match *match)
{
    Watching *watching = match->state;
    const Playback *playback = &watching->playback;
    watching->comparing = false;
    const RoundCursor *cursor = &playback->cursor;
    for (int well = 0; well < MAX_WELLS; well++) {
        match->games[well] = well < cursor->count ? &cursor->wells[well].game : NULL;
        match->figures[well] = &cursor->wells[well].stats.figures;
    }
    if (match_shares_well(match)) match_show_seats(match, match->games[0], match->figures[0]);
    match->referee = cursor->count > 1 ? &cursor->referee : NULL;
}

void watch_open(Match *match, const Playback *playback)
{
    Playback *own = &((Watching *)match->state)->playback;
    *own = *playback;
    for (int well = 0; well < own->cursor.count; well++) {
        match->plan.players[well] = own->replay.setup.round.controllers[well];
        own->listeners[well] = match_well_listener(match, well);
    }
    show_recording(match);
}

void match_compare(Match *match, const Mistake *mistake)
{
    Watching *watching = match->state;
    watching->comparing = true;
    watching->mistake = *mistake;
    playback_go_to(&watching->playback, mistake->place);
    match->referee = NULL;
    for (int well = 0; well < MAX_WELLS; well++) match->games[well] = NULL;
    for (int side = 0; side < 2; side++) {
        Game *game = &watching->placed[side];
        *game = *playback_game(&watching->playback);
        game->seats[0].piece = side ? mistake->better : mistake->played;
        match->games[side] = game;
        match->figures[side] = NULL;
    }
    match_tell(match, 0, NEWS_JUMPED);
}

static bool apply(Match *match, int player, MatchCommand command)
{
    Playback *playback = &((Watching *)match->state)->playback;
    if (command.verb == VERB_SEEK)
        playback_seek(playback, command.value);
    else if (command.verb == VERB_STEP_TO_PIECE)
        playback_step(playback, (int)command.value);
    else
        return false;
    show_recording(match);
    match_tell(match, player, NEWS_JUMPED);
    return true;
}

static void tick(Match *match)
{
    Watching *watching = match->state;
    if (watching->comparing) {
        show_recording(match);
        match_tell(match, 0, NEWS_JUMPED);
    }
    playback_advance(&watching->playback, 1);
}

static void free_playback(Match *match)
{
    playback_free(&((Watching *)match->state)->playback);
}

const GameType WATCH_TYPE = {
    .state_size = sizeof(Watching), .apply = apply, .tick = tick, .free = free_playback};
