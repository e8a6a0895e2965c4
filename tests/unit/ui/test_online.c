/* Online play through the screens, with a hub in this process. */
#include "base/memory.h"
#include "loopback.h"
#include "rig.h"
#include "store/files/accounts.h"
#include "ui/players/player_label.h"
#include "ui/screens/online/online_screens.h"
#include "ui/screens/text_entry.h"

#include <glob.h>
#include <string.h>

static Client *const client = &ui.services.visit.client;

static void type_text(const char *text)
{
    rig_feed((DeviceEvent){.kind = DEVICE_TEXT, .text = text});
    rig_key(KEY_ENTER);
}

static const char *status(void)
{
    static char text[ITEM_TEXT_SIZE];
    online_status(services, ui.screens.at[0].match, rig_on("lobby"), text);
    return text;
}

static const Game *own_game(void)
{
    return ui.screens.at[0].match->match.games[client->round.well];
}

static int count_files(const char *pattern)
{
    glob_t found;
    store_wait(services->store);
    int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static void await_result(void)
{
    rig_await("over");
    rig_wait(TICKS_PER_SECOND);
}

/* The friend is the host, so the player has the second well. */
static Friend *play_as_guest(void)
{
    Friend *host = rig_friend("Ann", "");
    assert_true(rig_choose("play-online") && rig_choose("join-a-room"));
    type_text(host->client.welcome.link.text);
    rig_await("lobby");
    assert_string_equal(rig_item()->label, "Waiting for Ann to start");
    client_send(&host->client, &(Request){REQUEST_READY, .value = true});
    rig_await("count-in");
    rig_await("game");
    return host;
}

static Friend *play_quick_match(void)
{
    server_address_parse(&services->visit.server, "localhost", NULL);
    assert_true(rig_choose("play-online") && rig_choose("quick-match"));
    rig_await("lobby");
    assert_true(rig_choose("practise"));
    rig_key(' ');
    assert_non_null(strstr(status(), "Looking for a rival"));
    Friend *rival = rig_friend("Ann", NULL);
    rig_await("count-in");
    rig_await("game");
    rig_wait(30);
    return rival;
}

TEST(nothing_is_sent_or_stored_until_a_room_is_chosen)
{
    visit_init(services, "localhost");
    services->visit.transport = LOOPBACK;
    rig_play((Cell){5, 12, 5});
    rig_key(' ');
    rig_go(GO(GO_TO_TITLE));
    services_add_player(services, DEVICE_KEYBOARD, "Zoe");
    assert_true(rig_choose("play-online"));
    rig_wait(300);
    assert_int_equal(loopback_calls() + count_files("wellfall/online"), 0);
}

TEST(with_no_server_it_asks_for_one_and_says_what_is_wrong)
{
    assert_true(rig_choose("play-online") && rig_choose("play-a-friend") && rig_on("address"));
    type_text("two words");
    assert_non_null(strstr(rig_menu()->text, "not an address"));
    type_text("nowhere.invalid");
    rig_await("not-connected");
    assert_non_null(strstr(rig_menu()->text, "No server of that name"));
    assert_true(rig_choose("back") && rig_choose("server"));
    type_text("localhost");
    assert_true(rig_choose("play-a-friend"));
    rig_await("lobby");
    assert_true(rig_choose("copy-the-link"));
    assert_non_null(strstr(page.copied, client->room.code));

    rig_restart();
    assert_true(rig_choose("play-online") && rig_choose("quick-match"));
    rig_await("lobby");
}

TEST(a_press_acts_at_once_on_the_own_well_though_the_line_is_down_for_20_s)
{
    Friend *host = play_as_guest();
    assert_int_equal(client->round.well, 1);
    assert_string_equal(player_label(ui.screens.at[0].match, 0), "Ann");
    assert_string_equal(player_label(ui.screens.at[0].match, 1), "You");
    loopback_set_down(true);
    for (int second = 0; second < 20; second++) {
        if (second % 8 == 0) rig_key(' ');
        assert_int_equal(own_game()->scoring.pieces, 1 + second / 8);
        rig_wait(TICKS_PER_SECOND);
    }
    assert_string_equal(status(), "Reconnecting. Play on: 10 s left");
    loopback_set_down(false);
    rig_wait(3 * TICKS_PER_SECOND);
    assert_string_equal(status(), "");
    assert_int_equal(host->match.games[1]->scoring.pieces, 3);
    rig_friend_overflows(host);
    await_result();
    assert_string_equal(rig_menu()->title, "You win");
    assert_int_equal(count_files("wellfall/replays/*_online_*.wfr"), 1);
    assert_true(rig_choose("watch-the-replay") && rig_on("replay"));
}

TEST(a_cut_that_is_too_long_loses_though_the_player_went_on)
{
    play_as_guest();
    rig_wait(30);
    client->transport.close(client->socket);
    client->socket = NULL;
    client->said_hello = client->welcomed = client->has_room = false;
    client->connect_at = services->now + 35 * SECOND;
    rig_key(' ');
    rig_wait(36 * TICKS_PER_SECOND);
    await_result();
    assert_string_equal(rig_menu()->title, "Ann wins");
    assert_int_equal(own_game()->scoring.pieces, 0);
}

TEST(a_restart_comes_back_to_the_round_as_the_pads_player)
{
    rig_plug(0, true);
    services_add_player(services, 0, "Zoe");
    server_address_parse(&services->visit.server, "localhost", NULL);
    services->input.last_device = 0;
    Friend *host = rig_friend("Ann", "");
    ClientPlan plan = {.entry = ENTRY_CODE};
    SET_TEXT(plan.code, "%s", host->client.welcome.code);
    rig_go(online_enter(services, &plan, false));
    rig_await("lobby");
    client_send(&host->client, &(Request){REQUEST_READY, .value = true});
    rig_await("count-in");
    rig_await("game");
    rig_key(' ');
    rig_wait(20);
    Grid stack = own_game()->grid;

    rig_restart();
    assert_int_equal(count_files("wellfall/replays/*_part.wfr"), 1);
    rig_go(online_enter(services, &plan, true));
    rig_await("game");
    assert_int_equal(client->room.count, 2);
    assert_memory_equal(&own_game()->grid, &stack, sizeof stack);
    rig_key(' ');
    rig_friend_overflows(host);
    await_result();
    assert_int_equal(host->match.games[1]->scoring.pieces, 2);
    assert_int_equal(count_files("wellfall/replays/*_part.wfr"), 0);
    assert_int_equal(count_files("wellfall/replays/*.wfr"), 1);
}

TEST(neither_a_menu_nor_a_lost_focus_nor_a_dropped_file_stops_a_round)
{
    play_as_guest();
    rig_feed((DeviceEvent){.kind = DEVICE_FOCUS});
    rig_wait(10);
    rig_feed((DeviceEvent){.kind = DEVICE_FOCUS, .down = true});
    rig_feed((DeviceEvent){.kind = DEVICE_FILE_DROPPED, .path = TESTS_FOLDER "/golden/wild.wfr"});
    assert_true(rig_on("game"));
    rig_key('P');
    assert_true(rig_choose("settings") && rig_choose("handling") && rig_choose("try-it"));
    int64_t tick = own_game()->tick;
    rig_wait(5 * TICKS_PER_SECOND);
    assert_in_range(own_game()->tick - tick, 5 * TICKS_PER_SECOND, 5 * TICKS_PER_SECOND + 1);
    assert_int_equal(client_self(client)->presence, PRESENCE_HERE);
}

TEST(a_latecomer_watches_and_plays_the_next_round)
{
    Friend *host = rig_friend("Ann", "");
    Friend *guest = rig_friend("Ben", host->client.welcome.code);
    RoomOptions options = host->client.room.options;
    options.wins_needed = 2;
    client_send(&host->client, &(Request){REQUEST_OPTIONS, .options = options});
    client_send(&host->client, &(Request){REQUEST_READY, .value = true});
    rig_wait(4 * TICKS_PER_SECOND);
    assert_true(rig_choose("play-online") && rig_choose("join-a-room"));
    type_text(host->client.welcome.link.text);
    rig_await("game");
    rig_key(' ');
    rig_wait(10);
    assert_int_equal(match_count_people(rig_match()) + rig_game()->scoring.pieces, 0);
    assert_int_equal(host->client.room.members[2].emotes, 1);
    rig_friend_overflows(guest);
    await_result();
    assert_string_equal(rig_menu()->title, "Ann wins");
    assert_int_equal(count_files("wellfall/replays/*"), 0);
    rig_await("count-in");
    assert_int_equal(client->round.well, 2);
}

TEST(a_quick_match_ends_the_practice_has_no_help_and_tells_the_rating)
{
    Friend *rival = play_quick_match();
    assert_int_equal(store_unfinished(services->store, 5)->count, 0);
    Piece before = game_seat(own_game())->piece;
    rig_key('F');
    assert_memory_equal(&game_seat(own_game())->piece, &before, sizeof before);
    rig_friend_leaves(rival);
    await_result();
    assert_string_equal(rig_menu()->title, "You win");
    assert_non_null(rig_menu()->header);
    assert_true(client_self(client)->rating_change > 0);
    assert_int_equal(client_self(client)->rating, 1500 + client_self(client)->rating_change);
    assert_false(rig_choose("rematch"));
    assert_true(rig_choose("another-rival"));
    rig_await("lobby");
    rig_key(KEY_ESCAPE);
    assert_true(rig_on("title") && !visit_is_on(services));
}

TEST(leaving_a_match_asks_first_and_keeps_what_was_played)
{
    Friend *rival = play_quick_match();
    rig_key('P');
    assert_true(rig_choose("leave"));
    assert_non_null(strstr(rig_menu()->text, "rating goes down"));
    assert_true(rig_choose("yes") && rig_on("title"));
    rig_wait(3 * TICKS_PER_SECOND);
    assert_true(client_self(&rival->client)->champion);
    assert_int_equal(count_files("wellfall/replays/*_part.wfr"), 1);
}

TEST(the_host_sets_a_race_with_a_bot_and_a_rematch_is_one_press)
{
    rig_make_room();
    assert_true(rig_choose("add-a-bot") && rig_choose("rules"));
    rig_key(KEY_LEFT);
    rig_key(KEY_DOWN);
    for (int presses = 0; presses < 9; presses++) rig_key(KEY_LEFT);
    rig_key(KEY_DOWN);
    rig_key(KEY_LEFT);
    rig_key(KEY_ESCAPE);
    assert_true(rig_choose("players") && rig_choose("member-2"));
    for (int presses = 0; presses < 2; presses++) {
        rig_key(KEY_LEFT);
        rig_wait(5);
    }
    assert_string_equal(rig_item()->value, "Best bot");
    rig_key(KEY_ESCAPE);
    rig_key(KEY_ESCAPE);
    assert_string_equal(rig_menu()->text, "Race to 1 layer · first to 1 · 5×5×12");
    assert_true(rig_choose("start"));
    await_result();
    assert_string_equal(rig_menu()->title, "Best bot wins");
    assert_int_equal(rig_match()->referee->wells[0].forfeit, FORFEIT_BEATEN);
    assert_true(rig_choose("rematch"));
    rig_await("count-in");
}

static Account own_account(const char *player)
{
    Account *accounts = accounts_read();
    const Account *found = accounts_find(accounts, "http://localhost", player);
    Account account = found ? *found : (Account){0};
    arrfree(accounts);
    return account;
}

TEST(a_token_follows_its_player_through_names_and_is_nobody_elses)
{
    rig_make_room();
    Account first = own_account("");
    assert_true(rig_choose("name"));
    type_text("Zoe");
    rig_wait(10);
    assert_string_equal(client_self(client)->name, "Zoe");
    visit_leave(services);
    services_rename_player(services, services_profile(services), "Zoë");
    assert_memory_equal(own_account("Zoë").token, first.token, TOKEN_BYTES);
    assert_false(own_account("").date_ms || own_account("Zoe").date_ms);

    services_add_player(services, DEVICE_KEYBOARD, "Max");
    rig_make_room();
    assert_memory_not_equal(own_account("Max").token, first.token, TOKEN_BYTES);
    assert_memory_equal(own_account("Zoë").token, first.token, TOKEN_BYTES);
}

TEST(the_first_name_on_a_device_keeps_the_guests_progress)
{
    store_skip_stage(services->store, &(Setup){.stage.number = 1});
    rig_make_room();
    assert_true(rig_choose("name"));
    type_text("Zoe");
    assert_int_equal(journey_state(&store_progress(services->store, "Zoe")->journey, 1),
                     STAGE_SKIPPED);
}

TEST(the_title_leads_back_into_a_round_until_its_room_is_gone)
{
    play_as_guest();
    rig_restart();
    assert_string_equal(rig_item()->id, "back-to-room");
    rig_key(KEY_ENTER);
    rig_await("game");

    rig_restart();
    hub_close_rooms(&hub);
    rig_key(KEY_ENTER);
    rig_await("not-connected");
    assert_true(rig_choose("back"));
    assert_false(rig_choose("back-to-room"));
}

TEST(a_mistyped_code_is_shown_and_can_be_corrected)
{
    Friend *host = rig_friend("Ann", "");
    server_address_parse(&services->visit.server, "localhost", NULL);
    assert_true(rig_choose("play-online") && rig_choose("join-a-room"));
    type_text("aaaaaa");
    rig_await("not-connected");
    assert_true(rig_choose("code"));
    assert_string_equal(((TextEntry *)screen_stack_top(&ui.screens)->state)->text, "AAAAAA");
    type_text(host->client.welcome.code);
    rig_await("lobby");
}

TEST(a_removed_player_and_one_whose_server_restarts_are_told)
{
    Friend *host = play_as_guest();
    client_send(&host->client, &(Request){REQUEST_REMOVE, .member = client->welcome.member});
    rig_await("not-connected");
    assert_non_null(strstr(rig_menu()->text, "removed you"));
    rig_make_room();
    loopback_stop();
    loopback_start(2, services->now);
    rig_await("not-connected");
    assert_non_null(strstr(rig_menu()->text, "The room is gone"));
    assert_true(rig_choose("back") && rig_on("online"));
    assert_string_equal(rig_menu()->items[0].id, "play-a-friend");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(nothing_is_sent_or_stored_until_a_room_is_chosen),
        RIG_TEST(with_no_server_it_asks_for_one_and_says_what_is_wrong),
        RIG_TEST(a_press_acts_at_once_on_the_own_well_though_the_line_is_down_for_20_s),
        RIG_TEST(a_cut_that_is_too_long_loses_though_the_player_went_on),
        RIG_TEST(a_restart_comes_back_to_the_round_as_the_pads_player),
        RIG_TEST(neither_a_menu_nor_a_lost_focus_nor_a_dropped_file_stops_a_round),
        RIG_TEST(a_latecomer_watches_and_plays_the_next_round),
        RIG_TEST(a_quick_match_ends_the_practice_has_no_help_and_tells_the_rating),
        RIG_TEST(leaving_a_match_asks_first_and_keeps_what_was_played),
        RIG_TEST(the_host_sets_a_race_with_a_bot_and_a_rematch_is_one_press),
        RIG_TEST(a_token_follows_its_player_through_names_and_is_nobody_elses),
        RIG_TEST(the_first_name_on_a_device_keeps_the_guests_progress),
        RIG_TEST(the_title_leads_back_into_a_round_until_its_room_is_gone),
        RIG_TEST(a_mistyped_code_is_shown_and_can_be_corrected),
        RIG_TEST(a_removed_player_and_one_whose_server_restarts_are_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
