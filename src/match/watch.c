#include "match/watch.h"

#include "match/modes/duel.h"

typedef struct {
    Playback playback;
    bool comparing;
    Mistake mistake;
    Game placed[MAX_PLAYERS]; /* with the piece as it was played, and in its better place */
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
    match->games[0] = &playback->cursor.game;
    match->games[1] = playback->has_rival ? &playback->rival.game : NULL;
    match->figures[0] = &playback->cursor.stats.figures;
    match->figures[1] = &playback->rival.stats.figures;
}

void watch_open(Match *match, const Playback *playback)
{
    Playback *own = &((Watching *)match->state)->playback;
    *own = *playback;
    if (own->has_rival)
        match->plan.players[1] = duel_recorded_rival(&own->replay, own->round.rival);
    own->listener = match_well_listener(match, 0);
    own->rival_listener = match_well_listener(match, 1);
    show_recording(match);
}

void match_compare(Match *match, const Mistake *mistake)
{
    Watching *watching = match->state;
    watching->comparing = true;
    watching->mistake = *mistake;
    playback_go_to(&watching->playback, mistake->place);
    for (int side = 0; side < MAX_PLAYERS; side++) {
        Game *game = &watching->placed[side];
        *game = watching->playback.cursor.game;
        game->piece = side ? mistake->better : mistake->played;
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

static void status(const Match *match, MatchStatus *status)
{
    const Watching *watching = match->state;
    status->has_rival = watching->playback.has_rival && !watching->comparing;
    for (int side = 0; side < MAX_PLAYERS && status->has_rival; side++)
        status->wins[side] = watching->playback.round.wins[side] + match->games[side]->won;
}

static void free_playback(Match *match)
{
    playback_free(&((Watching *)match->state)->playback);
}

const GameType WATCH_TYPE = {.state_size = sizeof(Watching),
                             .apply = apply,
                             .tick = tick,
                             .status = status,
                             .free = free_playback};
