#include "rig.h"

#include "base/memory.h"
#include "loopback.h"
#include "match/modes/online.h"
#include "net/room_options.h"
#include "platform/os/clock.h"
#include "scratch.h"
#include "ui/players/visit.h"

#include <string.h>

Ui ui;
Services *const services = &ui.services;
Devices devices;
DrawLists lists;

static int64_t now;
static Friend **friends; /* a growable array */

static void skip_the_tutorial(const void *context, Settings *settings)
{
    settings->tutorial_offered = true;
}

static void refuse_challenge(const char *cause)
{
    SET_TEXT(page.refusal, "%s", cause);
}

static void share_link(const char *link)
{
    SET_TEXT(page.copied, "%s", link);
}

static void start(void)
{
    memset(&ui, 0, sizeof ui);
    memset(&devices, 0, sizeof devices);
    for (int key = '\''; key <= '`'; key++) devices.key_labels[key][0] = (char)key;
    if (!lists.live.font) draw_lists_init(&lists);
    ui_init(&ui, &devices, &lists.font, (Overrides){skip_the_tutorial});
    services->host.refuse_challenge = refuse_challenge; /* any test may feed a link */
    services->host.share_link = share_link;
    visit_init(services, NULL);
    services->visit.transport = LOOPBACK;
    services->now = now;
    rig_go(GO(GO_TO_TITLE));
    rig_draw(&lists, 1280, 720);
}

int rig_enter(void **state)
{
    if (scratch_enter(state)) return 1;
    setenv("HOME", *state, true); /* where an export goes */
    setenv("XDG_CONFIG_HOME", *state, true);
    setenv("XDG_DATA_HOME", *state, true);
    setenv("XDG_CACHE_HOME", *state, true);
    loopback_start(1, now);
    start();
    return 0;
}

void rig_restart(void)
{
    ui_free(&ui);
    start();
}

int rig_leave(void **state)
{
    ui_free(&ui);
    while (LENGTH_OF(friends) > 0) rig_friend_leaves(friends[0]);
    loopback_stop();
    return scratch_leave(state);
}

void rig_feed(DeviceEvent event)
{
    event.not_before = now;
    event.time = ++now;
    ui_feed(&ui, &event);
}

/* Space comes no sooner after the last than a finger could, or it would be taken for chatter. */
void rig_key(int key)
{
    static int64_t next_space;
    while (key == ' ' && now < next_space) rig_wait(1);
    if (key == ' ') next_space = now + 45000;
    rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = key, .down = true});
    rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = key});
    rig_wait(1);
}

static void hold_buttons(int slot, uint32_t buttons)
{
    rig_feed(
        (DeviceEvent){.kind = DEVICE_PAD, .code = slot, .pad = {buttons, {0, 0, 0, 0, -1, -1}}});
}

void rig_button(int slot, PadButton button)
{
    hold_buttons(slot, 1U << button);
    hold_buttons(slot, 0);
    rig_wait(1);
}

void rig_click(float x, float y)
{
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .x = x, .y = y});
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = MOUSE_LEFT});
    rig_wait(1);
}

void rig_point(Point place)
{
    rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .x = place.x, .y = place.y});
}

void rig_finger(int id, Point place, DeviceEventKind kind, bool down)
{
    rig_feed((DeviceEvent){.kind = kind, .code = id, .down = down, .x = place.x, .y = place.y});
}

void rig_plug_pad(int slot, PadInfo pad)
{
    pad.present = true;
    devices.pads[slot] = pad;
    rig_feed((DeviceEvent){.kind = DEVICE_PAD_PLUGGED, .code = slot, .raw = pad.raw});
    if (pad.mapped) hold_buttons(slot, 0);
}

void rig_plug(int slot, bool mapped)
{
    rig_plug_pad(slot, (PadInfo){true,
                                 mapped,
                                 "A pad that exists only in this test",
                                 "03000000091200000100000000010000",
                                 {4, 12, 1, {0}, 0, {0}}});
}

void rig_unplug(int slot)
{
    devices.pads[slot].present = devices.pads[slot].mapped = false;
    rig_feed((DeviceEvent){.kind = DEVICE_PAD_UNPLUGGED, .code = slot});
}

void rig_wait(int frames)
{
    for (int i = 0; i < frames; i++) {
        services->cues.count = 0;
        rig_stall(FRAME_MICROS);
    }
}

void rig_pass_in_frame(int64_t micros)
{
    now += micros;
}

void rig_stall(int64_t micros)
{
    loopback_pass_time(now += micros);
    for (int i = 0; i < LENGTH_OF(friends); i++) {
        Friend *friend = friends[i];
        client_update(&friend->client, now);
        if (online_is_stale(&friend->match, &friend->client))
            online_start(&friend->match, &friend->client, BOT_AIM_SURVIVE);
        if (friend->match.type && friend->client.round.loaded)
            online_pass_time(&friend->match, now);
    }
    ui_update(&ui, now);
}

Friend *rig_friend(const char *name, const char *code)
{
    Friend *friend = NEW(Friend);
    Rules rules = rules_preset(PRESET_STANDARD);
    ClientPlan plan = {.entry = !code   ? ENTRY_QUICK
                                : *code ? ENTRY_CODE
                                        : ENTRY_NEW,
                       .options = room_options_of(&rules, 1)};
    server_address_parse(&plan.server, "localhost", NULL);
    SET_TEXT(plan.code, "%s", code ? code : "");
    SET_TEXT(plan.appearance.name, "%s", name);
    client_open(&friend->client, &plan, LOOPBACK, now);
    arrput(friends, friend);
    rig_wait(10);
    return friend;
}

void rig_friend_overflows(Friend *friend)
{
    int well = friend->client.round.well;
    for (int drops = 0; !game_is_over(friend->match.games[well]); drops++) {
        assert_true(drops < 1000);
        match_apply(&friend->match, friend->match.tick, well, well_command(COMMAND_DROP));
        rig_wait(6);
    }
}

void rig_friend_leaves(Friend *friend)
{
    for (int i = LENGTH_OF(friends) - 1; i >= 0; i--)
        if (friends[i] == friend) arrdel(friends, i);
    client_leave(&friend->client);
    match_free(&friend->match);
    free(friend);
}

void rig_make_room(void)
{
    server_address_parse(&services->visit.server, "localhost", NULL);
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("play-online") && rig_choose("play-a-friend"));
    rig_await("lobby");
}

void rig_draw(DrawLists *into, int width, int height)
{
    draw_lists_begin(into, width, height);
    UiFrame frame = ui_draw(&ui, into);
    ui_keep_frame(&ui, &frame);
}

void rig_go(Transition transition)
{
    screen_stack_follow(&ui.screens, transition);
}

void rig_open(const Screen *screen)
{
    rig_go((Transition){GO_PUSH, .screen = screen});
}

Match *rig_match(void)
{
    return &screen_stack_match(&ui.screens)->match;
}

const Game *rig_game(void)
{
    return rig_match()->games[0];
}

PlayerSlot *rig_slot(void)
{
    return &screen_stack_match(&ui.screens)->slots[0];
}

const Menu *rig_menu(void)
{
    static Menu menu;
    Cursor cursor;
    return screen_stack_menu(&ui.screens, &menu, &cursor) ? &menu : NULL;
}

const Item *rig_item(void)
{
    static Item item;
    return ui_focused_item(&ui, &item) ? &item : NULL;
}

Cursor *rig_cursor(void)
{
    return screen_stack_call(&ui.screens).cursor;
}

void rig_play_puzzle(const Puzzle *puzzle)
{
    MatchPlan plan = play_plan_puzzle(puzzle);
    rig_go(play_new(services, &plan));
}

void rig_play(Cell well)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = well;
    rules.start_level = 0;
    rules.preview = MAX_PREVIEW;
    rig_go(play_new(services, &(MatchPlan){.setup = mode_setup(MODE_MARATHON, &rules, 1, 0)}));
}

void rig_play_mode(Mode mode, bool bot)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    MatchPlan plan = {.setup = mode_setup(mode, &rules, 1, 0)};
    plan.players[mode == MODE_VERSUS || mode == MODE_TOGETHER] =
        bot ? controller_of_skill(SKILL_EASY) : PERSON;
    rig_go(play_new(services, &plan));
    if (rig_on("count-in")) rig_await("game");
}

void rig_clutter(int layers, int percent)
{
    Cell well = rig_game()->rules.well;
    Rng rng = {1};
    for (int y = 0; y < layers; y++)
        for (int i = 0; i < well.x * well.z; i++)
            if (i != y % (well.x * well.z) && rng_below(&rng, 100) < percent)
                recorded_fill(rig_match()->wells, (Cell){i % well.x, y, i / well.x});
}

bool rig_on(const char *screen)
{
    return strcmp(ui_screen(&ui)->name, screen) == 0;
}

void rig_await(const char *screen)
{
    for (int frame = 0; frame < 3000 && !rig_on(screen); frame++) {
        if (frame > 100 && !visit_is_on(services)) clock_sleep(10000);
        rig_wait(1);
    }
    assert_string_equal(ui_screen(&ui)->name, screen);
}

bool rig_choose(const char *id)
{
    Item item;
    for (int presses = 0; presses < MAX_ITEMS && ui_focused_item(&ui, &item); presses++) {
        bool found = strcmp(item.id, id) == 0;
        rig_key(found ? KEY_ENTER : KEY_DOWN);
        if (found) return true;
    }
    return false;
}

PageRequests page;

static void pick_file(void)
{
    page.pickers++;
}

static void download(const char *name, const void *bytes, size_t size)
{
    SET_TEXT(page.name, "%s", name);
    page.download.size = 0;
    bytes_put(&page.download, bytes, size);
}

static void share_challenge(const void *replay, size_t size)
{
    page.link.size = 0;
    bytes_put(&page.link, replay, size);
}

void rig_in_a_browser(void)
{
    services->host = (Host){.share_link = share_link,
                            .is_browser = true,
                            .pick_file = pick_file,
                            .download = download,
                            .share_challenge = share_challenge,
                            .refuse_challenge = refuse_challenge};
}
