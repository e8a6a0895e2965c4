#include "ui/players/help_price.h"

enum { SECOND_PRESS_MICROS = 5000000 };

/* NULL if help is free, or has been paid for. */
static const char *price_of(const MatchView *view)
{
    const Match *match = &view->match;
    const RecordedGame *well = &match->wells[0];
    if (match->plan.unrecorded || recorded_had_help(well)) return NULL;
    if (match_stage(match)) return "With help, a win earns only bronze. Press again to use it.";
    if (well->setup.day)
        return store_is_daily_try(view->services->store, &well->setup)
                   ? "With help, today's one try counts as assisted. Press again to use it."
                   : NULL;
    return well->setup.ranking == RANK_NOT
               ? NULL
               : "With help, this game is ranked apart. Press again to use it.";
}

const char *help_price_warning(const MatchView *view)
{
    bool told = view->services->now < view->help_allowed_until &&
                view->match.wells[0].game.scoring.pieces == view->help_allowed_piece;
    return told ? price_of(view) : NULL;
}

bool help_price_warns(MatchView *view, const Intent *intent)
{
    bool helps = intent->action == ACTION_HINT ||
                 (intent->action == ACTION_FIT && view->match.type->has_fit);
    if (!helps || !price_of(view)) return false;
    if (intent->repeat || help_price_warning(view)) return intent->repeat;
    view->help_allowed_piece = view->match.wells[0].game.scoring.pieces;
    view->help_allowed_until = view->services->now + SECOND_PRESS_MICROS;
    services_cue(view->services, CUE_REFUSED);
    return true;
}
