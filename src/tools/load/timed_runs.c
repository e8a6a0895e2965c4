/* The runs that time a relay: from one player's send to the other's receipt, in this one process.
 */
#include "tools/load/runs.h"

#include "base/memory.h"
#include "base/span.h"
#include "net/room_options.h"
#include "platform/os/clock.h"
#include "platform/os/storage.h"
#include "tools/load/room_bots.h"

#include <inttypes.h>
#include <string.h>

enum { JOIN_MICROS = 5000, FRAME_MICROS = 50000, PASS_MICROS = 2000, LONGEST_START = 90000000 };
enum { COLYSEUS_JOIN = 10, COLYSEUS_BYTES = 17, LARGEST_INPUT = 1 << 30 };

/* A message on its way. It has come once the other player has `end` of the sender's stream. */
typedef struct {
    int64_t sent_at;
    size_t end;
} InFlight;

typedef struct {
    int player;
    WebSocket *socket;
    InFlight *flying; /* a growable array */
    size_t sent;

    int round, pieces;
    size_t read, heard; /* of the log, and of the rival's stream in it */
} Timer;

static struct {
    int64_t began; /* or 0, until the timing begins */
    int64_t *delays;
    int64_t sent;
    Bytes messages;
} timing;

static void note_arrival(Timer *sender, size_t heard)
{
    while (LENGTH_OF(sender->flying) > 0 && sender->flying->end <= heard) {
        arrput(timing.delays, clock_micros() - sender->flying->sent_at);
        arrdel(sender->flying, 0);
    }
}

static int by_size(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static void begin_timing(void)
{
    timing.began = clock_micros();
    puts("\"ready\"");
    fflush(stdout);
}

static int report(int64_t pieces, int lost)
{
    size_t count = arrlenu(timing.delays);
    if (count == 0) return EXIT_FAILURE;
    qsort(timing.delays, count, sizeof *timing.delays, by_size);
    printf("{\"sent\": %" PRId64 ", \"timed\": %zu, \"pieces\": %" PRId64 ", \"lost\": %d, "
           "\"median_us\": %" PRId64 ", \"p99_us\": %" PRId64 ", \"longest_us\": %" PRId64 "}\n",
           timing.sent, count, pieces, lost, timing.delays[count / 2],
           timing.delays[count * 99 / 100], timing.delays[count - 1]);
    fflush(stdout);
    getchar(); /* the server is measured while the players are still there */
    return EXIT_SUCCESS;
}

static void end_pass(int64_t began)
{
    websockets_service();
    int64_t left = PASS_MICROS - (clock_micros() - began);
    if (left > 0) clock_sleep(left);
}

static void *open_timed(void *context, const WebSocketTarget *target)
{
    ((Timer *)context)->socket = websocket_open(target);
    return context;
}

static WebSocketState timed_state(void *timer)
{
    return websocket_state(((Timer *)timer)->socket);
}

static bool receive_timed(void *timer, Bytes *message)
{
    return websocket_receive(((Timer *)timer)->socket, message);
}

static void close_timed(void *timer)
{
    websocket_close(((Timer *)timer)->socket);
}

static void send_timed(void *context, const void *bytes, size_t size)
{
    Timer *timer = context;
    Request request;
    websocket_send(timer->socket, bytes, size);
    if (!timing.began || request_read(&request, bytes, size) || request.kind != REQUEST_STEPS)
        return;
    InFlight message = {clock_micros(), request.steps.offset + request.steps.size};
    arrput(timer->flying, message);
    timing.sent++;
    bytes_put_varint(&timing.messages, (uint64_t)(message.sent_at - timing.began));
    bytes_put_varint(&timing.messages, (uint64_t)timer->player);
    bytes_put_varint(&timing.messages, size);
    bytes_put(&timing.messages, bytes, size);
}

/* What is sent as a round ends may never be needed. */
static void read_log(const ClientRound *round, Timer *own, Timer *rival)
{
    if (round->number != own->round) own->read = own->heard = 0;
    own->round = round->number;
    for (LogEntry entry; round_log_next(&round->log, &own->read, &entry);)
        if (entry.kind == !round->well)
            own->heard += (size_t)(entry.content.end - entry.content.at);
    note_arrival(rival, own->heard);
    if (round->ended) arrfree(rival->flying);
}

int run_matches(const ServerAddress *server, int matches, int seconds, const char *messages)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    ClientPlan plan = {*server, .options = room_options_of(&rules, MOST_WINS_NEEDED)};
    RoomBot *bots = allocate(2 * (size_t)matches * sizeof *bots);
    Timer *timers = allocate(2 * (size_t)matches * sizeof *timers);
    for (int i = 0; i < 2 * matches; i++) {
        timers[i].player = i;
        bots[i].skill = i % 4 ? SKILL_MEDIUM : SKILL_EASY;
        bots[i].transport = (Transport){open_timed, timed_state, receive_timed,
                                        send_timed, close_timed, &timers[i]};
    }
    int64_t start = clock_micros();
    int64_t pieces = 0;
    int lost = 0;
    for (int64_t now = start; timing.began ? now - timing.began < seconds * INT64_C(1000000)
                                           : now - start < LONGEST_START;
         now = clock_micros()) {
        int playing = lost = 0;
        for (int i = 0; i < 2 * matches && now - start >= (int64_t)i * JOIN_MICROS; i++) {
            const ClientRound *round = &bots[i].client.round;
            if (i % 2 == 0) room_bots_update(&bots[i], 2, &plan, now, FRAME_MICROS);
            read_log(round, &timers[i], &timers[i ^ 1]);
            int placed = round->loaded ? bots[i].match.games[round->well]->scoring.pieces : 0;
            pieces += timing.began && placed > timers[i].pieces;
            timers[i].pieces = placed;
            playing += placed > 0 || round->number > 1;
            lost += bots[i].client.status != CLIENT_IN_ROOM;
        }
        if (!timing.began && playing == 2 * matches) begin_timing();
        end_pass(now);
    }
    int status = report(pieces, lost);
    room_bots_free(bots, 2 * matches);
    websockets_finish();
    free(bots);
    free(timers);
    return storage_replace(messages, timing.messages.at, timing.messages.size).kind ? EXIT_FAILURE
                                                                                    : status;
}

/* Returns how many have joined. A message counts as one byte of its sender's stream. */
static int receive_relayed(Timer *timers, int count)
{
    static Bytes message;
    int joined = 0;
    for (int i = 0; i < count; i++) {
        while (timers[i].socket && websocket_receive(timers[i].socket, &message)) {
            if (*message.at == COLYSEUS_BYTES) note_arrival(&timers[i ^ 1], ++timers[i].heard);
            if (*message.at != COLYSEUS_JOIN) continue;
            websocket_send(timers[i].socket, message.at, 1);
            timers[i].round = 1;
        }
        joined += timers[i].round && websocket_state(timers[i].socket) == WEBSOCKET_OPEN;
    }
    return joined;
}

static void send_due(Reader *messages, Timer *timers, int count)
{
    for (Reader next = *messages;
         (int64_t)reader_varint(&next) <= clock_micros() - timing.began && !next.failed;
         *messages = next) {
        Timer *timer = &timers[reader_varint(&next) % (uint64_t)count];
        size_t size = (size_t)reader_varint(&next);
        uint8_t framed[2 + LARGEST_REQUEST] = {COLYSEUS_BYTES, 0};
        memcpy(framed + 2, next.at, size);
        next.at += size;
        websocket_send(timer->socket, framed, 2 + size);
        arrput(timer->flying, ((InFlight){clock_micros(), ++timer->sent}));
        timing.sent++;
    }
}

int run_relay(const ServerAddress *server, const char *seats, const char *messages)
{
    FileData paths;
    FileData data;
    if (storage_read_text(seats, LARGEST_INPUT, &paths).kind ||
        storage_read(messages, LARGEST_INPUT, &data).kind)
        return EXIT_FAILURE;
    Timer *timers = NULL;
    for (Span rest = span_of((const char *)paths.bytes), line; span_take_line(&rest, &line);) {
        char path[LINK_SIZE];
        span_copy(line, path, sizeof path);
        WebSocketTarget target = {false, server->host, server->port, path, LARGEST_NOTICE};
        arrput(timers, (Timer){.socket = websocket_open(&target)});
        end_pass(clock_micros());
    }
    int count = LENGTH_OF(timers);
    for (int64_t start = clock_micros(); receive_relayed(timers, count) < count;
         end_pass(clock_micros()))
        if (clock_micros() - start > LONGEST_START) return EXIT_FAILURE;
    if (count == 0) return EXIT_FAILURE;

    begin_timing();
    int joined = 0;
    for (Reader rest = {data.bytes, data.bytes + data.size, false}; rest.at < rest.end;) {
        int64_t now = clock_micros();
        joined = receive_relayed(timers, count);
        send_due(&rest, timers, count);
        end_pass(now);
    }
    return report(0, count - joined);
}
