#include "view/worlds/world_view.h"

#include "base/memory.h"
#include "view/worlds/sky.h"

extern const World MEADOW, HARBOUR, DESERT, PEAK, CITY, ORBIT;

const World *const WORLDS[WORLD_COUNT] = {NULL, &MEADOW, &HARBOUR, &DESERT, &PEAK, &CITY, &ORBIT};
const char *const WORLD_LABELS[WORLD_COUNT] = {WORLD_LABEL_LIST};

/* In seconds. Cleared cubes reach the landmark, which then rises in a few steps. */
static const float ARRIVAL = 0.8F, BUILDING = 0.6F, BUILD_STEP = 0.07F, WAVE = 0.9F,
                   SHOWCASE = 1.6F;

/* When motion is off, the world is frozen at these times, in seconds, of its animation and its
 * finale. */
static const float STILL_MOMENT = 12, STILL_FINALE = 2.5F;

static void raise_to(WorldView *view, int count)
{
    for (; view->built < count; view->built++)
        voxels_put(&view->standing, view->landmark.cubes[view->built].cell,
                   view->landmark.cubes[view->built].paint);
    view->landmark_version++;
    view->since_built = 0;
    /* Baking the landmark's shadow on the land is slow, so it waits for the last step. */
    if (count == landmark_built(&view->landmark, view->wish.built)) view->land_version++;
}

static void build_land(WorldView *view, const World *world)
{
    voxels_clear(&view->land);
    world->build_land(&view->land);
    voxels_clear(&view->beyond);
    world->build_beyond(&view->beyond);
    sky_build(&view->sky, &world->look);
    if (world->build_sky) world->build_sky(&view->sky);
}

static void begin_landmark(WorldView *view, const World *world)
{
    landmark_plan(&view->landmark, &view->standing, world, view->wish.size);
    voxels_clear(&view->standing);
    view->built = 0;
    view->finale = 0;
    raise_to(view, landmark_built(&view->landmark, view->wish.built));
}

static void grow(WorldView *view, bool reduced_motion)
{
    int goal = landmark_built(&view->landmark, view->wish.built);
    float left = ARRIVAL + BUILDING - view->wish.clear_age;
    if (goal == view->built || (left > BUILDING && !reduced_motion) ||
        view->since_built < BUILD_STEP)
        return;
    float share = reduced_motion ? 1 : BUILD_STEP / fmaxf(left, BUILD_STEP);
    raise_to(view, view->built + (int)ceilf(share * (float)(goal - view->built)));
}

/* It reaches the goal exactly, so that the picture stops changing and can be cached. */
static float approach(float value, float goal, float step)
{
    return value + glm_clamp(goal - value, -step, step);
}

static bool may_move(const ViewOptions *options)
{
    return !options->reduced_motion && options->quality != QUALITY_LOW;
}

static bool is_whole(const WorldView *view)
{
    return view->built == LENGTH_OF(view->landmark.cubes);
}

static void live(WorldView *view, const World *world, bool moves, bool rebuilt)
{
    Life *life = &view->life;
    float seconds = moves ? view->seconds : STILL_MOMENT;
    if (!rebuilt && life->seconds == seconds && life->finale == view->finale &&
        life->whole == is_whole(view))
        return;
    life_clear(life);
    life->palette = world->look.palette;
    life->seconds = seconds;
    life->size = view->wish.size;
    life->whole = is_whole(view);
    life->finale = view->finale;
    world->live(life);
    view->life_version++;
}

void world_view_update(WorldView *view, WorldWish wish, float seconds, const ViewOptions *options)
{
    const World *world = WORLDS[wish.id];
    bool other_land = wish.id != view->wish.id;
    bool other = other_land || wish.size != view->wish.size;
    view->wish = wish;
    if (!world) return;
    if (other_land) build_land(view, world);
    if (other || landmark_built(&view->landmark, wish.built) < view->built)
        begin_landmark(view, world);
    view->since_built += seconds;
    grow(view, options->reduced_motion);

    bool still = options->reduced_motion;
    float gust = 0.6F * (float)wish.clear_layers * progress(wish.clear_age, 1.5F, 0);
    view->seconds =
        fmodf(view->seconds + (wish.showcase ? seconds : wish.play_seconds * (1 + gust)), 36000);
    view->lamp_glow = approach(view->lamp_glow, wish.chained, 2 * seconds);
    view->danger = approach(view->danger, wish.danger, 2 * seconds);
    view->showcase = approach(view->showcase, wish.showcase, still ? 1 : seconds / SHOWCASE);
    if (!still) view->showcase_turn = remainderf(view->showcase_turn + 0.2F * seconds, 2 * GLM_PIf);
    if (view->showcase == 0) view->showcase_turn = 0;

    bool finale =
        wish.showcase && view->showcase == 1 && wish.size >= LANDMARK_SIZES && is_whole(view);
    view->finale = !finale ? 0 : still ? STILL_FINALE : view->finale + seconds;
    live(view, world, may_move(options) || (!still && wish.showcase), other);
}

/* The landmark is seen from outside the land and from the sun's side, so that the well stands
 * behind and beside it. */
static Showcase showcase_of(const WorldView *view, float lift)
{
    static const float FOLLOWED_LIFT = 26;
    if (view->showcase == 0) return (Showcase){.amount = 0};
    const Landmark *landmark = &view->landmark;
    vec3s rise = v3(0, FOLLOWED_LIFT * tanhf(lift / FOLLOWED_LIFT), 0);
    return (Showcase){glm_smooth(view->showcase), glm_rad(-26) + 0.25F * sinf(view->showcase_turn),
                      glm_rad(9), glms_vec3_add(space_vector(landmark->box.min), rise),
                      glms_vec3_add(glms_vec3_adds(space_vector(landmark->box.max), 1), rise)};
}

void world_view_draw(const WorldView *view, DrawLists *lists, const ViewOptions *options)
{
    const World *world = WORLDS[view->wish.id];
    if (!world) return;
    float lift = world->lift && view->finale > 0 ? world->lift(view->finale) : 0;
    Cell next =
        view->landmark.cubes[int_min(view->built, LENGTH_OF(view->landmark.cubes) - 1)].cell;
    Scenery *scenery = &lists->scenery;
    *scenery =
        (Scenery){&world->look,
                  &view->land,
                  &view->standing,
                  &view->beyond,
                  view->sky,
                  view->land_version,
                  view->landmark_version,
                  .landmark_offset = v3(0, lift, 0),
                  .lamp_glow = view->lamp_glow,
                  .danger = view->danger,
                  .showcase = showcase_of(view, lift),
                  .life = &view->life,
                  .life_version = view->life_version,
                  .seconds = view->life.seconds,
                  .building = space_centre((Cell){world->site->x, next.y + 1, world->site->z}),
                  .takes_cubes = may_move(options)};
    lists->material = world->material;

    float wave = view->wish.clear_age / WAVE;
    if (wave >= 1 || !may_move(options)) return;
    scenery->wave_radius = glm_lerp(10, 60, wave);
    scenery->wave_light = glms_vec3_scale(
        v3(1, 0.9F, 0.7F), (0.2F + 0.06F * (float)view->wish.clear_layers) * sinf(GLM_PIf * wave));
}

void world_view_free(WorldView *view)
{
    arrfree(view->landmark.cubes);
    arrfree(view->sky);
    life_free(&view->life);
}
