#include "ui/players/world_control.h"

#include "base/memory.h"
#include "match/journey/stages.h"

_Static_assert((int)STAGES_PER_WORLD == LANDMARK_SIZES && JOURNEY_WORLDS + 1 == WORLD_COUNT &&
                   (int)TEAM_LANDMARK_SIZE == LARGEST_LANDMARK,
               "a landmark for every stage");

enum { ENDLESS_CUBES = 600 }; /* that build a landmark in a game with no goal in layers */

WorldControl world_control_new(void)
{
    return (WorldControl){.view = NEW(WorldView)};
}

void world_control_free(WorldControl *control)
{
    world_view_free(control->view);
    free(control->view);
}

static float share_built(const MatchView *view)
{
    const Game *game = view->match.games[match_view_own_slot(view)];
    if (!game || view->role == ROLE_BACKDROP || game->won || view->match.shown_type->is_unscored)
        return 1;
    const Rules *rules = &game->rules;
    if (GOALS[rules->goal.kind].counts_layers)
        return (float)game_progress(game) / (float)rules->goal.amount;
    return fminf((float)game->scoring.layers * (float)(rules->well.x * rules->well.z) /
                     (float)(ENDLESS_CUBES * int_max(rules->team.players, 1)),
                 1);
}

WorldWish world_wish_for(const MatchView *view)
{
    enum { LONG_AGO = 100 };
    /* A world that several players share follows no one well. */
    if (match_view_wells(view) > (view->devices_apart ? 1 : 2))
        return (WorldWish){(WorldId)view->services->settings.view.world, LANDMARK_SIZES, 1,
                           .clear_age = LONG_AGO};
    int own = match_view_own_slot(view);
    const Game *game = view->match.games[own];
    const Effects *effects = &view->slots[own].view.effects;
    WorldWish wish = {(WorldId)view->services->settings.view.world, LANDMARK_SIZES,
                      share_built(view), .clear_age = effects->since_clear,
                      .clear_layers = layer_mask_count(effects->clear.layers)};
    if (match_shares_well(&view->match)) wish.size = LARGEST_LANDMARK;
    if (view->match.shown_type->landmark) {
        OwnLandmark landmark = view->match.shown_type->landmark(&view->match);
        wish.id = world_id_in_journey(landmark.world);
        wish.size = landmark.size;
        wish.built = landmark.built;
    }
    if (game && view->role != ROLE_BACKDROP && !game_is_over(game)) {
        wish.chained = game->scoring.combo > 1 || game->scoring.difficult;
        wish.danger = view->slots[own].view.in_danger;
    }
    return wish;
}

void world_control_update(WorldControl *control, const MatchView *view, WorldWish wish)
{
    const ViewOptions *options = &view->services->settings.view;
    float seconds = fminf((float)(view->services->now - control->now) * 1e-6F, 0.25F);
    int64_t ticks = view->match.tick - control->tick;
    if (view->services->input.unfocused && wish.showcase)
        seconds = 0; /* so that the program can idle */
    control->now = view->services->now;
    control->tick = view->match.tick;
    /* Round more than two wells the world stands still, since there is enough to watch. */
    if (ticks > 0 && ticks < TICKS_PER_SECOND && match_view_wells(view) <= 2)
        wish.play_seconds = (float)ticks / TICKS_PER_SECOND;
    if (control->forced || options->world == WORLD_PLAIN) wish.id = (WorldId)options->world;
    control->heard = wish.id;
    if (options->theme == THEME_CONTRAST) wish.id = WORLD_PLAIN;
    world_view_update(control->view, wish, seconds, options);
}
