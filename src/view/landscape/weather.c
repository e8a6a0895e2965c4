#include "view/landscape/weather.h"

#include "view/landscape/kit.h"

/* The box in which it drifts, and wraps round. */
static const vec3s LOW = {{-38, -4, -38}}, SIZE = {{76, 32, 76}};

static void draw_bird(World *world, const Weather *weather, vec3s at, float beat, Colour colour)
{
    for (int wing = -1; wing <= 1; wing += 2) {
        vec3s tip = v3_along(at, world->view.projection.right, (float)wing * weather->size);
        tip.y += weather->size * (0.25F + 0.4F * sinf(beat));
        arrput(world->live_faces, face_line(at, tip, 2, colour));
    }
}

void weather_draw(World *world, const Weather *weather, float clock, float calm)
{
    const Projection *projection = &world->view.projection;
    for (int i = 0; i < weather->count; i++) {
        float pace = 0.7F + 0.6F * kit_chance(i, 3, 0);
        float phase = 7 * kit_chance(i, 4, 0) + pace * clock;
        vec3s at = v3(weather->sway * sinf(phase), 0.4F * weather->sway * sinf(1.3F * phase), 0);
        float opacity = 1;
        for (int axis = 0; axis < 3; axis++) {
            float share = kit_chance(i, axis, 0) +
                          pace * clock * weather->velocity.raw[axis] / SIZE.raw[axis];
            share -= floorf(share);
            at.raw[axis] += LOW.raw[axis] + share * SIZE.raw[axis];
            opacity *= progress(fabsf(share - 0.5F), 0.5F, 0.42F);
        }
        float aside = fabsf(glms_vec3_dot(glms_vec3_sub(at, projection->eye), projection->right));
        opacity *= 1 - calm * progress(aside, 20, 14);
        if (opacity == 0) continue;
        Colour colour = colour_faded(weather->colour, opacity);
        if (weather->kind == WEATHER_BIRDS) {
            draw_bird(world, weather, at, 4 * phase, colour);
        } else if (weather->kind == WEATHER_STREAKS) {
            vec3s end = v3_along(at, glms_vec3_normalize(weather->velocity), pace * weather->size);
            arrput(world->live_faces, face_line(at, end, 1.2F, colour));
        } else {
            arrput(world->live_faces,
                   face_filled(at, glms_vec3_scale(projection->right, pace * weather->size),
                               glms_vec3_scale(projection->up, pace * weather->size), colour));
        }
    }
}
