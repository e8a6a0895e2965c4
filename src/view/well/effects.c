#include "view/well/effects.h"

#include "view/theme.h"
#include "view/well/look.h"

#include <stdio.h>

static const float LONG_AGO = 1000;
static const float FLASH_GAP = 0.34F; /* so that nothing flashes more than three times a second */
static const float SHAKE_SECONDS = 0.13F;
static const float SHARD_GRAVITY = 14;

Effects effects_new(void)
{
    return (Effects){.lock.age = LONG_AGO,
                     .clear.age = LONG_AGO,
                     .since_clear = LONG_AGO,
                     .rise_age = LONG_AGO,
                     .in_step_age = LONG_AGO,
                     .celebration_age = LONG_AGO,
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

static void add_shard(Effects *effects, Shard shard)
{
    if (effects->shard_count < MAX_SHARDS) effects->shards[effects->shard_count++] = shard;
}

float clear_burst_time(const ClearEffect *clear, Cell cell)
{
    vec3s offset = glms_vec3_sub(space_centre(cell), clear->origin);
    return 0.07F + 0.12F * hypotf(offset.x, offset.z) / clear->reach;
}

/* The cleared cubes fly outward, away from where the next piece is. Of very many, only some do. */
static void burst(Effects *effects, const Game *game)
{
    enum { MOST = 110 };
    const ClearEffect *clear = &effects->clear;
    Cell well = game->rules.well;
    int area = well.x * well.z;
    int cubes = area * layer_mask_count(clear->layers);
    vec3s middle = glms_vec3_scale(space_vector(well), 0.5F);
    for (int i = 0; i < area * GRID_LAYERS; i++) {
        Cell cell = {i % well.x, i / area, i / well.x % well.z};
        if (!(clear->layers >> cell.y & 1) || rng_below(&effects->rng, cubes) >= MOST) continue;
        vec3s out = glms_vec3_sub(space_centre(cell), middle);
        out = glms_vec3_normalize(v3(out.x + random_between(effects, -0.7F, 0.7F), 0,
                                     out.z + random_between(effects, -0.7F, 0.7F)));
        vec3s velocity = glms_vec3_scale(out, random_between(effects, 5, 10));
        velocity.y = random_between(effects, 1.5F, 5);
        int seat =
            clear->by_all >> cell.y & 1 ? paint_seat(paint_grid_at(&clear->paint, cell)) : -1;
        add_shard(effects,
                  (Shard){space_centre(cell), velocity, -clear_burst_time(clear, cell),
                          random_between(effects, 0.7F, 1.1F), 0.8F,
                          theme_cube_index(&game->rules, &clear->paint, cell), seat, true});
    }
}

void effects_celebrate(Effects *effects, Cell well, float y, bool reduced_motion)
{
    enum { CONFETTI = 96 };
    effects->celebration_age = 0;
    effects->celebration_y = y;
    for (int i = 0; i < CONFETTI && !reduced_motion; i++) {
        vec3s corner = v3((float)(i % 2 * well.x), y, (float)(i / 2 % 2 * well.z));
        vec3s velocity = v3((i % 2 ? 1.0F : -1.0F) * random_between(effects, 1.0F, 4.0F),
                            random_between(effects, 8, 14),
                            (i / 2 % 2 ? 1.0F : -1.0F) * random_between(effects, 1.0F, 4.0F));
        add_shard(effects, (Shard){corner, velocity, -random_between(effects, 0.05F, 0.5F),
                                   random_between(effects, 1.1F, 1.7F), 0.34F,
                                   rng_below(&effects->rng, PALETTE_SIZE), -1, false});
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

void effects_call_out(Effects *effects, const char *text)
{
    effects->callout_count = 0;
    CALL_OUT(effects, true, "%s", text);
    effects->callouts->age = -CALLOUT_SECONDS; /* it is a sentence, so it stays twice as long */
}

static void start_clear(Effects *effects, const Game *game, const Event *event, bool reduced_motion)
{
    static const char *const NAMES[] = {"Double", "Triple", "Quad", "Quint"};
    static const char *const T_SPINS[] = {[SPIN_MINI] = "Mini T-spin", [SPIN_FULL] = "T-spin"};
    int layers = layer_mask_count(event->clear.layers);
    effects->clear.age = effects->since_clear = 0;
    effects->clear.layers = event->clear.layers;
    effects->clear.by_all = event->clear.by_all;
    effects->clear.flash = effects->lock.flash;
    effects->lock.flash = false; /* the clear flashes instead */
    Cell well = game->rules.well;
    vec3s origin = space_middle(&effects->lock.cells);
    effects->clear.origin = origin;
    effects->clear.reach = hypotf(fmaxf(origin.x, (float)well.x - origin.x),
                                  fmaxf(origin.z, (float)well.z - origin.z));
    if (!reduced_motion) burst(effects, game);
    if (layers >= 4 || event->clear.emptied || event->clear.spin != SPIN_NONE)
        effects_celebrate(effects, well, (float)cells_box(&effects->lock.cells).min.y,
                          reduced_motion);

    effects->callout_count = 0;
    if (event->clear.emptied) {
        CALL_OUT(effects, true, "Well emptied");
    } else if (event->clear.spin != SPIN_NONE) {
        CALL_OUT(effects, true, "%s %s",
                 shape_is_upright(event->piece.shape) ? T_SPINS[event->clear.spin] : "Spin",
                 layers > 1 ? NAMES[int_min(layers, MAX_CUBES) - 2] : "Single");
    } else if (layers > 1) {
        CALL_OUT(effects, true, "%s", NAMES[int_min(layers, MAX_CUBES) - 2]);
    }
    if (event->clear.by_all) CALL_OUT(effects, true, "Team layer");
    if (event->clear.combo > 1) CALL_OUT(effects, true, "Combo ×%d", event->clear.combo);
    if (event->clear.back_to_back) CALL_OUT(effects, false, "Back to back");
    if (event->attack.cancelled) CALL_OUT(effects, false, "Blocked %d", event->attack.cancelled);
    if (event->attack.sent) CALL_OUT(effects, false, "Sent %d", event->attack.sent);
    bool scores = !well_look(&game->rules)->hides_points && !rules_have_rival(&game->rules);
    effects->points = scores ? (int)event->clear.points : 0;
}

static void start_in_step(Effects *effects, const Game *game, const Event *event)
{
    bool has_person = false; /* bots that happen to drop together are no news */
    for (int seat = 0; seat < MAX_SEATS; seat++)
        has_person |= seat_set_has(event->together, seat) && !game->seats[seat].player;
    if (!has_person) return;
    effects->in_step = event->together;
    effects->in_step_age = 0;
    if (effects->since_clear < CALLOUT_SECONDS / 2) return; /* the clear's words matter more */
    effects->callout_count = 0;
    CALL_OUT(effects, true,
             game->rules.goal.kind == GOAL_NONE ? "Dropped together +%d" : "Dropped together",
             (int)event->clear.points);
}

void effects_handle_events(Effects *effects, const Game *game, const Events *events,
                           bool reduced_motion)
{
    int distance = 0;
    for (const Event *event = events->at; event < events->at + events->count; event++) {
        switch (event->kind) {
        case EVENT_DROPPED: distance = event->distance; break;
        case EVENT_LOCKED:
            effects->lock =
                (LockEffect){0,           event->piece.shape, piece_cells(&event->piece),
                             event->seat, distance,           may_flash(effects, reduced_motion)};
            if (!game_is_shared(game)) effects->clear.age = LONG_AGO;
            break;
        case EVENT_IN_STEP: start_in_step(effects, game, event); break;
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
        case EVENT_WON:
            if (effects->celebration_age > 0)
                effects_celebrate(effects, game->rules.well,
                                  (float)int_max(grid_stack_height(&game->grid) - 2, 0),
                                  reduced_motion);
            break;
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
    float *ages[] = {&effects->lock.age,  &effects->clear.age,   &effects->celebration_age,
                     &effects->level_age, &effects->over_age,    &effects->flash_age,
                     &effects->rise_age,  &effects->since_clear, &effects->in_step_age};
    for (size_t i = 0; i < sizeof ages / sizeof *ages; i++) *ages[i] += seconds;

    int kept = 0;
    for (int i = 0; i < effects->callout_count; i++) {
        effects->callouts[i].age += seconds;
        if (effects->callouts[i].age < CALLOUT_SECONDS)
            effects->callouts[kept++] = effects->callouts[i];
    }
    effects->callout_count = kept;

    kept = 0;
    for (int i = 0; i < effects->shard_count; i++) {
        Shard shard = effects->shards[i];
        shard.age += seconds;
        float flown = glm_clamp(shard.age, 0, seconds);
        shard.velocity.y -= SHARD_GRAVITY * flown;
        shard.at = v3_along(shard.at, shard.velocity, flown);
        if (shard.age < shard.life) effects->shards[kept++] = shard;
    }
    effects->shard_count = kept;
}

float effects_shake(const Effects *effects)
{
    float t = effects->lock.age / SHAKE_SECONDS;
    if (t >= 1) return 0;
    return 0.1F * progress((float)effects->lock.distance, 0, 10) * sinf(GLM_PIf * t) * (1 - t);
}

float stack_danger(const Game *game)
{
    if (well_look(&game->rules)->hides_danger) return 0;
    float rim = (float)game->rules.well.y;
    return progress((float)grid_stack_height(&game->grid), rim - fminf(rim / 2, 5), rim - 1);
}
