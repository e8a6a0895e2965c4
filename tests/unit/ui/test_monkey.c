/* Random input on every screen. MONKEY_SEED asks for another run, and MONKEY_ROUNDS for a longer
 * one. An argument such as 'whatever*' picks tests. */
#include "monkey_map.h"
#include "net/room_options.h"
#include "odd_replay.h"
#include "ranked_play.h"
#include "ui/players/visit.h"

#include <ftw.h>
#include <glob.h>
#include <stdlib.h>

enum {
    ROUNDS = 28,
    MOST_ROUNDS = 200, /* to reach every screen in */
    MOVES = 60,        /* in a round, and then the random events */
    EVENTS = 360,
    ODD_MOVES = 25,
    MOST_BACKS = 40,
    DEEPEST_STACK = 14, /* six, seven from a link to a placement's photo, and a pad's set-up */
    FIRST_DAY = 20819,  /* 2027-01-01, of which the released files have Dailies */
};

static int number_asked(const char *name, int usual)
{
    const char *asked = getenv(name);
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

/* The linker puts these in place of the machine's clocks, so that a seed repeats a run. */

static bool real_time;
int64_t __real_clock_micros(void);

int64_t __wrap_clock_micros(void)
{
    static int64_t calls;
    return real_time ? __real_clock_micros() : services->now + 100 * ++calls;
}

int64_t __wrap_clock_now_ms(void)
{
    return (int64_t)FIRST_DAY * DAY_MS + DAY_MS / 2 + services->now / 1000;
}

uint64_t __wrap_clock_seed(void)
{
    return (uint64_t)rng_below(&rng, INT_MAX);
}

static void seed(bool with_threads)
{
    rng = (Rng){(uint64_t)number_asked("MONKEY_SEED", 1)};
    real_time = with_threads;
    jobs_run_inline(!with_threads);
}

/* The trace is told of every change of screen. */
static void watch_the_stack(void *context, int player, const char *command, bool ok)
{
    if (ui.screens.depth == 0) return;
    reach(ui_screen(&ui));
    if (ui.screens.depth <= DEEPEST_STACK) return;
    for (int i = 0; i < ui.screens.depth; i++) print_error("%s\n", ui.screens.at[i].screen->name);
    fail_msg("these screens are all open");
}

static size_t copied_prefix;

static int copy_file(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    if (kind != FTW_F) return 0;
    FileData data;
    Error error = storage_read(path, MAX_REPLAY_BYTES, &data);
    if (!error.kind) error = storage_replace(path + copied_prefix, data.bytes, data.size);
    free(data.bytes);
    return (int)error.kind;
}

static void copy_here(const char *release, const char *folder)
{
    char path[PATH_SIZE];
    copied_prefix = (size_t)SET_TEXT(path, "%s%s/", release, folder);
    assert_int_equal(nftw(path, copy_file, 8, 0), 0);
}

/* Starts afresh, in turn with no files and with those of each release. These also get the Journey's
 * last medal, which opens its ending. */
static void move_house(void **state, int round)
{
    glob_t releases;
    assert_int_equal(glob(TESTS_FOLDER "/released/*/", 0, NULL, &releases), 0);
    size_t turn = (size_t)round % (releases.gl_pathc + 1);
    assert_true(rig_leave(state) == 0 && rig_enter(state) == 0);
    if (turn > 0) {
        copy_here(releases.gl_pathv[turn - 1], "config");
        copy_here(releases.gl_pathv[turn - 1], "data");
        assert_int_equal(storage_replace("wellfall/progress/stage-24.gold", "", 0).kind, 0);
        rig_restart();
    }
    globfree(&releases);
    services->tracer = (Tracer){watch_the_stack};
    if (rng_below(&rng, 2)) rig_in_a_browser();
    services->settings.tutorial_offered = turn > 0;
    screen_stack_close_to(&ui.screens, 0);
    rig_go(welcome_or_title(services));
}

/* In a game Back only pauses and resumes, since one press must never leave it. */
static void go_back_to_the_title(void)
{
    rig_feed((DeviceEvent){.kind = DEVICE_FOCUS});
    rig_feed((DeviceEvent){.kind = DEVICE_FOCUS, .down = true});
    for (int slot = 0; slot < PADS; slot++)
        if (devices.pads[slot].present) rig_unplug(slot);
    rig_wait(1);
    for (int presses = 0; presses < MOST_BACKS && !rig_on("title"); presses++) {
        if (rig_on("game") && match_ended(rig_match())) rig_await("over");
        if (rig_on("over")) rig_wait(TICKS_PER_SECOND); /* until the hands have stopped */
        if (rig_on("confirm") && visit_is_on(services) &&
            strncmp(rig_menu()->title, "Leave", 5) == 0)
            rig_choose("yes");
        else if (!rig_on("pause") || !(rig_choose("save-and-leave") || rig_choose("leave")))
            rig_key(KEY_ESCAPE);
    }
    assert_string_equal(ui_screen(&ui)->name, "title");
    assert_int_equal(ui.screens.depth, 1);
}

/* It ends soon, so that the monkey comes to what follows a round and a match. */
static void play_a_short_party(void)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = (Cell){3, 4, 3};
    MatchPlan plan = {.setup = mode_setup(MODE_VERSUS, &rules, clock_seed(), 0)};
    mode_seat_players(&plan.setup, 2 + rng_below(&rng, MAX_SEATS - 1));
    plan.setup.round.wins_needed = 1 + rng_below(&rng, 2);
    for (int well = 1; well < MAX_SEATS; well++)
        plan.players[well] = controller_of_skill(SKILL_RANDOM);
    rig_go(play_new(services, &plan));
    rig_await("game");
    while (rig_on("game")) rig_key(' ');
}

static void play_a_short_online_match(void)
{
    rig_make_room();
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = (Cell){3, 4, 3};
    visit_send(services, (Request){REQUEST_OPTIONS,
                                   .options = room_options_of(&rules, 1 + rng_below(&rng, 2))});
    for (int bots = 1 + rng_below(&rng, 4); bots > 0; bots--)
        visit_send(services,
                   (Request){REQUEST_ADD_BOT, .value = controller_of_skill(SKILL_RANDOM)});
    if (rng_below(&rng, 2)) return;
    visit_send(services, (Request){REQUEST_READY, .value = true});
    rig_await("game");
    while (rig_on("game")) rig_key(' ');
}

/* It stops at a result, on a board, or among the member's choices. */
static void play_for_the_rankings(int stop)
{
    ranked_join("Ann");
    ranked_begin(BOARD_MARATHON);
    while (rig_on("game")) rig_key(' ');
    rig_await("over");
    rig_wait(TICKS_PER_SECOND);
    assert_true(rig_choose(stop == 0 ? "challenge-a-friend" : "rankings"));
    rig_wait(10);
    if (stop == 2) assert_true(rig_choose("you") && rig_choose("another-device"));
    rig_wait(10);
}

/* Every other round begins in a mode, as from the command line, and with no bot. */
static void play_round(void **state, int round)
{
    move_house(state, round / 2);
    if (round % 2) {
        MatchPlan plan = play_plan(services, (Mode)(round / 2 % MODE_COUNT));
        rig_go(play_new(services, &plan));
    } else if (round % 8 == 2) {
        play_a_short_party();
    } else if (round % 8 == 6) {
        play_a_short_online_match();
    } else if (round % 8 == 4) {
        play_for_the_rankings(round / 8 % 3);
    }
    for (int i = 0; i < MOVES; i++) explore(true);
    if (rng_below(&rng, 2)) dive();
    for (int i = 0; i < EVENTS; i++) do_anything();
    go_back_to_the_title();
    dive();
}

static int reached_with_name(const char *name)
{
    int count = 0;
    for (int i = 0; i < LENGTH_OF(reached); i++)
        count += strcmp(reached[i].screen->name, name) == 0;
    return count;
}

typedef struct {
    int count;
    char at[200][40];
} Names;

static Names read_screen_names(void)
{
    Names names = {0};
    FILE *list =
        popen("python3 -B '" TESTS_FOLDER "/soak/screens.py'", "r"); /* NOLINT(cert-env33-c) */
    assert_non_null(list);
    while (names.count < COUNT_OF(names.at) && fscanf(list, "%39s", names.at[names.count]) == 1)
        names.count++;
    assert_int_equal(pclose(list), 0);
    return names;
}

/* The first that has not been reached, or NULL. Where screens share a name, each must be. */
static const char *find_unreached(const Names *names)
{
    for (int i = 0; i < names->count; i++) {
        int namesakes = 0;
        for (int j = 0; j <= i; j++) namesakes += strcmp(names->at[i], names->at[j]) == 0;
        if (reached_with_name(names->at[i]) < namesakes) return names->at[i];
    }
    return NULL;
}

TEST(every_screen_is_reached_and_back_leads_from_it_to_the_title)
{
    seed(false);
    Names names = read_screen_names();
    int round = 0;
    int all_reached = 0;
    while (round < number_asked("MONKEY_ROUNDS", ROUNDS) || (!all_reached && round < MOST_ROUNDS)) {
        play_round(state, round++);
        if (!all_reached && !find_unreached(&names)) all_reached = round;
    }
    if (!all_reached) fail_msg("never came to a screen named '%s'", find_unreached(&names));
    assert_int_equal(LENGTH_OF(reached), names.count);
    print_message("%d screens after %d rounds; %d different moves\n", names.count, all_reached,
                  LENGTH_OF(tried));
    forget_the_map();
}

TEST(the_same_holds_while_jobs_run_on_threads)
{
    seed(true);
    for (int round = 0; round < number_asked("MONKEY_ROUNDS", ROUNDS) / 4; round++)
        play_round(state, round);
    forget_the_map();
}

/* Each comes as a link, a dropped file, an unfinished game or a finished one. */
TEST(whatever_a_sound_replay_holds_its_menus_can_be_used)
{
    static const char *const PATHS[] = {"link.wfr", "dropped.wfr", "wellfall/unfinished/odd.wfr",
                                        "wellfall/replays/odd.wfr"};
    seed(false);
    for (int round = 0; round < 2 * number_asked("MONKEY_ROUNDS", ROUNDS); round++) {
        int way = round % COUNT_OF(PATHS);
        move_house(state, 0);
        write_odd_replay(&rng, PATHS[way]);
        rig_go(GO(GO_TO_TITLE));
        if (way < 2)
            rig_feed((DeviceEvent){.kind = way ? DEVICE_FILE_DROPPED : DEVICE_CHALLENGE,
                                   .path = PATHS[way]});
        else
            rig_choose(way == 2 ? "continue" : "scores");
        for (int i = 0; i < ODD_MOVES && !rig_on("title"); i++) explore(false);
        go_back_to_the_title();
        forget_the_map();
    }
}

int main(int count, char **words)
{
    if (count > 1) cmocka_set_test_filter(words[1]);
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_screen_is_reached_and_back_leads_from_it_to_the_title),
        RIG_TEST(the_same_holds_while_jobs_run_on_threads),
        RIG_TEST(whatever_a_sound_replay_holds_its_menus_can_be_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
