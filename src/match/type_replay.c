/* Watching a replay: the recording plays the game, and commands only move along its timeline. */
#include "match/game_type.h"

const Playback *match_playback(const Match *match)
{
    return match->type == &REPLAY_TYPE ? match->state : NULL;
}

static bool apply(Match *match, int player, MatchCommand command)
{
    if (command.verb == VERB_SEEK)
        playback_seek(match->state, command.value);
    else if (command.verb == VERB_STEP_TO_PIECE)
        playback_step(match->state, (int)command.value);
    else
        return false;
    match_tell(match, player, NEWS_JUMPED);
    return true;
}

static void tick(Match *match)
{
    playback_advance(match->state, 1);
}

static void free_playback(Match *match)
{
    playback_free(match->state);
}

const GameType REPLAY_TYPE = {
    .state_size = sizeof(Playback), .apply = apply, .tick = tick, .free = free_playback};
