#include "view/worlds/movers.h"

#include "view/worlds/kit.h"

static const Model WING = MODEL({0, 0, -1, 4, 0, 2, OWN});

float movers_phase(const Life *life, float seconds, float lead)
{
    return fmodf(life->seconds / seconds + lead, 1);
}

float movers_swing(const Life *life, float seconds, float lead)
{
    return sinf(2 * GLM_PIf * movers_phase(life, seconds, lead));
}

Stance movers_circling(vec3s centre, float radius, float phase)
{
    float angle = copysignf(2 * GLM_PIf * phase, radius);
    return (Stance){v3_along(centre, v3(sinf(angle), 0, cosf(angle)), fabsf(radius)),
                    .yaw = angle + copysignf(GLM_PI_2f, radius)};
}

Stance movers_afloat(const Life *life, Stance stance, int seed)
{
    float lead = kit_chance(seed, 0, 0);
    stance.place.y += 0.2F + 0.2F * movers_swing(life, 3.1F, lead);
    stance.roll += 0.08F * movers_swing(life, 4.3F, lead);
    stance.pitch += 0.04F * movers_swing(life, 3.1F, lead + 0.25F);
    return stance;
}

void movers_birds(Life *life, vec3s centre, float radius, int count, Paint paint)
{
    for (int i = 0; i < count; i++) {
        float own = kit_chance(i, 1, 2);
        Stance stance =
            movers_circling(v3_along(centre, GLMS_YUP, 4 * own), radius * (1 + 0.3F * own),
                            movers_phase(life, 0.9F * fabsf(radius) + 6, 0.09F * (float)i));
        float beat = 0.35F + 0.45F * movers_swing(life, 0.7F + 0.3F * own, own);
        for (int side = 0; side < 2; side++) {
            stance.roll = side ? GLM_PIf - beat : beat;
            life_model(life, &WING, stance, 0.4F, paint);
        }
    }
}

void movers_smoke(Life *life, vec3s from, float size, Paint paint)
{
    enum { PUFFS = 4 };
    for (int i = 0; i < PUFFS; i++) {
        float age = movers_phase(life, 5, (float)i / PUFFS);
        life_box(life, v3_along(from, v3(2.5F * age * age, 5 * age, 0), size),
                 glms_vec3_fill(size * sinf(GLM_PIf * age)), paint);
    }
}

void movers_falls(Life *life, vec3s top, vec3s edge, float height, Paint paint)
{
    int count = 3 + (int)(height / 4);
    vec3s width = glms_vec3_scale(glms_vec3_abs(edge), 0.45F);
    for (int i = 0; i < count; i++) {
        float age = movers_phase(life, 0.45F * sqrtf(height), (float)i / (float)count);
        vec3s at = v3_along(top, edge, 0.75F * sinf(2.4F * (float)i));
        at.y -= height * age * (0.4F + 0.6F * age);
        life_box(life, at, v3(width.x, (1 + 0.12F * height) * sinf(GLM_PIf * age), width.z), paint);
    }
}

void movers_ripples(Life *life, vec3s centre, vec2s reach, int count, Paint paint)
{
    for (int i = 0; i < count; i++) {
        float cycles = life->seconds / 5 + kit_chance(i, 0, 5);
        int cycle = (int)cycles;
        float age = cycles - (float)cycle;
        vec3s at = v3(reach.x * (2 * kit_chance(i, cycle, 6) - 1) + age, 0.05F,
                      reach.y * (2 * kit_chance(i, cycle, 7) - 1));
        float length = fminf(0.4F * reach.x, 4) * sinf(GLM_PIf * age);
        life_box(life, glms_vec3_add(centre, at), v3(length, 0, 0.45F), paint);
    }
}

static void add_burst(Life *life, vec3s centre, float age, Paint paint)
{
    enum { SPARKS = 26 };
    float fade = 1 - age * age;
    life_glow(life, centre, 12, life_light(life, paint, 0.16F * sinf(GLM_PIf * sqrtf(age))));
    for (int i = 0; i < SPARKS; i++) {
        float up = 1 - (2 * (float)i + 1) / SPARKS;
        vec3s out = v3(cosf(2.4F * (float)i), 0, sinf(2.4F * (float)i));
        out = v3_along(v3(0, up, 0), out, sqrtf(1 - up * up));
        vec3s at = v3_along(centre, out, 9 * (1 - expf(-4 * age)));
        at.y -= 3 * age * age;
        life_beam(life, at, centre, 0.35F, 0.1F, life_light(life, paint, 0.45F * fade));
        life_box(life, at, glms_vec3_fill(0.55F * fade), paint);
    }
}

void movers_fireworks(Life *life, vec3s centre, const Paint paints[3])
{
    static const float APART = 0.7F, LASTS = 1.9F; /* seconds */
    for (int i = (int)(life->finale / APART); i > 0 && life->finale - APART * (float)i < LASTS;
         i--) {
        vec3s offset = v3((i % 2 ? 1.0F : -1.0F) * (10 + 12 * kit_chance(i, 0, 8)),
                          10 * kit_chance(i, 1, 8) - 5, 16 * kit_chance(i, 2, 8) - 12);
        float age = fmaxf(life->finale - APART * (float)i, 0) / LASTS;
        add_burst(life, glms_vec3_add(centre, offset), age, paints[i % 3]);
    }
}

void movers_lanterns(Life *life, vec3s foot, float radius, Paint paint)
{
    enum { LANTERNS = 36 };
    static const float FLIGHT = 8; /* seconds */
    for (int i = 0; i < LANTERNS; i++) {
        float flown = life->finale - 0.1F * (float)i * kit_chance(i, 0, 9) - (float)(i % 6);
        if (flown <= 0) continue;
        float age = fmodf(flown / FLIGHT, 1);
        float size = progress(age, 0, 0.04F) * progress(age, 1, 0.8F);
        float out = radius * (0.7F + 0.8F * kit_chance(i, 1, 9) + 0.6F * age);
        vec3s at = movers_circling(foot, out, 0.382F * (float)i + 0.1F * age).place;
        at.y += 46 * age;
        life_box(life, at, glms_vec3_scale(v3(1.1F, 1.6F, 1.1F), size), paint);
        life_glow(life, at, 3, life_light(life, paint, 0.25F * size));
    }
}

void movers_weather(Life *life, const Weather *weather)
{
    /* The box in which it drifts, and wraps round. */
    static const vec3s LOW = {{-46, -4, -46}}, SIZE = {{92, 50, 92}};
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
