/* libFuzzer's way into the server: the input is messages from three players in one room, each after
 * a byte for who sends it and one for its size. Whatever they send, the server's notices can be
 * read, and each round that it ends plays back. */
#include "base/memory.h"
#include "loopback.h"
#include "net/room_options.h"
#include "net/round_follower.h"
#include "server/hub/peer.h"

#include <assert.h>
#include <string.h>

enum { PLAYERS = 3 };

static void read_notices(Peer *peer)
{
    Bytes message = {0};
    for (Notice notice; peer_next_notice(&hub, peer, &message); message.size = 0) {
        bool read = notice_read(&notice, message.at, message.size);
        assert(read);
    }
    bytes_free(&message);
}

static void check_round(const HostedRound *round)
{
    if (!round->number || round->play) return;
    Bytes file = round_log_replay(&round->log);
    assert(file.size);
    bytes_free(&file);
}

static void send_request(Peer *peer, Request request)
{
    Bytes message = {0};
    request_write(&request, &message);
    hub_receive(&hub, peer, message.at, message.size);
    bytes_free(&message);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    int64_t now = 0;
    Peer *peers[PLAYERS];
    Rules rules = rules_preset(PRESET_NARROW);
    Request hello = {REQUEST_HELLO, .options = room_options_of(&rules, 1)};
    loopback_start(1, now);
    for (int i = 0; i < PLAYERS; i++) peers[i] = hub_open_peer(&hub, "here", NULL);
    send_request(peers[0], hello);
    hello.entry = ENTRY_CODE;
    memcpy(hello.code, peers[0]->room->code, sizeof hello.code);
    send_request(peers[1], hello);
    send_request(peers[0], (Request){REQUEST_READY, .value = size % 4 > 0});

    for (size_t at = 0; at + 2 <= size;) {
        int player = input[at] % PLAYERS;
        size_t length = (size_t)int_min(input[at + 1], (int)(size - at - 2));
        loopback_pass_time(now += (input[at] < 128 ? 1 : 40) * HUB_TICK);
        hub_receive(&hub, peers[player], input + at + 2, length);
        for (int i = 0; i < PLAYERS; i++) read_notices(peers[i]);
        at += 2 + length;
        if (!peers[player]->closing) continue;
        hub_close_peer(&hub, peers[player]);
        peers[player] = hub_open_peer(&hub, "here", NULL);
    }
    for (int i = 0; i < shlen(hub.rooms); i++) check_round(&hub.rooms[i].value->round);
    for (int i = 0; i < PLAYERS; i++) hub_close_peer(&hub, peers[i]);
    loopback_stop();
    return 0;
}
