#include "ui/players/player_label.h"

static const char *racer_name(const Match *match, int player)
{
    const Replay *replay = &match->plan.against->replay;
    if (player == 0) return match->wells[0].bot ? "The bot" : "You";
    if (replay->result.flags & FLAG_BOT) return "The bot's replay";
    return *replay->setup.player ? replay->setup.player : "The replay";
}

/* Bots of one skill would have one name, so they go by their mascots'. */
static const char *bot_name(const MatchView *view, const Controller *players, int player)
{
    const int *mascots = match_terms(&view->match)->mascots;
    for (int i = 0; i < view->slot_count; i++)
        if (i != player && players[i] == players[player]) return mascot_bot_name(mascots[player]);
    return players_bot_name(controller_skill(players[player]));
}

static const char *online_name(const MatchView *view, int player)
{
    const MatchPlan *plan = &view->match.plan;
    const Controller *players = plan->setup.round.controllers;
    const char *name = summary_name(&plan->setup, player);
    if (players[player] != PERSON) return bot_name(view, players, player);
    if (plan->client && plan->players[player] == PERSON) return "You";
    return *name && text_can_draw(view->services->font, name) ? name : players_seat_name(player);
}

const char *player_label(const MatchView *view, int player)
{
    const MatchPlan *plan = &view->match.plan;
    if (plan->against) return racer_name(&view->match, player);
    if (plan->setup.round.online) return online_name(view, player);
    const char *recorded = summary_name(&plan->setup, player);
    if (well_set_has(plan->stand_ins, player))
        return *recorded ? recorded : players_seat_name(player);
    if (plan->players[player] == EMPTY_SEAT) return players_seat_name(player);
    if ((view->match.referee || match_shares_well(&view->match)) && plan->players[player] != PERSON)
        return bot_name(view, plan->players, player);
    if (match_playback(&view->match)) { /* a replay may be anyone's, so nobody is "You" */
        bool is_bot = plan->players[player] != PERSON;
        return *recorded ? recorded
               : is_bot  ? players_bot_name(controller_skill(plan->players[player]))
                         : players_seat_name(player);
    }
    Device device = view->slots[player].device;
    const char *name = device == DEVICE_NOBODY && plan->players[player] == PERSON
                           ? recorded
                           : services_player_name(view->services, device);
    return view->devices_apart && *name ? name
                                        : players_name(plan->players, view->slot_count, player);
}

const char *player_label_winners(const MatchView *view, WellSet winners,
                                 char text[WINNERS_TEXT_SIZE])
{
    int first = well_set_first(winners);
    int second = well_set_first(winners & (winners - 1));
    bool yours = view->role == ROLE_PLAYED && !view->devices_apart &&
                 match_count_people(&view->match) &&
                 well_set_has(winners, match_view_own_slot(view));
    if (first < 0 || yours)
        snprintf(text, WINNERS_TEXT_SIZE,
                 first < 0    ? "A draw"
                 : second < 0 ? "You win"
                              : "Your team wins");
    else if (layer_mask_count((LayerMask)winners) != 2)
        snprintf(text, WINNERS_TEXT_SIZE, second < 0 ? "%s wins" : "%s's team wins",
                 player_label(view, first));
    else
        snprintf(text, WINNERS_TEXT_SIZE, "%s and %s win", player_label(view, first),
                 player_label(view, second));
    return text;
}
