/* Bots play through the hub, over lines that delay and cut, in time that is only pretended. */
#include "base/memory.h"
#include "check.h"
#include "loopback.h"
#include "net/room_options.h"
#include "tools/load/bad_line.h"
#include "tools/load/room_bots.h"

enum { FRAME_MICROS = 33000, SEEDS = 36 };

typedef struct {
    int cuts, rubble, races;
} Seen;

static void play_match(uint64_t seed, Seen *seen)
{
    static RoomBot bots[MAX_WELLS];
    static BadLine lines[MAX_WELLS];
    Rng rng = {seed};
    int64_t now = 0;
    int count = seed % 3 ? 2 + rng_below(&rng, 2) : 4 + rng_below(&rng, 3);
    Rules rules = rules_preset(PRESET_NARROW);
    rules.well.y = 7;
    ClientPlan plan = {.options = room_options_of(&rules, 1),
                       .bots = seed % 5 == 0,
                       .bot_controller = controller_of_skill(SKILL_EASY)};
    plan.options.least_players = count + plan.bots;
    plan.options.race_layers = seed % 4 == 1 ? 4 : 0;
    plan.options.teams = seed % 4 == 2;
    server_address_parse(&plan.server, "localhost", NULL);
    loopback_start(seed, now);
    for (int i = 0; i < count; i++) {
        lines[i] = (BadLine){LOOPBACK,    &now,       rng_below(&rng, 251) * INT64_C(1000),
                             15 * SECOND, 8 * SECOND, .rng = {8 * seed + i}};
        bots[i] =
            (RoomBot){.transport = bad_line_transport(&lines[i]), SKILL_EASY + rng_below(&rng, 2)};
    }
    while (!room_bots_are_done(bots, count)) {
        assert_true(now < 600 * SECOND);
        loopback_pass_time(now += FRAME_MICROS);
        room_bots_update(bots, count, &plan, now, 0);
        for (int i = 0; i < count; i++) assert_null(bots[i].client.problem);
    }
    const char *problem = room_bots_disagreement(bots, count);
    if (problem) fail_msg("seed %d: %s", (int)seed, problem);
    const Match *match = &bots->match;
    for (int well = 0; well < match->well_count; well++) {
        Forfeit forfeit = match->referee->wells[well].forfeit;
        assert_int_not_equal(forfeit, FORFEIT_ILLEGAL_STEP);
        seen->races += forfeit == FORFEIT_BEATEN;
        seen->rubble += match->games[well]->rubble.received;
        seen->cuts += lines[well].cuts;
    }
    room_bots_free(bots, count);
    loopback_stop();
}

TEST(every_client_the_server_and_the_replay_agree)
{
    Seen seen = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) play_match(seed, &seen);
    print_message("%d cuts, %d layers of rubble, %d beaten in races\n", seen.cuts, seen.rubble,
                  seen.races);
    assert_true(seen.cuts > SEEDS && seen.rubble > SEEDS && seen.races > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_client_the_server_and_the_replay_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
