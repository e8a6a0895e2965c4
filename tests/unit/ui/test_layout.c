/* Every screen, in every window and at every text size, is free of the faults of layout_faults.h.
 */
#include "base/memory.h"
#include "bot_player.h"
#include "layout_faults.h"
#include "loopback.h"
#include "match/journey/stages.h"
#include "match/tutorial/judge.h"
#include "party_rig.h"
#include "ranked_play.h"
#include "ui/players/visit.h"

#include <string.h>

enum { MOST_STEPS = 8, MOST_SCREENS = 200 };

/* In points. The phones are what a browser leaves of small and large ones, each way up. */
static const struct {
    int width, height, scale;
    bool phone;
} WINDOWS[] = {{320, 480, 2, true},   {480, 320, 2, true},    {375, 553, 2, true},
               {390, 720, 3, true},   {780, 340, 3, true},    {768, 1024, 2, true},
               {320, 480, 1, false},  {640, 480, 1, false},   {1280, 720, 1, false},
               {600, 1000, 1, false}, {2560, 1080, 1, false}, {3840, 2160, 1, false}};

enum { WINDOW_COUNT = sizeof WINDOWS / sizeof *WINDOWS, TEXT_SIZES = 16, TEXT_STEP = 5 };

/* One for each window and text size, so that each keeps its glyphs. */
static DrawLists *scenes[WINDOW_COUNT][TEXT_SIZES];
static int faults;

static void check_at(const char *what, int window, int text_size)
{
    const SettingSpec *spec = setting_find(SECTION_LOOK, "ui_scale");
    assert_int_equal(spec->min + (TEXT_SIZES - 1) * TEXT_STEP, spec->max);
    int percent = services->settings.view.ui_scale = spec->min + text_size * TEXT_STEP;
    int scale = WINDOWS[window].scale;
    DrawLists **scene = &scenes[window][text_size];
    if (!*scene) draw_lists_init(*scene = NEW(DrawLists));
    services->input.scale = (float)scale;
    for (int tries = 0; tries == 0 || (tries == 1 && (*scene)->font.full); tries++)
        rig_draw(*scene, scale * WINDOWS[window].width, scale * WINDOWS[window].height);

    float least_text = WINDOWS[window].height >= 720 && WINDOWS[window].width >= 1280 ? 16 : 12;
    Rect where = {0};
    const char *fault = find_layout_fault(
        *scene, least_text * (float)(scale * int_min(percent, 100)) / 100, (float)scale, &where);
    if (!fault) return;
    faults++;
    print_error("%s (%s), %dx%d at %d%%, pointer %d: %s at %.0f,%.0f\n", ui_screen(&ui)->name, what,
                WINDOWS[window].width, WINDOWS[window].height, percent, services->input.pointer,
                fault, where.x / (float)scale, where.y / (float)scale);
}

/* Each window has the largest text, and by turns the usual one and each of the others. A keyboard
 * shares its turns with the mouse. */
static void check_everywhere(const char *what)
{
    enum { USUAL_SIZE = 5 };
    static unsigned turn;
    const Input input = services->input;
    const Cursor cursor = *rig_cursor();
    int usual = services->settings.view.ui_scale;
    bool was_pointing = ui.pointing;
    turn++;
    for (int i = 0; i < 2 * WINDOW_COUNT; i++) {
        bool by_keys = input.last_device == DEVICE_KEYBOARD;
        unsigned mix = (turn * 31 + (unsigned)i) * 2654435761U >> 16;
        services->host.is_browser = WINDOWS[i / 2].phone;
        services->input.pointer = !by_keys               ? POINTER_NONE
                                  : WINDOWS[i / 2].phone ? POINTER_TOUCH
                                  : mix & 1              ? POINTER_MOUSE
                                                         : POINTER_NONE;
        ui.pointing = services->input.pointer == POINTER_MOUSE;
        check_at(what, i / 2, i % 2 ? TEXT_SIZES - 1 : mix & 2 ? USUAL_SIZE : mix / 4 % TEXT_SIZES);
        *rig_cursor() = cursor;
    }
    services->settings.view.ui_scale = usual;
    services->host.is_browser = false;
    services->input = input;
    ui.pointing = was_pointing;
}

/* The way to a screen from the title, by ids. An empty one stands for the pause key. */
typedef struct {
    int count;
    char ids[MOST_STEPS][ITEM_TEXT_SIZE];
} Way;

static struct {
    int count;
    char names[MOST_SCREENS][2 * ITEM_TEXT_SIZE];
} visited;

static bool is_visited(const char *name)
{
    for (int i = 0; i < visited.count; i++)
        if (strncmp(visited.names[i], name, strlen(name)) == 0) return true;
    return false;
}

static bool visit(void)
{
    const Menu *menu = rig_menu();
    assert_true(visited.count < MOST_SCREENS);
    char *name = visited.names[visited.count];
    snprintf(name, sizeof *visited.names, "%s: %s", ui_screen(&ui)->name, menu ? menu->title : "");
    if (is_visited(name)) return false;
    visited.count++;
    return true;
}

static void take_step(const char *id)
{
    if (*id)
        rig_choose(id);
    else
        rig_key('P');
    while (rig_on("scores") && !store_scores(services->store)) continue;
    if (rig_on("scores")) rig_wait(1);
}

static void return_to(const Way *way, const Screen *screen, int depth)
{
    if (ui.screens.depth > depth && ui.screens.at[depth - 1].screen == screen)
        while (ui.screens.depth > depth) rig_go(GO(GO_POP));
    if (ui.screens.depth == depth && ui_screen(&ui) == screen) return;
    rig_go(GO(GO_TO_TITLE));
    for (int i = 0; i < way->count; i++) take_step(way->ids[i]);
}

/* Checks this screen with each item in focus, and then every screen that its buttons open. */
static void explore(const Way *way)
{
    if (!visit()) return;
    const Screen *screen = ui_screen(&ui);
    int depth = ui.screens.depth;
    services->toasts.count = 0;
    check_everywhere(visited.names[visited.count - 1]);
    for (int i = 0; way->count < MOST_STEPS; i++) {
        const Menu *menu = rig_menu();
        if (i >= (menu ? menu->count : 1)) break;
        Item item = menu ? menu_item(menu, i) : (Item){ITEM_BUTTON};
        Way next = *way;
        SET_TEXT(next.ids[next.count], "%s", item.id);
        rig_cursor()->focus = i;
        if (item.help[0] || i % 4 == 3) check_everywhere(next.ids[next.count]);
        if (item.kind == ITEM_VALUE || item.kind == ITEM_HEADING) continue;
        take_step(next.ids[next.count++]);
        if (strcmp(item.id, "more-options") == 0) {
            check_everywhere("unfolded");
            rig_cursor()->focus = rig_menu()->count - 1;
            check_everywhere("unfolded");
            break;
        }
        explore(&next);
        return_to(way, screen, depth);
    }
}

static void finish_a_game(void)
{
    rig_play((Cell){3, 4, 3});
    while (!game_is_over(rig_game())) rig_key(' ');
    rig_await("over");
    while (!store_scores(services->store)) continue;
}

static void check_every_screen(void)
{
    finish_a_game();
    check_everywhere("results");
    for (int games = 0; games < 2; games++) {
        rig_play((Cell){10, 24, 10});
        rig_key(' ');
    }
    rig_go(GO(GO_TO_TITLE));
    explore(&(Way){0});
}

TEST(every_screen_fits)
{
    static const char *const SCREENS[] = {
        "title",  "game",    "pause",  "confirm", "continue",      "capture",  "controls",
        "scores", "history", "replay", "credits", "settings-page", "count-in", "lifetime"};
    faults = 0;
    check_every_screen();
    for (size_t i = 0; i < sizeof SCREENS / sizeof *SCREENS; i++)
        if (!is_visited(SCREENS[i])) fail_msg("never came to %s", SCREENS[i]);
    assert_int_equal(faults, 0);
}

TEST(the_first_start_fits)
{
    faults = 0;
    services->settings.tutorial_offered = false;
    rig_plug(0, true);
    rig_go(welcome_or_title(services));
    assert_true(rig_on("welcome"));
    check_everywhere("with a pad");
    rig_play((Cell){5, 12, 5});
    rig_key(' ');
    rig_go(GO(GO_TO_TITLE));
    check_everywhere("with every bar");
    assert_int_equal(faults, 0);
}

TEST(the_screens_for_pads_fit)
{
    faults = 0;
    rig_plug(0, true);
    finish_a_game();
    rig_choose("watch-the-replay");
    rig_button(0, PAD_SOUTH);
    check_everywhere("pad");
    rig_open(&CONTROLS_SCREEN);
    for (int item = 0; item < rig_menu()->count; item += 5) {
        rig_cursor()->focus = item;
        check_everywhere("pad");
    }
    assert_true(rig_choose("test-the-gamepads"));
    for (int slot = 2; slot < 9; slot++) {
        check_everywhere("more pads");
        PadInfo pad = {.mapped = true, .guid = "030000004c050000e60c000011810000"};
        memset(pad.name, 'W', sizeof pad.name - 1);
        rig_plug_pad(slot, pad);
        rig_button(slot, PAD_SOUTH);
    }
    rig_plug(1, false);
    memset(devices.pads[1].name, 'W', sizeof devices.pads[1].name - 1);
    rig_go(pad_setup_open(services, 1));
    check_everywhere("the longest name");
    assert_int_equal(faults, 0);
}

TEST(the_longest_button_names_fit)
{
    static const PadInfo PADS[] = {{.mapped = true, .guid = "030000004c050000e60c000011810000"},
                                   {.mapped = true, .guid = "030000007e0500000920000011810000"}};
    faults = 0;
    for (int slot = 0; slot < 2; slot++) {
        rig_plug_pad(slot, PADS[slot]);
        rig_play((Cell){5, 12, 5});
        rig_button(slot, PAD_LEFT);
        check_everywhere("the legend");
        rig_open(&CONTROLS_SCREEN);
        for (int item = 0; item < rig_menu()->count; item += 5) {
            rig_cursor()->focus = item;
            check_everywhere("the bindings");
        }
    }
    assert_int_equal(faults, 0);
}

static void check_every_view(const char *stack)
{
    const PlayerSlot *slot = rig_slot();
    Cell well = rig_game()->rules.well;
    for (int step = 0; step < 2 * VIEW_COUNT; step++) {
        if (step < VIEW_COUNT)
            rig_key('V');
        else
            rig_button(0, PAD_RIGHT_CLICK);
        rig_wait(40);
        char what[64];
        SET_TEXT(what, "%dx%dx%d %s, view %d, %s", well.x, well.z, well.y, stack,
                 slot->view.camera.view, step < VIEW_COUNT ? "keys" : "pad");
        check_everywhere(what);
    }
}

static void check_every_well(bool turn_guide)
{
    static const Cell WELLS[] = {{3, 4, 3},   {5, 12, 5},  {3, 17, 3},
                                 {3, 24, 10}, {10, 4, 10}, {10, 24, 10}};
    faults = 0;
    services->settings.view.aids.turn_guide = turn_guide;
    rig_plug(0, true);
    for (const Cell *well = WELLS; well < WELLS + sizeof WELLS / sizeof *WELLS; well++) {
        rig_play(*well);
        check_every_view("empty");
        rig_clutter(well->y - 1, 60);
        check_every_view("full");
    }
    assert_int_equal(faults, 0);
}

TEST(the_hud_fits_round_any_well_from_every_view)
{
    check_every_well(false);
}

TEST(so_does_the_turn_guide)
{
    check_every_well(true);
}

static void check_mode(Mode mode, bool bot)
{
    rig_go(GO(GO_TO_TITLE));
    rig_play_mode(mode, bot);
    check_everywhere(MODES[mode].name);
    if (rig_on("join")) {
        rig_button(0, PAD_SOUTH);
        check_everywhere("one has joined");
        rig_key(KEY_ENTER);
        rig_await("game");
    }
    for (int lesson = 0; mode == MODE_TUTORIAL && lesson < LESSON_COUNT - 1; lesson++) {
        rig_key('Y');
        rig_wait(10);
        check_everywhere("a lesson");
    }
    rig_button(0, PAD_LEFT);
    rig_wait(10);
    check_everywhere(MODES[mode].name);
    rig_key('P');
    check_everywhere(MODES[mode].name);
    assert_true(rig_choose("end-game") && rig_choose("yes"));
    rig_await(mode == MODE_CORNERS ? "title" : "over");
    check_everywhere(MODES[mode].name);
}

TEST(every_mode_fits_from_its_start_to_its_results)
{
    faults = 0;
    services->settings.view.aids.turn_guide = false; /* it has a test of its own */
    rig_plug(0, true);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) check_mode(mode, false);
    check_mode(MODE_VERSUS, true);
    assert_int_equal(faults, 0);
}

static void check_party(int wells, int people, bool teams, bool with_keyboard)
{
    MatchPlan plan = party_plan(wells, people);
    plan.setup.round.wins_needed = teams ? 1 : 5;
    plan.setup.round.balances = true;
    if (teams) series_make_teams(&plan.setup.round);
    rig_go(play_new(services, &plan));
    if (people > 1) {
        party_join(people - 1);
        check_everywhere("joining a party");
        if (with_keyboard)
            rig_key(KEY_ENTER);
        else
            party_join(people);
    }
    rig_await("game");
    if (with_keyboard) rig_key(KEY_LEFT);
    check_everywhere("a party");
    party_overflow(0);
    rig_wait(90);
    check_everywhere("one is out");
    party_let_win(wells - 1);
    check_everywhere("after the round");
    assert_true(rig_choose("figures"));
    check_everywhere("its figures");
    rig_key(KEY_ESCAPE);
    assert_true(rig_choose("watch-the-replay"));
    rig_key(KEY_PAGE_DOWN);
    check_everywhere("its replay");
}

static void check_behind(const char *id)
{
    assert_true(rig_choose(id));
    check_everywhere(id);
    rig_key(KEY_ESCAPE);
}

static void check_team(int seats, int people, bool with_keyboard, int stage)
{
    rig_go(GO(GO_TO_TITLE));
    MatchPlan plan = team_of(seats, people, stage);
    services->input.last_device = DEVICE_KEYBOARD;
    rig_go(play_new(services, &plan));
    if (people > 1) {
        party_join(people - 1);
        check_everywhere("joining a team");
        if (with_keyboard)
            rig_key(KEY_ENTER);
        else
            party_join(people);
    }
    rig_await("game");
    if (with_keyboard) rig_key('T');
    check_everywhere("a team");
    rig_key('P');
    assert_true(rig_choose("seats"));
    check_everywhere("its seats");
    rig_key(KEY_ESCAPE);
    rig_key(KEY_ESCAPE);
    rig_await("game");
    team_overflow();
    check_everywhere("a team's result");
    assert_true(rig_choose("watch-the-replay"));
    check_everywhere("a team's replay");
}

TEST(every_team_fits)
{
    faults = 0;
    services_add_player(services, DEVICE_KEYBOARD, "WWWWWWWWWWWWWWWW");
    assert_true(rig_choose("choose-a-game") && rig_choose("together") &&
                rig_choose("more-options"));
    check_everywhere("choosing a team");
    check_behind("campaign");
    check_team(4, 4, false, 0);
    check_team(4, 3, true, LAST_STAGE);
    check_team(2, 2, false, STAGE_COUNT + 2);
    check_team(3, 1, true, STAGE_COUNT + 3);
    assert_int_equal(faults, 0);
}

TEST(every_party_fits)
{
    faults = 0;
    services_add_player(services, DEVICE_KEYBOARD, "WWWWWWWWWWWWWWWW");
    check_party(4, 4, false, false);
    check_party(4, 4, true, true);
    check_party(3, 2, false, true);
    check_party(4, 1, true, true);
    check_party(3, 1, false, true);
    assert_int_equal(faults, 0);
}

/* The player is out first, and the last friend wins. */
static void check_room(int wells, int race_layers, int wins_needed)
{
    Client *client = &services->visit.client;
    Friend *friends[MAX_WELLS];
    rig_make_room();
    RoomOptions options = client->room.options;
    options.race_layers = race_layers;
    options.wins_needed = wins_needed;
    options.well.y = 5;
    client_send(client, &(Request){REQUEST_OPTIONS, .options = options});
    for (int i = 1; i < wells; i++) friends[i] = rig_friend("WWWWWWWWWWWWWWWW", client->room.code);
    client_send(&friends[1]->client, &(Request){REQUEST_EMOTE, .value = 4});
    rig_wait(10);
    check_everywhere("a lobby");
    rig_wait(200);
    check_behind("rules");
    assert_true(rig_choose("players"));
    check_everywhere("players");
    check_behind("you");
    rig_key(KEY_ESCAPE);
    assert_true(rig_choose("start"));
    rig_await("count-in");
    rig_await("game");
    check_everywhere("a round");
    while (!game_is_over(rig_game())) rig_key(' ');
    rig_wait(wells > 2 ? 180 : 1);
    check_everywhere("out of a round");
    for (int i = 1; i < wells - 1; i++) rig_friend_overflows(friends[i]);
    rig_await("over");
    rig_wait(60);
    check_everywhere("an online result");
    check_behind("figures");
    for (int i = 1; i < wells; i++) rig_friend_leaves(friends[i]);
    rig_wait(10);
    check_everywhere("all have left");
    visit_leave(services);
}

TEST(every_room_fits)
{
    faults = 0;
    SET_TEXT(hub.settings.link, "https://wellfall.a-rather-long-name.example.org/games");
    check_room(2, 0, 1);
    check_room(MAX_WELLS, 0, 5);
    check_room(5, LONGEST_RACE, 1);
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("play-online") && rig_choose("quick-match"));
    rig_await("lobby");
    check_everywhere("seeking");
    Friend *rival = rig_friend("WWWWWWWWWWWWWWWW", NULL);
    rig_await("game");
    rig_wait(120);
    rig_friend_leaves(rival);
    rig_await("over");
    rig_wait(60);
    check_everywhere("a new rating");
    rig_restart();
    check_everywhere("the title, with a room left open");
    assert_int_equal(faults, 0);
}

TEST(every_stage_fits_with_its_result)
{
    faults = 0;
    for (int stage = 1; stage <= STAGE_COUNT; stage++) {
        char what[32];
        SET_TEXT(what, "stage %d", stage);
        rig_go(play_new(services, &(MatchPlan){.setup = stage_setup(stage, clock_seed())}));
        rig_await("game");
        check_everywhere(what);
        while (!game_is_over(rig_game())) rig_key(' ');
        rig_await("over");
        check_everywhere(what);
    }
    assert_int_equal(faults, 0);
}

static void look_back_on_the_game(void)
{
    while (!game_is_over(rig_game())) rig_key(' ');
    rig_await("over");
    rig_wait(60);
    check_everywhere("results");
    assert_true(rig_choose("watch-the-replay"));
    rig_key(KEY_PAGE_DOWN);
    check_everywhere("the end of the replay");
    rig_key(KEY_F1 + 1);
    check_everywhere("more");
    assert_true(rig_choose("review"));
    while (rig_menu()->count == 0) rig_wait(1);
    check_everywhere("the list");
    rig_key(KEY_ENTER);
    check_everywhere("beside the better one");
    while (!rig_on("over")) rig_go(GO(GO_POP));
}

TEST(figures_races_and_reviews_fit)
{
    faults = 0;
    services->settings.figures = true;
    services->settings.view.aids.turn_guide = false;
    rig_play_mode(MODE_VERSUS, true);
    check_everywhere("Versus with figures");
    look_back_on_the_game();
    for (Mode mode = MODE_MARATHON; mode <= MODE_SPRINT; mode++) {
        rig_play_mode(mode, false);
        check_everywhere("figures");
        look_back_on_the_game();
        assert_true(rig_choose("race-your-best") || rig_choose("race-this-game"));
        rig_await("game");
        rig_wait(30);
        check_everywhere("a race");
        rig_key('P');
        check_everywhere("a paused race");
    }
    assert_int_equal(faults, 0);
}

/* One that ranks by pieces, one by points, and one by time with a long goal. */
TEST(raced_stages_fit)
{
    static const int STAGES[] = {1, 8, 18};
    faults = 0;
    for (int i = 0; i < 3; i++) {
        static Match won;
        static Playback playback;
        match_start(&won, &(MatchPlan){stage_setup(STAGES[i], 1)});
        bot_plays_to_the_end(&won);
        assert_int_equal(playback_open_recorded(&playback, won.recording).kind, ERROR_NONE);
        rig_go(play_race(services, &playback.replay));
        playback_free(&playback);
        match_free(&won);
        rig_await("game");
        check_everywhere("a raced stage");
        while (!game_is_over(rig_game())) rig_key(' ');
        rig_await("over");
        check_everywhere("its result");
    }
    assert_int_equal(faults, 0);
}

TEST(the_ending_fits)
{
    faults = 0;
    rig_go(journey_open_on_title(true));
    for (int card = 0; card < WORLD_COUNT; card++) {
        assert_true(rig_on("ending"));
        check_everywhere("a card");
        rig_key(KEY_ENTER);
    }
    assert_int_equal(faults, 0);
}

TEST(the_rankings_fit)
{
    faults = 0;
    ranked_open_boards();
    check_everywhere("an empty board");
    assert_true(rig_choose("join"));
    check_everywhere("joining");
    ranked_join("WWWWWWWWWWWWWWWW");
    ranked_add_rivals(BOARD_SPRINT, 120);
    rig_wait(10 * TICKS_PER_SECOND); /* for the toast to go */
    ranked_begin(BOARD_SPRINT);
    rig_key('P');
    check_everywhere("a ranked game's pause");
    rig_wait(5 * TICKS_PER_SECOND);
    rig_key('P');
    rig_await("game");
    ranked_finish();
    check_everywhere("a ranked result");
    assert_true(rig_choose("challenge-a-friend"));
    rig_await("short-link");
    check_everywhere("a short link");
    rig_key(KEY_ESCAPE);
    assert_true(rig_choose("rankings"));
    rig_wait(10);
    check_everywhere("a board");

    assert_true(rig_choose("find-me"));
    check_everywhere("the own row");
    assert_true(rig_choose("you"));
    check_everywhere("membership");
    assert_true(rig_choose("another-device"));
    rig_await("sign-in-code");
    check_everywhere("a code");
    loopback_set_down(true);
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("daily"));
    rig_wait(10 * TICKS_PER_SECOND);
    check_everywhere("no Daily");
    assert_int_equal(faults, 0);
}

int main(int count, char **words)
{
    if (count > 1) cmocka_set_test_filter(words[1]);
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_screen_fits),
        RIG_TEST(the_first_start_fits),
        RIG_TEST(the_screens_for_pads_fit),
        RIG_TEST(the_longest_button_names_fit),
        RIG_TEST(the_hud_fits_round_any_well_from_every_view),
        RIG_TEST(so_does_the_turn_guide),
        RIG_TEST(the_ending_fits),
        RIG_TEST(every_party_fits),
        RIG_TEST(every_team_fits),
        RIG_TEST(every_room_fits),
        RIG_TEST(the_rankings_fit),
        RIG_TEST(every_stage_fits_with_its_result),
        RIG_TEST(figures_races_and_reviews_fit),
        RIG_TEST(raced_stages_fit),
        RIG_TEST(every_mode_fits_from_its_start_to_its_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
