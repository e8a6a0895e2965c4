#include "match/game_type.h"
#include "match/dealt.h"

#include <stdlib.h>

static void forward_events(void *context, const Game *game, const Events *events)
{
    Match *match = ((WellOfMatch *)context)->match;
    int player = ((WellOfMatch *)context)->player;
    if (step_event(events, EVENT_LOCKED)) match->players[player].hinting = false;
    if (step_event(events, EVENT_SPAWNED)) match->players[player].suggested.count = 0;
    const Event *cleared = step_event(events, EVENT_CLEARED);
    if (cleared) match->players[player].clear = cleared->clear;
    if (match->listener.events)
        match->listener.events(match->listener.context, player, game, events,
                               match->players[player].in_command);
}

Listener match_well_listener(Match *match, int player)
{
    match->listening[player] = (WellOfMatch){match, player};
    return (Listener){forward_events, &match->listening[player]};
}

void match_show_well(Match *match, int player, RecordedGame *well)
{
    match->games[player] = &well->game;
    match->figures[player] = &well->stats.figures;
    if (player > 0) return;
    match->recording = well;
    match->referee = well->referee;
}

void match_tell(Match *match, int player, MatchNews news)
{
    if (match->listener.news) match->listener.news(match->listener.context, player, news);
}

int match_count_people(const Match *match)
{
    return players_count_people(match->plan.players, match->well_count);
}

bool match_offers_help(const Match *match)
{
    return !match->plan.client || !match->plan.client->room.quick;
}

/* Bots on one seed would play the same game, so only the last well's has the game's own. */
static uint64_t bot_seed(const Match *match, int player)
{
    return match->wells[player].setup.seed + ((uint64_t)(match->well_count - 1 - player) << 40);
}

void match_set_controller(Match *match, int player, Controller controller)
{
    Bot **bot = &match->players[player].bot;
    match->plan.players[player] = controller;
    match->wells[player].bot = controller != PERSON;
    free(*bot);
    *bot = controller == PERSON || controller == REMOTE
               ? NULL
               : bot_new(controller_skill(controller), bot_seed(match, player));
    if (*bot) bot_set_aim(*bot, match->plan.aims[player]);
}

void match_reset_players(Match *match)
{
    for (int i = 0; i < match->well_count; i++) {
        MatchPlayer *player = &match->players[i];
        *player = (MatchPlayer){.bot = player->bot, .hint = player->hint};
        match_set_controller(match, i, match->plan.players[i]);
        match_show_well(match, i, &match->wells[i]);
        match->wells[i].listener = match_well_listener(match, i);
    }
}

bool match_ended(const Match *match)
{
    if (match->type->ended) return match->given_up || match->type->ended(match);
    return match->type->wells && recorded_ended(&match->wells[0]);
}

bool match_send(Match *match, int player, MatchCommand command)
{
    match->players[player].clear = (ClearResult){0};
    match->players[player].in_command = command.verb == VERB_WELL;
    bool ok = (match->type->apply ? match->type->apply : plain_apply)(match, player, command);
    match->players[player].in_command = false;
    dealt_put_in_pieces(match);
    if (match->listener.command)
        match->listener.command(match->listener.context, player, command, ok);
    return ok;
}

static bool toggle_hint(MatchPlayer *player, RecordedGame *well)
{
    if (!player->hint) player->hint = hint_new();
    player->hinting = !player->hinting;
    well->assisted |= player->hinting;
    if (player->hinting) hint_forget(player->hint);
    return true;
}

static bool fit_piece(Match *match, int player)
{
    Path path;
    if (!match->type->has_fit ||
        !fit_press(&match->players[player].fit, &match->wells[player].game, &path))
        return false;
    match->wells[player].assisted = true;
    for (int i = 0; i < path.count; i++) match_send(match, player, well_command(path.at[i]));
    return true;
}

bool plain_apply(Match *match, int player, MatchCommand command)
{
    RecordedGame *well = &match->wells[player];
    switch (command.verb) {
    case VERB_WELL: return recorded_apply(well, command.command);
    case VERB_UNDO: return recorded_undo(well);
    case VERB_REDO: return recorded_redo(well);
    case VERB_HINT: return toggle_hint(&match->players[player], well);
    case VERB_FIT: return fit_piece(match, player);
    case VERB_FILL: return recorded_fill(well, command.cell);
    case VERB_REPLACE_PIECE: return recorded_replace_piece(well, (Shape)command.value);
    default: return false;
    }
}

void plain_think(Match *match, Cells otherwise)
{
    for (int i = 0; i < match->well_count; i++) {
        MatchPlayer *player = &match->players[i];
        player->advice = player->hinting ? hint_advise(player->hint, match->games[i])
                                         : (Advice){.state = HINT_NONE};
        if (player->advice.state == HINT_OUT_OF_REACH) hint_forget(player->hint);
        player->marked = player->advice.state == HINT_READY ? player->advice.cells
                         : player->suggested.count          ? player->suggested
                                                            : otherwise;
    }
}
