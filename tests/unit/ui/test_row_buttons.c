/* What acts on a row sits on that row, and a question names what it is about. */
#include "pointing.h"

#include <string.h>

enum { PHONE_WIDTH = 390, PHONE_HEIGHT = 720 };

static void assert_asks_about(const char *words)
{
    assert_true(rig_on("confirm"));
    if (!strstr(rig_menu()->text, words)) fail_msg("'%s' is not in '%s'", words, rig_menu()->text);
}

/* The middle of the hotspot, which nothing else may cover. */
static Point place_of(Action action, int item, int column)
{
    const UiFrame *frame = &services->frame;
    for (const Hotspot *spot = frame->hotspots; spot < frame->hotspots + frame->hotspot_count;
         spot++) {
        if (spot->action != action || spot->item != item || spot->column != column) continue;
        Point middle = middle_of(spot->rect);
        assert_ptr_equal(frame_hotspot_at(frame, middle.x, middle.y), spot);
        return middle;
    }
    fail_msg("item %d has no button with action %d", item, action);
    return at(0, 0);
}

static void tap(Point place)
{
    rig_finger(0, place, DEVICE_TOUCH, true);
    rig_finger(0, place, DEVICE_TOUCH, false);
    rig_draw(&lists, PHONE_WIDTH, PHONE_HEIGHT);
}

static void pick_up_a_phone(void)
{
    devices.scale = 1;
    tap(at(0, 0));
}

/* Of 5, 4 and 3 cells a side. */
static void leave_three_games(void)
{
    for (int side = 3; side <= 5; side++) {
        rig_play((Cell){side, 12, side});
        rig_key(' ');
    }
    rig_go(GO(GO_TO_TITLE));
    store_wait(services->store);
    assert_true(rig_choose("continue"));
}

static int item_labelled(const char *label)
{
    for (int i = 0; i < rig_menu()->count; i++)
        if (strstr(menu_item(rig_menu(), i).label, label)) return i;
    return -1;
}

TEST(a_click_ends_the_game_on_its_own_row)
{
    leave_three_games();
    rig_draw(&lists, 1280, 720);
    int row = item_labelled("4×4×12");
    rig_point(place_of(ACTION_MENU_ACCEPT, (row + 1) % 3, 0));
    Point button = place_of(ACTION_MENU_CLEAR, row, 0);
    rig_click(button.x, button.y);
    assert_asks_about("Marathon · 4×4×12 four cubes");
    assert_true(rig_choose("yes"));
    assert_int_equal(rig_menu()->count, 2);
    assert_int_equal(item_labelled("4×4×12"), -1);
}

TEST(the_key_ends_the_game_in_focus)
{
    leave_three_games();
    rig_cursor()->focus = item_labelled("3×3×12");
    rig_key(KEY_DELETE);
    assert_asks_about("3×3×12");
    assert_asks_about("Pieces played so far: 1.");
}

TEST(the_second_tap_of_a_double_tap_is_no_answer)
{
    leave_three_games();
    pick_up_a_phone();
    tap(place_of(ACTION_MENU_CLEAR, 2, 0));
    rig_wait(10);
    tap(place_of(ACTION_MENU_ACCEPT, 1, 0));
    assert_true(rig_on("confirm"));
    rig_wait(TICKS_PER_SECOND / 2);
    tap(place_of(ACTION_MENU_ACCEPT, 1, 0));
    assert_true(rig_on("continue") && rig_menu()->count == 2);
}

TEST(a_tap_clears_the_control_beside_it)
{
    Bindings expected = services->settings.bindings[CONTROLS_WELL];
    bindings_assign(&services->settings.bindings[CONTROLS_WELL], KEYBOARD, ACTION_MOVE_LEFT, 1,
                    '7');
    expected.of[KEYBOARD][ACTION_MOVE_LEFT][1] = CONTROL_NONE;
    rig_open(&CONTROLS_SCREEN);
    pick_up_a_phone();
    tap(place_of(ACTION_MENU_CLEAR, item_labelled("Move left"), 1));
    assert_asks_about("“Move left” loses the key “7”");
    assert_true(rig_choose("yes"));
    assert_memory_equal(&expected, &services->settings.bindings[CONTROLS_WELL], sizeof expected);
}

TEST(the_bins_stay_while_the_wheel_turns)
{
    rig_open(&CONTROLS_SCREEN);
    rig_draw(&lists, 1280, 720);
    rig_point(place_of(ACTION_MENU_ACCEPT, item_labelled("Move left"), 1));
    rig_feed((DeviceEvent){.kind = DEVICE_WHEEL, .y = -1});
    rig_draw(&lists, 1280, 720);
    Point bin = place_of(ACTION_MENU_CLEAR, item_labelled("Tip over away"), 0);
    rig_click(bin.x, bin.y);
    assert_asks_about("“Tip over away” loses the key “W”");
}

TEST(a_pads_control_is_named_as_it_is_printed)
{
    rig_plug(0, true);
    rig_button(0, PAD_DOWN);
    rig_open(&CONTROLS_SCREEN);
    rig_cursor()->focus = item_labelled("Drop");
    rig_button(0, PAD_WEST);
    assert_asks_about("“RT”");
}

static void check_footer_with_each_item_in_focus(int width, int height)
{
    rig_draw(&lists, width, height);
    Point back = place_of(ACTION_MENU_BACK, -1, 0);
    for (int item = 0; item < rig_menu()->count; item++) {
        rig_cursor()->focus = item;
        rig_draw(&lists, width, height);
        assert_int_equal(frame_hotspot_at(&services->frame, back.x, back.y)->action,
                         ACTION_MENU_BACK);
        for (int i = 0; i < services->frame.hotspot_count; i++) {
            const Hotspot *spot = &services->frame.hotspots[i];
            if (spot->action == ACTION_MENU_ACCEPT || spot->action == ACTION_MENU_CLEAR)
                assert_true(spot->item >= 0);
        }
    }
}

TEST(back_stays_put_and_nothing_in_a_footer_acts_on_the_focus)
{
    const Screen *const screens[] = {&CONTROLS_SCREEN, &JOURNEY_SCREEN, &PUZZLES_SCREEN};
    for (int i = 0; i < 3; i++) {
        rig_open(screens[i]);
        check_footer_with_each_item_in_focus(1280, 720);
        pick_up_a_phone();
        check_footer_with_each_item_in_focus(PHONE_WIDTH, PHONE_HEIGHT);
        rig_key(KEY_ESCAPE);
    }
}

TEST(the_tallest_window_has_a_hotspot_for_everything)
{
    Bindings *bindings = &services->settings.bindings[CONTROLS_WELL];
    for (Action action = 0; action < ACTION_BINDABLE_COUNT; action++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++) bindings->of[KEYBOARD][action][slot] = 'A';
    rig_open(&CONTROLS_SCREEN);
    rig_draw(&lists, 880, 4000);
    rig_point(place_of(ACTION_MENU_BACK, -1, 0));
    rig_draw(&lists, 880, 4000);
    assert_in_range(services->frame.hotspot_count, 80, MAX_HOTSPOTS - 1);
}

TEST(other_questions_name_their_subject)
{
    profiles_add(&services->profiles, "Ada", GUEST);
    profiles_choose(&services->profiles, DEVICE_KEYBOARD, 1);
    assert_true(rig_choose("profiles") && rig_choose("delete"));
    assert_asks_about("“Ada”");
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("controls") && rig_choose("reset-to-defaults"));
    assert_asks_about("Ada · Keyboard · 3D well");
    rig_play((Cell){4, 8, 4});
    rig_key('P');
    assert_true(rig_choose("end-game"));
    assert_asks_about("Marathon · 4×4×8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_click_ends_the_game_on_its_own_row),
        RIG_TEST(the_key_ends_the_game_in_focus),
        RIG_TEST(the_second_tap_of_a_double_tap_is_no_answer),
        RIG_TEST(a_tap_clears_the_control_beside_it),
        RIG_TEST(the_bins_stay_while_the_wheel_turns),
        RIG_TEST(a_pads_control_is_named_as_it_is_printed),
        RIG_TEST(back_stays_put_and_nothing_in_a_footer_acts_on_the_focus),
        RIG_TEST(the_tallest_window_has_a_hotspot_for_everything),
        RIG_TEST(other_questions_name_their_subject),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
