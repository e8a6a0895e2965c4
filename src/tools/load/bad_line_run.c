/* Whether everyone agrees on each match, however bad the lines. */
#include "tools/load/runs.h"

#include "base/memory.h"
#include "net/room_options.h"
#include "net/round_follower.h"
#include "platform/os/clock.h"
#include "tools/load/bad_line.h"
#include "tools/load/room_bots.h"

#include <inttypes.h>
#include <stdio.h>

enum { JOIN_MICROS = 10000, FRAME_MICROS = 33000, LONGEST_DELAY_MS = 500 };

typedef struct {
    RoomBot bots[2];
    BadLine lines[2];
} Duel;

/* The delay is there and back. */
static Duel *new_duel(int number, const int64_t *now)
{
    Duel *duel = NEW(Duel);
    Rng rng = {(uint64_t)number};
    for (int side = 0; side < 2; side++) {
        int64_t delay = rng_below(&rng, LONGEST_DELAY_MS + 1) * INT64_C(500);
        duel->lines[side] = (BadLine){WEBSOCKET_TRANSPORT,
                                      now,
                                      delay,
                                      15000000,
                                      8000000,
                                      .rng = {(uint64_t)rng_below(&rng, INT32_MAX)}};
        duel->bots[side].transport = bad_line_transport(&duel->lines[side]);
        duel->bots[side].skill = (Skill)(SKILL_EASY + rng_below(&rng, 3));
    }
    return duel;
}

static void report(const Duel *duel, const char *problem)
{
    const Client *client = &duel->bots[0].client;
    Bytes file = round_log_replay(&client->round.log);
    printf("{\"problem\": \"%s\", \"id\": \"%s\", \"checksum\": %" PRIu32 ", \"cuts\": %d}\n",
           problem ? problem : "", client->round.header.id, bytes_checksum(0, file.at, file.size),
           duel->lines[0].cuts + duel->lines[1].cuts);
    bytes_free(&file);
}

int run_bad_lines(const ServerAddress *server, int matches, int at_once)
{
    Rules rules = rules_preset(PRESET_NARROW);
    rules.well.y = 7;
    ClientPlan plan = {*server, .options = room_options_of(&rules, 1)};
    Duel **duels = NULL;
    int64_t now = clock_micros();
    int64_t joined_at = 0;
    for (int begun = 0; begun < matches || LENGTH_OF(duels) > 0; now = clock_micros()) {
        if (begun < matches && LENGTH_OF(duels) < at_once && now - joined_at > JOIN_MICROS) {
            arrput(duels, new_duel(begun++, &now));
            joined_at = now;
        }
        for (int i = LENGTH_OF(duels) - 1; i >= 0; i--) {
            RoomBot *bots = duels[i]->bots;
            room_bots_update(bots, 2, &plan, now, FRAME_MICROS);
            const char *problem =
                bots[0].client.problem ? bots[0].client.problem : bots[1].client.problem;
            if (!problem && !room_bots_are_done(bots, 2)) continue;
            report(duels[i], problem ? problem : room_bots_disagreement(bots, 2));
            room_bots_free(bots, 2);
            free(duels[i]);
            arrdelswap(duels, (size_t)i);
        }
        websockets_service();
        clock_sleep(10000);
    }
    arrfree(duels);
    websockets_finish();
    return EXIT_SUCCESS;
}
