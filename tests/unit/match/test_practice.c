/* Undo and redo: live, replayed, sought through and resumed. */
#include "check.h"
#include "match/match.h"
#include "player.h"
#include "replay/playback.h"
#include "well/bot/help/coach.h"

static void start(RecordedGame *recorded, Rules chosen)
{
    Setup setup = mode_setup(MODE_PRACTICE, &chosen, 3, 0);
    recorded_start(recorded, &setup);
}

/* All but the clock. */
static uint32_t position(const Game *game)
{
    Game timeless = *game;
    timeless.tick = 0;
    return bytes_checksum(summary_hash(&timeless), (const uint8_t *)&game->paint,
                          sizeof game->paint);
}

static void play_piece(Player *player, RecordedGame *recorded)
{
    player->piece = 0;
    player_play(player, recorded, recorded->game.scoring.pieces + 1);
    while (game_seat(&recorded->game)->phase == PHASE_CLEARING) recorded_tick(recorded);
}

TEST(undo_and_redo_walk_through_every_position)
{
    enum { PIECES = 300 };
    RecordedGame recorded;
    Rules rules = rules_preset(PRESET_STARTER);
    rules.well.y = 24;
    start(&recorded, rules);
    Player player = player_new(1);
    player.care = 200;
    player.pace = 1;
    uint32_t positions[PIECES + 1] = {position(&recorded.game)};
    int count = 0;
    while (count < PIECES && !game_is_over(&recorded.game)) {
        play_piece(&player, &recorded);
        positions[++count] = position(&recorded.game);
    }
    assert_true(count > 100 && recorded.game.scoring.layers > 10);

    int64_t tick = recorded.game.tick;
    assert_false(recorded_redo(&recorded));
    for (int i = count; i > 0; i--) {
        recorded_apply(&recorded, COMMAND_HOLD);
        assert_true(recorded_undo(&recorded));
        assert_int_equal(position(&recorded.game), positions[i - 1]);
    }
    assert_false(recorded_undo(&recorded));
    for (int i = 1; i <= count; i++) {
        assert_true(recorded_redo(&recorded));
        assert_int_equal(position(&recorded.game), positions[i]);
    }
    assert_int_equal(recorded.game.tick, tick);

    assert_true(recorded_undo(&recorded) && recorded_undo(&recorded));
    recorded_apply(&recorded, COMMAND_DROP);
    assert_false(recorded_redo(&recorded));
    recorded_free(&recorded);
}

TEST(an_overflow_can_be_undone_and_other_modes_refuse)
{
    RecordedGame recorded;
    Rules rules = rules_preset(PRESET_STANDARD);
    start(&recorded, rules);
    while (recorded_apply(&recorded, COMMAND_DROP)) continue;
    assert_int_equal(game_seat(&recorded.game)->phase, PHASE_OVER);
    assert_false(recorded_ended(&recorded));
    assert_true(recorded_undo(&recorded) && game_has_piece(&recorded.game));
    recorded_free(&recorded);

    recorded_init(&recorded, &rules, 1);
    recorded_apply(&recorded, COMMAND_DROP);
    assert_false(recorded_undo(&recorded));
    recorded_free(&recorded);
}

TEST(a_game_with_undo_can_be_sought_through_and_played_on)
{
    enum { MOVES = 900 };
    RecordedGame recorded;
    start(&recorded, rules_preset(PRESET_FLAT));
    Player player = player_new(2);
    Rng rng = {2};
    struct {
        int64_t tick;
        uint32_t position, undone, redone;
    } marks[MOVES];
    for (int i = 0; i < MOVES; i++) {
        int choice = rng_below(&rng, 5);
        if (choice < 2 || game_is_over(&recorded.game))
            recorded_undo(&recorded);
        else if (choice > 2 || !recorded_redo(&recorded))
            play_piece(&player, &recorded);
        if (game_is_over(&recorded.game)) recorded_undo(&recorded);
        recorded_tick(&recorded);
        marks[i].tick = recorded.game.tick;
        marks[i].position = position(&recorded.game);
        recorded_tick(&recorded);
        marks[i].undone = recorded_undo(&recorded) ? position(&recorded.game) : 0;
        if (marks[i].undone) recorded_redo(&recorded);
        marks[i].redone = recorded_redo(&recorded) ? position(&recorded.game) : 0;
        if (marks[i].redone) recorded_undo(&recorded);
    }

    Playback playback;
    assert_int_equal(playback_open_recorded(&playback, &recorded).kind, ERROR_NONE);
    assert_true(playback.length > 3 * 4096); /* several keyframes */
    recorded_free(&recorded);
    for (int n = 0; n < 40; n++) {
        int i = rng_below(&rng, MOVES);
        playback_seek(&playback, marks[i].tick);
        assert_int_equal(position(&playback.cursor.wells[0].game), marks[i].position);
        assert_true(playback_play_on(&playback, &recorded));
        assert_int_equal(recorded_undo(&recorded) ? position(&recorded.game) : 0, marks[i].undone);
        if (marks[i].undone) recorded_redo(&recorded);
        assert_int_equal(recorded_redo(&recorded) ? position(&recorded.game) : 0, marks[i].redone);
        recorded_free(&recorded);
    }
    playback_free(&playback);
}

TEST(after_an_undo_the_coach_marks_a_place_for_the_piece_in_hand)
{
    static Match match;
    Rules rules = rules_preset(PRESET_STANDARD);
    int other_shapes = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        match_start(&match, &(MatchPlan){mode_setup(MODE_PRACTICE, &rules, seed, 0)});
        match.coaching = true;
        const Game *game = match.games[0];
        match_apply(&match, 0, 0, well_command(COMMAND_DROP));
        match_apply(&match, 0, 0, well_command(COMMAND_HOLD));
        Shape dropped = game_seat(game)->piece.shape;
        match_apply(&match, 0, 0, well_command(COMMAND_DROP));
        match_apply(&match, 0, 0, (MatchCommand){.verb = VERB_UNDO});
        if (!match_status(&match).alert) continue;
        other_shapes += game_seat(game)->piece.shape != dropped;
        for (int holds = 0; holds < 2; holds++) {
            match_think(&match);
            Cells best = coach_choice(game);
            assert_true(cells_equal(&match.players[0].marked, &best));
            match_apply(&match, 0, 0, well_command(COMMAND_HOLD));
        }
    }
    assert_true(other_shapes > 3);
    match_free(&match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_walk_through_every_position),
        cmocka_unit_test(an_overflow_can_be_undone_and_other_modes_refuse),
        cmocka_unit_test(a_game_with_undo_can_be_sought_through_and_played_on),
        cmocka_unit_test(after_an_undo_the_coach_marks_a_place_for_the_piece_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
