#include "render/scenery_pass.h"

#include "base/memory.h"
#include "render/damage.h"
#include "render/life_mesh.h"
#include "render/voxel_mesh.h"
#include "view/worlds/sky.h"

#include <string.h>

/* What one pass over the scenery needs: the main view, or its reflection. */
typedef struct {
    SceneryPass *pass;
    Painter *painter;
    const SceneView *view; /* in cells, and clipped to what is to be drawn */
    int variant;
    bool mirrored;        /* it is the reflection, so nothing under the water is drawn */
    const Covers *covers; /* may be NULL */
} Drawing;

static void upload_mesh(SceneryPass *pass, MeshKind kind)
{
    const SceneryVertex *vertices = pass->meshes[kind].vertices;
    painter_send_mesh(&pass->buffers[kind], vertices, arrlenu(vertices));
}

static void build_land(SceneryPass *pass)
{
    const Scenery *scenery = &pass->drawn;
    SceneryMesh *land = &pass->meshes[MESH_LAND];
    scenery_mesh_clear(land);
    voxel_mesh_add(
        land, &(VoxelSource){scenery->look, scenery->land, scenery->landmark, 1, pass->detailed});
    pass->near_quads = LENGTH_OF(land->bounds);
    voxel_mesh_add(land, &(VoxelSource){scenery->look, scenery->beyond, NULL, BEYOND_SCALE, false});
    scenery_mesh_add_ground(land, &scenery->look->ground);
    upload_mesh(pass, MESH_LAND);
}

static void build_landmark(SceneryPass *pass)
{
    const Scenery *scenery = &pass->drawn;
    scenery_mesh_clear(&pass->meshes[MESH_LANDMARK]);
    voxel_mesh_add(&pass->meshes[MESH_LANDMARK],
                   &(VoxelSource){scenery->look, scenery->landmark, NULL, 1, pass->detailed});
    upload_mesh(pass, MESH_LANDMARK);
}

SceneryChanges scenery_pass_take(SceneryPass *pass, const Scenery *scenery, bool detailed)
{
    Scenery before = pass->drawn;
    bool other = scenery->look != before.look || detailed != pass->detailed;
    pass->drawn = *scenery;
    pass->detailed = detailed;
    if (!scenery->look) return (SceneryChanges){.land = other};
    if (other || scenery->land_version != before.land_version) build_land(pass);
    if (other || scenery->landmark_version != before.landmark_version) build_landmark(pass);
    if (other) {
        scenery_mesh_clear(&pass->meshes[MESH_SKY]);
        scenery_mesh_add_sky(&pass->meshes[MESH_SKY], scenery->sky);
        upload_mesh(pass, MESH_SKY);
    }
    bool ripples = detailed && scenery->seconds != before.seconds;
    return (SceneryChanges){
        other || ripples ||
            memcmp((const void *)scenery, (const void *)&before, offsetof(Scenery, life)) != 0,
        scenery->life_version != before.life_version};
}

static Projection in_voxels(const SceneView *view, vec3s offset)
{
    Projection projection = view->projection;
    projection.eye = glms_vec3_sub(anchor_to_voxels(&view->anchor, projection.eye), offset);
    return projection;
}

static vec3s rgb_of(Colour colour)
{
    return glms_vec3_divs(v3(colour.r, colour.g, colour.b), 255);
}

/* In danger the world goes dim and cold, so that the well's red stands out against any world. */
static mat3s danger_tint(float danger)
{
    mat3s tint = GLMS_MAT3_IDENTITY_INIT;
    for (int i = 0; i < 3; i++)
        tint.col[i] = glms_vec3_lerp(tint.col[i], v3(0.12F, 0.145F, 0.2F), 0.86F * danger);
    return tint;
}

static void set_daylight(GLuint program, const Scenery *scenery, vec3s eye)
{
    const SceneryLook *look = scenery->look;
    const Ground *ground = &look->ground;
    bool under = ground_is_over(ground, eye);
    vec3s sunlit_ground =
        glms_vec3_mul(rgb_of(ground->near), glms_vec3_scale(rgb_of(look->light.sun), 2));
    program_set_colour(program, "u_sun", look->light.sun);
    program_set_colour(program, "u_shade", look->light.shade);
    program_set_colour(program, "u_horizon", look->sky.horizon);
    program_set3(program, "u_mist",
                 under || !ground_exists(ground) ? rgb_of(look->sky.bottom) : sunlit_ground);
    program_set4(program, "u_air",
                 (vec4s){{1 / look->light.haze_voxels, ground->level, ground->mist, under}});
    program_set4(program, "u_wave", glms_vec4(scenery->wave_light, scenery->wave_radius));
    program_set3(program, "u_sea", sunlit_ground);
    program_set(program, "u_drowned", under && colour_is_wet(ground->near) ? 0.8F : 0);
    program_set(program, "u_glow", scenery->lamp_glow);
    mat3s tint = danger_tint(scenery->danger);
    glUniformMatrix3fv(glGetUniformLocation(program, "u_danger"), 1, GL_FALSE, tint.raw[0]);
    program_set3(program, "u_to_sun", daylight_toward_sun(&look->light));
    program_set3(program, "u_eye_voxels", eye);
}

static GLuint use_program(const Drawing *drawing, ProgramKind kind, int variant, vec3s offset)
{
    const SceneryPass *pass = drawing->pass;
    const SceneryAnchor *anchor = &drawing->view->anchor;
    GLuint program = painter_use(drawing->painter, kind, variant, drawing->view);
    set_daylight(program, &pass->drawn, in_voxels(drawing->view, GLMS_VEC3_ZERO).eye);
    program_set4(program, "u_setting", glms_vec4(anchor->origin, anchor->voxel));
    program_set3(program, "u_offset", offset);
    program_set3(program, "u_clear_low", anchor->clear_low);
    program_set3(program, "u_clear_high", anchor->clear_high);
    if (variant & (WITH_DETAIL | WITH_MIRROR))
        program_set2(program, "u_water", pass->drawn.look->water_level, pass->drawn.seconds);
    if (variant & WITH_DETAIL) sun_shadows_use(&pass->shadows, program);
    return program;
}

static void draw_list(const Drawing *drawing, MeshKind kind, QuadList list)
{
    const uint32_t *indices = drawing->pass->culled.lists[list];
    painter_mesh(drawing->painter, &drawing->pass->buffers[kind], indices, arrlenu(indices));
}

static void draw_solid(const Drawing *drawing, MeshKind kind, vec3s offset)
{
    static const int VARIANTS[QUAD_LISTS] = {[QUADS_EVEN] = WITH_FLAT, [QUADS_CUT] = WITH_CUT};
    SceneryPass *pass = drawing->pass;
    const SceneryLook *look = pass->drawn.look;
    const SceneryMesh *mesh = &pass->meshes[kind];
    const SceneryAnchor *anchor = &drawing->view->anchor;
    bool is_subject = kind == MESH_LANDMARK && anchor->shows_landmark;
    CullView view = {in_voxels(drawing->view, offset),
                     drawing->view->clip,
                     .keeps_clear = drawing->mirrored || is_subject ? NULL : anchor,
                     .covers = drawing->covers,
                     .look = look,
                     .near_quads = kind == MESH_LAND ? pass->near_quads : LENGTH_OF(mesh->bounds),
                     .finds_even = drawing->variant == 0 && pass->drawn.wave_radius == 0};
    /* From under the ground, the far land would be slabs hanging in the air. */
    bool near_only = !drawing->mirrored && ground_is_over(&look->ground, view.projection.eye);
    scenery_cull(&pass->culled, mesh, 0, near_only ? view.near_quads : LENGTH_OF(mesh->bounds),
                 &view);
    for (QuadList list = 0; list < QUAD_LISTS; list++) {
        if (arrlen(pass->culled.lists[list]) == 0) continue;
        use_program(drawing, PROGRAM_SCENERY, drawing->variant | VARIANTS[list], offset);
        draw_list(drawing, kind, list);
    }
}

static void set_for_sky(bool on)
{
    glDepthFunc(on ? GL_LEQUAL : GL_LESS);
    glDepthMask(!on);
    (on ? glEnable : glDisable)(GL_BLEND);
}

static bool sees_dome(const Projection *aim, Rect part)
{
    float across[] = {part.x - aim->centre_x, 0, part.x + part.w - aim->centre_x};
    vec3s top = v3_along(glms_vec3_scale(aim->back, -aim->focal), aim->up, aim->centre_y - part.y);
    for (int i = 0; i < COUNT_OF(across); i++)
        if (glms_vec3_normalize(v3_along(top, aim->right, across[i])).y >
            sinf(glm_rad(SKY_DOME_FOOT)))
            return true;
    return false;
}

/* The sky is drawn last, so that only its visible pixels are shaded. */
static void draw_sky(const Drawing *drawing)
{
    SceneryPass *pass = drawing->pass;
    const SceneryMesh *mesh = &pass->meshes[MESH_SKY];
    CullView view = {drawing->view->projection, drawing->view->clip, .keeps_clear = NULL};
    view.projection.eye = GLMS_VEC3_ZERO;
    const Ground *ground = &pass->drawn.look->ground;
    if (!drawing->mirrored && ground_exists(ground) &&
        !ground_is_over(ground, in_voxels(drawing->view, GLMS_VEC3_ZERO).eye)) {
        const Projection *aim = &view.projection;
        float horizon = aim->centre_y - aim->focal * aim->back.y / fmaxf(aim->up.y, 1e-3F);
        view.part.h = fminf(view.part.h, horizon + 0.05F * aim->focal - view.part.y);
        if (view.part.h <= 0) return;
    }
    set_for_sky(true);
    int first = sees_dome(&view.projection, view.part) ? 0 : SKY_DOME_QUADS;
    scenery_cull(&pass->culled, mesh, first, LENGTH_OF(mesh->bounds), &view);
    if (arrlen(pass->culled.lists[QUADS_PLAIN]) > 0) {
        use_program(drawing, PROGRAM_SKY, 0, GLMS_VEC3_ZERO);
        draw_list(drawing, MESH_SKY, QUADS_PLAIN);
    }
    set_for_sky(false);
}

/* The bottom of the sky is one colour, so glClear paints it. That pays even where the ground will
 * cover it, since it brings the pixels into a software renderer's cache. */
static void clear_to_sky(const Drawing *drawing)
{
    const Scenery *scenery = &drawing->pass->drawn;
    vec3s sky = glms_mat3_mulv(danger_tint(scenery->danger), rgb_of(scenery->look->sky.bottom));
    Painter *painter = drawing->painter;
    Rect part = rect_overlap(drawing->view->clip, painter->part);
    bool whole = part.w >= (float)painter->width && part.h >= (float)painter->height;
    (whole ? glDisable : glEnable)(GL_SCISSOR_TEST); /* it clears a whole buffer much faster */
    painter_clip(painter, part);
    glClearColor(sky.x, sky.y, sky.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
}

static void draw_all(const Drawing *drawing)
{
    clear_to_sky(drawing);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    draw_solid(drawing, MESH_LANDMARK, drawing->pass->drawn.landmark_offset);
    draw_solid(drawing, MESH_LAND, GLMS_VEC3_ZERO);
    draw_sky(drawing);
}

static SceneView clipped(const SceneView *view, const Painter *painter, Rect area)
{
    SceneView part = *view;
    part.clip = rect_overlap(area, painter->part);
    return part;
}

static void cast_shadows(SceneryPass *pass, Painter *painter, const Scene *scene)
{
    const Scenery *scenery = &pass->drawn;
    Projection sun = sun_shadows_begin(&pass->shadows, &scenery->look->light);
    for (MeshKind kind = MESH_LAND; kind <= MESH_LANDMARK; kind++) {
        int count = kind == MESH_LAND ? pass->near_quads : LENGTH_OF(pass->meshes[kind].bounds);
        scenery_cull(&pass->culled, &pass->meshes[kind], 0, count,
                     &(CullView){sun, {-1e5F, -1e5F, 2e5F, 2e5F}, .keeps_clear = NULL});
        sun_shadows_use_for_mesh(&pass->shadows, painter,
                                 kind == MESH_LAND ? GLMS_VEC3_ZERO : scenery->landmark_offset);
        draw_list(&(Drawing){pass, painter, .view = NULL}, kind, QUADS_PLAIN);
    }
    sun_shadows_add_cubes(&pass->shadows, painter, scene);
}

/* Draws the world from a camera mirrored in the water. The picture is upside down, and the water's
 * shader flips it. */
static void draw_reflection(SceneryPass *pass, Painter *painter, const Scene *scene, Rect area)
{
    const SceneryAnchor *anchor = &scene->view.anchor;
    const Projection *eye = &scene->view.projection;
    float water = anchor_to_cells(anchor, v3(0, pass->drawn.look->water_level, 0)).y;
    SceneView view = scene->view;
    Projection *mirror = &view.projection;
    mirror->eye.y = 2 * water - eye->eye.y;
    mirror->back.y = -eye->back.y;
    mirror->up = v3(-eye->up.x, eye->up.y, -eye->up.z);
    mirror->centre_y = (float)painter->height - eye->centre_y;
    view.clip = area;
    view.clip.y = (float)painter->height - area.y - area.h;

    float scale = painter->scale;
    painter->scale = scale / 2;
    target_fit(&pass->reflection, painter_shape(painter, true));
    target_bind(&pass->reflection);
    draw_all(&(Drawing){pass, painter, &view, WITH_MIRROR, true, NULL});
    glDepthFunc(GL_LESS);
    program_set(painter_use(painter, PROGRAM_CUBE, 0, &view), "u_feather", 0);
    painter_cubes(painter, scene->solid, arrlenu(scene->solid));
    glDisable(GL_SCISSOR_TEST);
    painter->scale = scale;
}

void scenery_pass_prepare(SceneryPass *pass, Painter *painter, const Scene *scene, Rect area)
{
    cast_shadows(pass, painter, scene);
    draw_reflection(pass, painter, scene, area);
    glDisable(GL_DEPTH_TEST);
}

/* A driver compiles a shader when it is first drawn with, which would stall the first orbit. */
static void warm_up(const Drawing *drawing)
{
    static const uint32_t NOTHING[3] = {0};
    SceneryPass *pass = drawing->pass;
    use_program(drawing, PROGRAM_SCENERY, drawing->variant | WITH_CUT, GLMS_VEC3_ZERO);
    painter_mesh(drawing->painter, &pass->buffers[MESH_LAND], NOTHING, COUNT_OF(NOTHING));
    use_program(drawing, PROGRAM_SKY, 0, GLMS_VEC3_ZERO);
    set_for_sky(true);
    painter_mesh(drawing->painter, &pass->buffers[MESH_SKY], NOTHING, COUNT_OF(NOTHING));
    set_for_sky(false);
}

void scenery_pass_land(SceneryPass *pass, Painter *painter, const SceneView *view, Rect area,
                       const Covers *covers)
{
    SceneView part = clipped(view, painter, area);
    if (part.clip.w == 0) return;
    if (pass->detailed) target_use_as_source(&pass->reflection);
    Drawing drawing = {pass, painter, &part, pass->detailed ? WITH_DETAIL : 0, false, covers};
    draw_all(&drawing);
    /* Not in the first frame, which it would delay. */
    if (pass->drawings < 2 && ++pass->drawings == 2) warm_up(&drawing);
    if (pass->detailed) target_use_as_source(NULL);
    if (pass->detailed) sun_shadows_release();
}

void scenery_pass_life(SceneryPass *pass, Painter *painter, const SceneView *view, Rect area,
                       const Covers *covers)
{
    SceneView part = clipped(view, painter, area);
    if (part.clip.w == 0) return;
    SceneryMesh *mesh = &pass->meshes[MESH_LIFE];
    CullView cull = {in_voxels(view, GLMS_VEC3_ZERO), part.clip, .covers = covers};
    life_mesh_build(mesh, &pass->drawn, &cull.projection, &pass->keys);
    scenery_cull(&pass->culled, mesh, 0, LENGTH_OF(mesh->bounds), &cull);
    if (arrlen(pass->culled.lists[QUADS_PLAIN]) == 0) return;
    upload_mesh(pass, MESH_LIFE);
    Drawing drawing = {pass, painter, &part, 0, false, covers};
    GLuint program = use_program(&drawing, PROGRAM_SCENERY, WITH_LIFE, GLMS_VEC3_ZERO);
    program_set(program, "u_fades", !view->anchor.shows_landmark);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_FALSE);
    draw_list(&drawing, MESH_LIFE, QUADS_PLAIN);
    glDepthMask(GL_TRUE);
}

void scenery_pass_free(SceneryPass *pass)
{
    for (MeshKind kind = 0; kind < MESH_COUNT; kind++) scenery_mesh_free(&pass->meshes[kind]);
    for (QuadList list = 0; list < QUAD_LISTS; list++) arrfree(pass->culled.lists[list]);
    arrfree(pass->keys);
}
