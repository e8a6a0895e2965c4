/* Versus as a match of rounds on one machine. */
#include "base/memory.h"
#include "match/match.h"
#include "match/modes/series.h"
#include "player.h"
#include "resumed.h"

#include <stdio.h>

static Match match, other;

static int free_matches(void **state)
{
    (void)state;
    match_free(&match);
    match_free(&other);
    return 0;
}

static Setup versus(Preset preset, int wells, uint64_t seed)
{
    Rules chosen = rules_preset(preset);
    Setup setup = mode_setup(MODE_VERSUS, &chosen, seed, 0);
    mode_seat_players(&setup, wells);
    return setup;
}

static void start(Match *which, Setup setup)
{
    match_start(which, &(MatchPlan){.setup = setup});
}

static void steer(Match *which, Player *players)
{
    for (int well = 0; well < which->well_count; well++)
        for (Command command; player_next(&players[well], which->games[well], &command);)
            match_apply(which, which->tick, well, well_command(command));
}

static void finish_round(Match *which, Player *players)
{
    for (; !match_ended(which); match_tick(which)) steer(which, players);
}

static void overflow(int well)
{
    while (match_apply(&match, match.tick, well, well_command(COMMAND_DROP))) continue;
}

static void next_round(void)
{
    assert_true(match_apply(&match, match.tick, 0, (MatchCommand){VERB_NEXT_ROUND}));
    assert_true(match_apply(&match, match.tick, 0, (MatchCommand){VERB_BEGIN_ROUND}));
}

static WellSet winners(const Match *which)
{
    return series_score(which->referee).winners;
}

static void assert_same_game(const Game *a, const Game *b)
{
    assert_int_equal(summary_hash(a), summary_hash(b));
    assert_int_equal(a->rubble.received, b->rubble.received);
}

/* Continues from the start of the match's file, as after a crash. */
static void resume_other(size_t size)
{
    Replay replay;
    ReplayCursor cursor;
    replay_open(&replay, match.wells[0].recording.bytes.at, size);
    replay_cursor_init(&cursor, &replay);
    assert_int_equal(replay_cursor_run(&cursor).kind, ERROR_NONE);
    match_resume(&other, &replay, &cursor);
}

static void assert_verifies(Match *which)
{
    Playback playback;
    assert_string_equal(playback_open_recorded(&playback, which->recording).cause, "");
    assert_int_equal(playback.replay.result.winners, winners(which));
    playback_seek(&playback, playback.length);
    for (int well = 0; well < which->well_count; well++) {
        assert_same_game(&playback.cursor.wells[well].game, which->games[well]);
        assert_int_equal(playback.cursor.wells[well].game.won, which->games[well]->won);
        assert_memory_equal(&playback.cursor.wells[well].stats.figures, which->figures[well],
                            sizeof(Figures));
    }
    playback_free(&playback);
}

TEST(moving_everyone_one_seat_on_changes_nothing)
{
    int risen = 0;
    for (uint64_t seed = 0; seed < 18; seed++) {
        int wells = 2 + (int)(seed % 3);
        Player players[MAX_SEATS], moved[MAX_SEATS];
        for (int well = 0; well < wells; well++)
            players[well] = moved[(well + 1) % wells] = player_new(10 * seed + (uint64_t)well);
        start(&match, versus(PRESET_STARTER, wells, seed));
        start(&other, match.plan.setup);
        finish_round(&match, players);
        finish_round(&other, moved);
        for (int well = 0; well < wells; well++) {
            assert_same_game(match.games[well], other.games[(well + 1) % wells]);
            assert_int_equal(referee_place(match.referee, well),
                             referee_place(other.referee, (well + 1) % wells));
            risen += match.games[well]->rubble.layers;
        }
        assert_verifies(&match);
    }
    assert_true(risen > 12);
}

TEST(the_same_play_on_both_sides_cancels_every_attack_and_is_a_draw)
{
    start(&match, versus(PRESET_STARTER, 2, 4));
    finish_round(&match, (Player[]){player_new(4), player_new(4)});
    assert_true(match.games[0]->rubble.sent > 0);
    assert_int_equal(match.games[0]->rubble.received, 0);
    assert_int_equal(winners(&match), 0);
    assert_verifies(&match);
}

TEST(two_wins_take_the_match_and_then_comes_the_rematch)
{
    start(&match, versus(PRESET_STARTER, 2, 1));
    const WellSet outcomes[] = {2, 0, 1, 2};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(match.referee->terms.number, i + 1);
        for (int well = 0; well < 2; well++)
            if (!well_set_has(outcomes[i], well)) overflow(well);
        match_tick(&match);
        assert_int_equal(winners(&match), outcomes[i]);
        assert_int_equal(series_score(match.referee).champions, i == 3 ? 2 : 0);
        uint64_t seed = match.wells[0].setup.seed;
        next_round();
        assert_int_not_equal(match.wells[0].setup.seed, seed);
        assert_same_game(match.games[0], match.games[1]);
    }
    const RoundTerms *terms = &match.referee->terms;
    assert_true(terms->number == 1 && terms->wins[0] + terms->wins[1] == 0);
    assert_true(terms->matches_won[0] == 0 && terms->matches_won[1] == 1);
}

TEST(a_team_wins_with_its_fallen_partner_and_attacks_only_the_other)
{
    Setup setup = versus(PRESET_STARTER, 4, 1);
    series_make_teams(&setup.round);
    start(&match, setup);
    assert_false(match_apply(&match, 0, 0, (MatchCommand){VERB_TARGET, .value = 1}));
    assert_true(match_apply(&match, 0, 0, (MatchCommand){VERB_TARGET, .value = NO_WELL}));
    assert_int_equal(match.referee->wells[0].target, 3);
    const int order[] = {0, 3, 2};
    for (int i = 0; i < 3; i++) {
        assert_false(match_ended(&match));
        overflow(order[i]);
        match_tick(&match);
        if (i == 1) assert_int_equal(match.referee->wells[1].target, 2);
    }
    assert_int_equal(winners(&match), 3);
    assert_int_equal(recorded_result(match.wells).ending, ENDING_GOAL);
    assert_verifies(&match);
}

TEST(a_replay_shows_every_well_as_it_was_at_any_tick)
{
    enum { LOOKS = 40, EVERY = 211 };
    for (uint64_t seed = 0; seed < 7; seed++) {
        int wells = 2 + (int)seed;
        start(&match, versus(PRESET_STARTER, wells, seed));
        Player players[MAX_WELLS];
        for (int well = 0; well < wells; well++)
            players[well] = player_new(10 * seed + (uint64_t)well);
        uint32_t hashes[LOOKS][MAX_WELLS];
        int looks = 0;
        for (; !match_ended(&match); match_tick(&match)) {
            steer(&match, players);
            if (match.tick % EVERY || looks == LOOKS) continue;
            for (int well = 0; well < wells; well++)
                hashes[looks][well] = summary_hash(match.games[well]);
            looks++;
        }
        assert_true(looks > 5);
        Playback playback;
        assert_int_equal(playback_open_recorded(&playback, match.wells).kind, ERROR_NONE);
        assert_int_equal(playback.length, match.tick);
        while (looks-- > 0) {
            playback_seek(&playback, looks * EVERY);
            for (int well = 0; well < wells; well++)
                assert_int_equal(summary_hash(&playback.cursor.wells[well].game),
                                 hashes[looks][well]);
        }
        int stops = 0;
        for (; !playback_at_end(&playback); stops++) playback_step(&playback, 1);
        assert_true(stops >= match.games[0]->scoring.pieces);
        playback_free(&playback);
    }
}

TEST(a_handicap_lowers_one_well_in_every_round_and_in_the_replay)
{
    for (int lower = 0; lower < 2; lower++) {
        Setup setup = versus(PRESET_STANDARD, 2, 1);
        setup.round.handicaps[lower] = 3;
        start(&match, setup);
        for (int round = 0; round < 3; round++) {
            assert_true(match.games[lower]->rules.well.y == 9 &&
                        match.games[!lower]->rules.well.y == 12);
            for (; !match_ended(&match); match_tick(&match))
                for (int well = 1; well >= 0; well--)
                    match_apply(&match, match.tick, well, well_command(COMMAND_DROP));
            assert_int_equal(winners(&match), 1 << !lower);
            assert_verifies(&match);
            next_round();
        }
        setup.round.handicaps[lower] = MAX_HEIGHT;
        assert_int_equal(summary_check_setup(&setup).kind, ERROR_NEWER);
    }
}

TEST(evening_it_out_burdens_a_steady_winner_and_then_takes_it_all_back)
{
    Setup setup = versus(PRESET_STANDARD, 2, 1);
    setup.round.balances = true;
    start(&match, setup);
    const int layers[] = {2, 4, 5, 6, 7, 8, 8, 8, 8, 8, 8};
    for (int round = 0; round < COUNT_OF(layers); round++) {
        overflow(1);
        match_tick(&match);
        next_round();
        assert_int_equal(match.games[0]->rules.well.y, 12 - layers[round]);
        assert_int_equal(match.referee->terms.tides[0], int_clamp(round - 5, 0, FASTEST_TIDE));
    }
    assert_int_equal(match.games[0]->rules.rubble.tide_ticks, 2 * TICKS_PER_SECOND);
    for (int round = 0; round < 11; round++) {
        assert_int_equal(match.referee->terms.handicaps[1], 0);
        overflow(0);
        match_tick(&match);
        next_round();
    }
    assert_memory_equal(&match.games[0]->rules, &setup.rules, sizeof(Rules));
}

TEST(the_file_brings_back_every_well_and_the_score_wherever_it_is_cut)
{
    int pending = 0;
    for (uint64_t seed = 0; seed < 18; seed++) {
        int wells = 2 + (int)(seed % 3);
        start(&match, versus(PRESET_STARTER, wells, seed));
        for (int well = 0; well < wells - 1; well++) overflow(well);
        match_tick(&match);
        next_round();
        Player players[MAX_SEATS], twins[MAX_SEATS];
        for (int well = 0; well < wells; well++)
            players[well] = player_new(10 * seed + (uint64_t)well);
        if (wells > 2 && seed % 2) overflow(0);
        for (int i = 0; i < 600 + 40 * (int)seed; i++, match_tick(&match)) steer(&match, players);
        assert_false(match_ended(&match));
        pending += rubble_pending(&match.games[1]->rubble);

        size_t size = match.wells[0].recording.committed;
        for (size_t cut = 0; cut < 60; cut += 12) {
            resume_other(size - cut);
            assert_int_equal(other.well_count, wells);
            if (cut == 0)
                assert_int_equal(other.games[1]->scoring.pieces, match.games[1]->scoring.pieces);
            for (int well = 0; well < wells; well++)
                if (!other.referee->wells[well].out)
                    assert_int_equal(other.games[well]->tick, other.games[1]->tick);
            assert_verifies(&other);
        }

        recorded_commit(match.wells);
        resume_other(match.wells[0].recording.committed);
        assert_true(other.referee->terms.number == 2 && other.referee->terms.wins[wells - 1] == 1);
        memcpy(twins, players, sizeof twins);
        finish_round(&match, players);
        finish_round(&other, twins);
        for (int well = 0; well < wells; well++)
            assert_same_game(match.games[well], other.games[well]);
        assert_verifies(&other);
    }
    assert_true(pending > 0);
}

TEST(playing_on_from_a_round_leaves_the_other_wells_behind)
{
    Setup setup = versus(PRESET_STARTER, 4, 3);
    setup.round.handicaps[0] = 1;
    summary_set_name(&setup, 2, "Ben");
    start(&match, setup);
    finish_round(&match, (Player[]){player_new(1), player_new(2), player_new(3), player_new(4)});
    Playback playback;
    playback_open_recorded(&playback, match.wells);
    playback_seek(&playback, match.games[0]->tick - 30);
    match_watch(&other, &playback);
    assert_true(match_play_on(&match, &other));
    assert_true(match.well_count == 1 && !match.referee &&
                !*summary_name(&match.wells[0].setup, 2));
    assert_same_game(match.games[0], other.games[0]);
    while (!match_ended(&match)) match_tick(&match);
    assert_replays(match.wells, ENDING_OVER);
}

TEST(an_odd_round_is_refused_or_stays_a_round)
{
    Setup setup = versus(PRESET_STARTER, 3, 1);
    setup.round.lockstep = true;
    assert_int_equal(summary_check_setup(&setup).kind, ERROR_NEWER);
    for (int odd = 0; odd < 2; odd++) {
        setup = versus(PRESET_STARTER, 3, 1);
        setup.round.wins_needed = 1;
        setup.rules.awards = PLAIN_AWARDS;
        if (odd)
            setup.stage.number = 3;
        else
            memcpy(setup.mode, "marathon", 8);
        start(&match, setup);
        overflow(0);
        overflow(1);
        match_tick(&match);
        next_round();
        assert_int_equal(match.referee->terms.wells, 3);
        assert_int_equal(match_restart_plan(&match, 1, 0).setup.round.wells, 3);
    }
}

TEST(released_duels_go_on_with_their_own_rival_whether_from_the_window_or_from_sim)
{
    const struct {
        const char *name;
        Skill skill;
    } files[] = {{"2027-01-01_03-17-29_versus", SKILL_MEDIUM},
                 {"2027-01-01_03-17-37_versus", SKILL_EASY},
                 {"sim-versus-random", SKILL_RANDOM},
                 {"sim-versus-best", SKILL_BEST}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        char path[4096];
        snprintf(path, sizeof path, TESTS_FOLDER "/released/1.0.0/data/wellfall/unfinished/%s.wfr",
                 files[i].name);
        uint8_t bytes[1024];
        FILE *file = fopen(path, "rb");
        assert_non_null(file);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        Replay replay;
        ReplayCursor cursor;
        assert_false(replay_open(&replay, bytes, size).kind);
        assert_false(replay_verify(&cursor, &replay).kind);
        match_resume(&match, &replay, &cursor);
        assert_int_equal(match.plan.players[1], controller_of_skill(files[i].skill));
        assert_same_game(match.games[0], &cursor.game);
        while (!match_ended(&match)) match_tick(&match);
        assert_true(match.games[0]->won || match.games[1]->won);
        assert_verifies(&match);
        next_round();
        assert_false(match.referee->terms.lockstep);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moving_everyone_one_seat_on_changes_nothing),
        cmocka_unit_test(the_same_play_on_both_sides_cancels_every_attack_and_is_a_draw),
        cmocka_unit_test(two_wins_take_the_match_and_then_comes_the_rematch),
        cmocka_unit_test(a_team_wins_with_its_fallen_partner_and_attacks_only_the_other),
        cmocka_unit_test(a_replay_shows_every_well_as_it_was_at_any_tick),
        cmocka_unit_test(a_handicap_lowers_one_well_in_every_round_and_in_the_replay),
        cmocka_unit_test(evening_it_out_burdens_a_steady_winner_and_then_takes_it_all_back),
        cmocka_unit_test(the_file_brings_back_every_well_and_the_score_wherever_it_is_cut),
        cmocka_unit_test(an_odd_round_is_refused_or_stays_a_round),
        cmocka_unit_test(playing_on_from_a_round_leaves_the_other_wells_behind),
        cmocka_unit_test(
            released_duels_go_on_with_their_own_rival_whether_from_the_window_or_from_sim),
    };
    return cmocka_run_group_tests(tests, NULL, free_matches);
}
