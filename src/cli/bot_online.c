/* The bot as one player in a server's room, in real time and with no window. */
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/room_plan.h"
#include "match/modes/online.h"
#include "net/round_follower.h"
#include "platform/os/clock.h"
#include "platform/os/signals.h"
#include "platform/os/storage.h"

enum { FRAME_MICROS = 16000, STORING_MICROS = 2000000 };

typedef struct {
    const Options *options;
    Client client;
    Match match;
    cJSON *replays; /* the ids of this match's rounds */
    int matches_played;
    int64_t ended_at;
    bool told_room, recorded;
    int status;
} BotVisit;

/* --record holds the first round, as this client had it. */
static void keep_round(void *context, const ClientRound *round)
{
    BotVisit *visit = context;
    const char *path = visit->options->app.record;
    if (!round->ended) return;
    cJSON_AddItemToArray(visit->replays, cJSON_CreateString(round->header.id));
    if (!path || visit->recorded) return;
    visit->recorded = true;
    Bytes file = round_log_replay(&round->log);
    Error error = file.size ? storage_replace(path, file.at, file.size)
                            : error_new(ERROR_DAMAGED, "the server's round cannot be played");
    if (error.kind) visit->status = fail(EXIT_FAILED, "cannot record to %s: %s", path, error.cause);
    bytes_free(&file);
}

static void tell_room(BotVisit *visit)
{
    const Welcome *welcome = &visit->client.welcome;
    if (visit->options->json) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "room", welcome->code);
        json_write_line(object, stdout);
    } else {
        printf(*welcome->link.text ? "Room: %s, at %s\n" : "Room: %s\n", welcome->code,
               welcome->link.text);
    }
    fflush(stdout);
    visit->told_room = true;
}

static void tell_result(BotVisit *visit, bool won)
{
    const RoomState *room = &visit->client.room;
    if (visit->options->json) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddBoolToObject(object, "won", won);
        cJSON_AddItemToObject(object, "replays", visit->replays);
        cJSON_AddStringToObject(object, "room", room->code);
        json_write_line(object, stdout);
    } else {
        printf("%s, in %d rounds\n",
               won                             ? "Won"
               : room->outcome == OUTCOME_VOID ? "Nobody won"
                                               : "Lost",
               cJSON_GetArraySize(visit->replays));
        cJSON_Delete(visit->replays);
    }
    fflush(stdout);
    visit->replays = cJSON_CreateArray();
    visit->matches_played++;
    visit->ended_at = 0;
}

/* It waits a moment for the replays to be stored, so that a script can fetch them at once. */
static void tell_result_if_over(BotVisit *visit, int64_t now)
{
    const Client *client = &visit->client;
    if (client->room.phase != ROOM_LOBBY || !client->round.ended ||
        client->round.number != client->room.round || !cJSON_GetArraySize(visit->replays))
        return;
    if (!visit->ended_at) visit->ended_at = now;
    if (!client->room.unstored || now - visit->ended_at > STORING_MICROS ||
        client->status == CLIENT_ENDED)
        tell_result(visit, client_self(client)->champion);
}

/* Returns false once it has played --max-pieces in a round, which gives the match up. */
static bool play(BotVisit *visit, int64_t now)
{
    const Options *options = visit->options;
    Match *match = &visit->match;
    int own = visit->client.round.well;
    if (online_is_stale(match, &visit->client)) {
        Controller self = visit->client.plan.appearance.controller;
        online_start(match, &visit->client,
                     options->aim != NOT_GIVEN || visit->client.room.options.race_layers
                         ? options_aim(options)
                         : players_rival_aim(self));
        if (own != NO_WELL && options->pace != NOT_GIVEN)
            bot_set_pace(match->players[own].bot, (int)options->pace);
    }
    if (!match->type || !visit->client.round.loaded) return true;
    online_pass_time(match, now);
    return own == NO_WELL || options->max_pieces == NOT_GIVEN || visit->client.round.ended ||
           match->games[own]->scoring.pieces < options->max_pieces;
}

static void run(BotVisit *visit)
{
    Client *client = &visit->client;
    int matches = visit->options->games == NOT_GIVEN ? 1 : (int)visit->options->games;
    while (visit->matches_played < matches && !signals_quit_requested()) {
        websockets_service();
        int64_t now = clock_micros();
        client_update(client, now);
        websockets_service();
        if (!visit->told_room && client->status == CLIENT_IN_ROOM) tell_room(visit);
        tell_result_if_over(visit, now);
        if (client->status == CLIENT_ENDED) break;
        if (!play(visit, now)) {
            tell_result(visit, false);
            return;
        }
        clock_sleep(FRAME_MICROS);
    }
    if (visit->matches_played < matches && client->problem)
        visit->status = fail(EXIT_FAILED, "%s: %s", client->plan.server.origin, client->problem);
}

int bot_play_online(const Options *options)
{
    BotVisit *visit = NEW(BotVisit);
    visit->options = options;
    visit->replays = cJSON_CreateArray();
    visit->client.keeper = (RoundKeeper){keep_round, visit};
    ClientPlan plan = room_plan(options);
    plan.visit = (int64_t)clock_seed();
    plan.appearance.controller = controller_of_skill(options_skill(options));
    signals_catch_quit();
    client_open(&visit->client, &plan, WEBSOCKET_TRANSPORT, clock_micros());
    run(visit);
    client_leave(&visit->client);
    websockets_finish();

    int status = visit->status ? visit->status : flush_output("cannot write the result");
    cJSON_Delete(visit->replays);
    match_free(&visit->match);
    free(visit);
    signals_end_if_caught();
    return status;
}
