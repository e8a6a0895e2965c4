/* The effects for a drop, a lock, a clear, a new level and a celebration. Only the first two, which
 * show where a piece went, are drawn over the well while the next piece is live. */
#include "view/well/draw.h"
#include "view/well/silhouette.h"

#include <string.h>

static const float TRAIL_SECONDS = 0.18F, FLASH_SECONDS = 0.2F, WAVE_SECONDS = 0.7F,
                   BEAM_SECONDS = 1.2F;

/* The part of the picture that effects keep out of, and how strictly, from 0 to 1. */
typedef struct {
    Silhouette well;
    float strength;
} KeepOutZone;

/* Its strength rises over a clear's last ticks, so that no effect pops out as the piece appears. */
static KeepOutZone keep_out_zone(const WellDrawContext *context)
{
    const Game *game = context->game;
    const Camera *camera = &context->view->camera;
    vec3s high = space_vector(game->rules.well);
    high.y = glm_lerp(high.y + 2, camera->framing.high, camera->now.closeness);
    vec3s low = v3(0, camera->framing.low * camera->now.closeness, 0);
    float strength = game_seat(game)->phase == PHASE_CLEARING
                         ? progress((float)game_seat(game)->clearing.ticks_left, 6, 0)
                         : (float)context->shows_piece;
    if (context->look->shared) strength = (float)!game_is_over(game); /* the others play on */
    return (KeepOutZone){silhouette_of_box(low, high, context->projection.eye), strength};
}

static void draw_line(const WellDrawContext *context, vec3s from, vec3s to, float width,
                      Colour colour)
{
    if (colour.a && !glms_vec3_eqv_eps(from, to))
        arrput(context->scene->live_faces, face_line(from, to, width, colour));
}

/* A ring round the well, which seems to pass behind it. */
static void draw_ring(const WellDrawContext *context, const KeepOutZone *zone, float y,
                      float spread, Colour colour)
{
    const float width = 3.5F;
    for (int i = 0; i < 4; i++) {
        vec3s from = well_ring_corner(context, i, y, spread);
        vec3s to = well_ring_corner(context, i + 1, y, spread);
        float first = 0;
        float last = 0;
        silhouette_crossing(&zone->well, from, to, &first, &last);
        if (first >= last) first = last = 0;
        vec3s in = glms_vec3_lerp(from, to, first);
        vec3s out = last == 1 ? to : glms_vec3_lerp(from, to, last);
        draw_line(context, from, in, width, colour);
        draw_line(context, in, out, width, colour_faded(colour, 1 - zone->strength));
        draw_line(context, out, to, width, colour);
    }
}

/* An upright streak that faces the eye, and fades toward its top. */
static void draw_streak(const WellDrawContext *context, vec3s foot, float width, float height,
                        Colour colour)
{
    vec3s across = glms_vec3_scale(context->projection.right, width);
    Face streak = face_filled(v3_along(foot, across, -0.5F), across, v3(0, height, 0), colour);
    streak.fade = 255;
    streak.blur = colour_byte(0.35F * width);
    arrput(context->scene->live_faces, streak);
}

/* A streak up each column that the piece came down. */
static void draw_trail(const WellDrawContext *context, const LockEffect *lock)
{
    float left = 1 - progress(lock->age, 0, TRAIL_SECONDS);
    if (left <= 0 || lock->distance < 2) return;
    Colour colour = context->look->shared ? player_colour(context->view->colours[lock->seat])
                                          : theme_piece(context->theme, lock->shape);
    for (const Cell *cell = lock->cells.at; cell < lock->cells.at + lock->cells.count; cell++)
        if (!cells_contain(&lock->cells, cell_add(*cell, CELL_UP)))
            draw_streak(context, v3_along(space_centre(*cell), GLMS_YUP, 0.5F), 0.9F * left,
                        fminf((float)lock->distance, 4) * left, colour_faded(colour, 0.45F * left));
}

/* Rings that spread out from the well's foot, one after another. */
static void draw_wave(const WellDrawContext *context, const KeepOutZone *zone, float age, int rings,
                      Colour colour)
{
    const Camera *camera = &context->view->camera;
    for (int i = 0; i < rings; i++) {
        float t = (age - 0.14F * (float)i) / WAVE_SECONDS;
        if (t > 0 && t < 1)
            draw_ring(context, zone, camera->framing.low * camera->now.closeness,
                      4 * glm_ease_quad_out(t), colour_faded(colour, 1 - t * t));
    }
}

/* A wave in the colour of each player who dropped together. */
static void draw_in_step(const WellDrawContext *context, const KeepOutZone *zone,
                         const Effects *effects)
{
    float age = effects->in_step_age;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!seat_set_has(effects->in_step, seat)) continue;
        draw_wave(context, zone, age, 1, player_colour(context->view->colours[seat]));
        age -= 0.08F;
    }
}

/* A ring that spreads out from each cleared layer, and farther the more there are. */
static void draw_ripples(const WellDrawContext *context, const KeepOutZone *zone,
                         const ClearEffect *clear)
{
    float t = (clear->age - 0.08F) / (0.75F * WAVE_SECONDS);
    if (t <= 0 || t >= 1) return;
    float spread = (0.8F + 0.7F * (float)layer_mask_count(clear->layers)) * glm_ease_cubic_out(t);
    for (int y = 0; y < GRID_LAYERS; y++) {
        if (!(clear->layers >> y & 1)) continue;
        Colour colour = colour_mix(theme_layer(context->theme, y), COLOUR_WHITE, 0.5F);
        draw_ring(context, zone, (float)y + 0.5F, spread, colour_faded(colour, 1 - t));
    }
}

/* A beam of light on either side of the well. */
static void draw_beams(const WellDrawContext *context, const Effects *effects)
{
    float t = effects->celebration_age / BEAM_SECONDS;
    for (int side = -1; side <= 1 && t < 1; side += 2) {
        vec3s foot = v3_along(well_side_corner(context, side), context->projection.right,
                              0.6F * (float)side);
        draw_streak(
            context, v3_along(foot, GLMS_YUP, effects->celebration_y), 0.8F * (1 - t * t),
            12 * glm_ease_cubic_out(fminf(3 * t, 1)),
            colour_faded(colour_mix(context->theme->hint, COLOUR_WHITE, 0.4F), 0.8F * (1 - t)));
    }
}

static void draw_lock_flash(const WellDrawContext *context, const LockEffect *lock)
{
    float flash = 1 - progress(lock->age, 0, FLASH_SECONDS);
    if (!lock->flash || flash <= 0) return;
    PolycubeModel model = polycube_of_cells(&lock->cells);
    Cube look = cube_at(GLMS_VEC3_ZERO, colour_faded(context->theme->piece, 0.7F * flash));
    look.glow = 150;
    polycube_add(&context->scene->live_cubes, &model, look);
}

/* In an arc, shrinking to a voxel. */
static void fly_to_landmark(const WellDrawContext *context, Cube *cube, float size, float t)
{
    const SceneryAnchor *anchor = &context->scene->view.anchor;
    vec3s goal = anchor_to_cells(anchor, context->lists->scenery.building);
    float gone = glm_smooth(progress(t, 0.1F, 1));
    cube->centre = v3_along(glms_vec3_lerp(cube->centre, goal, gone), GLMS_YUP,
                            12 * anchor->voxel * sinf(GLM_PIf * gone));
    cube->size =
        glms_vec3_fill(glm_lerp(size, anchor->voxel, glm_ease_quad_out(progress(t, 0, 0.5F))));
}

static void draw_shards(const WellDrawContext *context, const KeepOutZone *zone,
                        const Effects *effects)
{
    bool builds = context->lists->scenery.takes_cubes && context->scene == context->lists->scenes;
    for (const Shard *shard = effects->shards; shard < effects->shards + effects->shard_count;
         shard++) {
        if (shard->age < 0) continue;
        float t = shard->age / shard->life;
        float white_hot = 0.75F * progress(shard->age, 0.2F, 0);
        const Colour *palette = shard->cleared
                                    ? theme_cube_palette(context->theme, &context->game->rules)
                                    : context->theme->paints;
        Colour colour = shard->seat < 0 ? palette[shard->colour]
                                        : player_colour(context->view->colours[shard->seat]);
        Cube cube = cube_at(shard->at, colour_mix(colour, COLOUR_WHITE, 0.12F + white_hot));
        cube.size = glms_vec3_fill(shard->size * (1 - glm_ease_quad_out(t) * 0.999F));
        if (shard->cleared && builds) fly_to_landmark(context, &cube, shard->size, t);
        /* It shrinks to nothing as it nears the well. */
        float fits = glm_clamp(silhouette_clearance(&zone->well, cube.centre), 0, cube.size.x);
        cube.size = glms_vec3_fill(glm_lerp(cube.size.x, fits, zone->strength));
        if (cube.size.x < 0.02F) continue;
        cube.glow = 90;
        versors tumble = glms_quatv(7 * shard->age, v3(shard->velocity.z, 1, -shard->velocity.x));
        memcpy(cube.rotation, tumble.raw, sizeof cube.rotation);
        arrput(context->scene->live_cubes, cube);
    }
}

void draw_effects(const WellDrawContext *context)
{
    const Effects *effects = &context->view->effects;
    if (context->view->options->reduced_motion) return;
    draw_trail(context, &effects->lock);
    draw_lock_flash(context, &effects->lock);
    KeepOutZone zone = keep_out_zone(context);
    draw_ripples(context, &zone, &effects->clear);
    draw_wave(context, &zone, effects->level_age, 1, context->theme->accent);
    draw_wave(context, &zone, effects->celebration_age, 3, context->theme->hint);
    draw_in_step(context, &zone, effects);
    draw_beams(context, effects);
    if (context->view->options->quality != QUALITY_LOW) draw_shards(context, &zone, effects);
}
