/* Undo and redo: live, replayed, sought through and resumed. */
#include "check.h"
#include "match/modes.h"
#include "match/playback.h"
#include "player.h"

static void start(Match *match, Rules chosen)
{
    Setup setup = mode_setup(MODE_PRACTICE, &chosen, 3, 0);
    match_start(match, &setup);
}

/* All but the clock. */
static uint32_t position(const Game *game)
{
    Game timeless = *game;
    timeless.tick = 0;
    return bytes_checksum(summary_hash(&timeless), (const uint8_t *)&game->paint,
                          sizeof game->paint);
}

static void play_piece(Player *player, Match *match)
{
    player->piece = 0;
    player_play(player, match, match->game.tally.pieces + 1);
    while (match->game.phase == PHASE_CLEARING) match_tick(match);
}

TEST(undo_and_redo_walk_through_every_position)
{
    enum { PIECES = 300 };
    Match match;
    Rules rules = rules_preset(PRESET_STARTER);
    rules.well.y = 24;
    start(&match, rules);
    Player player = player_new(1);
    player.care = 200;
    player.pace = 1;
    uint32_t positions[PIECES + 1] = {position(&match.game)};
    int count = 0;
    while (count < PIECES && match.game.phase != PHASE_OVER) {
        play_piece(&player, &match);
        positions[++count] = position(&match.game);
    }
    assert_true(count > 100 && match.game.tally.layers > 10);

    int64_t tick = match.game.tick;
    assert_false(match_redo(&match));
    for (int i = count; i > 0; i--) {
        match_apply(&match, COMMAND_HOLD);
        assert_true(match_undo(&match));
        assert_int_equal(position(&match.game), positions[i - 1]);
    }
    assert_false(match_undo(&match));
    for (int i = 1; i <= count; i++) {
        assert_true(match_redo(&match));
        assert_int_equal(position(&match.game), positions[i]);
    }
    assert_int_equal(match.game.tick, tick);

    assert_true(match_undo(&match) && match_undo(&match));
    match_apply(&match, COMMAND_DROP);
    assert_false(match_redo(&match));
    match_free(&match);
}

TEST(an_overflow_can_be_undone_and_other_modes_refuse)
{
    Match match;
    Rules rules = rules_preset(PRESET_STANDARD);
    start(&match, rules);
    while (match_apply(&match, COMMAND_DROP)) continue;
    assert_int_equal(match.game.phase, PHASE_OVER);
    assert_false(match_ended(&match));
    assert_true(match_undo(&match) && game_has_piece(&match.game));
    match_free(&match);

    match_init(&match, &rules, 1);
    match_apply(&match, COMMAND_DROP);
    assert_false(match_undo(&match));
    match_free(&match);
}

TEST(a_game_with_undo_can_be_sought_through_and_played_on)
{
    enum { MOVES = 900 };
    Match match;
    start(&match, rules_preset(PRESET_FLAT));
    Player player = player_new(2);
    Rng rng = {2};
    struct {
        int64_t tick;
        uint32_t position, undone, redone;
    } marks[MOVES];
    for (int i = 0; i < MOVES; i++) {
        int choice = rng_below(&rng, 5);
        if (choice < 2 || match.game.phase == PHASE_OVER)
            match_undo(&match);
        else if (choice > 2 || !match_redo(&match))
            play_piece(&player, &match);
        if (match.game.phase == PHASE_OVER) match_undo(&match);
        match_tick(&match);
        marks[i].tick = match.game.tick;
        marks[i].position = position(&match.game);
        match_tick(&match);
        marks[i].undone = match_undo(&match) ? position(&match.game) : 0;
        if (marks[i].undone) match_redo(&match);
        marks[i].redone = match_redo(&match) ? position(&match.game) : 0;
        if (marks[i].redone) match_undo(&match);
    }

    Playback playback;
    assert_int_equal(playback_open_match(&playback, &match).fault, FAULT_NONE);
    assert_true(playback.length > 3 * 4096); /* several keyframes */
    match_free(&match);
    for (int n = 0; n < 40; n++) {
        int i = rng_below(&rng, MOVES);
        playback_seek(&playback, marks[i].tick);
        assert_int_equal(position(&playback.reel.game), marks[i].position);
        assert_true(playback_play_on(&playback, &match));
        assert_int_equal(match_undo(&match) ? position(&match.game) : 0, marks[i].undone);
        if (marks[i].undone) match_redo(&match);
        assert_int_equal(match_redo(&match) ? position(&match.game) : 0, marks[i].redone);
        match_free(&match);
    }
    playback_free(&playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_walk_through_every_position),
        cmocka_unit_test(an_overflow_can_be_undone_and_other_modes_refuse),
        cmocka_unit_test(a_game_with_undo_can_be_sought_through_and_played_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
