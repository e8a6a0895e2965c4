#include "view/well/effects.h"

#include <inttypes.h>
#include <stdio.h>

static const float LONG_AGO = 1000;
static const float FLASH_GAP = 0.34F; /* so that nothing flashes more than three times a second */
static const float SHAKE_SECONDS = 0.13F;
static const float SPARK_GRAVITY = 14;

Effects effects_new(void)
{
    return (Effects){.lock.age = LONG_AGO,
                     .clear.age = LONG_AGO,
                     .rise_age = LONG_AGO,
                     .emptied_age = LONG_AGO,
                     .level_age = LONG_AGO,
                     .over_age = LONG_AGO,
                     .flash_age = LONG_AGO};
}

static float random_between(Effects *effects, float low, float high)
{
    return glm_lerp(low, high, (float)rng_below(&effects->rng, 1000) / 1000);
}

static bool may_flash(Effects *effects, bool reduced_motion)
{
    if (reduced_motion || effects->flash_age < FLASH_GAP) return false;
    effects->flash_age = 0;
    return true;
}

static void add_spark(Effects *effects, vec3s from, vec3s velocity, int layer)
{
    if (effects->spark_count == MAX_SPARKS) return;
    effects->sparks[effects->spark_count++] =
        (Spark){from, velocity, 0, random_between(effects, 0.35F, 0.7F), layer};
}

/* Sparks leave from the sides of the layer and fly outward, away from where the next piece is. */
static void burst(Effects *effects, Cell well, int layer, int count)
{
    vec3s half = glms_vec3_scale(space_vector(well), 0.5F);
    for (int i = 0; i < count; i++) {
        float angle = random_between(effects, 0, 2 * GLM_PIf);
        vec3s out = v3(cosf(angle), 0, sinf(angle));
        float to_wall = 1 / fmaxf(fabsf(out.x) / half.x, fabsf(out.z) / half.z);
        vec3s from = v3_along(v3(half.x, (float)layer + 0.5F, half.z), out, to_wall);
        vec3s velocity = glms_vec3_scale(out, random_between(effects, 1.5F, 5));
        velocity.y = random_between(effects, 1, 5);
        add_spark(effects, from, velocity, layer);
    }
}

static Callout *add_callout(Effects *effects, bool major)
{
    if (effects->callout_count == MAX_CALLOUTS) effects->callout_count--;
    Callout *callout = &effects->callouts[effects->callout_count++];
    *callout = (Callout){.major = major};
    return callout;
}

#define CALL_OUT(effects, major, ...)                                                              \
    snprintf(add_callout(effects, major)->text, sizeof(effects)->callouts->text, __VA_ARGS__)

static void start_clear(Effects *effects, const Game *game, const Event *event, bool reduced_motion)
{
    static const char *const NAMES[] = {"Double", "Triple", "Quad", "Quint"};
    int layers = layer_mask_count(event->clear.layers);
    effects->clear.age = 0;
    effects->clear.layers = event->clear.layers;
    effects->clear.flash = effects->lock.flash;
    effects->lock.flash = false; /* the clear flashes instead */
    for (int y = 0; y < GRID_LAYERS && !reduced_motion; y++)
        if (event->clear.layers >> y & 1) burst(effects, game->rules.well, y, 48 / layers + 16);

    effects->callout_count = 0;
    if (event->clear.emptied) {
        effects->emptied_age = 0;
        CALL_OUT(effects, true, "Well emptied");
    } else if (event->clear.spin != SPIN_NONE) {
        CALL_OUT(effects, true, "%sT-spin %s", event->clear.spin == SPIN_MINI ? "Mini " : "",
                 layers > 1 ? NAMES[int_min(layers, MAX_CUBES) - 2] : "Single");
    } else if (layers > 1) {
        CALL_OUT(effects, true, "%s", NAMES[int_min(layers, MAX_CUBES) - 2]);
    }
    if (event->clear.combo > 1) CALL_OUT(effects, true, "Combo ×%d", event->clear.combo);
    if (event->clear.back_to_back) CALL_OUT(effects, false, "Back to back");
    if (event->attack.cancelled) CALL_OUT(effects, false, "Blocked %d", event->attack.cancelled);
    if (event->attack.sent) CALL_OUT(effects, false, "Sent %d", event->attack.sent);
    if (!game->rules.rubble.most_at_once && !rules_are_puzzle(&game->rules))
        CALL_OUT(effects, false, "+%" PRId64, event->clear.points);
}

void effects_handle_events(Effects *effects, const Game *game, const Events *events,
                           bool reduced_motion)
{
    int distance = 0;
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        switch (event->kind) {
        case EVENT_DROPPED: distance = event->distance; break;
        case EVENT_LOCKED:
            effects->lock = (LockEffect){0, piece_cells(&event->piece), distance,
                                         may_flash(effects, reduced_motion)};
            effects->clear.age = LONG_AGO;
            break;
        case EVENT_CLEARED:
            effects->clear.paint = events->cleared_paint;
            start_clear(effects, game, event, reduced_motion);
            break;
        case EVENT_RUBBLE_ROSE:
            effects->risen = event->rubble;
            effects->rise_age = 0;
            effects->lock.flash = false;
            break;
        case EVENT_RESTAGED: *effects = effects_new(); break;
        case EVENT_WON: effects->emptied_age = 0; break;
        case EVENT_LEVEL_UP:
            effects->level_age = 0;
            CALL_OUT(effects, true, "Level %d", game->scoring.level);
            break;
        case EVENT_OVER: effects->over_age = 0; break;
        default: break;
        }
    }
}

void effects_update(Effects *effects, float seconds)
{
    float *ages[] = {&effects->lock.age,  &effects->clear.age, &effects->emptied_age,
                     &effects->level_age, &effects->over_age,  &effects->flash_age,
                     &effects->rise_age};
    for (size_t i = 0; i < sizeof ages / sizeof *ages; i++) *ages[i] += seconds;

    int kept = 0;
    for (int i = 0; i < effects->callout_count; i++) {
        effects->callouts[i].age += seconds;
        if (effects->callouts[i].age < CALLOUT_SECONDS)
            effects->callouts[kept++] = effects->callouts[i];
    }
    effects->callout_count = kept;

    kept = 0;
    for (int i = 0; i < effects->spark_count; i++) {
        Spark spark = effects->sparks[i];
        spark.age += seconds;
        spark.velocity.y -= SPARK_GRAVITY * seconds;
        spark.at = v3_along(spark.at, spark.velocity, seconds);
        if (spark.age < spark.life) effects->sparks[kept++] = spark;
    }
    effects->spark_count = kept;
}

float effects_shake(const Effects *effects)
{
    float t = effects->lock.age / SHAKE_SECONDS;
    if (t >= 1) return 0;
    return 0.16F * progress((float)effects->lock.distance, 0, 10) * sinf(GLM_PIf * t) * (1 - t);
}

float stack_danger(const Game *game)
{
    if (rules_are_puzzle(&game->rules)) return 0;
    float rim = (float)game->rules.well.y;
    return progress((float)grid_stack_height(&game->grid), rim - fminf(rim / 2, 5), rim - 1);
}
