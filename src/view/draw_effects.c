/* The traces of a drop, a lock, a clear, an emptied well and a new level. */
#include "view/draw.h"
#include "view/paint.h"
#include "view/solid.h"
#include "view/text.h"

static const float TRAIL_SECONDS = 0.18F, FLASH_SECONDS = 0.2F, WAVE_SECONDS = 0.7F;

/* A streak up each column that the piece came down. */
static void draw_trail(const Shot *shot, const LockEffect *lock)
{
    float left = 1 - progress(lock->age, 0, TRAIL_SECONDS);
    if (left <= 0 || lock->distance < 2) return;
    vec3s across = glms_vec3_scale(shot->lens.right, 0.8F * left);
    vec3s up = v3(0, fminf((float)lock->distance, 6) * left, 0);
    for (const Cell *cell = lock->cells.at; cell < lock->cells.at + lock->cells.count; cell++) {
        if (cells_contain(&lock->cells, cell_add(*cell, CELL_UP))) continue;
        vec3s corner = v3_along(v3_along(space_centre(*cell), GLMS_YUP, 0.5F), across, -0.5F);
        sketch_fade(&shot->scene->live, &shot->lens, corner, across, up,
                    colour_faded(shot->theme->accent, 0.3F * left));
    }
}

/* Rings that climb the well, one after another. */
static void draw_wave(const Shot *shot, float age, int rings, Colour colour)
{
    for (int i = 0; i < rings; i++) {
        float t = (age - 0.11F * (float)i) / WAVE_SECONDS;
        if (t > 0 && t < 1)
            draw_ring(shot, glm_ease_quad_out(t) * (float)shot->game->rules.well.y, 3,
                      colour_faded(colour, 1 - t * t));
    }
}

/* One ring that spreads out from each cleared layer. */
static void draw_ripples(const Shot *shot, const ClearEffect *clear)
{
    float t = clear->age / (0.6F * WAVE_SECONDS);
    if (t >= 1) return;
    float spread = 1.3F * glm_ease_cubic_out(t);
    vec3s size = glms_vec3_adds(space_vector(shot->game->rules.well), 2 * spread);
    for (int y = 0; y < GRID_LAYERS; y++)
        if (clear->layers >> y & 1)
            sketch_frame(&shot->scene->live, &shot->lens, v3(-spread, (float)y + 0.5F, -spread),
                         v3(size.x, 0, 0), v3(0, 0, size.z), 2.5F * shot->pixel,
                         colour_faded(shot->theme->piece, 0.8F * (1 - t)));
}

/* They are painted before the ghost and the piece, and so hide neither. */
static void draw_callouts(const Shot *shot, const Effects *effects)
{
    const Rect *view = &shot->viewport;
    float unit = fmaxf(fminf(view->h / 720, view->w / 420), 0.6F);
    float y = view->y + 0.3F * view->h;
    for (const Callout *callout = effects->callouts;
         callout < effects->callouts + effects->callout_count; callout++) {
        float opacity = progress(callout->age, 0, 0.08F) *
                        (1 - progress(callout->age, 0.7F * CALLOUT_SECONDS, CALLOUT_SECONDS));
        float rise = shot->stage->options->reduced_motion
                         ? 0
                         : 18 * unit * glm_ease_cubic_out(callout->age / CALLOUT_SECONDS);
        TextStyle style = {.size = (callout->major ? 32.0F : 22.0F) * unit,
                           .weight = FONT_BOLD,
                           .align = ALIGN_CENTRE,
                           .colour = colour_faded(shot->theme->sky_top, 0.8F * opacity)};
        Point place = at(view->x + view->w / 2, y - rise);
        text_draw(&shot->scene->live, at(place.x + unit, place.y + 2 * unit), style, callout->text);
        style.colour =
            colour_faded(callout->major ? shot->theme->text : shot->theme->accent, opacity);
        text_draw(&shot->scene->live, place, style, callout->text);
        y += 36 * unit;
    }
}

void draw_flat_effects(const Shot *shot)
{
    const Effects *effects = &shot->stage->effects;
    draw_callouts(shot, effects);
    if (shot->stage->options->reduced_motion) return;
    shot->scene->live.through = 0;
    draw_trail(shot, &effects->lock);
    draw_ripples(shot, &effects->clear);
    draw_wave(shot, effects->level_age, 1, shot->theme->accent);
    draw_wave(shot, effects->emptied_age, 4, shot->theme->hint);
}

void draw_cube_effects(const Shot *shot)
{
    const Effects *effects = &shot->stage->effects;
    Canvas *canvas = &shot->scene->live;
    float flash = 1 - progress(effects->lock.age, 0, FLASH_SECONDS);
    if (effects->lock.flash && flash > 0) {
        Solid solid = solid_of_cells(&effects->lock.cells);
        solid.origin = v3_along(solid.origin, shot->lens.back, 0.05F);
        Cube look = cube_at(GLMS_VEC3_ZERO, colour_faded(shot->theme->piece, 0.8F * flash));
        look.glow = 150;
        solid_draw_cubes(canvas, &shot->lens, &solid, look);
    }

    if (shot->stage->options->quality == QUALITY_LOW) return;
    for (const Spark *spark = effects->sparks; spark < effects->sparks + effects->spark_count;
         spark++) {
        Cube cube = cube_at(
            spark->at, colour_mix(theme_layer(shot->theme, spark->layer), COLOUR_WHITE, 0.35F));
        cube.size = 0.26F * (1 - spark->age / spark->life);
        cube.glow = 120;
        versors tumble = glms_quatv(7 * spark->age, v3(spark->velocity.z, 1, -spark->velocity.x));
        for (int i = 0; i < 4; i++) cube.rotation[i] = tumble.raw[i];
        canvas_cube(canvas, BATCH_CUBES, &shot->lens, &cube);
    }
}
