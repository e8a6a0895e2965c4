/* Who sits where in a shared well, from its pause menu. Changes apply when the screen is left, so
 * that stepping past a choice costs nobody their piece. */
#include "ui/screens/game/match_options.h"
#include "ui/screens/modes/team_rows.h"
#include "ui/screens/screens.h"

typedef struct {
    Play *play;
    Team team; /* with all MAX_SEATS seats */
} Seating;

static bool can_play(const Team *team)
{
    int taken = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) taken += team->players[seat] != EMPTY_SEAT;
    return taken >= 2 && players_count_people(team->players, MAX_SEATS) > 0;
}

/* An empty seat comes between a person and the weakest bot. */
static Controller next_choice(Controller controller, int step)
{
    Controller weakest = players_step_controller(PERSON, 1);
    if (controller == EMPTY_SEAT) return step > 0 ? weakest : PERSON;
    return controller == (step > 0 ? PERSON : weakest) ? EMPTY_SEAT
                                                       : players_step_controller(controller, step);
}

static Transition step_seat(const ScreenCall *call)
{
    Team *team = &((Seating *)call->state)->team;
    Controller *controller = &team->players[call->argument];
    Controller before = *controller;
    do *controller = next_choice(*controller, call->step);
    while (!can_play(team) && *controller != before);
    if (*controller == before) services_tell(call->services, "At least one person must stay.");
    return STAY;
}

static Transition step_gravity(const ScreenCall *call)
{
    Gravity *gravity = &((Seating *)call->state)->team.gravities[call->argument];
    *gravity = team_rows_step_gravity(*gravity, call->step);
    return STAY;
}

static void apply_seat(MatchView *view, const Team *team, int seat)
{
    MatchPlan *plan = &view->match.plan;
    Controller wanted = team->players[seat];
    if (wanted != plan->players[seat]) {
        match_view_hand_over(view, seat, wanted);
        plan->stand_ins &= ~(1 << seat);
    }
    Gravity gravity = wanted == PERSON ? team->gravities[seat] : GRAVITY_USUAL;
    if (gravity != plan->gravities[seat])
        match_view_send(view, seat, (MatchCommand){VERB_GRAVITY, .value = gravity});
}

/* People sit down first and seats are emptied last, so the game is never short of players. */
static Transition apply(const ScreenCall *call)
{
    const Team *team = &((Seating *)call->state)->team;
    MatchView *view = &((Seating *)call->state)->play->view;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (team->players[seat] == PERSON) apply_seat(view, team, seat);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (controller_is_bot(team->players[seat])) apply_seat(view, team, seat);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (team->players[seat] == EMPTY_SEAT) apply_seat(view, team, seat);
    return GO(GO_POP);
}

static void build(const ScreenView *view, Menu *menu)
{
    const Team *team = &((const Seating *)view->state)->team;
    menu->title = "Players";
    menu->wide = true;
    menu->back = apply;
    menu->back_label = "Done";
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        Item *item = team_rows_add_seat(menu, team, seat, step_seat);
        if (team->players[seat] == PERSON)
            SET_TEXT(item->help, "To leave the game, give your seat to nobody or to a bot.");
    }
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (team->players[seat] == PERSON) team_rows_add_gravity(menu, team, seat, step_gravity);
}

static const Screen SEATS_SCREEN = {"seats", INPUT_MENU, .state_size = sizeof(Seating),
                                    .menu = build};

Transition seats_open(const ScreenCall *call)
{
    Seating seating = {((PlayMenu *)call->state)->play, {.count = MAX_SEATS}};
    const MatchPlan *plan = &seating.play->view.match.plan;
    memcpy(seating.team.players, plan->players, sizeof seating.team.players);
    memcpy(seating.team.gravities, plan->gravities, sizeof seating.team.gravities);
    return push_screen(&SEATS_SCREEN, &seating);
}
