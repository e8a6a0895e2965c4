/* Draws one frame of a well, part by part. */
#include "view/well/draw.h"

#include "view/well/cutaway.h"

static Aids aids_for(const WellView *view, const WellLook *look)
{
    const Aids *chosen = &view->options->aids;
    if (view->bare || view->unaided) return (Aids){.patterns = chosen->patterns};
    Aids all = *chosen;
    all.wall_shadows &= !look->shared; /* they would be too many to tell apart */
    if (look->depth_aids) return all;
    return (Aids){
        .ghost = chosen->ghost, .controls = chosen->controls, .patterns = chosen->patterns};
}

static void place_piece(WellDrawContext *context)
{
    const WellView *view = context->view;
    vec3s pivot = motion_pivot(&view->motion);
    context->piece = polycube_of_shape(game_seat(context->game)->piece.shape, pivot,
                                       motion_rotation(&view->motion));
    if (context->look->shared) return;
    context->lowering =
        squeeze_lowering(&view->squeeze, &view->camera, context->game, &context->piece, pivot.y);
    context->piece.origin.y -= context->lowering;
}

static void add_to_cut(const WellDrawContext *context, Grid *cut)
{
    const Game *game = context->game;
    if (!context->aids.fade_blockers || !context->shows_piece) return;
    Cells actors = game_actors(game);
    Cells piece = piece_cells(&game_seat(game)->piece);
    int lowered = (int)rintf(well_view_piece_lowering(context->view, game));
    for (int i = 0; i < piece.count; i++) piece.at[i].y -= lowered;
    vec3s eye = context->projection.eye;
    cutaway_add(cut, &game->grid, game->climber.steered ? &actors : &piece, eye);
    cutaway_add(cut, &game->grid, &context->forecast.ghost, eye);
    for (const Cell *actor = actors.at; actor < actors.at + actors.count;
         actor++) /* keep their footing */
        for (int y = 0; y < actor->y; y++) cut->rows[y][actor->z] &= (uint16_t) ~(1U << actor->x);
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

/* Fills in all that depends on the falling piece. */
static void follow_piece(WellDrawContext *context, const WellView *view, const Game *game)
{
    context->view = view;
    context->game = game;
    context->aids = aids_for(view, context->look);
    context->forecast = forecast_drop(game);
    context->shows_piece = game_has_piece(game) && !view->piece_hidden;
    if (view->piece_hidden || view->unaided)
        context->forecast =
            (Forecast){.holes = context->forecast.holes, .buried = grid_empty(game->rules.well)};
    if (context->shows_piece) place_piece(context);
}

static WellDrawContext begin_scene(const WellView *view, const Game *game, DrawLists *lists,
                                   Rect viewport)
{
    Cell well = game->rules.well;
    WellDrawContext context = {
        .theme = &THEMES[view->options->theme],
        .look = well_look(&game->rules),
        .lists = lists,
        .viewport = viewport,
        .projection = shaken_projection(view, viewport),
        .has_target = game_has_target(game),
        .target = game_has_target(game) ? cell_bitmap_grid(&game->rules.scenario.target, well)
                                        : grid_empty(well),
        .cut = grid_empty(well),
    };
    follow_piece(&context, view, game);
    SceneryAnchor anchor = scenery_anchor(&lists->scenery, well, int_max(well.x, well.z),
                                          well_drawn_height(&context) + 0.5F);
    context.projection = scenery_aim(&lists->scenery, &anchor, context.projection, viewport);
    context.scene = draw_lists_add_scene(lists, &context.projection, viewport);
    context.scene->view.anchor = anchor;
    context.scene->view.dim_below = dim_below(&view->camera);
    add_to_cut(&context, &context.cut);
    return context;
}

static void draw_settled(const WellDrawContext *context)
{
    draw_well(context);
    draw_rim(context);
    draw_incoming(context);
    draw_stack(context);
    if (context->has_target) draw_target(context);
    if (game_has_climber(context->game)) draw_climber_and_flag(context);
}

static void draw_falling(const WellDrawContext *context)
{
    const WellView *view = context->view;
    if (context->forecast.ghost.count) draw_landing(context);
    if (view->hint.count && !view->bare) draw_hint(context);
    if (view->aim_mark && !view->bare) draw_aim(context);
    if (view->pointed.count && !view->bare) draw_pointed(context);
    if (context->shows_piece) draw_piece(context);
    if (context->forecast.ghost.count && !view->bare) draw_badge(context);
}

WellDrawContext well_view_draw(const WellView *view, const Game *game, DrawLists *lists,
                               Rect viewport)
{
    WellDrawContext context = begin_scene(view, game, lists, viewport);
    draw_settled(&context);
    draw_falling(&context);
    draw_effects(&context);
    return context;
}

WellDrawContext well_view_draw_shared(const SeatPicture seats[MAX_SEATS], int own, DrawLists *lists,
                                      Rect viewport, Point tops[MAX_SEATS])
{
    WellDrawContext first = begin_scene(seats->view, seats->game, lists, viewport);
    WellDrawContext each[MAX_SEATS] = {first, first, first, first};
    lists->has_patterns = true;
    for (int seat = 1; seat < MAX_SEATS; seat++) {
        follow_piece(&each[seat], seats[seat].view, seats[seat].game);
        add_to_cut(&each[seat], &first.cut);
        first.forecast.clears |= each[seat].forecast.clears;
    }
    draw_settled(&first);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        draw_falling(&each[seat]);
        if (each[seat].shows_piece) tops[seat] = piece_top(&each[seat]);
    }
    if (first.aids.ghost) draw_meetings(each);
    draw_effects(&first);
    return each[own];
}
