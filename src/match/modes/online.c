#include "match/modes/online.h"

#include "net/round_follower.h"
#include "replay/round.h"

typedef struct {
    RoundFollower follower;
    char id[REPLAY_ID_SIZE];
    int rewrites;
} OnlineRound;

static void start(Match *match, bool resumed)
{
    (void)resumed;
    OnlineRound *online = match->state;
    const ClientRound *round = &match->plan.client->round;
    const Bytes *own = &round->own.bytes;
    memcpy(online->id, round->header.id, sizeof online->id);
    online->rewrites = round->rewrites;
    follower_start(&online->follower, match->wells, round->well);
    follower_read(&online->follower, &round->log);
    if (own->size)
        follower_queue(&online->follower, round->well,
                       (Reader){own->at, own->at + own->size, false});
    follower_catch_up(&online->follower);
}

/* Once the client has gone on to another round, this one only stands on show. */
static StepStream *own_stream(const Match *match)
{
    const OnlineRound *online = match->state;
    Client *client = match->plan.client;
    const ClientRound *round = &client->round;
    bool plays = online->follower.own != NO_WELL && !online->follower.broken &&
                 client->status != CLIENT_ENDED && strcmp(online->id, round->header.id) == 0 &&
                 online->rewrites == round->rewrites && round->has_clock &&
                 client_round_clock(round, client->now) >= 0;
    return plays ? &client->round.own : NULL;
}

static bool apply(Match *match, int player, MatchCommand command)
{
    OnlineRound *online = match->state;
    StepStream *stream = own_stream(match);
    Step step = {STEP_COMMAND, {command.command}};
    if (!stream || player != online->follower.own) return false;
    if (command.verb == VERB_HINT || command.verb == VERB_FIT)
        return match_offers_help(match) && plain_apply(match, player, command);
    if (command.verb == VERB_TARGET
            ? !round_target_step(&match->wells[player], (int)command.value, &step)
            : command.verb != VERB_WELL)
        return false;
    live_round_settle(&online->follower.round, player, stream);
    return live_round_act(&online->follower.round, player, step, stream);
}

/* The player's well may have several ticks to make up, after waiting for pieces. */
static void tick(Match *match)
{
    RoundFollower *follower = &((OnlineRound *)match->state)->follower;
    StepStream *stream = own_stream(match);
    int own = follower->own;
    follower_tick(follower);
    while (stream && match->wells[own].game.tick <= match->tick &&
           live_round_tick(&follower->round, own, match->players[own].bot, stream)) {
    }
    if (stream) live_round_settle(&follower->round, own, stream);
}

/* The server has the last word, even if the wells here say that it is over. */
static bool ended(const Match *match)
{
    return ((const OnlineRound *)match->state)->follower.ended && referee_finished(match->referee);
}

static void free_round(Match *match)
{
    follower_free(&((OnlineRound *)match->state)->follower);
}

const GameType ONLINE_TYPE = {.wells = MAX_WELLS,
                              .state_size = sizeof(OnlineRound),
                              .has_fit = true,
                              .has_rounds = true,
                              .runs_own_bots = true,
                              .start = start,
                              .apply = apply,
                              .tick = tick,
                              .ended = ended,
                              .free = free_round};

bool online_is_stale(const Match *match, const Client *client)
{
    const ClientRound *round = &client->round;
    const OnlineRound *online = match->state;
    if (match->type != &ONLINE_TYPE) return round->loaded;
    return round->loaded &&
           (strcmp(online->id, round->header.id) != 0 || online->rewrites != round->rewrites);
}

void online_start(Match *match, Client *client, BotAim aim)
{
    ClientRound *round = &client->round;
    step_stream_flush(&round->own);
    MatchPlan plan = {round->header.setup, .unrecorded = true, .client = client};
    for (int well = 0; well < MAX_PLAYERS; well++) {
        plan.players[well] = well == round->well ? client->plan.appearance.controller : REMOTE;
        plan.aims[well] = aim;
    }
    match_start(match, &plan);
    match->tick = round->well == NO_WELL ? 0 : match->games[round->well]->tick;
}

/* After a long stall the rivals jump ahead, since nobody was watching. */
void online_pass_time(Match *match, int64_t now)
{
    OnlineRound *online = match->state;
    const ClientRound *round = &match->plan.client->round;
    if (strcmp(online->id, round->header.id) != 0) return;
    follower_read(&online->follower, &round->log);
    int64_t due =
        round->has_clock ? client_round_clock(round, now) * TICKS_PER_SECOND / 1000000 : 0;
    if (due > 2 * (int64_t)LONGEST_ROUND_TICKS) due = 2 * (int64_t)LONGEST_ROUND_TICKS;
    bool stalled = due - match->tick > TICKS_PER_SECOND;
    if (stalled || !round->has_clock) follower_catch_up(&online->follower);
    if (stalled) match->tick = due - 1;
    while (match->tick < due) match_tick(match);
}

bool online_awaits_pieces(const Match *match)
{
    int own = ((const OnlineRound *)match->state)->follower.own;
    return own != NO_WELL && !game_is_over(match->games[own]) && match->games[own]->tick > 0 &&
           game_seat(match->games[own])->dealer.unconfirmed;
}

bool online_is_broken(const Match *match)
{
    return ((const OnlineRound *)match->state)->follower.broken;
}
