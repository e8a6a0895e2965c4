#include "match/game_type.h"
#include "match/dealt.h"

#include <stdlib.h>

static void forward_to(Match *match, int player, const Game *game, const Events *events)
{
    MatchPlayer *own = &match->players[player];
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        if (event->kind == EVENT_CLEARED || event->kind == EVENT_RUBBLE_ROSE)
            own->pointed_until = 0; /* the place has moved */
        if (event->seat != game->active) continue;
        if (event->kind == EVENT_LOCKED) own->hinting = false;
        if (event->kind == EVENT_SPAWNED) own->suggested.count = 0;
        if (event->kind == EVENT_CLEARED) own->clear = event->clear;
    }
    if (match->listener.events)
        match->listener.events(match->listener.context, player, game, events, own->in_command);
}

/* Every seat hears of all that happens in a shared well. */
static void forward_events(void *context, const Game *game, const Events *events)
{
    Match *match = ((WellOfMatch *)context)->match;
    if (!game_is_shared(game)) {
        forward_to(match, ((WellOfMatch *)context)->player, game, events);
        return;
    }
    match_show_seats(match, game, match->figures[0]);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        forward_to(match, seat, match->games[seat], events);
}

void match_show_seats(Match *match, const Game *game, const Figures *figures)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        match->seated[seat] = *game;
        match->seated[seat].active = seat;
        match->games[seat] = &match->seated[seat];
        match->figures[seat] = figures;
        match->plan.players[seat] = game->seats[seat].taken ? game->seats[seat].player : EMPTY_SEAT;
        match->plan.gravities[seat] = game->seats[seat].gravity;
    }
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
    if (game_is_shared(&well->game)) match_show_seats(match, &well->game, &well->stats.figures);
    match->recording = well;
    match->referee = well->referee;
}

void match_tell(Match *match, int player, MatchNews news)
{
    if (match->listener.news) match->listener.news(match->listener.context, player, news);
}

int match_count_people(const Match *match)
{
    return players_count_people(match->plan.players, match->player_count);
}

bool match_offers_help(const Match *match)
{
    return !match->plan.client || !match->plan.client->room.quick;
}

/* Bots on one seed would play the same game, so only the last player's has the game's own. */
static uint64_t bot_seed(const Match *match, int player)
{
    return match->wells[0].setup.seed + ((uint64_t)(match->player_count - 1 - player) << 40);
}

void match_set_controller(Match *match, int player, Controller controller)
{
    Bot **bot = &match->players[player].bot;
    match->plan.players[player] = controller;
    match->wells[match_well_of(match, player)].bot =
        match_shares_well(match) ? !match_count_people(match) : controller != PERSON;
    free(*bot);
    *bot = controller_is_bot(controller)
               ? bot_new(controller_skill(controller), bot_seed(match, player))
               : NULL;
    if (*bot) bot_set_aim(*bot, match->plan.aims[player]);
}

void match_reset_players(Match *match)
{
    for (int i = 0; i < match->well_count; i++) {
        match_show_well(match, i, &match->wells[i]);
        match->wells[i].listener = match_well_listener(match, i);
    }
    for (int i = 0; i < match->player_count; i++) {
        MatchPlayer *player = &match->players[i];
        *player = (MatchPlayer){.bot = player->bot, .hint = player->hint};
        match_set_controller(match, i, match->plan.players[i]);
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
        !fit_press(&match->players[player].fit, match->games[player], &path))
        return false;
    match->wells[match_well_of(match, player)].assisted = true;
    for (int i = 0; i < path.count; i++) match_send(match, player, well_command(path.at[i]));
    return true;
}

bool plain_apply(Match *match, int player, MatchCommand command)
{
    RecordedGame *well = &match->wells[match_well_of(match, player)];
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
    for (int i = 0; i < match->player_count; i++) {
        MatchPlayer *player = &match->players[i];
        player->advice = player->hinting ? hint_advise(player->hint, match->games[i])
                                         : (Advice){.state = HINT_NONE};
        if (player->advice.state == HINT_OUT_OF_REACH) hint_forget(player->hint);
        player->marked = player->advice.state == HINT_READY ? player->advice.cells
                         : player->suggested.count          ? player->suggested
                                                            : otherwise;
    }
}
