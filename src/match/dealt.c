#include "match/dealt.h"

bool dealt_has_run_out(const Game *game)
{
    return game_seat(game)->dealer.unconfirmed > MAX_PREVIEW - int_max(game->rules.preview, 1);
}

void dealt_put_in_pieces(Match *match)
{
    const Bytes *deal = match->plan.deal;
    RecordedGame *well = &match->wells[0];
    const Dealer *dealer = &game_seat(&well->game)->dealer;
    while (deal && dealer->unconfirmed && !dealt_has_run_out(&well->game) &&
           (size_t)dealer->confirmed < deal->size &&
           recorded_act_by_rule(well, (Step){STEP_DEAL, {deal->at[dealer->confirmed]}})) {
    }
}
