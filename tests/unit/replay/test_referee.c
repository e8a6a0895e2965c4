/* Each well is played on a machine of its own, which hears the others late and in bursts. */
#include "base/memory.h"
#include "check.h"
#include "player.h"
#include "replay/round.h"
#include "replay/round_cursor.h"

/* It plays every well from the streams, as far as it has heard them. */
typedef struct {
    Referee referee;
    Game games[MAX_WELLS];
    int heard[MAX_WELLS];
} Machine;

static Setup setup;
static Step *streams[MAX_WELLS];
static Machine machines[MAX_WELLS];
static RecordedGame wells[MAX_WELLS];
static RoundCursor cursor;

static void begin(int count, bool teams, uint64_t seed)
{
    setup = (Setup){.mode = "versus", .rules = rules_preset(PRESET_STARTER), .seed = seed};
    setup.rules.rubble =
        (RubbleRules){.attack = {0, 2, 3, 4, 8, 10}, .warning_ticks = 480, .most_at_once = 4};
    setup.round = (RoundTerms){.wells = count, .number = 1, .wins_needed = 1};
    for (int well = 0; teams && well < count; well++) setup.round.teams[well] = 1 + well % 2;
    for (int well = 0; well < MAX_WELLS; well++) {
        arrfree(streams[well]);
        recorded_free(&wells[well]);
        machines[well] = (Machine){0};
        referee_init(&machines[well].referee, &setup.round);
        for (int other = 0; other < count; other++)
            game_init(&machines[well].games[other], &setup.rules, seed);
    }
}

static int finish(void **state)
{
    (void)state;
    begin(2, false, 0);
    return 0;
}

static bool play(Machine *machine, int well, const Step *step)
{
    Events events;
    Game *game = &machine->games[well];
    if (game_is_over(game)) return false;
    if (step->kind == STEP_WAIT)
        game_tick(game, &events);
    else if (!step_apply(step, game, NULL, &events))
        return false;
    referee_note(&machine->referee, well, step, game);
    machine->heard[well]++;
    return true;
}

/* A machine's own well never waits. */
static void act(int well, Step step)
{
    assert_int_equal(referee_rule(&machines[well].referee, well, &step), RULING_PLAY);
    if (play(&machines[well], well, &step)) arrput(streams[well], step);
}

static void answer(int well)
{
    for (Step step; referee_next_step(&machines[well].referee, well, &step);) act(well, step);
}

/* Returns whether it heard anything. */
static bool hear(Machine *machine, int well, int most)
{
    int before = machine->heard[well];
    while (most-- > 0 && machine->heard[well] < arrlen(streams[well])) {
        const Step *step = &streams[well][machine->heard[well]];
        Ruling ruling = referee_rule(&machine->referee, well, step);
        assert_int_not_equal(ruling, RULING_REFUSE);
        if (ruling == RULING_WAIT) break;
        assert_true(play(machine, well, step));
    }
    return machine->heard[well] > before;
}

static void hear_all(Machine *machine)
{
    for (bool more = true; more;) {
        more = false;
        for (int well = 0; well < setup.round.wells; well++) more |= hear(machine, well, INT_MAX);
    }
}

static bool anyone_plays(void)
{
    for (int well = 0; well < setup.round.wells; well++)
        if (!game_is_over(&machines[well].games[well])) return true;
    return false;
}

/* A link is open for one tick in `lag`. The clocks run at different speeds too. */
static void play_round(Rng *chance, int lag)
{
    int count = setup.round.wells;
    Player players[MAX_WELLS];
    for (int well = 0; well < count; well++) {
        players[well] = player_new(rng_next(chance));
        players[well].pace = 2;
        players[well].care = 30;
    }
    while (anyone_plays()) {
        int well = rng_below(chance, count);
        Machine *machine = &machines[well];
        for (int other = 0; other < count; other++)
            if (rng_below(chance, lag) == 0) hear(machine, other, rng_below(chance, 6 * lag));
        answer(well);
        Step aim = {STEP_TARGET, {rng_below(chance, 100 * count)}};
        if (aim.values[0] < count && referee_rule(&machine->referee, well, &aim) == RULING_PLAY)
            act(well, aim);
        for (Command command; player_next(&players[well], &machine->games[well], &command);)
            act(well, (Step){STEP_COMMAND, {command}});
        act(well, (Step){STEP_WAIT, {1}});
    }
}

/* As a server would: it takes the streams in an order of its own. */
static Bytes record_streams(Rng *chance)
{
    recorded_start(wells, &setup);
    round_start(wells);
    int taken[MAX_WELLS] = {0};
    ptrdiff_t left = 0;
    for (int well = 0; well < setup.round.wells; well++) left += arrlen(streams[well]);
    for (int idle = 0; left > 0; idle++) {
        assert_true(idle < 1000);
        int well = rng_below(chance, setup.round.wells);
        for (int burst = rng_below(chance, 2000); burst > 0 && taken[well] < arrlen(streams[well]);
             burst--) {
            Step step = streams[well][taken[well]];
            if (referee_rule(wells[0].referee, well, &step) != RULING_PLAY) break;
            if (step.kind == STEP_WAIT)
                recorded_tick(&wells[well]);
            else
                assert_true(recorded_act(&wells[well], step));
            taken[well]++;
            left--;
            idle = 0;
        }
    }
    return recorded_replay(wells, 0);
}

static Error verify(Bytes file)
{
    Replay replay;
    Error error = replay_open(&replay, file.at, file.size);
    if (!error.kind) error = round_cursor_verify(&cursor, &replay);
    bytes_free(&file);
    return error;
}

static void assert_same_result(const Referee *referee)
{
    assert_true(referee_finished(referee) && referee_verdict(referee).decided);
    assert_int_equal(referee_verdict(referee).winners, referee_verdict(&cursor.referee).winners);
    for (int well = 0; well < setup.round.wells; well++) {
        assert_int_equal(referee_place(referee, well), referee_place(&cursor.referee, well));
        assert_int_equal(referee->wells[well].buried_by, cursor.referee.wells[well].buried_by);
    }
}

TEST(every_referee_comes_to_the_result_of_the_replay_however_the_streams_arrive)
{
    int arrivals = 0;
    int reduced = 0;
    int first_wins = 0;
    for (uint64_t seed = 0; seed < 84; seed++) {
        Rng chance = {seed};
        begin(2 + (int)(seed % 7), seed % 3 == 0, seed);
        play_round(&chance, 1 + rng_below(&chance, 200));
        assert_string_equal(verify(record_streams(&chance)).cause, "");
        assert_same_result(wells[0].referee);
        for (int well = 0; well < setup.round.wells; well++) {
            hear_all(&machines[well]);
            assert_same_result(&machines[well].referee);
            assert_int_equal(summary_hash(&machines[well].games[well]),
                             summary_hash(&cursor.wells[well].game));
            for (const Step *step = streams[well]; step < streams[well] + arrlen(streams[well]);
                 step++) {
                arrivals += step->kind == STEP_ARRIVAL;
                reduced +=
                    step->kind == STEP_ARRIVAL && step->values[0] == 1; /* no clear is so weak */
            }
        }
        first_wins += well_set_has(referee_verdict(&cursor.referee).winners, 0);
    }
    print_message("%d arrivals, %d of them reduced in flight\n", arrivals, reduced);
    assert_true(arrivals > 200 && reduced > 0);
    assert_in_range(first_wins, 10, 50);
}

/* Tells the referee of a game that has sent so many more layers, or overflowed, at that tick. */
static void pretend(Referee *referee, int well, int64_t tick, int layers, bool out)
{
    Game game = {.seats[0].phase = out ? PHASE_OVER : PHASE_FALLING, .tick = tick};
    game.rubble.sent = referee->wells[well].sent + layers;
    referee_note(referee, well, &(Step){.kind = STEP_WAIT}, &game);
}

TEST(attacks_that_cross_cancel_whichever_is_heard_first)
{
    for (int order = 0; order < 3; order++) {
        begin(2, false, 1);
        Referee *referee = &machines[0].referee;
        for (int i = 0; i < 3; i++)
            pretend(referee, i == order, i == order ? 15 : 10 + 10 * (i - (i > order)),
                    i == order ? 3 : 2, false);
        Step step;
        assert_false(referee_next_step(referee, 0, &step));
        assert_true(referee_next_step(referee, 1, &step));
        assert_int_equal(step.kind, STEP_ARRIVAL);
        assert_memory_equal(step.values, ((int64_t[]){1, 0, 2, 20}), sizeof step.values);
    }
}

TEST(an_attack_is_due_by_when_it_was_sent_however_late_it_arrives)
{
    begin(3, false, 1);
    Game *game = &machines[0].games[0];
    game->tick = 400;
    Events events;
    assert_true(step_apply(&(Step){STEP_ARRIVAL, {2, 1, 1, 390}}, game, NULL, &events));
    assert_true(step_apply(&(Step){STEP_ARRIVAL, {3, 2, 1, 100}}, game, NULL, &events));
    assert_int_equal(rubble_due(&game->rubble, 579), 0);
    assert_int_equal(rubble_due(&game->rubble, 580), 3);
    assert_int_equal(rubble_due(&game->rubble, 870), 5);
}

TEST(a_place_waits_for_the_other_streams_and_equal_ticks_draw)
{
    begin(3, false, 1);
    Referee *referee = &machines[0].referee;
    pretend(referee, 0, 100, 0, true);
    pretend(referee, 1, 101, 0, false);
    pretend(referee, 2, 100, 0, false);
    assert_int_equal(referee_place(referee, 0), 0);
    pretend(referee, 2, 200, 0, true);
    assert_int_equal(referee_place(referee, 0), 3);
    assert_false(referee_verdict(referee).decided);

    Referee drawn = *referee;
    pretend(&drawn, 1, 200, 0, true);
    assert_true(referee_verdict(&drawn).decided && !referee_verdict(&drawn).winners);
    Referee late = *referee;
    pretend(&late, 1, 199, 0, true);
    assert_int_equal(referee_verdict(&late).winners, 1 << 2);
    pretend(referee, 1, 201, 0, false);
    assert_int_equal(referee_verdict(referee).winners, 1 << 1);
}

TEST(each_well_begins_with_one_attacker_and_never_its_partner)
{
    for (int count = 2; count <= MAX_WELLS; count++) {
        begin(count, count % 2 == 0, 1);
        for (int well = 0; well < count; well++) {
            WellSet attackers = referee_attackers(&machines[0].referee, well);
            assert_int_equal(layer_mask_count((LayerMask)attackers), 1);
            assert_false(attackers & round_team_of(&setup.round, well));
        }
    }
}

TEST(a_replay_is_refused_if_any_well_claims_what_did_not_happen)
{
    const Step lies[] = {
        {STEP_WIN, {0}},    {STEP_TARGET, {2}},           {STEP_TARGET, {5}},
        {STEP_RUBBLE, {1}}, {STEP_ARRIVAL, {1, 1, 1, 0}}, {STEP_ARRIVAL, {1, 70, 1, 0}}};
    for (int i = 0; i < COUNT_OF(lies); i++) {
        begin(4, false, 1);
        recorded_start(wells, &setup);
        round_start(wells);
        round_tick(wells);
        recording_add(&wells[2].recording, lies[i]);
        assert_non_null(strstr(verify(recorded_replay(wells, 0)).cause, "in well 3"));
    }
}

TEST(an_arrival_must_be_the_attack_that_was_sent)
{
    begin(2, false, 1);
    Referee *referee = &machines[0].referee;
    pretend(referee, 1, 50, 4, false);
    assert_int_equal(referee_rule(referee, 0, &(Step){STEP_ARRIVAL, {4, 1, 1, 50}}), RULING_PLAY);
    assert_int_equal(referee_rule(referee, 0, &(Step){STEP_ARRIVAL, {3, 1, 1, 50}}), RULING_REFUSE);
    assert_int_equal(referee_rule(referee, 0, &(Step){STEP_ARRIVAL, {4, 1, 1, 90}}), RULING_REFUSE);
    assert_int_equal(referee_rule(referee, 0, &(Step){STEP_ARRIVAL, {4, 1, 2, 50}}), RULING_REFUSE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_referee_comes_to_the_result_of_the_replay_however_the_streams_arrive),
        cmocka_unit_test(attacks_that_cross_cancel_whichever_is_heard_first),
        cmocka_unit_test(an_attack_is_due_by_when_it_was_sent_however_late_it_arrives),
        cmocka_unit_test(a_place_waits_for_the_other_streams_and_equal_ticks_draw),
        cmocka_unit_test(each_well_begins_with_one_attacker_and_never_its_partner),
        cmocka_unit_test(a_replay_is_refused_if_any_well_claims_what_did_not_happen),
        cmocka_unit_test(an_arrival_must_be_the_attack_that_was_sent),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
