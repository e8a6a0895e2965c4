#include "view/stage.h"

#include "view/draw.h"
#include "view/paint.h"

static const float DANGER_FROM = 0.7F;

void stage_init(Stage *stage, const ViewOptions *options, const Game *game)
{
    *stage = (Stage){.options = options};
    stage_reset(stage, game);
}

static void place_figures(Stage *stage, const Game *game)
{
    Pose flag = climber_pose(game->flag, FIRST_FACING);
    stage->flag = motion_at(&flag);
    stage->climber = motion_at(game_has_climber(game) ? &game->climber.pose : &flag);
}

void stage_reset(Stage *stage, const Game *game)
{
    if (!cell_equal(stage->camera.well, game->rules.well))
        stage->camera = camera_new(game->rules.well,
                                   well_is_flat(game->rules.well) ? VIEW_SIDE : VIEW_THREE_QUARTER);
    stage->motion = motion_at(&game->piece.pose);
    place_figures(stage, game);
    stage->effects = effects_new();
    stage->in_danger = danger_of(game) >= DANGER_FROM;
    stage->hint.count = 0;
}

/* Where the piece is across the well, as the player sees it. */
static float pan_of(const Stage *stage, const Piece *piece)
{
    vec3s half = glms_vec3_scale(space_vector(stage->camera.well), 0.5F);
    vec3s right = lens_aimed(stage->camera.now.yaw, 0).right;
    Cells cells = piece_cells(piece);
    float across = glms_vec3_dot(glms_vec3_sub(space_middle(&cells), half), right);
    return glm_clamp(across / fmaxf(half.x, half.z), -1, 1);
}

static void add_cues(Stage *stage, const Event *event)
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
    if (cue.kind < CUE_CLEAR) cue.pan = pan_of(stage, &event->piece);
    cues_add(&stage->cues, cue);
    if (event->clear.combo > 1) cues_add(&stage->cues, (Cue){CUE_COMBO, 0, event->clear.combo});
    if (event->clear.emptied) cues_add(&stage->cues, (Cue){.kind = CUE_EMPTIED});
}

static void move_figures(Stage *stage, const Game *game, const Event *event)
{
    float step = (float)game->rules.walk_ticks / TICKS_PER_SECOND;
    float clear = (float)game->rules.clear_ticks / TICKS_PER_SECOND;
    switch (event->kind) {
    case EVENT_WALKED: motion_travel(&stage->climber, &event->to, step); break;
    case EVENT_CLIMBER_SANK: motion_travel(&stage->climber, &event->to, clear); break;
    case EVENT_FLAG_SANK: motion_travel(&stage->flag, &event->to, clear); break;
    case EVENT_RESTAGED: place_figures(stage, game); break;
    case EVENT_BUMPED:
        motion_chase(&stage->climber, &event->to);
        motion_nudge(&stage->climber, event->command);
        break;
    default: break;
    }
}

void stage_notice(Stage *stage, const Game *game, const Events *events)
{
    effects_notice(&stage->effects, game, events, stage->options->reduced_motion);
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        add_cues(stage, event);
        move_figures(stage, game, event);
        if (event->kind == EVENT_REFUSED) motion_nudge(&stage->motion, event->command);
        if (event->kind != EVENT_SPAWNED && event->kind != EVENT_RESTAGED) {
            motion_chase(&stage->motion, &event->piece.pose);
            continue;
        }
        stage->motion = motion_at(&event->piece.pose);
        bool in_danger = danger_of(game) >= DANGER_FROM;
        if (in_danger && !stage->in_danger) cues_add(&stage->cues, (Cue){.kind = CUE_DANGER});
        stage->in_danger = in_danger;
    }
}

void stage_pass_time(Stage *stage, float seconds)
{
    camera_update(&stage->camera, stage->options->reduced_motion ? 3 * seconds : seconds);
    /* 2D players expect the piece to snap. */
    motion_update(&stage->motion, well_is_flat(stage->camera.well) ? 2 * seconds : seconds);
    motion_update(&stage->climber, seconds);
    motion_update(&stage->flag, seconds);
    effects_update(&stage->effects, seconds);
}

/* A flat well hides nothing, so most aids would only be clutter there. */
static Aids aids_for(const Aids *chosen, const Game *game)
{
    if (!well_is_flat(game->rules.well)) return *chosen;
    return (Aids){
        .ghost = chosen->ghost, .controls = chosen->controls, .patterns = chosen->patterns};
}

Shot stage_draw(const Stage *stage, const Game *game, Scene *scene, Rect viewport)
{
    const ViewOptions *options = stage->options;
    Shot shot = {
        .stage = stage,
        .game = game,
        .theme = &THEMES[options->theme],
        .aids = aids_for(&options->aids, game),
        .scene = scene,
        .viewport = viewport,
        .lens = camera_lens(&stage->camera, viewport, options->camera.field_of_view),
        .forecast = forecast_drop(game),
        .target = game->rules.goal.kind == GOAL_BUILD
                      ? drawing_grid(&game->rules.scenario.target, game->rules.well)
                      : grid_empty(game->rules.well),
        .pixel = paint_fine_width(viewport),
    };
    if (!options->reduced_motion && options->quality != QUALITY_LOW)
        shot.lens.centre_y +=
            effects_shake(&stage->effects) * lens_scale(&shot.lens, camera_target(&stage->camera));

    draw_well(&shot);
    draw_stack(&shot);
    draw_rim(&shot);
    draw_flat_effects(&shot);
    if (game->rules.goal.kind == GOAL_BUILD) draw_target(&shot);
    if (game_has_climber(game)) draw_flag(&shot);
    if (game->climber.steered) draw_climber_mark(&shot);
    if (shot.forecast.ghost.count) draw_landing(&shot);
    draw_cube_effects(&shot);
    if (game_has_climber(game)) draw_climber(&shot);
    if (game_has_piece(game)) draw_piece(&shot);
    return shot;
}
