/* Versus and Together at one screen, with a pad for each person. */
#pragma once

#include "rig.h"
#include "ui/players/team.h"

static inline MatchView *party_view(void)
{
    return screen_stack_match(&ui.screens);
}

/* The people have the first wells, and bots the rest. It leaves them to join. */
static inline MatchPlan party_plan(int wells, int people)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.start_level = 0;
    MatchPlan plan = {.setup = mode_setup(MODE_VERSUS, &rules, 1, 0)};
    mode_seat_players(&plan.setup, wells);
    for (int well = people; well < wells; well++)
        plan.players[well] = controller_of_skill(SKILL_EASY);
    return plan;
}

static inline void party_plug(int pad)
{
    PadInfo info = {.present = true, .mapped = true};
    SET_TEXT(info.name, "Pad %d", pad);
    SET_TEXT(info.guid, "%032d", pad + 1);
    SET_TEXT(info.identity, "%d", pad);
    rig_plug_pad(pad, info);
}

static inline void party_join(int pads)
{
    for (int pad = 0; pad < pads; pad++) {
        if (!devices.pads[pad].present) party_plug(pad);
        rig_wait(20);
        rig_button(pad, PAD_SOUTH);
    }
}

static inline void party_start(MatchPlan plan)
{
    rig_go(play_new(services, &plan));
    if (rig_on("join")) party_join(match_count_people(rig_match()));
    rig_await("game");
}

static inline void party_overflow(int well)
{
    while (match_view_send(party_view(), well, well_command(COMMAND_DROP))) continue;
    rig_wait(2);
}

/* The others go out in the order of their wells. It waits until the result takes presses. */
static inline void party_let_win(int winner)
{
    for (int well = 0; well < rig_match()->well_count; well++)
        if (!well_set_has(round_team_of(&rig_match()->referee->terms, winner), well))
            party_overflow(well);
    rig_await("over");
    rig_wait(60);
}

/* The people have the first seats, and bots the rest. Stage 0 is the endless game. */
static inline MatchPlan team_of(int seats, int people, int stage)
{
    services->evening.team = (Team){.count = seats};
    for (int seat = people; seat < seats; seat++)
        services->evening.team.players[seat] = controller_of_skill(SKILL_HARD);
    MatchPlan plan = team_plan(services, stage);
    plan.setup.seed = 1;
    return plan;
}

/* Everybody drops until the game is lost. It waits until the result takes presses. */
static inline void team_overflow(void)
{
    for (int seat = 0; !match_ended(rig_match()); seat = (seat + 1) % MAX_SEATS) {
        match_view_send(party_view(), seat, well_command(COMMAND_DROP));
        rig_wait(2);
    }
    rig_await("over");
    rig_wait(60);
}
