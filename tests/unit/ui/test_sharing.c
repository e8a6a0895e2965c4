/* Challenge links, and what else the menus offer in a browser. */
#include "disk.h"
#include "match/journey/stages.h"
#include "replay/challenge.h"
#include "rig.h"
#include "ui/players/player_label.h"

static void finish_the_game(void)
{
    rig_await("game");
    while (!game_is_over(rig_game())) rig_key(' ');
    rig_await("over");
    rig_wait(TICKS_PER_SECOND);
}

static void open_link(const Bytes *replay)
{
    put_bytes("link", (const char *)replay->at, replay->size);
    rig_feed((DeviceEvent){.kind = DEVICE_CHALLENGE, .path = "link"});
}

static void share_and_open(void)
{
    finish_the_game();
    assert_true(rig_choose("challenge-a-friend"));
    rig_go(GO(GO_TO_TITLE));
    open_link(&page.link);
    assert_true(rig_on("challenge"));
}

static int games_kept(void)
{
    store_refresh_scores(services->store);
    while (!store_scores(services->store)) rig_wait(1);
    return store_scores(services->store)->games.count;
}

/* A Marathon by "Ada" in which nothing happens for so long, and whose result says `stated`. */
static Bytes idle_game(int64_t ticks, int64_t stated)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.start_level = 0;
    Setup setup = mode_setup(MODE_MARATHON, &rules, 5, 0);
    SET_TEXT(setup.player, "%s", "%s%n Ada");
    static RecordedGame recorded;
    recorded_start(&recorded, &setup);
    for (int64_t tick = 0; tick < ticks; tick++) recorded_tick(&recorded);
    recorded_apply(&recorded, COMMAND_DROP);
    recorded_commit(&recorded);
    Result result = recorded_result(&recorded);
    result.length = stated;
    Bytes file = {0};
    bytes_put(&file, recorded.recording.bytes.at, recorded.recording.committed);
    recording_seal(&file, &result);
    recorded_free(&recorded);
    return file;
}

TEST(the_desktop_offers_none_of_it_and_a_browser_has_no_quit)
{
    assert_false(rig_choose("open-a-file"));
    rig_play((Cell){3, 4, 3});
    finish_the_game();
    assert_false(rig_choose("challenge-a-friend"));

    rig_in_a_browser();
    rig_go(GO(GO_TO_TITLE));
    assert_false(rig_choose("quit"));
    int pickers = page.pickers;
    assert_true(rig_choose("open-a-file"));
    assert_int_equal(page.pickers, pickers + 1);
}

TEST(nothing_that_is_done_with_a_link_stores_its_game)
{
    rig_in_a_browser();
    Bytes link = idle_game(10, 10);
    open_link(&link);
    rig_draw(&lists, 800, 600);
    assert_true(rig_choose("watch-it"));
    rig_key(KEY_F1 + 1);
    assert_true(rig_choose("download-the-replay"));
    rig_go(GO(GO_TO_TITLE));
    assert_int_equal(games_kept() + store_unfinished(services->store, 9)->count, 0);

    open_link(&link);
    assert_true(rig_choose("race-it"));
    finish_the_game();
    assert_int_equal(games_kept(), 1);
    const StoredGame *own = store_scores(services->store)->games.at;
    assert_string_equal(own->setup.player, "");
    assert_int_equal(own->result.score, rig_game()->scoring.score);
    bytes_free(&link);
}

TEST(a_stage_is_raced_and_a_duel_is_played_on_the_same_pieces)
{
    rig_in_a_browser();
    for (int stage = 7; stage <= 20; stage += 13) {
        rig_go(play_new(services, &(MatchPlan){.setup = stage_setup(stage, clock_seed())}));
        uint64_t seed = rig_match()->plan.setup.seed;
        share_and_open();
        assert_true(rig_choose(stage == 20 ? "play-this-stage" : "race-it"));
        assert_int_equal(rig_match()->plan.setup.stage.number, stage);
        assert_int_equal(rig_match()->plan.setup.seed, seed);
        assert_int_equal(rig_match()->plan.against != NULL, stage == 7);
    }
}

static Bytes lost_round(Controller rival)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    static Match match;
    MatchPlan plan = {mode_setup(MODE_VERSUS, &rules, 1, 0), {PERSON, rival}};
    plan.setup.day = 20000; /* forged */
    plan.setup.round.handicaps[0] = 3;
    match_start(&match, &plan);
    while (!match_ended(&match))
        match_apply(&match, match.tick + 30, 0, well_command(COMMAND_DROP));
    Bytes file = recorded_replay(match.recording, 1);
    match_free(&match);
    return file;
}

TEST(versus_is_played_against_the_same_bot_or_one_in_a_persons_place)
{
    const Controller easy = controller_of_skill(SKILL_EASY);
    for (int bot = 0; bot < 2; bot++) {
        Bytes link = lost_round(bot ? easy : PERSON);
        open_link(&link);
        bytes_free(&link);
        assert_string_equal(player_label(screen_stack_match(&ui.screens), 0), "Player 1");
        assert_true(rig_choose("play-this-match"));
        rig_await("game");
        rig_wait(600);
        const MatchPlan *plan = &rig_match()->plan;
        assert_true(plan->setup.seed == 1 && !plan->setup.day && plan->players[0] == PERSON);
        assert_int_equal(rig_match()->games[1]->rules.well.y, rig_game()->rules.well.y + 3);
        assert_int_equal(plan->players[1], bot ? easy : controller_of_skill(SKILL_MEDIUM));
        assert_true(rig_match()->games[1]->scoring.pieces > 1);
    }
}

TEST(a_puzzle_is_offered_to_try)
{
    rig_in_a_browser();
    Puzzle puzzle;
    const char *text = "title: One\nwell: 3x3x4\ngoal: clear 1\npieces: cube\n"
                       "layer 1\n###\n#.#\n###\n";
    Error error = puzzle_read(&puzzle, "one.txt", text, strlen(text));
    assert_string_equal(error.cause, "");
    rig_play_puzzle(&puzzle);
    rig_key(' ');
    rig_await("over");
    rig_wait(TICKS_PER_SECOND);
    assert_true(rig_choose("challenge-a-friend"));
    open_link(&page.link);
    assert_true(rig_choose("try-the-puzzle"));
    assert_int_equal(puzzle_fingerprint(&rig_game()->rules), puzzle_fingerprint(&puzzle.rules));
}

TEST(a_link_past_its_limits_is_refused_even_if_it_understates_its_length)
{
    enum { LONGEST = MAX_CHALLENGE_HOURS * 3600 * TICKS_PER_SECOND };
    const struct {
        int64_t ticks, stated;
        ErrorKind kind;
        const char *screen;
    } cases[] = {{LONGEST + 1, LONGEST + 1, ERROR_TOO_LARGE, "title"},
                 {LONGEST + 1, 10, ERROR_NONE, "title"},
                 {LONGEST, LONGEST, ERROR_NONE, "challenge"}};
    for (int i = 0; i < 3; i++) {
        Bytes link = idle_game(cases[i].ticks, cases[i].stated);
        Replay replay;
        assert_int_equal(challenge_open(&replay, link.at, link.size).kind, cases[i].kind);
        static Playback playback;
        if (cases[i].stated == 10) {
            assert_int_equal(playback_open(&playback, &replay).kind, ERROR_DAMAGED);
            assert_in_range(playback.cursor.wells[0].ticks, 10, 11);
        }
        open_link(&link);
        assert_true(rig_on(cases[i].screen));
        bytes_free(&link);
    }
    static uint8_t large[MAX_CHALLENGE_KIB * 1024 + 1];
    assert_int_equal(challenge_open(&(Replay){0}, large, sizeof large).kind, ERROR_TOO_LARGE);
}

TEST(a_link_cut_anywhere_is_said_to_be_so_and_what_follows_a_whole_one_is_passed_over)
{
    Bytes link = idle_game(10, 10);
    for (Bytes cut = {.at = link.at}; cut.size < link.size; cut.size++) {
        page.refusal[0] = '\0';
        open_link(&cut);
        assert_true(rig_on("title"));
        assert_non_null(strstr(page.refusal, "cut long links short. Ask your friend"));
    }
    bytes_put(&link, "\xFF\xFF", 2);
    open_link(&link);
    assert_true(rig_on("challenge"));
    bytes_free(&link);
}

static bool offers_fullscreen(void)
{
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("settings") && rig_choose("display"));
    return strcmp(rig_item()->id, "fullscreen") == 0;
}

TEST(fullscreen_is_offered_only_where_it_works)
{
    rig_in_a_browser();
    assert_true(offers_fullscreen());
    services->host.lacks_fullscreen = true;
    assert_false(offers_fullscreen());
    rig_key(KEY_F11);
    assert_false(services->settings.display.fullscreen);
}

static float prompt_width(Action action, Control control)
{
    rig_draw(&lists, 1280, 720);
    Prompts prompts = frame_prompts_for(&services->frame, KEYBOARD);
    return action == ACTION_NONE ? prompt_control(&prompts, NULL, at(0, 0), control)
                                 : prompt_actions(&prompts, NULL, at(0, 0), action, 1);
}

TEST(prompts_show_another_key_while_escape_is_the_browsers)
{
    const struct {
        Action action;
        Control other;
    } cases[] = {{ACTION_MENU_BACK, KEY_BACKSPACE}, {ACTION_PAUSE, 'P'}};
    for (int i = 0; i < 4; i++) {
        devices.escape_is_taken = i / 2;
        assert_float_equal(prompt_width(cases[i % 2].action, 0),
                           prompt_width(ACTION_NONE, i / 2 ? cases[i % 2].other : KEY_ESCAPE),
                           0.01);
    }
}

TEST(a_small_link_cannot_fill_the_memory_with_positions_to_undo)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = (Cell){10, 24, 10};
    Setup setup = mode_setup(MODE_PRACTICE, &rules, 5, 0);
    static RecordedGame recorded;
    recorded_start(&recorded, &setup);
    for (int i = 0; i < 1800; i++)
        if (i % 100) recorded_act(&recorded, (Step){STEP_FILL, {i % 10, i / 100, i / 10 % 10}});
    recorded_apply(&recorded, COMMAND_DROP); /* so that undo stops after those */
    for (int tries = 1; tries <= 16000; tries++) {
        recorded_apply(&recorded, COMMAND_DROP);
        assert_true(recorded_act(&recorded, (Step){.kind = STEP_UNDO}));
        if (tries != 1000 && tries != 16000) continue;
        Bytes link = recorded_replay(&recorded, 0);
        Error error = challenge_open(&(Replay){0}, link.at, link.size);
        assert_int_equal(strstr(error.cause, "to undo") != NULL, tries == 16000);
        bytes_free(&link);
    }
    recorded_free(&recorded);
}

TEST(with_no_threads_a_review_comes_to_the_same_mistakes)
{
    char found[2][ITEM_TEXT_SIZE];
    rig_play((Cell){10, 24, 10});
    finish_the_game();
    for (int run_inline = 0; run_inline < 2; run_inline++) {
        jobs_run_inline(run_inline);
        assert_true(rig_choose("review"));
        while (rig_menu()->count == 0) rig_wait(1);
        SET_TEXT(found[run_inline], "%s", rig_menu()->items[0].value);
        rig_key(KEY_ESCAPE);
    }
    jobs_run_inline(false);
    assert_string_equal(found[0], found[1]);
}

TEST(a_match_whose_goal_needs_rubble_at_the_start_is_refused)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    Setup setup = mode_setup(MODE_DIG, &rules, 1, 0);
    SET_TEXT(setup.mode, "versus");
    static RecordedGame recorded;
    recorded_start(&recorded, &setup);
    Bytes link = recorded_replay(&recorded, 0);
    open_link(&link);
    assert_true(rig_choose("play-this-match") && rig_on("challenge"));
    assert_non_null(strstr(services->toasts.at[0].text, "the goal is unknown or out of range"));
    bytes_free(&link);
    recorded_free(&recorded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_match_whose_goal_needs_rubble_at_the_start_is_refused),
        RIG_TEST(the_desktop_offers_none_of_it_and_a_browser_has_no_quit),
        RIG_TEST(nothing_that_is_done_with_a_link_stores_its_game),
        RIG_TEST(a_stage_is_raced_and_a_duel_is_played_on_the_same_pieces),
        RIG_TEST(versus_is_played_against_the_same_bot_or_one_in_a_persons_place),
        RIG_TEST(a_puzzle_is_offered_to_try),
        RIG_TEST(a_link_past_its_limits_is_refused_even_if_it_understates_its_length),
        RIG_TEST(a_link_cut_anywhere_is_said_to_be_so_and_what_follows_a_whole_one_is_passed_over),
        RIG_TEST(fullscreen_is_offered_only_where_it_works),
        RIG_TEST(prompts_show_another_key_while_escape_is_the_browsers),
        RIG_TEST(a_small_link_cannot_fill_the_memory_with_positions_to_undo),
        RIG_TEST(with_no_threads_a_review_comes_to_the_same_mistakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
