/* The title's bars, and the cards of the modes. */
#include "rig.h"
#include "view/draw/emblems.h"

#include <string.h>

static void assert_focus_after(int key, const char *label)
{
    rig_key(key);
    assert_string_equal(rig_item()->label, label);
}

TEST(down_visits_every_card_and_up_goes_back)
{
    assert_true(rig_choose("choose-a-game"));
    int order[MODE_COUNT];
    int seen = 0;
    for (int i = 0; i < MODE_COUNT; i++, rig_key(KEY_DOWN)) {
        order[i] = rig_item()->argument;
        seen |= 1 << order[i];
    }
    assert_int_equal(seen, (1 << MODE_COUNT) - 1);
    for (int i = MODE_COUNT - 1; i >= 0; i--) assert_focus_after(KEY_UP, MODES[order[i]].label);
}

TEST(left_and_right_go_between_the_columns)
{
    assert_focus_after(KEY_RIGHT, "Play");
    assert_focus_after(KEY_UP, "Quit");
    assert_focus_after(KEY_LEFT, "Profiles");
    assert_true(rig_choose("choose-a-game"));
    assert_focus_after(KEY_LEFT, "Marathon");
    assert_focus_after(KEY_DOWN, "Ultra");
    assert_focus_after(KEY_RIGHT, "Dig");
    assert_focus_after(KEY_DOWN, "Daily");
    assert_focus_after(KEY_RIGHT, "Tutorial");
    assert_focus_after(KEY_RIGHT, "Classic");
    assert_focus_after(KEY_RIGHT, "Classic");
}

/* Each corner of an item finds that item, so none lies on another. */
static void assert_every_item_can_be_pointed_at(int width, int height)
{
    rig_draw(&lists, width, height);
    assert_true(lists.live.batch_count < MAX_BATCHES);
    int found = 0;
    const UiFrame frame = services->frame;
    for (const Hotspot *spot = frame.hotspots; spot < frame.hotspots + frame.hotspot_count;
         spot++) {
        found += spot->item >= 0;
        for (int corner = 0; corner < 4 && spot->item >= 0; corner++) {
            float x = spot->rect.x + (corner % 2 ? spot->rect.w - 1 : 1);
            float y = spot->rect.y + (corner / 2 ? spot->rect.h - 1 : 1);
            assert_true(rect_contains(frame.layout.window, x, y));
            rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .x = x, .y = y});
            assert_int_equal(rig_cursor()->focus, spot->item);
        }
    }
    if (frame.scroll_view.w > 0) return;
    for (int i = 0; i < rig_menu()->count; i++) found -= rig_menu()->items[i].kind != ITEM_HEADING;
    assert_int_equal(found, 0);
}

static bool focus_is_in_sight(void)
{
    const UiFrame *frame = &services->frame;
    for (const Hotspot *spot = frame->hotspots; spot < frame->hotspots + frame->hotspot_count;
         spot++)
        if (spot->item == rig_cursor()->focus) return spot->rect.h >= frame->layout.target - 0.1F;
    return false;
}

TEST(every_bar_and_card_is_in_the_window_or_scrolls_into_it)
{
    static const int SIZES[][2] = {{640, 480}, {1280, 720}, {3840, 2160}, {390, 844},
                                   {844, 390}, {768, 1024}, {800, 800}};
    for (int screen = 0; screen < 2; screen++) {
        if (screen) assert_true(rig_choose("choose-a-game"));
        for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
            assert_every_item_can_be_pointed_at(SIZES[i][0], SIZES[i][1]);
            assert_true(SIZES[i][1] < 720 || services->frame.scroll_view.w == 0);
            for (int presses = 0; presses < 2 * rig_menu()->count; presses++) {
                rig_key(KEY_DOWN);
                rig_draw(&lists, SIZES[i][0], SIZES[i][1]);
                assert_true(focus_is_in_sight());
            }
        }
    }
}

TEST(no_two_modes_have_the_same_picture)
{
    int first[MODE_COUNT + 1] = {0};
    draw_lists_begin(&lists, 100, 100);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        emblem_draw(&lists.live, THEMES, MODES[mode].name, (Rect){0, 0, 100, 100});
        first[mode + 1] = lists.live.cube_count;
        assert_true(first[mode + 1] - first[mode] >= 10);
        for (Mode other = 0; other < mode; other++)
            assert_memory_not_equal(&lists.live.cubes[first[mode]], &lists.live.cubes[first[other]],
                                    10 * sizeof(Cube));
    }
}

/* Once the tables have been read. */
static const Item *card(const char *label)
{
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("choose-a-game"));
    while (!store_scores(services->store)) continue;
    rig_wait(1);
    while (strcmp(rig_item()->label, label) != 0) rig_key(KEY_DOWN);
    return rig_item();
}

TEST(a_card_shows_the_best_game_of_its_mode_and_names_its_rules)
{
    assert_string_equal(card("Marathon")->value, "No best yet");
    rig_play_mode(MODE_MARATHON, false);
    while (!game_is_over(rig_game())) {
        rig_wait(20);
        rig_key(' ');
    }
    char number[NUMBER_TEXT_SIZE];
    char expected[ITEM_TEXT_SIZE];
    SET_TEXT(expected, "Best %s", format_count(number, rig_game()->scoring.score));
    rig_await("over");
    assert_string_equal(card("Marathon")->value, expected);
    assert_string_equal(card("Ultra")->value, "No best yet");

    Rules other = rules_preset(PRESET_NARROW);
    settings_remember_rules(&services->settings, &other);
    assert_string_equal(card("Marathon")->value, expected);
    assert_non_null(strstr(rig_item()->help, "5×5×12"));
}

TEST(the_card_of_the_tutorial_says_when_it_has_been_completed)
{
    assert_string_equal(card("Tutorial")->value, "Every lesson");
    rig_key(KEY_ENTER);
    while (!match_ended(rig_match())) rig_key('Y');
    rig_await("over");
    assert_string_equal(card("Tutorial")->value, "Completed");
}

static void assert_rivals(const char *mode, const char *const *names)
{
    card(mode);
    rig_key(KEY_ENTER);
    if (strcmp(mode, "Versus") == 0) assert_focus_after(KEY_DOWN, "Players");
    assert_focus_after(KEY_DOWN, "Against");
    for (; *names; names++) {
        rig_key(KEY_RIGHT);
        assert_string_equal(rig_item()->value, *names);
    }
}

TEST(rivals_are_offered_from_the_weakest_and_corners_has_only_its_own)
{
    assert_rivals("Versus", (const char *[]){"Medium bot", "Hard bot", "Expert bot", "Best bot",
                                             "A friend", "Random bot", "Easy bot", NULL});
    assert_rivals("Corners", (const char *[]){"Medium bot", "Best bot", "A friend", "Random bot",
                                              "Easy bot", NULL});
}

TEST(the_title_opens_the_puzzles_and_goes_on_with_the_daily)
{
    assert_true(rig_choose("puzzle") && rig_on("puzzles"));
    rig_key(KEY_ESCAPE);
    assert_true(rig_choose("daily"));
    int day = rig_match()->plan.setup.day;
    assert_true(day > 0);
    rig_await("game");
    rig_key(' ');
    rig_restart();
    assert_true(rig_choose("daily"));
    assert_int_equal(rig_game()->scoring.pieces, rig_match()->plan.setup.day == day);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(down_visits_every_card_and_up_goes_back),
        RIG_TEST(left_and_right_go_between_the_columns),
        RIG_TEST(every_bar_and_card_is_in_the_window_or_scrolls_into_it),
        RIG_TEST(no_two_modes_have_the_same_picture),
        RIG_TEST(a_card_shows_the_best_game_of_its_mode_and_names_its_rules),
        RIG_TEST(the_card_of_the_tutorial_says_when_it_has_been_completed),
        RIG_TEST(rivals_are_offered_from_the_weakest_and_corners_has_only_its_own),
        RIG_TEST(the_title_opens_the_puzzles_and_goes_on_with_the_daily),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
