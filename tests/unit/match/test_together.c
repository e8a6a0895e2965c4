/* Together: the bot as a partner, joining and leaving, and what ranks. */
#include "check.h"
#include "match/journey/medals.h"
#include "match/journey/stages.h"
#include "match/match.h"
#include "match/together/together.h"
#include "well/bot/help/aim.h"

#include <stdlib.h>
#include <string.h>

static Match match, other;

static MatchPlan plan_for(int seats, int people, uint64_t seed)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = rules_shared_well(seats);
    rules.team.players = seats;
    MatchPlan plan = {.setup = mode_setup(MODE_TOGETHER, &rules, seed, 0)};
    for (int seat = people; seat < seats; seat++)
        plan.players[seat] = controller_of_skill(SKILL_HARD);
    return plan;
}

static void start(MatchPlan plan)
{
    match_start(&match, &plan);
}

static bool send(int seat, MatchCommand command)
{
    return match_apply(&match, match.tick, seat, command);
}

static void tick(int ticks)
{
    while (ticks-- > 0) match_tick(&match);
}

static bool seat_as(int seat, Controller controller)
{
    return send(seat, (MatchCommand){VERB_SIT, .value = controller});
}

static void lose(void)
{
    for (int seat = 0; !match_ended(&match); seat = (seat + 1) % MAX_SEATS) {
        send(seat, well_command(COMMAND_DROP));
        tick(2);
    }
}

static RankVerdict judge(Medal *medal)
{
    Bytes file = recorded_replay(match.wells, 1);
    Replay replay;
    assert_int_equal(replay_open(&replay, file.at, file.size).kind, ERROR_NONE);
    RankVerdict verdict = ranking_judge(&replay);
    if (medal) *medal = medal_earned(&replay.setup, &replay.result, &verdict);
    bytes_free(&file);
    return verdict;
}

static int free_matches(void **state)
{
    match_free(&match);
    match_free(&other);
    return 0;
}

static int bot_locks;

static void check_lock(void *context, int player, const Game *game, const Events *events,
                       bool in_command)
{
    const Event *locked = step_event(events, EVENT_LOCKED);
    if (player > 0 || !locked || locked->seat == 0 || !game_has_piece(game)) return;
    Columns persons = {0};
    Cells own = piece_cells(&game_seat(game)->piece);
    Cells pointed = together_pointed(&match, 0);
    Cells cells = piece_cells(&locked->piece);
    columns_add(&persons, &own);
    columns_add(&persons, &pointed);
    assert_false(columns_touch(&persons, &cells));
    bot_locks++;
}

TEST(a_bot_never_takes_the_place_under_a_persons_ghost_or_one_that_they_point_out)
{
    match.listener = (MatchListener){.events = check_lock};
    for (uint64_t seed = 0; seed < 9; seed++) {
        MatchPlan plan = plan_for(2 + (int)seed % 3, 1, seed);
        plan.setup.rules.start_level = 1 + (int)seed;
        start(plan);
        Rng rng = {seed};
        while (match.tick < 40 * TICKS_PER_SECOND && !match_ended(&match)) {
            int choice = rng_below(&rng, 40);
            send(0, choice == 0   ? well_command(COMMAND_DROP)
                    : choice == 1 ? (MatchCommand){.verb = VERB_POINT}
                                  : well_command((Command)rng_below(&rng, COMMAND_DOWN)));
            tick(rng_below(&rng, 25));
        }
    }
    match.listener = (MatchListener){0};
    assert_true(bot_locks > 150);
}

TEST(a_bot_that_is_ready_drops_with_a_person)
{
    MatchPlan plan = plan_for(3, 1, 1);
    plan.setup = stage_setup_for(STAGE_COUNT + 2, 3, 1);
    start(plan);
    tick(6 * TICKS_PER_SECOND);
    assert_int_equal(match.games[0]->scoring.pieces, 0);
    assert_true(send(0, well_command(COMMAND_DROP)));
    tick(3);
    assert_int_equal(match.games[0]->scoring.pieces, 3);
}

TEST(bots_finish_a_game_in_the_smallest_well_and_with_no_gravity)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        MatchPlan plan = plan_for(2 + (int)seed % 3, 0, seed);
        plan.setup.rules.well = (Cell){3 + (int)seed % 2, 8, 3};
        plan.setup.rules.start_level = 0;
        plan.players[0] = controller_of_skill(seed % 4 ? SKILL_BEST : SKILL_RANDOM);
        start(plan);
        while (!match_ended(&match) && match.games[0]->scoring.pieces < 30 && match.tick < 20000)
            tick(1);
        assert_true(match_ended(&match) || match.games[0]->scoring.pieces >= 30);
    }
}

TEST(who_sits_where_outlasts_a_save_and_the_game_goes_on_the_same)
{
    start(plan_for(2, 2, 3));
    assert_false(seat_as(1, EMPTY_SEAT) || send(2, well_command(COMMAND_DROP)));
    assert_int_equal(together_seat_for_newcomer(&match), 2);
    assert_true(seat_as(2, PERSON) && seat_as(3, controller_of_skill(SKILL_EASY)) &&
                seat_as(0, EMPTY_SEAT));
    assert_true(send(2, (MatchCommand){VERB_GRAVITY, .value = GRAVITY_SLOWER}));
    assert_true(send(1, well_command(COMMAND_HOLD)) && send(2, well_command(COMMAND_DROP)));
    tick(400);

    Bytes file = recorded_replay(match.wells, 1);
    Replay replay;
    ReplayCursor cursor;
    assert_true(!replay_open(&replay, file.at, file.size).kind &&
                !replay_verify(&cursor, &replay).kind);
    match_resume(&other, &replay, &cursor);
    bytes_free(&file);
    assert_memory_equal(other.plan.players,
                        ((int[]){EMPTY_SEAT, PERSON, PERSON, controller_of_skill(SKILL_EASY)}),
                        4 * sizeof(int));
    assert_true(other.plan.gravities[2] == GRAVITY_SLOWER && other.players[3].bot);
    assert_int_equal(summary_hash(other.games[1]), summary_hash(match.games[1]));

    MatchPlan again = match_restart_plan(&other, 5, 0);
    assert_true(again.setup.rules.team.players == 3 && again.gravities[1] == GRAVITY_SLOWER);
    assert_true(cell_equal(again.setup.rules.well, rules_shared_well(3)) &&
                mode_allows(&again.setup));
}

TEST(a_bot_or_a_slower_gravity_ranks_apart_and_bots_alone_do_not_rank)
{
    uint64_t tables[4];
    for (int kind = 0; kind < 4; kind++) {
        start(plan_for(2, kind == 1 ? 1 : 2, 1));
        if (kind > 1)
            send(1, (MatchCommand){VERB_GRAVITY,
                                   .value = kind == 2 ? GRAVITY_SLOWEST : GRAVITY_FASTER});
        lose();
        RankVerdict verdict = judge(NULL);
        assert_true(verdict.standing == STANDING_RANKED && !verdict.category.untimed);
        assert_true(verdict.category.with_bot == (kind == 1) &&
                    verdict.category.eased == (kind == 2));
        tables[kind] = verdict.table;
    }
    assert_true(tables[0] != tables[1] && tables[0] != tables[2] && tables[0] == tables[3]);
    start(plan_for(2, 0, 1));
    lose();
    assert_int_equal(judge(NULL).standing, STANDING_BOT);
}

/* The bot's commands are sent as the first player's own. */
TEST(one_person_and_a_bot_win_every_stage_and_earn_its_medal)
{
    for (int stage = STAGE_COUNT + 1; stage <= LAST_STAGE; stage++) {
        MatchPlan plan = plan_for(2, 1, 1);
        plan.setup = stage_setup_for(stage, 2, 1);
        start(plan);
        Bot *person = bot_new(SKILL_HARD, 1);
        bot_set_pace(person, 35);
        for (Command command; !match_ended(&match); tick(1))
            if (bot_next(person, match.games[0], &command)) send(0, well_command(command));
        free(person);
        Medal medal = MEDAL_NONE;
        assert_int_equal(judge(&medal).standing, STANDING_RANKED);
        assert_true(medal > MEDAL_NONE && medal == medal_for_game(match.wells));
        assert_true(match.type->landmark(&match).size > STAGES_PER_WORLD);
    }
}

TEST(rules_that_do_not_suit_a_shared_well_are_refused)
{
    for (int fault = 0; fault < 7; fault++) {
        Setup setup = plan_for(2, 2, 1).setup;
        setup.rules.undo = fault == 0;
        setup.rules.fall_micros[7] = fault == 1 ? 0 : setup.rules.fall_micros[7];
        setup.rules.team.players = fault == 2 ? MAX_SEATS + 1 : fault == 3 ? 0 : 2;
        setup.stage.number = fault == 4;
        setup.dealt = fault == 5;
        setup.round.wells = fault == 6 ? 2 : 0;
        assert_int_equal(summary_check_setup(&setup).kind, ERROR_NEWER);
    }
}

TEST(a_gravity_goes_with_its_player_and_a_team_that_changes_size_ranks_apart)
{
    MatchPlan plan = plan_for(3, 2, 1);
    plan.gravities[1] = plan.gravities[2] = GRAVITY_SLOWEST;
    start(plan);
    assert_true(seat_as(1, EMPTY_SEAT) && seat_as(1, PERSON));
    assert_true(match.plan.gravities[1] == GRAVITY_USUAL &&
                match.plan.gravities[2] == GRAVITY_USUAL);
    tick(5);
    assert_int_equal(category_pack(judge(NULL).category),
                     category_pack((Category){.with_bot = true}));
    assert_true(seat_as(3, PERSON));
    tick(5);
    assert_true(category_unpack(category_pack(judge(NULL).category)).regrouped);
}

TEST(a_pointer_turns_a_piece_that_is_over_another_where_it_is)
{
    start(plan_for(2, 2, 1));
    Game game = *match.games[0];
    game.seats[1].piece = game.seats[0].piece;
    piece_shift(&game.seats[1].piece, (Cell){0, -5, 0});
    Path path;
    Orientation turned = command_turned(COMMAND_TURN_POS_Y, &ORIENTATION_IDENTITY);
    aim_turn(&game, &ORIENTATION_IDENTITY, &path);
    assert_int_equal(path.count, 0);
    assert_true(aim_turn(&game, &turned, &path));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_bot_never_takes_the_place_under_a_persons_ghost_or_one_that_they_point_out),
        cmocka_unit_test(a_bot_that_is_ready_drops_with_a_person),
        cmocka_unit_test(bots_finish_a_game_in_the_smallest_well_and_with_no_gravity),
        cmocka_unit_test(who_sits_where_outlasts_a_save_and_the_game_goes_on_the_same),
        cmocka_unit_test(a_bot_or_a_slower_gravity_ranks_apart_and_bots_alone_do_not_rank),
        cmocka_unit_test(one_person_and_a_bot_win_every_stage_and_earn_its_medal),
        cmocka_unit_test(rules_that_do_not_suit_a_shared_well_are_refused),
        cmocka_unit_test(a_gravity_goes_with_its_player_and_a_team_that_changes_size_ranks_apart),
        cmocka_unit_test(a_pointer_turns_a_piece_that_is_over_another_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, free_matches);
}
