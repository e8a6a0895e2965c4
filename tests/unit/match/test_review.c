/* The review of a game, and what the viewer makes of it. */
#include "check.h"
#include "match/match.h"

static Match played, watched;

static Review review_of(Mode mode, Skill skill, BotAim aim, uint64_t seed, int pieces)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    match_start(
        &played,
        &(MatchPlan){mode_setup(mode, &rules, seed, 0), {controller_of_skill(skill)}, {aim}});
    while (!match_ended(&played) && played.games[0]->scoring.pieces < pieces) match_tick(&played);
    Playback playback;
    assert_int_equal(playback_open_recorded(&playback, played.recording).kind, ERROR_NONE);
    match_watch(&watched, &playback);
    static Reviewer reviewer;
    reviewer_start(&reviewer, &match_playback(&watched)->replay);
    while (reviewer_step(&reviewer)) continue;
    reviewer_free(&reviewer);
    return reviewer.found;
}

static int free_matches(void **state)
{
    match_free(&played);
    match_free(&watched);
    return 0;
}

static int cost_of_dropping(const Game *game)
{
    assert_true(piece_grounded(&game_seat(game)->piece, &game->grid));
    Cells cells = piece_cells(&game_seat(game)->piece);
    assert_true(grid_fits(&game->grid, &cells, (Cell){0, 0, 0}));
    Grid grid = game->grid;
    grid_place(&grid, &cells);
    grid_remove_layers(&grid, grid_full_layers(&grid));
    Evaluation evaluation = evaluation_for(&game->rules);
    return evaluation_cost(&evaluation, &grid);
}

TEST(each_mistake_is_the_piece_that_was_played_beside_a_cheaper_one)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        Review review = review_of(MODE_SPRINT, SKILL_RANDOM, BOT_AIM_SURVIVE, seed, 60);
        assert_int_equal(review.count, REVIEW_SIZE);
        for (const Mistake *mistake = review.at; mistake < review.at + review.count; mistake++) {
            assert_true(mistake == review.at || mistake[-1].cost >= mistake->cost);
            match_compare(&watched, mistake);
            assert_int_equal(watched.games[0]->scoring.pieces + 1, mistake->piece);
            assert_int_equal(cost_of_dropping(watched.games[0]) -
                                 cost_of_dropping(watched.games[1]),
                             mistake->cost);

            Game dropped = *watched.games[0];
            game_apply(&dropped, COMMAND_DROP, NULL);
            match_apply(&watched, 0, 0, (MatchCommand){VERB_STEP_TO_PIECE, .value = 1});
            assert_null(watched.games[1]);
            assert_memory_equal(&watched.games[0]->grid, &dropped.grid, sizeof(Grid));
        }
    }
}

TEST(no_placement_that_it_leaves_out_cost_more)
{
    Review review = review_of(MODE_SPRINT, SKILL_RANDOM, BOT_AIM_SURVIVE, 9, 60);
    ReplayCursor cursor;
    replay_cursor_init(&cursor, &match_playback(&watched)->replay);
    Events events;
    int costlier = 0;
    for (Game before = cursor.game; replay_cursor_advance(&cursor, &events); before = cursor.game) {
        const Event *locked = step_event(&events, EVENT_LOCKED);
        if (locked)
            costlier += coach_review(&before, (Cells[]){piece_cells(&locked->piece)}).cost >
                        review.at[REVIEW_SIZE - 1].cost;
    }
    assert_int_equal(costlier, REVIEW_SIZE - 1);
}

TEST(building_for_big_clears_is_a_fault_only_in_a_race_against_the_clock)
{
    int faulted[2] = {0};
    for (int timed = 0; timed < 2; timed++) {
        Review review =
            review_of(timed ? MODE_SPRINT : MODE_MARATHON, SKILL_BEST, BOT_AIM_SCORE, 2, 25);
        for (int i = 0; i < review.count; i++) faulted[timed] += review.at[i].reason != COACH_HOLES;
    }
    assert_true(faulted[0] == 0 && faulted[1] > 0);
}

TEST(playing_on_marks_the_better_place_for_that_piece_alone)
{
    Review review = review_of(MODE_MARATHON, SKILL_RANDOM, BOT_AIM_SURVIVE, 3, 10);
    match_compare(&watched, review.at);
    assert_true(match_play_on(&played, &watched));
    assert_true(played.wells->unranked && !played.games[1]);
    assert_int_equal(played.games[0]->scoring.pieces + 1, review.at->piece);
    match_think(&played);
    assert_true(cells_equal(&played.players->marked, (Cells[]){piece_cells(&review.at->better)}));
    match_apply(&played, 0, 0, well_command(COMMAND_DROP));
    match_think(&played);
    assert_int_equal(played.players->marked.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_the_piece_that_was_played_beside_a_cheaper_one),
        cmocka_unit_test(no_placement_that_it_leaves_out_cost_more),
        cmocka_unit_test(building_for_big_clears_is_a_fault_only_in_a_race_against_the_clock),
        cmocka_unit_test(playing_on_marks_the_better_place_for_that_piece_alone),
    };
    return cmocka_run_group_tests(tests, NULL, free_matches);
}
