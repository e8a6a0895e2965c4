#include "ui/screens/title/versus_rows.h"

#include "base/memory.h"
#include "ui/screens/items.h"

static const int WINS_NEEDED[] = {1, 2, 3, 5};

void versus_rows_prepare(Services *services)
{
    RoundTerms *terms = &services->evening.terms;
    if (terms->wells) return;
    int pads = 0;
    for (int slot = 0; slot < MAX_PADS; slot++) pads += gamepads_in_use(&services->gamepads, slot);
    *terms = series_terms(int_clamp(pads, 2, MAX_SEATS), USUAL_WINS_NEEDED);
    if (pads < 2) terms->controllers[1] = controller_of_skill(SKILL_EASY);
}

void versus_rows_apply(const Services *services, MatchPlan *plan)
{
    const RoundTerms *chosen = &services->evening.terms;
    RoundTerms *terms = &plan->setup.round;
    mode_seat_players(&plan->setup, chosen->wells);
    if (chosen->teams[0]) series_make_teams(terms);
    terms->wins_needed = chosen->wins_needed;
    terms->balances = chosen->balances;
    for (int well = 0; well < terms->wells; well++) {
        terms->handicaps[well] =
            int_min(chosen->handicaps[well], series_largest_handicap(&plan->setup.rules));
        terms->tides[well] = chosen->tides[well];
        plan->players[well] = chosen->controllers[well];
        plan->aims[well] = players_rival_aim(plan->players[well]);
    }
}

/* Two, three, four, and then two against two. A well that is added is like the one before it. */
static Transition step_players(const ScreenCall *call)
{
    RoundTerms *terms = &call->services->evening.terms;
    int choice = int_wrap(terms->wells - 2 + (terms->teams[0] > 0) + call->step, MAX_SEATS);
    int wells = int_min(choice + 2, MAX_SEATS);
    for (int well = terms->wells; well < wells; well++)
        terms->controllers[well] = terms->controllers[well - 1];
    terms->wells = wells;
    terms->teams[0] = choice == MAX_SEATS - 1;
    return STAY;
}

static Transition step_controller(const ScreenCall *call)
{
    Controller *controller = &call->services->evening.terms.controllers[call->argument];
    *controller = players_step_controller(*controller, call->step);
    return STAY;
}

void versus_rows_add_players(const Services *services, Menu *menu)
{
    static const char *const IDS[MAX_SEATS] = {"", "against", "player-3", "player-4"};
    static const char *const ALONE[MAX_SEATS] = {"", "Player 2", "Player 3", "Player 4"};
    static const char *const IN_TEAMS[MAX_SEATS] = {"", "Player 2, partner", "Player 3, rival",
                                                    "Player 4, rival"};
    const RoundTerms *terms = &services->evening.terms;
    Item *item = menu_add(menu, ITEM_VALUE, "players", "Players", step_players, 0);
    SET_TEXT(item->value, terms->teams[0] ? "2 against 2" : "%d", terms->wells);
    SET_TEXT(item->help, "Two to four wells, each for itself, or two teams of two.");
    for (int well = 1; well < terms->wells && well < MAX_SEATS; well++)
        items_controller(menu, IDS[well],
                         terms->wells == 2 ? "Against" : (terms->teams[0] ? IN_TEAMS : ALONE)[well],
                         step_controller, well, terms->controllers[well]);
}

int versus_rows_step_wins(int wins, int step)
{
    int now = 0;
    while (now < COUNT_OF(WINS_NEEDED) - 1 && WINS_NEEDED[now] < wins) now++;
    return WINS_NEEDED[int_wrap(now + step, COUNT_OF(WINS_NEEDED))];
}

static Transition step_wins_needed(const ScreenCall *call)
{
    int *wins = &call->services->evening.terms.wins_needed;
    *wins = versus_rows_step_wins(*wins, call->step);
    return STAY;
}

static Transition step_balance(const ScreenCall *call)
{
    call->services->evening.terms.balances ^= 1;
    return STAY;
}

static int largest_handicap(const Services *services)
{
    Rules rules = settings_rules(&services->settings);
    return series_largest_handicap(&rules);
}

static Transition step_handicap(const ScreenCall *call)
{
    RoundTerms *terms = &call->services->evening.terms;
    Rules rules = settings_rules(&call->services->settings);
    int *layers = &terms->handicaps[call->argument];
    *layers = int_min(*layers, series_largest_handicap(&rules));
    series_step_handicap(terms, &rules, call->argument, call->step);
    return STAY;
}

void versus_rows_add_series(Menu *menu, int wins_needed, bool balances, ScreenAction *step_wins,
                            ScreenAction *switch_balance)
{
    Item *item = menu_add(menu, ITEM_VALUE, "first-to", "First to", step_wins, 0);
    SET_TEXT(item->value, wins_needed == 1 ? "%d win" : "%d wins", wins_needed);
    SET_TEXT(item->help, "How many rounds it takes to win the match.");

    item = menu_add(menu, ITEM_VALUE, "balance", "Even it out", switch_balance, 0);
    SET_TEXT(item->value, balances ? "On" : "Off");
    SET_TEXT(item->help,
             "After each round, the loser's handicap gets lighter or the winner's heavier.");
}

void versus_rows_show_handicap(Item *item, int layers, int tide)
{
    SET_TEXT(item->value,
             tide     ? "%d lower + rubble %d"
             : layers ? "Well %d lower"
                      : "None",
             layers, tide);
    SET_TEXT(item->help,
             "Makes it harder for a strong player: first a lower well, and then extra rubble.");
    item->at_end = (tide == FASTEST_TIDE) - (layers + tide == 0);
}

void versus_rows_add_terms(const Services *services, Menu *menu)
{
    static const char *const IDS[MAX_SEATS] = {"handicap", "handicap-2", "handicap-3",
                                               "handicap-4"};
    const RoundTerms *terms = &services->evening.terms;
    versus_rows_add_series(menu, terms->wins_needed, terms->balances, step_wins_needed,
                           step_balance);
    for (int well = 0; well < terms->wells; well++) {
        Item *item = menu_add(menu, ITEM_VALUE, IDS[well], "", step_handicap, well);
        SET_TEXT(item->label, "Player %d's handicap", well + 1);
        versus_rows_show_handicap(item, int_min(terms->handicaps[well], largest_handicap(services)),
                                  terms->tides[well]);
    }
}
