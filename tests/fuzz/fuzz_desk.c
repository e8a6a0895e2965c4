/* libFuzzer's way into both ends of a desk. By its size, the input is a replay to share, the steps
 * of a ranked game, or messages in either direction, each after a byte for its size. */
#include "base/memory.h"
#include "loopback.h"
#include "net/client/desk.h"

static Desk desk;
static int64_t now;
static Bytes forged; /* the next notice */

static bool receive(void *socket, Bytes *message)
{
    if (!forged.size) return LOOPBACK.receive(socket, message);
    message->size = 0;
    bytes_put(message, forged.at, forged.size);
    forged.size = 0;
    return true;
}

static void run_frames(int count)
{
    for (; count > 0; count--) {
        loopback_pass_time(now += SECOND / 10);
        desk_update(&desk, now);
    }
}

static void pass_messages(const uint8_t *input, size_t size, bool to_server)
{
    for (size_t at = 0; at < size && desk.client.socket;) {
        size_t length = (size_t)int_min(input[at], (int)(size - at - 1));
        bytes_put(&forged, input + at + 1, length);
        if (to_server && length) {
            LOOPBACK.send(desk.client.socket, forged.at, forged.size);
            forged.size = 0;
        }
        run_frames(1);
        at += 1 + length;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    static BoardPage page;
    const Bytes whole = {(uint8_t *)input, size, size};
    ClientPlan plan = {0};
    Transport transport = LOOPBACK;
    transport.receive = receive;
    server_address_parse(&plan.server, "localhost", NULL);
    loopback_start(1, now = 0);
    desk_open(&desk, &plan, transport, now);
    desk_ask(&desk, &(Ask){ASK_JOIN, .text = "Ann"}, NULL);
    run_frames(6);
    if (!desk_can_deal(&desk)) abort();
    desk_deal(&desk, (Board)(size / 4 % BOARD_RATING), 0);
    run_frames(3);

    if (size % 4 == 0) desk_ask(&desk, &(Ask){ASK_SHARE}, &whole);
    if (size % 4 == 1) bytes_put(&desk.game.steps, input, size);
    if (size % 4 > 1) pass_messages(input, size, size % 4 == 2);
    desk_finish(&desk);
    run_frames(6);
    board_page_read(&page, &whole);
    qr_link_read(&(QrLink){0}, &whole);

    bytes_free(&forged);
    desk_close(&desk);
    loopback_stop();
    return 0;
}
