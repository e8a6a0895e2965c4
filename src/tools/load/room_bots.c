#include "tools/load/room_bots.h"

#include "base/memory.h"
#include "net/round_follower.h"
#include "platform/os/clock.h"
#include "replay/round_cursor.h"

#include <string.h>

static void join(RoomBot *bot, ClientPlan plan, const char *code, int64_t now)
{
    plan.entry = *code ? ENTRY_CODE : ENTRY_NEW;
    memcpy(plan.code, code, strlen(code));
    plan.visit = (int64_t)clock_seed();
    plan.appearance.controller = controller_of_skill(bot->skill);
    client_open(&bot->client, &plan, bot->transport, now);
}

void room_bots_update(RoomBot *bots, int count, const ClientPlan *plan, int64_t now, int64_t frame)
{
    const char *code = bots->client.welcome.code;
    for (RoomBot *bot = bots; bot < bots + count; bot++) {
        Client *client = &bot->client;
        if (client->status == CLIENT_OFF && (bot == bots || *code)) join(bot, *plan, code, now);
        client_update(client, now);
        if (online_is_stale(&bot->match, client))
            online_start(&bot->match, client, players_rival_aim(controller_of_skill(bot->skill)));
        if (!bot->match.type || !client->round.loaded || now - bot->played_at < frame) continue;
        bot->played_at = now;
        online_pass_time(&bot->match, now);
    }
}

void room_bots_free(RoomBot *bots, int count)
{
    for (RoomBot *bot = bots; bot < bots + count; bot++) {
        client_leave(&bot->client);
        match_free(&bot->match);
    }
}

bool room_bots_are_done(const RoomBot *bots, int count)
{
    for (const RoomBot *bot = bots; bot < bots + count; bot++)
        if (!bot->client.room.matches || !bot->client.round.ended || !bot->match.type ||
            !(match_ended(&bot->match) || online_is_broken(&bot->match)))
            return false;
    return true;
}

static bool same_game(const Game *a, const Game *b)
{
    return a->tick == b->tick && a->scoring.score == b->scoring.score &&
           a->scoring.pieces == b->scoring.pieces && a->rubble.sent == b->rubble.sent &&
           a->rubble.received == b->rubble.received && a->won == b->won &&
           memcmp(&a->grid, &b->grid, sizeof a->grid) == 0;
}

static const char *difference(const RoomBot *bot, const RoundCursor *end)
{
    const Client *client = &bot->client;
    WellSet winners = referee_verdict(&end->referee).winners;
    if (online_is_broken(&bot->match)) return "a client refused the log";
    if (referee_verdict(bot->match.referee).winners != winners) return "another winner was shown";
    for (int well = 0; well < end->count; well++) {
        const MemberState *member =
            room_state_member(&client->room, client->round.header.members[well]);
        if (!same_game(bot->match.games[well], &end->wells[well].game))
            return "a well differs from its replay";
        if (client->room.outcome == OUTCOME_WON && member &&
            member->champion != well_set_has(winners, well))
            return "the server named another winner";
    }
    return NULL;
}

const char *room_bots_disagreement(const RoomBot *bots, int count)
{
    const Bytes *log = &bots->client.round.log;
    Bytes file = round_log_replay(log);
    RoundCursor *end = NEW(RoundCursor);
    Replay replay;
    const char *problem = replay_open(&replay, file.at, file.size).kind ? "it has no replay" : NULL;
    if (!problem) round_cursor_init(end, &replay);
    if (!problem && round_cursor_run(end).kind) problem = "its replay does not play";
    for (const RoomBot *bot = bots; bot < bots + count && !problem; bot++) {
        const Bytes *own = &bot->client.round.log;
        problem = own->size != log->size || memcmp(own->at, log->at, log->size) != 0
                      ? "the logs differ"
                      : difference(bot, end);
    }
    free(end);
    bytes_free(&file);
    return problem;
}
