/* The effects for a drop, a lock, a clear, an emptied well and a new level. */
#include "view/draw3d.h"
#include "view/polycube.h"
#include "view/text.h"
#include "view/well/draw.h"

static const float TRAIL_SECONDS = 0.18F, FLASH_SECONDS = 0.2F, WAVE_SECONDS = 0.7F;

/* A streak up each column that the piece came down. */
static void draw_trail(const WellDrawContext *context, const LockEffect *lock)
{
    float left = 1 - progress(lock->age, 0, TRAIL_SECONDS);
    if (left <= 0 || lock->distance < 2) return;
    vec3s across = glms_vec3_scale(context->projection.right, 0.8F * left);
    vec3s up = v3(0, fminf((float)lock->distance, 6) * left, 0);
    for (const Cell *cell = lock->cells.at; cell < lock->cells.at + lock->cells.count; cell++) {
        if (cells_contain(&lock->cells, cell_add(*cell, CELL_UP))) continue;
        vec3s corner = v3_along(v3_along(space_centre(*cell), GLMS_YUP, 0.5F), across, -0.5F);
        draw3d_fade(&context->lists->live, &context->projection, corner, across, up,
                    colour_faded(context->theme->accent, 0.3F * left));
    }
}

/* Rings that climb the well, one after another. */
static void draw_wave(const WellDrawContext *context, float age, int rings, Colour colour)
{
    for (int i = 0; i < rings; i++) {
        float t = (age - 0.11F * (float)i) / WAVE_SECONDS;
        if (t > 0 && t < 1)
            draw_ring(context, glm_ease_quad_out(t) * (float)context->game->rules.well.y, 3,
                      colour_faded(colour, 1 - t * t));
    }
}

/* One ring that spreads out from each cleared layer. */
static void draw_ripples(const WellDrawContext *context, const ClearEffect *clear)
{
    float t = clear->age / (0.6F * WAVE_SECONDS);
    if (t >= 1) return;
    float spread = 1.3F * glm_ease_cubic_out(t);
    vec3s size = glms_vec3_adds(space_vector(context->game->rules.well), 2 * spread);
    for (int y = 0; y < GRID_LAYERS; y++)
        if (clear->layers >> y & 1)
            draw3d_frame(&context->lists->live, &context->projection,
                         v3(-spread, (float)y + 0.5F, -spread), v3(size.x, 0, 0), v3(0, 0, size.z),
                         2.5F * context->pixel,
                         colour_faded(context->theme->piece, 0.8F * (1 - t)));
}

/* Callouts are drawn before the ghost and the piece, so that they hide neither. */
static void draw_callouts(const WellDrawContext *context, const Effects *effects)
{
    const Rect *view = &context->viewport;
    float unit = fmaxf(fminf(view->h / 720, view->w / 420), 0.6F);
    float y = view->y + 0.3F * view->h;
    for (const Callout *callout = effects->callouts;
         callout < effects->callouts + effects->callout_count; callout++) {
        float opacity = progress(callout->age, 0, 0.08F) *
                        (1 - progress(callout->age, 0.7F * CALLOUT_SECONDS, CALLOUT_SECONDS));
        float rise = context->view->options->reduced_motion
                         ? 0
                         : 18 * unit * glm_ease_cubic_out(callout->age / CALLOUT_SECONDS);
        TextStyle style = {.size = (callout->major ? 32.0F : 22.0F) * unit,
                           .weight = FONT_BOLD,
                           .align = ALIGN_CENTRE,
                           .colour = colour_faded(context->theme->sky_top, 0.8F * opacity)};
        Point place = at(view->x + view->w / 2, y - rise);
        text_draw(&context->lists->live, at(place.x + unit, place.y + 2 * unit), style,
                  callout->text);
        style.colour =
            colour_faded(callout->major ? context->theme->text : context->theme->accent, opacity);
        text_draw(&context->lists->live, place, style, callout->text);
        y += 36 * unit;
    }
}

void draw_flat_effects(const WellDrawContext *context)
{
    const Effects *effects = &context->view->effects;
    draw_callouts(context, effects);
    if (context->view->options->reduced_motion) return;
    context->lists->live.through = 0;
    draw_trail(context, &effects->lock);
    draw_ripples(context, &effects->clear);
    draw_wave(context, effects->level_age, 1, context->theme->accent);
    draw_wave(context, effects->emptied_age, 4, context->theme->hint);
}

void draw_cube_effects(const WellDrawContext *context)
{
    const Effects *effects = &context->view->effects;
    Canvas *canvas = &context->lists->live;
    float flash = 1 - progress(effects->lock.age, 0, FLASH_SECONDS);
    if (effects->lock.flash && flash > 0) {
        PolycubeModel model = polycube_of_cells(&effects->lock.cells);
        model.origin = v3_along(model.origin, context->projection.back, 0.05F);
        Cube look = cube_at(GLMS_VEC3_ZERO, colour_faded(context->theme->piece, 0.8F * flash));
        look.glow = 150;
        polycube_draw_cubes(canvas, &context->projection, &model, look);
    }

    if (context->view->options->quality == QUALITY_LOW) return;
    for (const Spark *spark = effects->sparks; spark < effects->sparks + effects->spark_count;
         spark++) {
        Cube cube = cube_at(
            spark->at, colour_mix(theme_layer(context->theme, spark->layer), COLOUR_WHITE, 0.35F));
        cube.size = 0.26F * (1 - spark->age / spark->life);
        cube.glow = 120;
        versors tumble = glms_quatv(7 * spark->age, v3(spark->velocity.z, 1, -spark->velocity.x));
        for (int i = 0; i < 4; i++) cube.rotation[i] = tumble.raw[i];
        canvas_cube(canvas, BATCH_CUBES, &context->projection, &cube);
    }
}
