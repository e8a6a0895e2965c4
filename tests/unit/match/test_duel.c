#include "match/modes/duel.h"
#include "match/modes/modes.h"
#include "player.h"
#include "replay/playback.h"
#include "resumed.h"

#include <stdio.h>
#include <stdlib.h>

static Duel *duel_new(Duel *duel, uint64_t seed)
{
    Rules chosen = rules_preset(PRESET_STARTER);
    Setup setup = mode_setup(MODE_VERSUS, &chosen, seed, 0);
    *duel = duel_start(calloc(DUEL_SIDES, sizeof(RecordedGame)), &setup, 7);
    return duel;
}

static void duel_free(Duel *duel)
{
    for (int side = 0; side < DUEL_SIDES; side++) recorded_free(&duel->sides[side]);
    free(duel->sides);
}

/* Gives one command of a Player's plan every few ticks. */
static bool player_next(Player *player, const Game *game, Command *command)
{
    if (!game_has_piece(game) || player->wait-- > 0) return false;
    if (player->piece != game->scoring.pieces + 1) player_plan(player, game);
    player->wait = player->pace;
    *command = player->next < player->count ? player->plan[player->next++] : COMMAND_DROP;
    return true;
}

static void play_tick(Duel *duel, Player players[DUEL_SIDES])
{
    for (int side = 0; side < DUEL_SIDES; side++)
        for (Command command; player_next(&players[side], &duel->sides[side].game, &command);)
            duel_apply(duel, side, command);
    duel_tick(duel);
}

static void finish_round(Duel *duel, Player players[DUEL_SIDES])
{
    while (duel->outcome == ROUND_IN_PLAY) play_tick(duel, players);
}

static void overflow(Duel *duel, int side)
{
    while (duel_apply(duel, side, COMMAND_DROP)) continue;
}

static void assert_same_game(const RecordedGame *a, const RecordedGame *b)
{
    assert_int_equal(summary_hash(&a->game), summary_hash(&b->game));
    assert_int_equal(a->game.rubble.received, b->game.rubble.received);
}

TEST(changing_sides_changes_nothing_and_each_side_replays_alone)
{
    int risen = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Duel one, other;
        Player players[] = {player_new(seed), player_new(~seed), player_new(~seed),
                            player_new(seed)};
        finish_round(duel_new(&one, seed), players);
        finish_round(duel_new(&other, seed), players + 2);
        for (int side = 0; side < DUEL_SIDES; side++) {
            assert_same_game(&one.sides[side], &other.sides[!side]);
            assert_int_equal(one.wins[side], other.wins[!side]);
            assert_replays(&one.sides[side], one.wins[side] ? ENDING_GOAL : ENDING_OVER);
            risen += one.sides[side].game.rubble.layers;
        }
        duel_free(&one);
        duel_free(&other);
    }
    assert_true(risen > 12);
}

TEST(the_same_play_on_both_sides_is_a_draw)
{
    Duel duel;
    Player players[] = {player_new(4), player_new(4)};
    finish_round(duel_new(&duel, 4), players);
    assert_true(duel.sides[0].game.rubble.received > 0);
    assert_int_equal(duel.outcome, ROUND_DRAWN);
    assert_int_equal(duel.wins[0] + duel.wins[1], 0);
    duel_free(&duel);
}

TEST(two_wins_take_the_duel_and_then_comes_the_rematch)
{
    Duel duel;
    duel_new(&duel, 1);
    const RoundOutcome outcomes[] = {ROUND_TO_SECOND, ROUND_DRAWN, ROUND_TO_FIRST, ROUND_TO_SECOND};
    for (int i = 0; i < 4; i++) {
        assert_true(duel.round == i + 1 && duel_winner(&duel) == -1);
        if (outcomes[i] != ROUND_TO_FIRST) overflow(&duel, 0);
        if (outcomes[i] != ROUND_TO_SECOND) overflow(&duel, 1);
        duel_tick(&duel);
        duel_tick(&duel);
        assert_int_equal(duel.outcome, outcomes[i]);
        assert_int_equal(duel_winner(&duel), i == 3 ? 1 : -1);
        uint64_t seed = duel.sides[0].setup.seed;
        duel_next_round(&duel);
        assert_int_not_equal(duel.sides[0].setup.seed, seed);
        assert_same_game(&duel.sides[0], &duel.sides[1]);
    }
    assert_true(duel.round == 1 && duel.wins[0] + duel.wins[1] == 0 && duel.rival == 7);
    duel_free(&duel);
}

TEST(a_replay_shows_both_wells_as_they_were_at_any_tick)
{
    enum { LOOKS = 40, EVERY = 211 };
    for (uint64_t seed = 0; seed < 8; seed++) {
        Duel duel;
        duel_new(&duel, seed);
        Player players[] = {player_new(seed), player_new(~seed)};
        uint32_t hashes[LOOKS];
        int looks = 0;
        for (int tick = 0; duel.outcome == ROUND_IN_PLAY; tick++) {
            for (int side = 0; side < DUEL_SIDES; side++)
                for (Command command;
                     player_next(&players[side], &duel.sides[side].game, &command);)
                    duel_apply(&duel, side, command);
            if (tick % EVERY == 0 && looks < LOOKS)
                hashes[looks++] = summary_hash(&duel.sides[1].game);
            duel_tick(&duel);
        }
        assert_true(looks > 5);
        Playback playback;
        assert_int_equal(playback_open_recorded(&playback, duel.sides).kind, ERROR_NONE);
        while (looks-- > 0) {
            playback_seek(&playback, looks * EVERY);
            assert_int_equal(summary_hash(&playback.rival.game), hashes[looks]);
        }
        playback_seek(&playback, playback.length);
        assert_int_equal(playback.rival.game.won, duel.outcome == ROUND_TO_SECOND);
        assert_memory_equal(&playback.rival.stats.figures, &duel.sides[1].stats.figures,
                            sizeof(Figures));
        playback_free(&playback);
        duel_free(&duel);
    }
}

TEST(a_handicap_lowers_one_well_in_every_round_and_in_the_replay)
{
    for (int layers = -3; layers <= 3; layers += 6) {
        Rules chosen = rules_preset(PRESET_STANDARD);
        Setup setup = mode_setup(MODE_VERSUS, &chosen, 1, 0);
        duel_handicap(&setup, layers);
        Duel duel = duel_start(calloc(DUEL_SIDES, sizeof(RecordedGame)), &setup, PERSON);
        for (int round = 0; round < 3; round++) {
            int lower = layers < 0;
            assert_true(duel.sides[lower].game.rules.well.y == 9 &&
                        duel.sides[!lower].game.rules.well.y == 12);
            while (duel.outcome == ROUND_IN_PLAY) {
                for (int side = 1; side >= 0; side--) duel_apply(&duel, side, COMMAND_DROP);
                duel_tick(&duel);
            }
            assert_int_equal(duel.outcome, lower ? ROUND_TO_FIRST : ROUND_TO_SECOND);
            Playback playback;
            assert_int_equal(playback_open_recorded(&playback, duel.sides).kind, ERROR_NONE);
            playback_seek(&playback, playback.length);
            assert_memory_equal(&playback.rival.game.grid, &duel.sides[1].game.grid, sizeof(Grid));
            playback_free(&playback);
            duel_next_round(&duel);
        }
        duel_free(&duel);
        setup.handicap = MAX_HEIGHT;
        assert_int_equal(summary_check_setup(&setup).kind, ERROR_NEWER);
    }
}

/* As after a crash: only what was committed at the last lock. */
static void resume_committed(RecordedGame *recorded, const RecordedGame *from)
{
    Replay replay;
    ReplayCursor cursor;
    replay_open(&replay, from->recording.bytes.at, from->recording.committed);
    replay_cursor_init(&cursor, &replay);
    assert_int_equal(replay_cursor_run(&cursor).kind, ERROR_NONE);
    recorded_resume(recorded, &replay, &cursor);
}

TEST(the_first_side_brings_back_both_wells_and_the_score)
{
    int pending = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Duel duel, back = {0};
        overflow(duel_new(&duel, seed), 0);
        duel_tick(&duel);
        duel_next_round(&duel);
        Player players[] = {player_new(seed), player_new(~seed)};
        for (int i = 0; i < 600 + 40 * (int)seed; i++) play_tick(&duel, players);
        assert_int_equal(duel.outcome, ROUND_IN_PLAY);
        pending += rubble_pending(&duel.sides[1].game.rubble);

        back.sides = calloc(DUEL_SIDES, sizeof(RecordedGame));
        resume_committed(back.sides, &duel.sides[0]);
        back = duel_resume(back.sides);
        assert_int_equal(back.sides[0].game.scoring.pieces, duel.sides[0].game.scoring.pieces);
        assert_int_equal(back.sides[0].game.tick, back.sides[1].game.tick);
        duel_free(&back);

        back.sides = calloc(DUEL_SIDES, sizeof(RecordedGame));
        resume_from(back.sides, &duel.sides[0]);
        back = duel_resume(back.sides);
        assert_true(back.round == 2 && back.wins[0] == 0 && back.wins[1] == 1 && back.rival == 7);
        Player twins[] = {players[0], players[1]};
        finish_round(&duel, players);
        finish_round(&back, twins);
        for (int side = 0; side < DUEL_SIDES; side++) {
            assert_same_game(&duel.sides[side], &back.sides[side]);
            assert_replays(&back.sides[side], recorded_result(&duel.sides[side]).ending);
        }
        duel_free(&duel);
        duel_free(&back);
    }
    assert_true(pending > 0);
}

TEST(released_files_have_their_own_rival_whether_from_the_window_or_from_sim)
{
    const struct {
        const char *name;
        Skill skill;
    } files[] = {{"2027-01-01_03-17-29_versus", SKILL_MEDIUM},
                 {"2027-01-01_03-17-37_versus", SKILL_EASY},
                 {"sim-versus-random", SKILL_RANDOM},
                 {"sim-versus-best", SKILL_BEST}};
    for (int i = 0; i < 4; i++) {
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
        assert_false(replay_open(&replay, bytes, size).kind ||
                     replay_cursor_verify(&cursor, &replay).kind);
        Duel duel = {calloc(DUEL_SIDES, sizeof(RecordedGame))};
        recorded_resume(&duel.sides[0], &replay, &cursor);
        duel = duel_resume(duel.sides);
        assert_int_equal(duel.rival, controller_of_skill(files[i].skill));
        duel_free(&duel);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(changing_sides_changes_nothing_and_each_side_replays_alone),
        cmocka_unit_test(the_same_play_on_both_sides_is_a_draw),
        cmocka_unit_test(a_handicap_lowers_one_well_in_every_round_and_in_the_replay),
        cmocka_unit_test(a_replay_shows_both_wells_as_they_were_at_any_tick),
        cmocka_unit_test(two_wins_take_the_duel_and_then_comes_the_rematch),
        cmocka_unit_test(the_first_side_brings_back_both_wells_and_the_score),
        cmocka_unit_test(released_files_have_their_own_rival_whether_from_the_window_or_from_sim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
