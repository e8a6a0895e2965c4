#include "ui/players/rankings.h"

#include "base/memory.h"
#include "match/dealt.h"
#include "match/game_type.h"
#include "match/results/boards.h"
#include "store/files/accounts.h"
#include "ui/players/visit.h"

enum { REOPEN_MICROS = 20000000 };

static bool is_open_for(const Services *services, const char *player)
{
    const Rankings *rankings = &services->rankings;
    return rankings->desk.client.status != CLIENT_OFF && strcmp(rankings->player, player) == 0 &&
           strcmp(rankings->desk.client.plan.server.origin, services->visit.server.origin) == 0;
}

static void open_desk(Services *services, ClientPlan plan)
{
    services->rankings.opened_at = services->now;
    desk_open(&services->rankings.desk, &plan, services->visit.transport, services->now);
}

void rankings_close(Services *services)
{
    Rankings *rankings = &services->rankings;
    desk_close(&rankings->desk);
    rankings->joined = rankings->has_failed = false;
}

static void follow_player(Services *services, bool even_unjoined)
{
    Rankings *rankings = &services->rankings;
    const char *player = services_player_name(services, services->input.last_device);
    if (!visit_has_server(services) || is_open_for(services, player)) return;
    Account *accounts = accounts_read();
    const Account *own = accounts_find(accounts, services->visit.server.origin, player);
    ClientPlan plan = {services->visit.server, .visit = services->visit.key};
    rankings_close(services);
    if (own) {
        memcpy(plan.token, own->token, TOKEN_BYTES);
        memcpy(plan.code, own->desk, ROOM_CODE_SIZE);
        rankings->joined = own->ranks;
    }
    arrfree(accounts);
    SET_TEXT(rankings->player, "%s", player);
    memcpy(rankings->saved_code, plan.code, ROOM_CODE_SIZE);
    if (rankings->joined || even_unjoined) open_desk(services, plan);
}

void rankings_follow_player(Services *services)
{
    follow_player(services, false);
}

/* With no code, a proxy may send it to another server than one that has died. */
static void reopen(Services *services)
{
    ClientPlan plan = services->rankings.desk.client.plan;
    memset(plan.code, 0, ROOM_CODE_SIZE);
    open_desk(services, plan);
}

void rankings_connect(Services *services)
{
    follow_player(services, true);
    if (services->rankings.desk.client.status == CLIENT_ENDED) reopen(services);
}

static void save_account(Services *services)
{
    Rankings *rankings = &services->rankings;
    const ClientPlan *plan = &rankings->desk.client.plan;
    Account account = {.ranks = rankings->joined};
    memcpy(account.server, plan->server.origin, ORIGIN_SIZE);
    memcpy(account.player, rankings->player, PLAYER_NAME_SIZE);
    memcpy(account.token, plan->token, TOKEN_BYTES);
    memcpy(account.desk, plan->code, ROOM_CODE_SIZE);
    memcpy(rankings->saved_code, plan->code, ROOM_CODE_SIZE);
    Error error = accounts_save(&account, ACCOUNT_RANKINGS);
    if (error.kind)
        services_problem(services, "The server will not know you next time: %s.", error.cause);
}

void rankings_set_joined(Services *services, bool joined)
{
    services->rankings.joined = joined;
    save_account(services);
}

void rankings_update(Services *services, int64_t now)
{
    Rankings *rankings = &services->rankings;
    const Desk *desk = &rankings->desk;
    if (desk->client.status == CLIENT_OFF) return;
    DealStatus before = desk->game.status;
    desk_update(&rankings->desk, now);
    if (desk_is_ready(desk)) {
        rankings->has_failed = false;
        if (strcmp(rankings->saved_code, desk->client.plan.code) != 0) save_account(services);
    }
    if (desk->game.status == DEAL_NOT_JOINED && before != DEAL_NOT_JOINED)
        rankings_set_joined(services, false);
    if (desk->client.status != CLIENT_ENDED) return;
    bool had_code = *desk->client.plan.code && !desk->client.welcomes;
    rankings->has_failed |= !had_code;
    if (rankings->joined && (had_code || now - rankings->opened_at > REOPEN_MICROS))
        reopen(services);
}

bool rankings_suit(const MatchPlan *plan)
{
    return plan->players[0] == PERSON && !plan->same_seed && !plan->against && !plan->assisted &&
           !plan->setup.dealt && board_of(&plan->setup) != BOARD_COUNT;
}

bool rankings_are_coming(const Services *services)
{
    const Client *client = &services->rankings.desk.client;
    return services->rankings.joined && !services->rankings.has_failed &&
           (client->status == CLIENT_CONNECTING || client->status == CLIENT_IN_ROOM);
}

void rankings_deal(Services *services, const MatchPlan *plan, bool practice)
{
    desk_deal(&services->rankings.desk, board_of(&plan->setup), practice ? plan->setup.day : 0);
    services->rankings.sent_blocks = 0;
}

void rankings_take_deal(const Services *services, MatchPlan *plan)
{
    const DeskGame *game = &services->rankings.desk.game;
    plan->setup = board_setup(game->board, game->seed, game->day);
    plan->setup.dealt = true;
    plan->deal = &game->pieces;
}

bool rankings_resume(Services *services, Match *match)
{
    Desk *desk = &services->rankings.desk;
    if (dealt_has_run_out(match->games[0]) ||
        !desk_resume(desk, match->plan.setup.seed, recorded_deal(&match->wells[0])))
        return false;
    services->rankings.sent_blocks = 0;
    match->plan.deal = &desk->game.pieces;
    dealt_put_in_pieces(match);
    return true;
}

bool rankings_follow(const Services *services, const Match *match)
{
    const DeskGame *game = &services->rankings.desk.game;
    return match->plan.deal == &game->pieces && match->plan.setup.seed == game->seed;
}

bool rankings_may_rank(const Services *services, const Match *match)
{
    const DeskGame *game = &services->rankings.desk.game;
    return rankings_follow(services, match) && game->status == DEAL_PLAYING && !game->practice;
}

/* They are counted from the end of the set-up, which may be written again with another name. */
static void add_new_steps(Rankings *rankings, const Recording *recording)
{
    const uint8_t *file = recording->bytes.at;
    size_t first = REPLAY_FIRST_BLOCK;
    Reader steps;
    int kind = 0;
    replay_next_block(file, &first, recording->committed, &kind, &steps);
    size_t at = first + rankings->sent_blocks;
    while (replay_next_block(file, &at, recording->committed, &kind, &steps))
        bytes_put(&rankings->desk.game.steps, steps.at, (size_t)(steps.end - steps.at));
    rankings->sent_blocks = at - first;
}

/* A race that is given up is not handed in, so that the next can be dealt at once. */
static bool can_rank(const Match *match)
{
    const Setup *setup = &match->plan.setup;
    const Game *game = match->games[0];
    return mode_must_be_won(setup)
               ? game->won
               : game->scoring.score && !(match->given_up && mode_is_race(setup));
}

bool rankings_send(Services *services, Match *match)
{
    DeskGame *game = &services->rankings.desk.game;
    if (!rankings_follow(services, match) || game->finished) return false;
    if (game->status == DEAL_PLAYING && dealt_has_run_out(match->games[0]))
        game->status = DEAL_LOST;
    bool ended = match_ended(match);
    if (game->status != DEAL_PLAYING) {
        game->finished = true;
        return !ended && !game->practice;
    }
    if (ended) recorded_commit(&match->wells[0]);
    add_new_steps(&services->rankings, &match->wells[0].recording);
    if (ended && !can_rank(match)) game->status = DEAL_GOAL_MISSED;
    if (ended) desk_finish(&services->rankings.desk);
    return false;
}
