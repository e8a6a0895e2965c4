#include "base/words.h"
#include "match/journey/stages.h"
#include "match/modes/modes.h"
#include "match/tutorial/judge.h"
#include "resumed.h"
#include "well/bot/help/advice.h"

#include <string.h>

static RecordedGame recorded;
static Tutorial tutorial;

static void begin(Setup setup)
{
    recorded_free(&recorded);
    recorded_start(&recorded, &setup);
    tutorial_begin(&tutorial, &recorded);
}

static void begin_at(int lesson)
{
    Rules chosen = rules_preset(PRESET_WILD);
    begin(mode_setup(MODE_TUTORIAL, &chosen, 1, 0));
    while (tutorial.lesson < lesson) tutorial_skip(&tutorial);
}

static void wait_a_while(void)
{
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        recorded_tick(&recorded);
        tutorial_update(&tutorial);
    }
}

/* What the buttons of those kinds do for a camera that has gone so many quarters round. */
static int buttons(int controls, int quarters, Command *commands)
{
    const struct {
        Teach kind;
        Cell on_screen;
    } pairs[] = {{TEACH_MOVE, {1, 0, 0}},
                 {TEACH_MOVE, {0, 0, 1}},
                 {TEACH_TIP, {1, 0, 0}},
                 {TEACH_TIP, {0, 0, 1}},
                 {TEACH_SPIN, {0, 1, 0}}};
    int count = 0;
    for (int i = 0; i < 10; i++) {
        if (!(controls & (int)pairs[i / 2].kind)) continue;
        Cell v = cell_scale(pairs[i / 2].on_screen, i % 2 ? -1 : 1);
        for (int q = 0; q < quarters; q++) v = cell_turned(v, CELL_UP);
        commands[count++] = pairs[i / 2].kind == TEACH_MOVE ? command_move(v) : command_turn(v);
    }
    if (controls & TEACH_SOFT_DROP) commands[count++] = COMMAND_DOWN;
    return count;
}

typedef struct {
    Piece piece;
    int parent;
    Command command;
} Visit;

static void follow(const Visit *visits, int index)
{
    if (index == 0) return;
    follow(visits, visits[index].parent);
    assert_true(tutorial_apply(&tutorial, visits[index].command));
}

/* Brings the piece over the target by those controls, if they can. */
static bool steer(int controls, int quarters)
{
    static Visit visits[8192];
    Command commands[COMMAND_COUNT];
    int choices = buttons(controls, quarters, commands);
    visits[0].piece = game_seat(&recorded.game)->piece;
    for (int i = 0, count = 1; i < count; i++) {
        Cells ghost = piece_ghost(&visits[i].piece, &recorded.game.grid);
        if (cells_equal(&ghost, &tutorial.target)) {
            follow(visits, i);
            return true;
        }
        for (int c = 0; c < choices; c++) {
            Piece next = visits[i].piece;
            bool fresh = piece_step(&next, &recorded.game.grid, commands[c]);
            for (int j = 0; j < count && fresh; j++)
                fresh = memcmp(&visits[j].piece.pose, &next.pose, sizeof next.pose) != 0;
            assert_true(count < 8192);
            if (fresh) visits[count++] = (Visit){next, i, commands[c]};
        }
    }
    return false;
}

static bool solve(int controls, int quarters)
{
    tutorial_looked(&tutorial, (Teach)controls);
    while (tutorial.state == LESSON_TRYING) {
        while (game_seat(&recorded.game)->phase == PHASE_CLEARING) recorded_tick(&recorded);
        if (controls & TEACH_HOLD) assert_true(tutorial_apply(&tutorial, COMMAND_HOLD));
        Path fitted = {0};
        if (controls & TEACH_FIT) assert_true(fit_press(&(Fit){0}, &recorded.game, &fitted));
        for (int i = 0; i < fitted.count; i++) assert_true(tutorial_apply(&tutorial, fitted.at[i]));
        if (!steer(controls, quarters) || !(controls & TEACH_DROP) ||
            !tutorial_apply(&tutorial, COMMAND_DROP))
            return false;
    }
    return tutorial.state == LESSON_PASSED;
}

TEST(the_buttons_that_each_lesson_shows_solve_it_from_every_side)
{
    for (int quarters = 0; quarters < 4; quarters++) {
        begin_at(0);
        for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
            assert_int_equal(tutorial.lesson, lesson);
            assert_false(recorded_ended(&recorded));
            int layers = recorded.game.scoring.layers;
            assert_true(solve(LESSONS[lesson].controls, quarters));
            assert_int_equal(recorded.game.scoring.layers > layers, lesson > 0);
            wait_a_while();
        }
        assert_replays(&recorded, ENDING_GOAL);
    }
    recorded_free(&recorded);
}

TEST(no_lesson_can_do_without_a_control_that_it_shows)
{
    int taught = 0;
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        int controls = LESSONS[lesson].controls;
        taught |= controls;
        for (int control = TEACH_MOVE; control < TEACH_DROP; control *= 2) {
            if (!(controls & control)) continue;
            begin_at(lesson);
            if (solve(controls & ~control, 0)) fail_msg("lesson %d needs no %d", lesson, control);
        }
    }
    assert_int_equal(taught, 2 * TEACH_DROP - 1);
    recorded_free(&recorded);
}

/* By the shortest path of the reference search, as a pointer takes it. */
static void place_on_target(void)
{
    while (game_seat(&recorded.game)->phase == PHASE_CLEARING) recorded_tick(&recorded);
    if (LESSONS[tutorial.lesson].controls & TEACH_HOLD) tutorial_apply(&tutorial, COMMAND_HOLD);
    VisibleState visible = visible_state_of(&recorded.game);
    Placements placements;
    placements_find(&placements, &visible, NULL);
    int index = placements_index(&placements, &tutorial.target);
    assert_true(index >= 0);
    Path path;
    placements_path(&placements, index, &path);
    placements_free(&placements);
    for (int i = 0; i < path.count; i++) assert_true(tutorial_apply(&tutorial, path.at[i]));
}

TEST(every_lesson_is_passed_without_an_assist_and_has_a_short_sentence_for_each_step)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        begin_at(lesson);
        for (const char *last = ""; tutorial.state == LESSON_TRYING;) {
            assert_in_range(strlen(tutorial_sentence(&tutorial)), 10, 55);
            assert_string_not_equal(tutorial_sentence(&tutorial), last);
            last = tutorial_sentence(&tutorial);
            if (tutorial.awaited)
                tutorial_looked(&tutorial, (Teach)tutorial.awaited);
            else
                place_on_target();
        }
        assert_int_equal(tutorial.state, LESSON_PASSED);
        assert_non_null(tutorial_sentence(&tutorial));
    }
    recorded_free(&recorded);
}

TEST(released_lessons_keep_their_numbers)
{
    static const char *const TITLES[] = {
        "Move and drop",    "Clear a layer", "Tip over",    "Turn", "Orbit",
        "Layer maps",       "X-ray",         "Slide under", "Hold", "Not flat",
        "If you are stuck", "Four at once",  "Score a spin"};
    for (size_t i = 0; i < sizeof TITLES / sizeof *TITLES; i++)
        assert_string_equal(LESSONS[i].title, TITLES[i]);
}

TEST(a_mark_is_explained_while_it_first_shows_and_not_once_that_has_been_read)
{
    begin_at(0);
    wait_a_while();
    assert_int_equal(tutorial.explained, LANDING_PLAIN);
    place_on_target();
    tutorial_apply(&tutorial, COMMAND_MOVE_POS_Z); /* the bar, half over the square */
    for (int i = 0; i < 5; i++) {
        wait_a_while();
        assert_int_equal(tutorial.explained, LANDING_BURIES);
    }
    tutorial_skip(&tutorial);
    wait_a_while();
    assert_int_equal(tutorial.explained, LANDING_PLAIN); /* though the T would bury a gap too */
    place_on_target();
    assert_true(steer(TEACH_MOVE, 0));
    wait_a_while();
    assert_int_equal(tutorial.explained, LANDING_CLEARS);
    recorded_free(&recorded);
}

TEST(no_mark_is_explained_before_the_player_has_looked_or_before_a_later_stage)
{
    begin_at(4);
    wait_a_while();
    assert_int_equal(tutorial.explained, LANDING_PLAIN);
    tutorial_looked(&tutorial, TEACH_ORBIT);
    wait_a_while();
    assert_int_equal(tutorial.explained, LANDING_BURIES);
    begin(lessons_setup(3, 1));
    wait_a_while();
    assert_int_equal(tutorial.explained, LANDING_PLAIN);
    recorded_free(&recorded);
}

TEST(just_dropping_is_a_miss_and_brings_the_lesson_again)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        begin_at(lesson);
        Game fresh = recorded.game;
        tutorial_looked(&tutorial, TEACH_ORBIT | TEACH_XRAY);
        assert_true(tutorial_apply(&tutorial, COMMAND_DROP));
        assert_int_equal(tutorial.state, LESSON_MISSED);
        assert_false(tutorial_apply(&tutorial, COMMAND_DROP) || tutorial_update(&tutorial));
        wait_a_while();
        assert_true(tutorial.lesson == lesson && tutorial.state == LESSON_TRYING);
        assert_memory_equal(&recorded.game.grid, &fresh.grid, sizeof fresh.grid);
        assert_int_equal(game_seat(&recorded.game)->piece.shape, game_seat(&fresh)->piece.shape);
        assert_int_equal(tutorial.awaited, 0);
    }
    recorded_free(&recorded);
}

static void resume(void)
{
    RecordedGame left = recorded;
    resume_from(&recorded, &left);
    recorded_free(&left);
    tutorial = (Tutorial){0};
    tutorial_begin(&tutorial, &recorded);
}

TEST(a_resumed_tutorial_is_at_the_start_of_its_lesson)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        begin_at(lesson);
        tutorial_looked(&tutorial, TEACH_ORBIT | TEACH_XRAY);
        tutorial_apply(&tutorial, COMMAND_DROP);
        resume();
        assert_int_equal(tutorial.lesson, lesson);
        assert_true(solve(LESSONS[lesson].controls, 0));
        assert_replays(&recorded, ENDING_NONE);
    }
    recorded_free(&recorded);
}

TEST(each_stage_has_its_own_lessons_also_when_they_are_resumed)
{
    static const char *const COURSES[STAGE_COUNT + 1] = {
        [1] = "Move and drop;Clear a layer;Turn;Orbit;",
        [3] = "Tip over;",
        [5] = "Not flat;",
        [6] = "Hold;",
        [7] = "Slide under;",
        [9] = "Layer maps;X-ray;",
        [15] = "Four at once;",
        [17] = "Score a spin;"};
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        assert_int_equal(lesson_in_course_from(0, stage) < LESSON_COUNT, COURSES[stage] != NULL);
        if (!COURSES[stage]) continue;
        char titles[128] = "";
        for (begin(lessons_setup(stage, 1)); !recorded_ended(&recorded); wait_a_while()) {
            resume();
            words_append(titles, sizeof titles, "%s;", LESSONS[tutorial.lesson].title);
            assert_true(solve(LESSONS[tutorial.lesson].controls, 0));
        }
        assert_string_equal(titles, COURSES[stage]);
        assert_replays(&recorded, ENDING_GOAL);
    }
    recorded_free(&recorded);
}

TEST(no_stage_shows_a_control_before_it_is_taught)
{
    int taught = 0;
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        for (const Lesson *lesson = LESSONS; lesson < LESSONS + LESSON_COUNT; lesson++)
            if (lesson->stage == stage) taught |= lesson->controls;
        assert_int_equal(stage_numbered(stage)->controls & ~taught, 0);
    }
    assert_false(taught & TEACH_FIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_buttons_that_each_lesson_shows_solve_it_from_every_side),
        cmocka_unit_test(no_lesson_can_do_without_a_control_that_it_shows),
        cmocka_unit_test(
            every_lesson_is_passed_without_an_assist_and_has_a_short_sentence_for_each_step),
        cmocka_unit_test(released_lessons_keep_their_numbers),
        cmocka_unit_test(a_mark_is_explained_while_it_first_shows_and_not_once_that_has_been_read),
        cmocka_unit_test(no_mark_is_explained_before_the_player_has_looked_or_before_a_later_stage),
        cmocka_unit_test(just_dropping_is_a_miss_and_brings_the_lesson_again),
        cmocka_unit_test(a_resumed_tutorial_is_at_the_start_of_its_lesson),
        cmocka_unit_test(each_stage_has_its_own_lessons_also_when_they_are_resumed),
        cmocka_unit_test(no_stage_shows_a_control_before_it_is_taught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
