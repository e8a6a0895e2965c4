/* Joining loopback.h's rankings, and playing for them. */
#pragma once

#include "loopback.h"
#include "match/results/boards.h"
#include "platform/os/clock.h"
#include "rig.h"
#include "server/database/entries.h"
#include "server/database/members.h"
#include "ui/screens/text_entry.h"

#include <stdlib.h>
#include <string.h>

static inline void ranked_type(const char *text)
{
    ((TextEntry *)ui.screens.at[ui.screens.depth - 1].state)->text[0] = '\0';
    rig_feed((DeviceEvent){.kind = DEVICE_TEXT, .text = text});
    rig_key(KEY_ENTER);
}

static inline void ranked_choose_server(void)
{
    /* The rig's time runs fast, so the server begins at this day's start. */
    loopback_date_ms = clock_now_ms() / DAY_MS * DAY_MS - services->now / 1000;
    server_address_parse(&services->visit.server, "localhost", NULL);
}

static inline void ranked_open_boards(void)
{
    ranked_choose_server();
    rig_go(GO(GO_TO_TITLE));
    assert_true(rig_choose("play-online") && rig_choose("rankings"));
    rig_wait(10);
}

static inline void ranked_join(const char *name)
{
    ranked_open_boards();
    assert_true(rig_choose("join") && rig_choose("join"));
    ranked_type(name);
    rig_await("rankings");
    rig_wait(10);
}

/* With long names, and times from one millisecond up. */
static inline void ranked_add_rivals(Board board, int count)
{
    sql_begin(loopback_database);
    for (int i = 1; i <= count; i++) {
        char name[PLAYER_NAME_SIZE];
        SET_TEXT(name, "WWWWWWWWWWWWW%d", i % 1000);
        members_join(loopback_database, name, name);
        entries_add(loopback_database,
                    &(NewEntry){board, members_lock(loopback_database, name), (int64_t)i * i * i,
                                loopback_date_ms, (int)(loopback_date_ms / DAY_MS), ""});
    }
    sql_commit(loopback_database);
}

static inline void ranked_begin(Board board)
{
    rig_go(play_new(services, &(MatchPlan){.setup = board_setup(board, 1, 0)}));
    rig_await("game");
}

/* With a person's commands, and in the frames' own time, which the server checks. */
static inline void ranked_play(int pieces)
{
    Bot *bot = bot_new(SKILL_HARD, 1);
    Match *match = rig_match();
    while (!match_ended(match) && match->games[0]->scoring.pieces < pieces) {
        for (Command command; bot_next(bot, match->games[0], &command);)
            match_apply(match, match->tick, 0, well_command(command));
        rig_wait(1);
    }
    free(bot);
}

static inline void ranked_finish(void)
{
    ranked_play(1000);
    rig_await("over");
    while (!store_scores(services->store)) continue;
    rig_wait(TICKS_PER_SECOND);
}
