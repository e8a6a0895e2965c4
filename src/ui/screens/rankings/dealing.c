/* A ranked game's wait for its server: for the Daily's pieces, or for a desk that is only just
 * connecting. Any other game that has waited a moment goes ahead without. */
#include "net/client/problems.h"
#include "ui/players/rankings.h"
#include "ui/screens/rankings/rankings_screens.h"

enum { USUAL_WAIT_MICROS = 1500000, DAILY_WAIT_MICROS = 8000000 };

typedef struct {
    Play *play;
    int64_t since;
    bool offered, asked;
    const char *problem;
} Dealing;

static const MatchPlan *plan_of(const Dealing *dealing)
{
    return &dealing->play->view.match.plan;
}

static Transition go_without(const ScreenCall *call)
{
    return play_without_deal(((Dealing *)call->state)->play);
}

static Transition begin(const ScreenCall *call)
{
    Dealing *dealing = call->state;
    Services *services = call->services;
    *dealing = (Dealing){dealing->play, services->now, .offered = dealing->offered};
    if (services->rankings.joined) {
        rankings_connect(services);
        return STAY;
    }
    if (dealing->offered) return go_without(call);
    services->settings.rankings_offered = dealing->offered = true;
    return joining_open("Play it on my own");
}

static Transition fail(const ScreenCall *call, const char *problem)
{
    Dealing *dealing = call->state;
    if (!plan_of(dealing)->setup.day || plan_of(dealing)->setup.dealt) return go_without(call);
    dealing->problem = problem;
    services_trace(call->services, 0, NULL, true);
    return STAY;
}

static void resume(Play *play)
{
    play->awaits_deal = false;
    play->missed_deal = !rankings_resume(play->view.services, &play->view.match);
}

/* An earlier wait may have been given up after the server had stored the try. */
static bool has_unseen_daily(const DeskGame *game, int day)
{
    return game->board == BOARD_DAILY && !game->practice && !game->steps.size && !game->finished &&
           (game->status == DEAL_ASKED || (game->status == DEAL_PLAYING && game->day == day));
}

/* A Daily that was tried on another device is practice here too. */
static Transition update(const ScreenCall *call)
{
    Dealing *dealing = call->state;
    Services *services = call->services;
    const Desk *desk = &services->rankings.desk;
    const MatchPlan *plan = plan_of(dealing);
    if (dealing->problem) return STAY;
    if (plan->setup.dealt && desk_is_ready(desk)) {
        resume(dealing->play);
        return GO(GO_TO_ROOT);
    }
    bool is_try = store_is_daily_try(services->store, &plan->setup);
    dealing->asked |= is_try && has_unseen_daily(&desk->game, plan->setup.day);
    if (!dealing->asked && desk_can_deal(desk)) {
        dealing->asked = true;
        rankings_deal(services, plan, plan->setup.day && !is_try);
    }
    DealStatus status = dealing->asked ? desk->game.status : DEAL_ASKED;
    bool tried_elsewhere = status == DEAL_PLAYING && is_try && desk->game.practice;
    if (tried_elsewhere)
        services_tell(services, "This is practice. The server has had your try for today.");
    if (status == DEAL_PLAYING) return play_take_deal(dealing->play, tried_elsewhere);
    if (status == DEAL_NO_DATABASE) return fail(call, problem_of_answer(ANSWER_NO_DATABASE));
    if (status != DEAL_ASKED) return fail(call, problem_of_deal(status));
    bool too_long =
        services->now - dealing->since > (plan->setup.day ? DAILY_WAIT_MICROS : USUAL_WAIT_MICROS);
    if (desk->client.status == CLIENT_ENDED) return fail(call, desk->client.problem);
    return too_long ? fail(call, problem_of_answer(ANSWER_NO_CONNECTION)) : STAY;
}

static void build(const ScreenView *view, Menu *menu)
{
    const Dealing *dealing = view->state;
    menu->title = dealing->problem ? "No Daily from the server" : "One moment…";
    menu->back = go_to_title;
    menu->back_label = "Title";
    SET_TEXT(menu->text, "%s",
             dealing->problem ? dealing->problem : "The server deals the games that it ranks.");
    if (!dealing->problem) return;
    menu_add_button(menu, "try-again", "Try again", begin, "");
    menu_add_button(menu, "play-it-offline", "Play it offline", go_without,
                    "It is then your try for today. It keeps your streak, but is on no board.");
}

static const Screen DEALING_SCREEN = {
    "dealing",     INPUT_MENU,       .state_size = sizeof(Dealing),
    .show = begin, .update = update, .menu = build};

Transition dealing_open(Play *play)
{
    const Services *services = play->view.services;
    bool is_continued = play->view.match.plan.setup.dealt;
    if (is_continued && desk_is_ready(&services->rankings.desk))
        resume(play);
    else if (is_continued && !rankings_are_coming(services))
        play_without_deal(play);
    return play->awaits_deal ? push_screen(&DEALING_SCREEN, &(Dealing){.play = play}) : STAY;
}
