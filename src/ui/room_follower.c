#include "ui/room_follower.h"

#include "match/modes/online.h"
#include "net/client/problems.h"
#include "ui/screens/online/online_screens.h"

static bool shows_round(const ScreenStack *stack)
{
    return stack->at[0].screen == &ONLINE_ROUND_SCREEN;
}

/* A game that the player has gone on to meanwhile is not broken off. */
static void end_visit(ScreenStack *stack, const char *problem)
{
    Services *services = stack->services;
    ClientPlan plan = services->visit.client.plan;
    int open = int_max(screen_stack_find(stack, &LOBBY_SCREEN),
                       screen_stack_find(stack, &CONNECTING_SCREEN));
    if (shows_round(stack)) open = 0;
    if (open >= 0) screen_stack_close_to(stack, open);
    visit_leave(services);
    if (open < 0)
        services_problem(services, "%s", problem);
    else
        screen_stack_follow(stack, online_problem_open(&plan, problem));
}

static void show_round(ScreenStack *stack)
{
    Services *services = stack->services;
    if (services->host.hide_link) services->host.hide_link();
    if (shows_round(stack)) {
        screen_stack_close_to(stack, 1);
        online_round_restart(stack->at[0].state);
        screen_stack_follow(stack, GO(GO_TO_ROOT));
        return;
    }
    if (services->visit.practising) store_finish(services->store);
    services->visit.practising = false;
    screen_stack_close_to(stack, 0);
    screen_stack_follow(stack, online_round_open(services));
}

static void show_lobby(ScreenStack *stack)
{
    const Screen *top = screen_stack_top(stack)->screen;
    if (top != &TITLE_SCREEN && top != &CONNECTING_SCREEN) return;
    Transition open = {GO_PUSH, .screen = &CONNECTING_SCREEN};
    if (client_self(&stack->services->visit.client)) open = lobby_open(stack->at[0].match);
    if (top == open.screen) return;
    if (top == &CONNECTING_SCREEN) open.kind = GO_REPLACE;
    screen_stack_follow(stack, open);
}

void room_follower_update(ScreenStack *stack, int64_t now)
{
    const Client *client = &stack->services->visit.client;
    if (!visit_is_on(stack->services)) return;
    visit_update(stack->services, now);
    const Match *match = &stack->at[0].match->match;
    bool is_live = client->room.phase != ROOM_LOBBY && client->round.number == client->room.round;
    if (client->status == CLIENT_ENDED)
        end_visit(stack, client->problem);
    else if (shows_round(stack) && online_is_broken(match))
        end_visit(stack, PROBLEM_OF_NONSENSE);
    else if (online_is_stale(match, client) && (is_live || shows_round(stack)))
        show_round(stack);
    else
        show_lobby(stack);
}

void room_follower_pass_time(ScreenStack *stack, int64_t now)
{
    Match *match = &stack->at[0].match->match;
    if (shows_round(stack) && !online_is_stale(match, match->plan.client))
        online_pass_time(match, now);
}
