#include "view/worlds/weather.h"

#include "view/worlds/kit.h"

/* The box in which it drifts, and wraps round. */
static const vec3s LOW = {{-46, -4, -46}}, SIZE = {{92, 50, 92}};

void weather_add(Life *life, const Weather *weather)
{
    for (int i = 0; i < weather->count; i++) {
        float pace = 0.7F + 0.6F * kit_chance(i, 3, 0);
        float phase = 7 * kit_chance(i, 4, 0) + pace * life->seconds;
        vec3s at = v3(weather->sway * sinf(phase), 0.4F * weather->sway * sinf(1.3F * phase), 0);
        float shown = 1;
        for (int axis = 0; axis < 3; axis++) {
            float share = kit_chance(i, axis, 0) +
                          pace * life->seconds * weather->velocity.raw[axis] / SIZE.raw[axis];
            share -= floorf(share);
            at.raw[axis] += LOW.raw[axis] + share * SIZE.raw[axis];
            shown *= progress(fabsf(share - 0.5F), 0.5F, 0.42F);
        }
        if (weather->kind == WEATHER_MOTES) {
            life_box(life, at, glms_vec3_fill(shown * pace * weather->size), weather->paint);
            continue;
        }
        life_streak(life, at,
                    v3_along(at, glms_vec3_normalize(weather->velocity), -pace * weather->size),
                    0.13F, life_light(life, weather->paint, 0.7F * shown));
    }
}
