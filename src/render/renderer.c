#include "render/renderer.h"

#include "base/memory.h"
#include "render/bloom.h"
#include "render/cube_pass.h"
#include "render/enlarge.h"
#include "render/hud_pass.h"
#include "render/scenery_pass.h"

#include <string.h>

enum { SAMPLES = 4 };

/* All are ints, so that it has no padding and can be compared as bytes. */
typedef struct {
    int gradient, multisample;
    int rich; /* bloom, and detailed scenery */
    int shadows;
    int most_pixels;
} Features;

/* Each target builds on the one before, and is redrawn only where it has changed. */
struct Renderer {
    Painter painter;
    SceneryPass scenery;
    CubePass scenes[MAX_SCENES];
    HudPass hud;
    Bloom bloom;
    bool can_multisample;
    GLenum window_order;
    Detail auto_detail;

    Target backdrop;      /* where there is no scenery */
    Target sampled;       /* with multisampling, where the still picture is drawn */
    Target coarse;        /* the scenery and the walls at half their size */
    Target still;         /* the scenery or the backdrop, and the wells' still lists */
    Target scaled;        /* `still` plus all that moves, if drawn below the window's size */
    Target picture;       /* the finished frame, with the HUD */
    bool still_is_cached; /* false while the camera moves, when caching would be wasted */
    bool is_coarse;       /* the scenery and its life were drawn into `coarse` */
    bool redraw_all;
    uint32_t *scratch; /* an stb_ds array */

    /* What was last drawn. */
    Features features;
    float scale; /* of the scene */
    int scene_count;
    Rect areas[MAX_SCENES]; /* the part of the window that each well's scenery fills */
    Backdrop backdrop_colours;
};

const char *renderer_device_name(void)
{
    return gl_device_name();
}

Renderer *renderer_new(GlEntry (*find)(const char *name))
{
    if (!gl_load(find)) return NULL;
    Renderer *renderer = NEW(Renderer);
    painter_init(&renderer->painter);
    renderer->window_order = gl_window_order();
    renderer->can_multisample = target_can_multisample(SAMPLES); /* softpipe cannot */
    return renderer;
}

/* The GL objects are freed with the context. */
void renderer_free(Renderer *renderer)
{
    for (int i = 0; i < MAX_SCENES; i++) cube_pass_free(&renderer->scenes[i]);
    scenery_pass_free(&renderer->scenery);
    arrfree(renderer->scratch);
    hud_pass_free(&renderer->hud);
    free(renderer);
}

const char *renderer_problem(const Renderer *renderer)
{
    const char *problem = renderer->painter.programs.problem;
    return *problem && !gl_context_lost() ? problem : NULL;
}

void renderer_set_detail(Renderer *renderer, Detail detail)
{
    renderer->auto_detail = detail;
}

static Features features_of(const Renderer *renderer, int quality)
{
    Detail detail = quality == QUALITY_AUTO ? renderer->auto_detail : (Detail){.rich = true};
    if (quality == QUALITY_LOW) return (Features){0};
    if (!detail.rich)
        return (Features){
            .gradient = true, .shadows = WITH_SHADOWS, .most_pixels = detail.most_pixels};
    return (Features){.gradient = true,
                      .multisample = renderer->can_multisample,
                      .rich = true,
                      .shadows = WITH_SHADOWS | WITH_SOFT_SHADOWS | WITH_DETAIL,
                      .most_pixels = detail.most_pixels};
}

static bool has_scenery(const Renderer *renderer)
{
    return renderer->scenery.drawn.look && renderer->scene_count > 0;
}

/* The target that the 3D picture is drawn into. */
static Target *scene_target(Renderer *renderer)
{
    return renderer->scale < 1 ? &renderer->scaled : &renderer->picture;
}

static bool fit_or_free(Target *target, TargetShape shape, bool wanted)
{
    if (wanted) return target_fit(target, shape);
    if (target->framebuffer) target_free(target);
    return false;
}

/* Returns whether any target was made anew. Multisampling resolves only into its own format. */
static bool fit_targets(Renderer *renderer)
{
    Painter *painter = &renderer->painter;
    bool multisample = renderer->features.multisample;
    GLenum order = multisample ? 0 : renderer->window_order;
    bool changed = target_fit(&renderer->picture,
                              (TargetShape){painter->width, painter->height, .order = order});
    painter->scale = renderer->scale;
    TargetShape shape = painter_shape(painter, false);
    shape.order = order;
    changed |= fit_or_free(&renderer->scaled, shape, renderer->scale < 1);
    changed |= fit_or_free(&renderer->backdrop, shape, !has_scenery(renderer) && !multisample);
    shape.has_depth = true;
    changed |= target_fit(&renderer->still, shape);
    shape.samples = SAMPLES;
    changed |= fit_or_free(&renderer->sampled, shape, multisample);
    if (changed) target_share_depth(&renderer->picture, &(Target){0});
    if (changed) target_share_depth(scene_target(renderer), &renderer->still);
    return changed;
}

static void draw_backdrop(Renderer *renderer, const Target *target)
{
    const Backdrop *backdrop = &renderer->backdrop_colours;
    Painter *painter = &renderer->painter;
    target_bind(target);
    if (!renderer->features.gradient) {
        Colour sky = colour_mix(backdrop->top, backdrop->bottom, 0.6F);
        glClearColor((float)sky.r / 255, (float)sky.g / 255, (float)sky.b / 255, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    GLuint program = program_use(&painter->programs, PROGRAM_BACKDROP, 0);
    program_set_colour(program, "u_top", backdrop->top);
    program_set_colour(program, "u_bottom", backdrop->bottom);
    program_set_colour(program, "u_halo", backdrop->halo);
    program_set(program, "u_aspect", (float)painter->width / (float)painter->height);
    painter_fill(painter);
}

/* Blending, clipping and depth are on only while lists are drawn, as they would also affect copies.
 */
static void set_drawing(bool on)
{
    (on ? glEnable : glDisable)(GL_BLEND);
    (on ? glEnable : glDisable)(GL_SCISSOR_TEST);
    (on ? glEnable : glDisable)(GL_DEPTH_TEST);
}

static Rect whole_of(const Renderer *renderer)
{
    return (Rect){0, 0, (float)renderer->painter.width, (float)renderer->painter.height};
}

/* Copies the part being redrawn, which is the whole if the scene is scaled. */
static void copy_part(const Renderer *renderer, const Target *from, const Target *to,
                      GLbitfield mask)
{
    Rect whole = {0, 0, (float)from->shape.width, (float)from->shape.height};
    target_copy(from, to, renderer->scale < 1 ? whole : renderer->painter.part, mask);
}

/* A software renderer clears a whole buffer much faster than a part. */
static void clear_depth(const Renderer *renderer)
{
    Rect part = renderer->painter.part;
    Rect in_use = part;
    for (int i = 0; i < renderer->scene_count; i++)
        in_use = rect_union(in_use, renderer->scenes[i].still_bounds);
    (in_use.w > part.w || in_use.h > part.h ? glEnable : glDisable)(GL_SCISSOR_TEST);
    painter_clip(&renderer->painter, part);
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);
}

/* The scenery, and then the well that stands in it. */
static void draw_view(Renderer *renderer, int index, const Target *target)
{
    Painter *painter = &renderer->painter;
    CubePass *well = &renderer->scenes[index];
    Rect area = renderer->areas[index];
    if (renderer->features.shadows) cube_pass_shadows(well, painter);
    if (has_scenery(renderer) && renderer->features.rich)
        scenery_pass_prepare(&renderer->scenery, painter, &well->drawn, area);
    target_bind(target);
    if (has_scenery(renderer) && !renderer->is_coarse)
        scenery_pass_land(&renderer->scenery, painter, &well->drawn.view, area,
                          &renderer->hud.covers);
    set_drawing(true);
    if (!renderer->is_coarse) cube_pass_walls(well, painter);
    cube_pass_still(well, painter, renderer->features.shadows, renderer->features.multisample);
    set_drawing(false);
}

/* The land is cut away in front of the wells, so they need no depth test against it. */
static void draw_coarse_scenery(Renderer *renderer, const Target *to)
{
    Painter *painter = &renderer->painter;
    painter->scale = 0.5F;
    TargetShape shape = painter_shape(painter, true);
    shape.order = to->shape.order;
    target_fit(&renderer->coarse, shape);
    target_bind(&renderer->coarse);
    for (int i = 0; i < renderer->scene_count; i++) {
        const SceneView *view = &renderer->scenes[i].drawn.view;
        scenery_pass_land(&renderer->scenery, painter, view, renderer->areas[i],
                          &renderer->hud.covers);
        set_drawing(true);
        cube_pass_walls(&renderer->scenes[i], painter);
        scenery_pass_life(&renderer->scenery, painter, view, renderer->areas[i],
                          &renderer->hud.covers);
        set_drawing(false);
    }
    painter->scale = 1;
    enlarge_target(&renderer->coarse, to, &renderer->scratch);
    target_bind(to);
    clear_depth(renderer);
}

static void draw_still(Renderer *renderer, const Target *to)
{
    const Target *target = renderer->features.multisample ? &renderer->sampled : to;
    if (renderer->is_coarse) draw_coarse_scenery(renderer, target);
    if (!has_scenery(renderer)) {
        if (renderer->features.multisample)
            draw_backdrop(renderer, target);
        else
            copy_part(renderer, &renderer->backdrop, target, GL_COLOR_BUFFER_BIT);
        clear_depth(renderer);
    }
    for (int i = 0; i < renderer->scene_count; i++) draw_view(renderer, i, target);
    if (target != to) copy_part(renderer, target, to, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void stretch_scene(Renderer *renderer)
{
    Painter *painter = &renderer->painter;
    TargetShape shape = renderer->scaled.shape;
    vec2s used = {{target_used_share(shape.width), target_used_share(shape.height)}};
    target_bind(&renderer->picture);
    program_set4(program_use(&painter->programs, PROGRAM_STRETCH, 0), "u_scale",
                 (vec4s){{used.x, used.y, used.x * (1 - 0.5F / (float)shape.width),
                          used.y * (1 - 0.5F / (float)shape.height)}});
    target_use_as_source(&renderer->scaled);
    painter_fill(painter);
    target_use_as_source(NULL);
}

static void draw_picture(Renderer *renderer)
{
    Painter *painter = &renderer->painter;
    Target *target = scene_target(renderer);
    painter->scale = renderer->scale;
    if (renderer->still_is_cached)
        copy_part(renderer, &renderer->still, target, GL_COLOR_BUFFER_BIT);
    target_bind(target);
    set_drawing(true);
    for (int i = 0; i < renderer->scene_count; i++) {
        if (has_scenery(renderer) && !renderer->is_coarse)
            scenery_pass_life(&renderer->scenery, painter, &renderer->scenes[i].drawn.view,
                              renderer->areas[i], &renderer->hud.covers);
        cube_pass_live(&renderer->scenes[i], painter);
    }
    set_drawing(false);
    if (renderer->features.rich) bloom_draw(&renderer->bloom, painter, target);

    painter->scale = 1;
    if (renderer->scale < 1) stretch_scene(renderer);
    hud_pass_draw(&renderer->hud, painter, &renderer->picture);
}

/* Leaves the window bound for drawing and reading. */
static void present(Renderer *renderer)
{
    if (!BLITS_SLOWLY) {
        target_copy_to_window(&renderer->picture);
        return;
    }
    Painter *painter = &renderer->painter;
    target_bind(&(Target){.shape = renderer->picture.shape});
    program_set(program_use(&painter->programs, PROGRAM_PRESENT, 0), "u_height",
                (float)painter->height);
    target_use_as_source(&renderer->picture);
    painter_fill(painter);
    target_use_as_source(NULL);
}

/* Takes the frame's size and settings. Returns whether they make the whole still picture stale. */
static bool take_setup(Renderer *renderer, const DrawLists *lists, const ViewOptions *options,
                       Features features)
{
    Painter *painter = &renderer->painter;
    Rect areas[MAX_SCENES] = {{0}};
    for (int i = 0; i < lists->scene_count; i++) areas[i] = draw_lists_area(lists, i);
    float pixels = (float)lists->width * (float)lists->height;
    float scale = features.most_pixels ? fminf(sqrtf((float)features.most_pixels / pixels), 1) : 1;
    bool changed = memcmp(&features, &renderer->features, sizeof features) != 0 ||
                   memcmp(&renderer->backdrop_colours, &lists->backdrop, sizeof(Backdrop)) != 0;
    bool patterns = options->aids.patterns || lists->has_patterns;
    bool moved = memcmp((const void *)areas, (const void *)renderer->areas, sizeof areas) != 0 ||
                 painter->with_patterns != patterns || renderer->redraw_all;
    renderer->features = features;
    renderer->scale = scale;
    renderer->backdrop_colours = lists->backdrop;
    renderer->scene_count = lists->scene_count;
    renderer->redraw_all = false;
    memcpy(renderer->areas, areas, sizeof areas);
    painter->with_patterns = patterns;
    painter->width = lists->width;
    painter->height = lists->height;
    changed |= fit_targets(renderer);
    if (changed && renderer->backdrop.framebuffer) draw_backdrop(renderer, &renderer->backdrop);
    return changed || moved;
}

/* On Mesa's software renderer the scenery is drawn coarsely while it sweeps across the window. */
static bool wants_coarse(const Renderer *renderer, const DrawLists *lists)
{
    static const float SWEEP = 0.012F; /* about half a degree from one frame to the next */
    if (!has_scenery(renderer) || !renderer->window_order || renderer->scale < 1 ||
        renderer->features.rich || lists->scenery.showcase.amount > 0)
        return false;
    int sweeping = 0;
    for (int i = 0; i < lists->scene_count; i++) {
        const Projection *now = &lists->scenes[i].view.projection;
        const Projection *before = &renderer->scenes[i].drawn.view.projection;
        sweeping += before->focal > 0 && glms_vec3_distance(now->right, before->right) +
                                                 glms_vec3_distance(now->back, before->back) >
                                             SWEEP;
    }
    return 2 * sweeping > lists->scene_count; /* one player's orbit must not blur the others' */
}

/* Adds the wells' changes to `damage`, and returns the stale parts of the still picture. */
static Damage take_wells(Renderer *renderer, const DrawLists *lists, Damage *damage,
                         bool *camera_moved)
{
    Damage stale = {0};
    for (int i = 0; i < lists->scene_count; i++) {
        const SceneView *view = &lists->scenes[i].view;
        bool moved = memcmp((const void *)view, (const void *)&renderer->scenes[i].drawn.view,
                            sizeof *view) != 0;
        Rect part = cube_pass_take(&renderer->scenes[i], &lists->scenes[i], damage);
        if (moved && has_scenery(renderer)) part = rect_union(part, renderer->areas[i]);
        damage_add(&stale, rect_overlap(part, whole_of(renderer)));
        *camera_moved |= moved;
    }
    return stale;
}

static float pixels_in(const Damage *damage)
{
    float pixels = 0;
    for (int i = 0; i < damage->count; i++) pixels += damage->at[i].w * damage->at[i].h;
    return pixels;
}

int renderer_draw(Renderer *renderer, const DrawLists *lists, const ViewOptions *options,
                  bool only_if_changed)
{
    Painter *painter = &renderer->painter;
    painter->draw_calls = 0;
    Features features = features_of(renderer, options->quality);
    SceneryChanges scenery = scenery_pass_take(&renderer->scenery, &lists->scenery, features.rich);
    bool all_new = take_setup(renderer, lists, options, features) || scenery.land;

    Rect whole = whole_of(renderer);
    Damage damage = {0};
    bool camera_moved = false;
    const Target *depth_owner = renderer->scale < 1 ? &renderer->picture : &renderer->still;
    all_new |= hud_pass_take(&renderer->hud, painter, lists,
                             features.rich ? NULL : &renderer->picture.shape, depth_owner, &damage);
    bool coarse = wants_coarse(renderer, lists);
    all_new |= coarse || renderer->is_coarse;
    renderer->is_coarse = coarse;
    Damage stale = take_wells(renderer, lists, &damage, &camera_moved);
    if (all_new) stale = (Damage){1, {whole}};
    for (int i = 0; i < stale.count; i++) damage_add(&damage, stale.at[i]);
    if (scenery.life) damage_add(&damage, whole);
    if (only_if_changed && damage.count == 0) return -1;

    /* A glow spreads beyond what has changed, and so does a stretched pixel. */
    bool full_redraw = features.rich || renderer->scale < 1;
    bool all_stale = (damage.count > 0 && !renderer->still_is_cached) ||
                     (stale.count > 0 && full_redraw) || pixels_in(&stale) >= whole.w * whole.h;
    if (all_stale) stale = (Damage){1, {whole}};
    if (all_stale || (damage.count > 0 && full_redraw)) damage = (Damage){1, {whole}};
    for (int i = 0; i < stale.count; i++) {
        renderer->still_is_cached = !(all_stale && camera_moved) || features.multisample;
        painter->part = stale.at[i];
        painter->scale = renderer->scale;
        draw_still(renderer, renderer->still_is_cached ? &renderer->still : scene_target(renderer));
    }
    for (int i = 0; i < damage.count; i++) {
        painter->part = rect_overlap(damage.at[i], whole);
        if (painter->part.w > 0) draw_picture(renderer);
    }
    present(renderer);
    return painter->draw_calls;
}

/* A browser's glFinish does not wait, but reading a pixel does. */
void renderer_wait(const Renderer *renderer)
{
    if (!renderer->picture.framebuffer) return;
    unsigned char pixel[4];
    glBindFramebuffer(GL_READ_FRAMEBUFFER, renderer->picture.framebuffer);
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

void renderer_start_afresh(Renderer *renderer)
{
    renderer_wait(renderer);
    renderer->redraw_all = true;
}

Picture renderer_capture(const Renderer *renderer)
{
    Picture picture = {renderer->painter.width, renderer->painter.height, NULL};
    size_t count = (size_t)picture.width * (size_t)picture.height;
    picture.pixels = malloc(4 * count);
    if (!picture.pixels) return picture;
    glReadPixels(0, 0, picture.width, picture.height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels);
    for (size_t i = 0; i < 3 * count; i++) picture.pixels[i] = picture.pixels[i + i / 3];
    return picture;
}

bool renderer_finish(void)
{
    glFinish();
    return glGetError() == GL_NO_ERROR;
}
