#include "view/well/well_view.h"

#include "view/well/close_view.h"

static const float DANGER_FROM = 0.7F;

void well_view_init(WellView *view, const ViewOptions *options, const Game *game)
{
    *view = (WellView){.options = options};
    well_view_reset(view, game);
}

static void place_climber_and_flag(WellView *view, const Game *game)
{
    Pose flag = climber_pose(game->flag, FIRST_FACING);
    view->flag = motion_at(&flag);
    view->climber = motion_at(game_has_climber(game) ? &game->climber.pose : &flag);
}

static void follow_surface(WellView *view, const Game *game, int slack)
{
    if (view->options->reduced_motion) slack *= 3;
    camera_set_framing(&view->camera, close_view_framing(game, view->camera.framing_goal, slack));
}

/* A piece that is tucked into a cave can land below every column top. */
static void follow_landing(WellView *view, const Game *game)
{
    if (!game_has_piece(game) || game_is_shared(game)) return;
    Camera *camera = &view->camera;
    Cells landing =
        game->climber.steered ? (Cells){1, {climber_cell(&game->climber)}} : game_ghost(game);
    camera->goal.landing = space_middle(&landing);
    float low = fminf(camera->framing_goal.low, (float)cells_box(&landing).min.y);
    camera_set_framing(camera, (Framing){low, camera->framing_goal.high});
}

void well_view_reset(WellView *view, const Game *game)
{
    view->kind = rules_well_kind(&game->rules);
    const WellLook *look = well_look(&game->rules);
    bool new_well =
        !cell_equal(view->camera.well, game->rules.well) || view->camera.subject != look->subject;
    if (new_well) view->camera = camera_new(game->rules.well, look->subject, look->first_view);
    follow_surface(view, game, 0);
    follow_landing(view, game);
    if (new_well) camera_settle(&view->camera);
    view->motion = motion_at(&game_seat(game)->piece.pose);
    view->squeeze = squeeze_new(game);
    place_climber_and_flag(view, game);
    view->effects = effects_new();
    view->in_danger = stack_danger(game) >= DANGER_FROM;
    view->hint.count = view->pointed.count = 0;
}

/* Where the piece is across the well, as the player sees it. */
static float pan_of(const WellView *view, const Piece *piece)
{
    vec3s half = glms_vec3_scale(space_vector(view->camera.well), 0.5F);
    vec3s right = projection_aimed(view->camera.now.yaw, 0).right;
    Cells cells = piece_cells(piece);
    float across = glms_vec3_dot(glms_vec3_sub(space_middle(&cells), half), right);
    return glm_clamp(across / fmaxf(half.x, half.z), -1, 1);
}

static void add_cues(WellView *view, const Event *event)
{
    static const CueKind KINDS[] = {
        [EVENT_MOVED] = CUE_MOVE,
        [EVENT_TURNED] = CUE_TURN,
        [EVENT_FELL] = CUE_SOFT_DROP,
        [EVENT_REFUSED] = CUE_REFUSED,
        [EVENT_LANDED] = CUE_LAND,
        [EVENT_HELD] = CUE_HOLD,
        [EVENT_DROPPED] = CUE_HARD_DROP,
        [EVENT_LOCKED] = CUE_LOCK,
        [EVENT_CLEARED] = CUE_CLEAR,
        [EVENT_LEVEL_UP] = CUE_LEVEL_UP,
        [EVENT_OVER] = CUE_OVER,
        [EVENT_WON] = CUE_SUCCESS,
        [EVENT_RUBBLE_COMING] = CUE_DANGER,
        [EVENT_RUBBLE_ROSE] = CUE_HARD_DROP,
        [EVENT_RESTAGED] = CUE_HOLD,
        [EVENT_SWITCHED] = CUE_HOLD,
        [EVENT_WALKED] = CUE_MOVE,
        [EVENT_BUMPED] = CUE_REFUSED,
        [EVENT_CLIMBER_SANK] = CUE_LAND,
        [EVENT_FLAG_SANK] = CUE_LAND,
        [EVENT_IN_STEP] = CUE_COMBO,
        [EVENT_SEATED] = CUE_MENU_ACCEPT,
    };
    if (event->kind == EVENT_SPAWNED || event->kind == EVENT_CARRIED ||
        (event->kind == EVENT_FELL && event->by_itself))
        return;
    Cue cue = {KINDS[event->kind], 0, layer_mask_count(event->clear.layers)};
    if (event->kind == EVENT_IN_STEP) cue.amount = seat_set_count(event->together);
    if (cue.kind < CUE_CLEAR) cue.pan = pan_of(view, &event->piece);
    cues_add(&view->cues, cue);
    if (event->clear.combo > 1) cues_add(&view->cues, (Cue){CUE_COMBO, 0, event->clear.combo});
    if (event->clear.spin != SPIN_NONE || event->clear.by_all)
        cues_add(&view->cues, (Cue){.kind = CUE_SPIN});
    if (event->clear.emptied) cues_add(&view->cues, (Cue){.kind = CUE_EMPTIED});
}

static void move_climber_and_flag(WellView *view, const Game *game, const Event *event)
{
    float step = (float)game->rules.walk_ticks / TICKS_PER_SECOND;
    float clear = (float)game->rules.clear_ticks / TICKS_PER_SECOND;
    switch (event->kind) {
    case EVENT_WALKED: motion_travel(&view->climber, &event->to, step); break;
    case EVENT_CLIMBER_SANK: motion_travel(&view->climber, &event->to, clear); break;
    case EVENT_FLAG_SANK: motion_travel(&view->flag, &event->to, clear); break;
    case EVENT_RESTAGED: place_climber_and_flag(view, game); break;
    case EVENT_BUMPED:
        motion_chase(&view->climber, &event->to);
        motion_nudge(&view->climber, event->command);
        break;
    default: break;
    }
}

void well_view_handle_events(WellView *view, const Game *game, const Events *events)
{
    effects_handle_events(&view->effects, game, events, view->options->reduced_motion);
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        if (event->kind == EVENT_RESTAGED) follow_surface(view, game, 0);
        if (event->kind == EVENT_LOCKED || event->kind == EVENT_SPAWNED)
            follow_surface(view, game, 1);
        if (event->seat != game->active) continue;
        add_cues(view, event);
        move_climber_and_flag(view, game, event);
        if (event->kind == EVENT_REFUSED) motion_nudge(&view->motion, event->command);
        if (event->kind != EVENT_SPAWNED && event->kind != EVENT_RESTAGED) {
            motion_chase(&view->motion, &event->piece.pose);
            continue;
        }
        view->motion = motion_at(&event->piece.pose);
        view->squeeze = squeeze_new(game);
        bool in_danger = stack_danger(game) >= DANGER_FROM;
        if (in_danger && !view->in_danger) cues_add(&view->cues, (Cue){.kind = CUE_DANGER});
        view->in_danger = in_danger;
    }
    if (events->count == 0) return;
    follow_landing(view, game);
    squeeze_follow(&view->squeeze, game);
}

void well_view_pass_time(WellView *view, float seconds)
{
    camera_update(&view->camera, seconds);
    motion_update(&view->motion, WELL_LOOKS[view->kind].motion_speed * seconds);
    squeeze_update(&view->squeeze, seconds);
    motion_update(&view->climber, seconds);
    motion_update(&view->flag, seconds);
    effects_update(&view->effects, seconds);
    view->pointed_age += seconds;
}

void well_view_celebrate(WellView *view)
{
    effects_celebrate(&view->effects, view->camera.well, view->camera.framing_goal.low,
                      view->options->reduced_motion);
}

float well_view_piece_lowering(const WellView *view, const Game *game)
{
    return game_is_shared(game) ? 0 : squeeze_lowering_at_rest(view->squeeze, &view->camera, game);
}

Colour well_view_piece_colour(const WellView *view, const Game *game, Shape shape)
{
    return game_is_shared(game) ? player_colour(view->colours[game->active])
                                : theme_piece(&THEMES[view->options->theme], shape);
}
