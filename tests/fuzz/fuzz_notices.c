/* libFuzzer's way into the client: the input is messages from its server, each after a byte for its
 * size. They come once a true server has begun a round, or from the start. A message that is no
 * notice is taken as more of the round's log. */
#include "base/memory.h"
#include "loopback.h"
#include "match/modes/online.h"
#include "net/room_options.h"
#include "net/round_follower.h"

static Reader forged;
static Client client;
static bool has_turn;

static bool receive(void *socket, Bytes *message)
{
    if (!forged.at) return LOOPBACK.receive(socket, message);
    if (!has_turn || forged.at == forged.end) return false;
    size_t size = *forged.at++;
    size = (size_t)int_min((int)size, (int)(forged.end - forged.at));
    message->size = has_turn = 0;
    if (size && *forged.at >= NOTICE_KIND_COUNT)
        notice_write(&(Notice){NOTICE_LOG, .log = {client.round.number, client.round.log.size,
                                                   size - 1, forged.at + 1}},
                     message);
    else
        bytes_put(message, forged.at, size);
    forged.at += size;
    return true;
}

static void run_frame(Match *match, int64_t now)
{
    has_turn = true;
    client_update(&client, now);
    if (online_is_stale(match, &client)) online_start(match, &client, BOT_AIM_SURVIVE);
    if (!match->type || !client.round.loaded) return;
    online_pass_time(match, now);
    if (client.round.well != NO_WELL)
        match_apply(match, match->tick, client.round.well, well_command(COMMAND_DROP));
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    static Match match;
    int64_t now = 0;
    Rules rules = rules_preset(PRESET_NARROW);
    ClientPlan plan = {.options = room_options_of(&rules, 1), .bots = 2, .bot_controller = 1};
    Transport transport = LOOPBACK;
    transport.receive = receive;
    forged = (Reader){0};
    server_address_parse(&plan.server, "localhost", NULL);
    loopback_start(1, now);
    client_open(&client, &plan, transport, now);
    for (int frame = 0; frame < (size % 4 ? 8 : 2); frame++) {
        loopback_pass_time(now += SECOND / 2);
        run_frame(&match, now);
        client_send(&client, &(Request){REQUEST_READY, .value = true});
    }
    forged = (Reader){input, input + size, false};
    while (forged.at < forged.end && client.socket) run_frame(&match, now += SECOND / 10);
    Bytes file = round_log_replay(&client.round.log);
    bytes_free(&file);
    client_free(&client);
    match_free(&match);
    loopback_stop();
    return 0;
}
