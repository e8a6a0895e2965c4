#include "bot_player.h"
#include "check.h"
#include "match/journey/editions.h"
#include "match/journey/medals.h"
#include "match/journey/stages.h"
#include "match/match.h"
#include "replay/round.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST = 1, TIDE = 8, SPINS = 17, DUEL = 20 };

static Match match;

static void start(Setup setup)
{
    match_start(&match, &(MatchPlan){.setup = setup});
}

/* The bot's commands, sent as a person's. */
static void play(int pieces)
{
    bot_plays_pieces(&match, pieces);
}

static Medal judge(Standing expected)
{
    Bytes file = recorded_replay(&match.wells[0], 1);
    Replay replay;
    assert_int_equal(replay_open(&replay, file.at, file.size).kind, ERROR_NONE);
    RankVerdict verdict = ranking_judge(&replay);
    assert_int_equal(verdict.standing, expected);
    Medal medal = medal_earned(&replay.setup, &replay.result, &verdict);
    bytes_free(&file);
    return medal;
}

static int free_match(void **state)
{
    match_free(&match);
    return 0;
}

TEST(every_stage_is_playable_and_its_edition_is_listed)
{
    int missing = 0;
    for (int form = 0; form < STAGE_COUNT + 3 * TEAM_STAGE_COUNT; form++) {
        int number = 1 + (form < STAGE_COUNT ? form : STAGE_COUNT + (form - STAGE_COUNT) / 3);
        Setup setup = stage_setup_for(number, 2 + form % 3, 5);
        assert_string_equal(summary_check_setup(&setup).cause, "");
        assert_true(ranking_compare(setup.ranking, setup.stage.gold, setup.stage.silver) < 0);
        const Stage *stage = stage_numbered(number);
        assert_in_range(strlen(stage->idea), 10, 60);
        for (int i = 0; i < MOST_STAGE_SHAPES && stage->shapes[i]; i++)
            assert_int_not_equal(rules_shape_named(&setup.rules, stage->shapes[i]), SHAPE_NONE);
        for (int i = 0; i < MOST_DRAWN_LAYERS && stage->stack[i]; i++)
            assert_int_equal(strlen(stage->stack[i]), (stage->well.x + 1) * stage->well.z - 1);
        if (edition_is_published(&setup)) continue;
        print_message("    0x%016" PRIX64 ", /* stage %d */\n", edition_of(&setup), number);
        missing++;
    }
    assert_int_equal(missing, 0);
}

TEST(a_mark_is_earned_by_equalling_it)
{
    Setup setup = {.ranking = RANK_BY_PIECES, .stage = {1, .silver = 46, .gold = 40}};
    assert_int_equal(medal_for_figure(&setup, 40), MEDAL_GOLD);
    assert_int_equal(medal_for_figure(&setup, 41), MEDAL_SILVER);
    assert_int_equal(medal_for_figure(&setup, 46), MEDAL_SILVER);
    assert_int_equal(medal_for_figure(&setup, 47), MEDAL_BRONZE);
    setup = (Setup){.ranking = RANK_BY_SCORE, .stage = {1, .silver = 100, .gold = 200}};
    assert_int_equal(medal_for_figure(&setup, 200), MEDAL_GOLD);
    assert_int_equal(medal_for_figure(&setup, 199), MEDAL_SILVER);
    assert_int_equal(medal_for_figure(&setup, 99), MEDAL_BRONZE);
}

TEST(the_share_grows_at_each_clear_and_is_whole_only_at_the_win)
{
    for (int number = 1; number <= STAGE_COUNT; number++) {
        start(stage_setup(number, 1));
        assert_int_equal(match.plan.setup.stage.number, number);
        assert_true(match.type->landmark(&match).built == 0);
        while (!match_ended(&match)) {
            float share = match.type->landmark(&match).built;
            int layers = match.games[0]->scoring.layers;
            assert_true(share < 1);
            play(match.games[0]->scoring.pieces + 1);
            bool gained = match.games[0]->scoring.layers > layers || match.games[0]->won;
            assert_true(gained ? match.type->landmark(&match).built > share
                               : match.type->landmark(&match).built == share);
        }
        assert_true(match.type->landmark(&match).built == 1);
        assert_true(judge(STANDING_RANKED) >= MEDAL_BRONZE);
    }
}

TEST(help_earns_bronze_and_the_bot_set_up_and_easier_marks_earn_nothing)
{
    start(stage_setup(FIRST, 1));
    play(100);
    assert_int_equal(judge(STANDING_RANKED), MEDAL_GOLD);

    start(stage_setup(FIRST, 1));
    match_apply(&match, 0, 0, (MatchCommand){.verb = VERB_HINT});
    play(100);
    assert_int_equal(judge(STANDING_RANKED), MEDAL_BRONZE);

    start(stage_setup(FIRST, 1));
    match.wells[0].bot = true;
    play(100);
    assert_int_equal(judge(STANDING_BOT), MEDAL_NONE);

    start(stage_setup(FIRST, 1));
    match_apply(&match, 0, 0, (MatchCommand){.verb = VERB_FILL});
    play(100);
    assert_int_equal(judge(STANDING_SET_UP), MEDAL_NONE);

    Setup easier = stage_setup(FIRST, 1);
    easier.stage.gold++;
    start(easier);
    play(100);
    assert_int_equal(judge(STANDING_OTHER_RULES), MEDAL_NONE);

    start(stage_setup(FIRST, 1));
    play(10);
    match_give_up(&match);
    assert_int_equal(judge(STANDING_GOAL_MISSED), MEDAL_NONE);
}

TEST(a_duel_is_continued_and_watched_with_both_wells_and_won_only_by_the_rivals_loss)
{
    start(stage_setup(DUEL, 1));
    play(30);
    Game rival = *match.games[1];
    Bytes file = recorded_replay(&match.wells[0], 1);
    Replay replay;
    ReplayCursor cursor;
    replay_open(&replay, file.at, file.size);
    assert_int_equal(replay_verify(&cursor, &replay).kind, ERROR_NONE);
    match_resume(&match, &replay, &cursor);
    assert_int_equal(summary_hash(match.games[1]), summary_hash(&rival));
    assert_int_equal(match.plan.players[1], controller_of_skill(SKILL_MEDIUM));

    play(400);
    assert_true(judge(STANDING_RANKED) >= MEDAL_BRONZE);

    match_resume(&match, &replay, &cursor);
    recorded_act(&match.wells[0], (Step){.kind = STEP_WIN});
    assert_int_equal(judge(STANDING_FALSE_RESULT), MEDAL_NONE);

    Playback playback;
    playback_open(&playback, &replay);
    match_watch(&match, &playback);
    assert_int_equal(match.plan.setup.stage.number, DUEL);
    assert_non_null(match.games[1]);
    bytes_free(&file);
}

/* The rival sends one attack, which arrives so many ticks later, and then buries itself. */
static Standing standing_after_delay(int delay, bool set_up)
{
    start(stage_setup(DUEL, 1));
    RecordedGame *wells = match.wells;
    match_set_controller(&match, 1, PERSON);
    Bot *bot = bot_new(SKILL_BEST, 1);
    while (wells[1].game.rubble.sent == 0) {
        match_tick(&match);
        for (Command command; bot_next(bot, match.games[1], &command);)
            recorded_apply(&wells[1], command);
    }
    free(bot);
    for (int i = 0; i < 2 * delay; i++) recorded_tick(&wells[i % 2]);
    round_settle(wells);
    while (game_is_busy(match.games[1])) match_tick(&match);
    if (set_up) assert_true(recorded_fill(&wells[1], (Cell){0, 9, 0}));
    while (!match_ended(&match)) match_apply(&match, match.tick + 1, 1, well_command(COMMAND_DROP));
    assert_true(wells[0].game.won && wells[0].game.rubble.received > 0);
    Bytes file = recorded_replay(wells, 1);
    Replay replay;
    replay_open(&replay, file.at, file.size);
    Standing standing = ranking_judge(&replay).standing;
    bytes_free(&file);
    return standing;
}

TEST(a_duel_whose_player_was_spared_the_rivals_rubble_earns_nothing)
{
    assert_int_equal(standing_after_delay(1, false), STANDING_RANKED);
    assert_int_equal(standing_after_delay(2, false), STANDING_SET_UP);
    assert_int_equal(standing_after_delay(1, true), STANDING_SET_UP);
}

TEST(the_tide_brings_a_layer_every_twenty_seconds_and_no_rival)
{
    start(stage_setup(TIDE, 1));
    assert_null(match.games[1]);
    const Game *game = match.games[0];
    while (game->tick < 20 * TICKS_PER_SECOND - 1) match_tick(&match);
    assert_int_equal(rubble_pending(&game->rubble), 0);
    match_apply(&match, 25 * TICKS_PER_SECOND, 0, well_command(COMMAND_DROP));
    assert_int_equal(game->rubble.layers, 1);
    assert_int_equal(rubble_pending(&game->rubble), 0);
}

TEST(the_bot_spins_into_each_prepared_slot)
{
    start(stage_setup(SPINS, 1));
    assert_int_equal(match.games[0]->rubble.layers, 12);
    play(30);
    assert_true(match.games[0]->won);
    assert_int_equal(match.games[0]->scoring.spins, 5);
    assert_int_equal(match.games[0]->scoring.clears[2], 5);
}

TEST(a_duel_that_is_played_on_alone_keeps_its_landmark)
{
    static Match watched;
    start(stage_setup(DUEL, 5));
    play(2);
    Playback playback;
    assert_int_equal(playback_open_recorded(&playback, &match.wells[0]).kind, ERROR_NONE);
    match_watch(&watched, &playback);
    assert_true(match_play_on(&match, &watched));
    match_free(&watched);
    assert_null(match.games[1]);
    assert_non_null(match.shown_type->landmark);
    assert_int_equal(match.shown_type->landmark(&match).world, stage_world(DUEL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_is_playable_and_its_edition_is_listed),
        cmocka_unit_test(a_mark_is_earned_by_equalling_it),
        cmocka_unit_test(the_share_grows_at_each_clear_and_is_whole_only_at_the_win),
        cmocka_unit_test(help_earns_bronze_and_the_bot_set_up_and_easier_marks_earn_nothing),
        cmocka_unit_test(
            a_duel_is_continued_and_watched_with_both_wells_and_won_only_by_the_rivals_loss),
        cmocka_unit_test(a_duel_whose_player_was_spared_the_rivals_rubble_earns_nothing),
        cmocka_unit_test(a_duel_that_is_played_on_alone_keeps_its_landmark),
        cmocka_unit_test(the_tide_brings_a_layer_every_twenty_seconds_and_no_rival),
        cmocka_unit_test(the_bot_spins_into_each_prepared_slot),
    };
    return cmocka_run_group_tests(tests, NULL, free_match);
}
