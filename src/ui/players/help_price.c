#include "ui/players/help_price.h"

enum { SECOND_PRESS_MICROS = 5000000 };

/* The warning, or NULL if help costs nothing or has been used already. */
static const char *price_of(const MatchView *view)
{
    const Match *match = &view->match;
    const RecordedGame *well = &match->wells[0];
    if (match->plan.unrecorded || recorded_had_help(well) ||
        !store_may_rank(view->services->store, &well->setup))
        return NULL;
    return match->type->help_price ? match->type->help_price
                                   : "With help, this game is ranked apart. Press again to use it.";
}

const char *help_price_warning(const MatchView *view)
{
    bool told = view->services->now < view->help_warning.until &&
                game_seat(view->match.games[view->help_warning.player])->pieces ==
                    view->help_warning.pieces;
    return told ? price_of(view) : NULL;
}

const char *help_price_offer(const MatchView *view)
{
    return view->help_warning.action == ACTION_FIT ? "Fit finds a good turn for it."
                                                   : "Hint marks a good place.";
}

bool help_price_warns(MatchView *view, int player, const Intent *intent)
{
    bool helps = intent->action == ACTION_HINT ||
                 (intent->action == ACTION_FIT && view->match.type->has_fit);
    if (!helps || !price_of(view)) return false;
    if (intent->repeat) return true;
    if (help_price_warning(view) && intent->action == view->help_warning.action &&
        player == view->help_warning.player)
        return false;
    view->help_warning =
        (HelpWarning){player, intent->action, view->services->now + SECOND_PRESS_MICROS,
                      game_seat(view->match.games[player])->pieces};
    services_cue(view->services, CUE_REFUSED);
    return true;
}
