#include "ui/hud/match_hud.h"

#include "ui/hud/parts.h"

bool match_hud_hides_well(const MatchView *view)
{
    const Match *match = &view->match;
    return view->role == ROLE_PLAYED && mode_is_race(&match->plan.setup) && !match_ended(match) &&
           match->plan.players[match_view_own_slot(view)] == PERSON;
}

void match_hud_draw(UiFrame *frame, const MatchView *view, Rect area, bool behind_menu,
                    bool clock_stopped)
{
    const Match *match = &view->match;
    if (match->corners) {
        corners_hud_draw(frame, view, area, behind_menu);
        return;
    }
    HudKind kind = behind_menu || view->role == ROLE_BACKDROP ? HUD_NONE
                   : view->role == ROLE_WATCHED               ? HUD_WATCHER
                   : match->well_count > 1                    ? HUD_RIVAL
                                                              : HUD_PLAYER;
    Hud hud = {.view = view,
               .status = match_status(match),
               .hidden = clock_stopped && match_hud_hides_well(view),
               .has_banner = kind != HUD_NONE};
    (match->referee             ? hud_draw_round
     : match_shares_well(match) ? hud_draw_team
     : view->slot_count > 1     ? hud_draw_pair
                                : hud_draw)(frame, hud, area, kind);
}
