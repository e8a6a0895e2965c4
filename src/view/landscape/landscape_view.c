#include "view/landscape/landscape_view.h"

#include "view/landscape/kit.h"
#include "view/landscape/weather.h"

/* In seconds. Cleared cubes reach the landmark, which then rises in a few steps. */
static const float ARRIVAL = 0.8F, BUILDING = 0.6F, BUILD_STEP = 0.07F, WAVE = 0.7F,
                   SHOWCASE = 1.4F;

static const float EYE_DISTANCE = 105; /* in voxels */

static void raise_to(LandscapeView *view, int count)
{
    for (; view->built < count; view->built++)
        voxels_put(&view->voxels, view->landmark.cubes[view->built].cell,
                   view->landmark.cubes[view->built].paint);
    view->version++;
    view->since_built = 0;
}

static void build_afresh(LandscapeView *view)
{
    const Landscape *landscape = LANDSCAPES[view->wish.id];
    landmark_plan(&view->landmark, &view->voxels, landscape, view->wish.size);
    voxels_clear(&view->voxels);
    landscape->build_land(&view->voxels);
    view->built = 0;
    raise_to(view, landmark_built(&view->landmark, view->wish.built));
}

static void grow(LandscapeView *view, bool reduced_motion)
{
    int goal = landmark_built(&view->landmark, view->wish.built);
    float left = ARRIVAL + BUILDING - view->wish.clear_age;
    if (goal == view->built || (left > BUILDING && !reduced_motion) ||
        view->since_built < BUILD_STEP)
        return;
    float share = reduced_motion ? 1 : BUILD_STEP / fmaxf(left, BUILD_STEP);
    raise_to(view, view->built + (int)ceilf(share * (float)(goal - view->built)));
}

/* It comes to rest exactly, so that the picture can be kept. */
static float approach(float value, float goal, float step)
{
    return value + glm_clamp(goal - value, -step, step);
}

void landscape_view_update(LandscapeView *view, LandscapeWish wish, float seconds,
                           const ViewOptions *options)
{
    bool other = wish.id != view->wish.id || wish.size != view->wish.size;
    view->wish = wish;
    if (!LANDSCAPES[wish.id]) return;
    if (other || landmark_built(&view->landmark, wish.built) < view->built) build_afresh(view);
    view->since_built += seconds;
    grow(view, options->reduced_motion);

    bool still = options->reduced_motion;
    float gust = 1.2F * (float)wish.clear_layers * progress(wish.clear_age, 1.5F, 0);
    view->weather_clock = fmodf(
        view->weather_clock + (wish.showcase ? seconds : wish.play_seconds * (1 + gust)), 36000);
    view->lamp_glow = approach(view->lamp_glow, wish.chained || wish.showcase, 2 * seconds);
    view->danger = approach(view->danger, wish.danger, 2 * seconds);
    view->showcase = approach(view->showcase, wish.showcase, still ? 1 : seconds / SHOWCASE);
    if (!still) view->showcase_turn = remainderf(view->showcase_turn + 0.2F * seconds, 2 * GLM_PIf);
    if (view->showcase == 0) view->showcase_turn = 0;
}

/* It moves much less than the well's between the side view and the close one, so that both show the
 * land and the sky. */
static float landscape_pitch(float pitch)
{
    return glm_rad(14) + (pitch < 0 ? 1.15F : 0.26F) * pitch +
           glm_rad(24) * progress(pitch, glm_rad(62), glm_rad(90));
}

/* The middle of the land lies under the well's floor, as that is in an empty well. */
static Projection projection_of(const LandscapeView *view, const DrawLists *lists,
                                const CameraPose *pose, Rect place)
{
    float shown = glm_smooth(view->showcase);
    float width = (float)lists->width;
    float voxel_pixels =
        15.5F * fmaxf(fminf(place.h / 720, width / 900), width / 2000) * (1 + 0.15F * shown);
    Projection projection =
        projection_aimed(pose->yaw + 0.6F * shown * sinf(view->showcase_turn),
                         glm_lerp(landscape_pitch(pose->pitch), glm_rad(17), shown));
    vec3s landmark = v3_along(space_centre(LANDSCAPES[view->wish.id]->site), GLMS_YUP,
                              4 + 1.5F * (float)view->wish.size);
    projection.eye = v3_along(glms_vec3_scale(landmark, shown), projection.back, EYE_DISTANCE);
    projection.focal = voxel_pixels * EYE_DISTANCE;
    projection.centre_x = place.x + place.w / 2;
    projection.centre_y =
        place.y + place.h * glm_lerp(glm_lerp(0.76F, 0.72F, pose->closeness), 0.44F, shown);
    return projection;
}

void landscape_view_draw(const LandscapeView *view, DrawLists *lists, const CameraPose *pose,
                         Rect place, const ViewOptions *options)
{
    const Landscape *landscape = LANDSCAPES[view->wish.id];
    if (!landscape) return;
    bool moves = !options->reduced_motion && options->quality != QUALITY_LOW;
    Projection projection = projection_of(view, lists, pose, place);
    Scenery *scenery = &lists->scenery;
    *scenery = (Scenery){&view->voxels,
                         landscape->palette,
                         &landscape->sky,
                         &landscape->light,
                         view->version,
                         projection,
                         .lamp_glow = view->lamp_glow,
                         .danger = view->danger,
                         .calm = (view->wish.crowded ? 0.6F : 1) * (1 - view->showcase),
                         .calm_reach = view->wish.crowded ? 120 : 22};
    lists->material = landscape->material;
    if (!moves) return;

    float wave = view->wish.clear_age / WAVE;
    if (wave < 1) {
        scenery->wave_radius = glm_lerp(4, 48, wave);
        scenery->wave_light =
            (0.2F + 0.08F * (float)view->wish.clear_layers) * sinf(GLM_PIf * wave);
    }
    lists->weather.view =
        (WorldView){projection, lists->still.clip, .fine_line = fmaxf(place.h / 760, 1)};
    if (!view->wish.crowded || view->wish.showcase)
        weather_draw(&lists->weather, &landscape->weather, view->weather_clock,
                     scenery->calm * (1 - pose->flight));
    Cell next =
        view->landmark.cubes[int_min(view->built, LENGTH_OF(view->landmark.cubes) - 1)].cell;
    vec3s top = space_centre((Cell){landscape->site.x, next.y + 1, landscape->site.z});
    lists->landmark = (Beacon){project_point(&projection, top), projection_scale(&projection, top)};
}

void landscape_view_join_flight(DrawLists *lists, const Camera *camera)
{
    Scenery *scenery = &lists->scenery;
    float flight = camera->now.flight;
    if (!scenery->voxels || flight == 0 || lists->world_count != 1) return;
    const Projection *well = &lists->worlds[0].view.projection;
    vec3s floor = v3((float)camera->well.x / 2, -FLOOR_DEPTH - 0.01F, (float)camera->well.z / 2);
    float cells = fmaxf(0.4F, hypotf(floor.x, floor.z) / (PLAZA_RADIUS - 1.5F));
    vec3s eye = v3_along(v3(0.5F, 0, 0.5F), glms_vec3_sub(well->eye, floor), 1 / cells);

    const Projection *own = &scenery->projection;
    Projection joined = projection_aimed(
        camera->now.yaw, glm_lerp(landscape_pitch(camera->now.pitch), camera->now.pitch, flight));
    joined.eye = glms_vec3_lerp(own->eye, eye, flight);
    joined.focal = glm_lerp(own->focal, well->focal, flight);
    joined.centre_x = glm_lerp(own->centre_x, well->centre_x, flight);
    joined.centre_y = glm_lerp(own->centre_y, well->centre_y, flight);
    scenery->projection = lists->weather.view.projection = joined;
    scenery->calm *= 1 - flight;
    scenery->voxel_cells = flight == 1 ? cells : 0;
}

void landscape_view_free(LandscapeView *view)
{
    arrfree(view->landmark.cubes);
}
