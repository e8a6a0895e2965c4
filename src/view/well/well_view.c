#include "view/well/well_view.h"

#include "view/well/close_view.h"
#include "view/well/cutaway.h"
#include "view/well/draw.h"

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
    if (!game_has_piece(game)) return;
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
    const WellLook *look = &WELL_LOOKS[view->kind];
    bool new_well = !cell_equal(view->camera.well, game->rules.well);
    if (new_well) view->camera = camera_new(game->rules.well, look->subject, look->first_view);
    follow_surface(view, game, 0);
    follow_landing(view, game);
    if (new_well) camera_settle(&view->camera);
    view->motion = motion_at(&game->piece.pose);
    view->squeeze = squeeze_new(game);
    place_climber_and_flag(view, game);
    view->effects = effects_new();
    view->in_danger = stack_danger(game) >= DANGER_FROM;
    view->hint.count = 0;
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
    };
    if (event->kind == EVENT_SPAWNED || (event->kind == EVENT_FELL && event->by_itself)) return;
    Cue cue = {KINDS[event->kind], 0, layer_mask_count(event->clear.layers)};
    if (cue.kind < CUE_CLEAR) cue.pan = pan_of(view, &event->piece);
    cues_add(&view->cues, cue);
    if (event->clear.combo > 1) cues_add(&view->cues, (Cue){CUE_COMBO, 0, event->clear.combo});
    if (event->clear.spin != SPIN_NONE) cues_add(&view->cues, (Cue){.kind = CUE_SPIN});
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
}

void well_view_celebrate(WellView *view)
{
    effects_celebrate(&view->effects, view->camera.well, view->camera.framing_goal.low,
                      view->options->reduced_motion);
}

static Aids aids_for(const WellView *view, const WellLook *look)
{
    const Aids *chosen = &view->options->aids;
    if (view->bare || view->unaided) return (Aids){.patterns = chosen->patterns};
    if (look->depth_aids) return *chosen;
    return (Aids){
        .ghost = chosen->ghost, .controls = chosen->controls, .patterns = chosen->patterns};
}

float well_view_piece_lowering(const WellView *view, const Game *game)
{
    return squeeze_lowering_at_rest(view->squeeze, &view->camera, game);
}

static void place_piece(WellDrawContext *context)
{
    const WellView *view = context->view;
    vec3s pivot = motion_pivot(&view->motion);
    context->piece =
        polycube_of_shape(context->game->piece.shape, pivot, motion_rotation(&view->motion));
    context->lowering =
        squeeze_lowering(&view->squeeze, &view->camera, context->game, &context->piece, pivot.y);
    context->piece.origin.y -= context->lowering;
}

static Grid find_cut(const WellDrawContext *context)
{
    const Game *game = context->game;
    Grid cut = grid_empty(game->grid.size);
    if (!context->aids.fade_blockers || !context->shows_piece) return cut;
    Cells actors = game_actors(game);
    Cells piece = piece_cells(&game->piece);
    int lowered = (int)rintf(well_view_piece_lowering(context->view, game));
    for (int i = 0; i < piece.count; i++) piece.at[i].y -= lowered;
    vec3s eye = context->projection.eye;
    cutaway_add(&cut, &game->grid, game->climber.steered ? &actors : &piece, eye);
    cutaway_add(&cut, &game->grid, &context->forecast.ghost, eye);
    for (const Cell *actor = actors.at; actor < actors.at + actors.count;
         actor++) /* keep their footing */
        for (int y = 0; y < actor->y; y++) cut.rows[y][actor->z] &= (uint16_t) ~(1U << actor->x);
    return cut;
}

static Projection shaken_projection(const WellView *view, Rect viewport)
{
    const ViewOptions *options = view->options;
    Projection projection =
        camera_projection(&view->camera, viewport, options->camera.field_of_view);
    if (!options->reduced_motion && options->quality != QUALITY_LOW)
        projection.centre_y += effects_shake(&view->effects) *
                               projection_scale(&projection, camera_target(&view->camera));
    return projection;
}

/* The close view lets the stack's foot sink into the dark, unless the player looks up at it. */
static float dim_below(const Camera *camera)
{
    return camera->framing.low * camera->now.closeness * progress(camera->now.pitch, 0, 0.4F);
}

WellDrawContext well_view_draw(const WellView *view, const Game *game, DrawLists *lists,
                               Rect viewport)
{
    const WellLook *look = well_look(&game->rules);
    WellDrawContext context = {
        .view = view,
        .game = game,
        .theme = &THEMES[view->options->theme],
        .look = look,
        .aids = aids_for(view, look),
        .lists = lists,
        .viewport = viewport,
        .projection = shaken_projection(view, viewport),
        .forecast = forecast_drop(game),
        .shows_piece = game_has_piece(game) && !view->piece_hidden,
        .has_target = game_has_target(game),
        .target = game_has_target(game)
                      ? cell_bitmap_grid(&game->rules.scenario.target, game->rules.well)
                      : grid_empty(game->rules.well),
    };
    if (view->piece_hidden || view->unaided)
        context.forecast =
            (Forecast){.holes = context.forecast.holes, .buried = grid_empty(game->rules.well)};
    Cell well = game->rules.well;
    SceneryAnchor anchor = scenery_anchor(&lists->scenery, well, int_max(well.x, well.z),
                                          well_drawn_height(&context) + 0.5F);
    context.projection = scenery_aim(&lists->scenery, &anchor, context.projection, viewport);
    context.scene = draw_lists_add_scene(lists, &context.projection, viewport);
    context.scene->view.anchor = anchor;
    context.scene->view.dim_below = dim_below(&view->camera);
    context.cut = find_cut(&context);
    if (context.shows_piece) place_piece(&context);

    draw_well(&context);
    draw_rim(&context);
    draw_incoming(&context);
    draw_stack(&context);
    if (context.has_target) draw_target(&context);
    if (game_has_climber(game)) draw_climber_and_flag(&context);
    if (context.forecast.ghost.count) draw_landing(&context);
    if (view->hint.count && !view->bare) draw_hint(&context);
    if (view->aim_mark && !view->bare) draw_aim(&context);
    if (context.shows_piece) draw_piece(&context);
    if (context.forecast.ghost.count && !view->bare) draw_badge(&context);
    draw_effects(&context);
    return context;
}
