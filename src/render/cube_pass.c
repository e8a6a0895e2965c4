#include "render/cube_pass.h"

#include <string.h>

enum { SHADOW_SIDE = 511 };

static bool same_items(const void *a, size_t a_size, const void *b, size_t b_size)
{
    return a_size == b_size && (a_size == 0 || memcmp(a, b, a_size) == 0);
}

/* Makes one stb_ds array a copy of another, and gives whether it had to change. */
#define KEEP(copy, list)                                                                           \
    (!same_items(copy, arrlenu(copy) * sizeof *(copy), list, arrlenu(list) * sizeof *(list)) &&    \
     (ARRAY_CLEAR(copy), !arrlen(list) || memcpy(arraddnptr(copy, arrlenu(list)), list,            \
                                                 arrlenu(list) * sizeof *(list))))

static bool keep_cubes(Cube **copy, const Cube *list)
{
    return KEEP(*copy, list);
}

static bool keep_faces(Face **copy, const Face *list)
{
    return KEEP(*copy, list);
}

static void move_bounds(Rect *bounds, Rect now, Damage *damage)
{
    damage_add(damage, *bounds);
    damage_add(damage, now);
    *bounds = now;
}

static Rect bounds_of_lists(const SceneView *view, const Cube *cubes, const Face *faces)
{
    return rect_union(bounds_of_cubes(view, cubes, arrlenu(cubes)),
                      bounds_of_faces(view, faces, arrlenu(faces)));
}

Rect cube_pass_take(CubePass *pass, const Scene *scene, Damage *damage)
{
    Scene *drawn = &pass->drawn;
    const SceneView *view = &scene->view;
    bool moved = !same_items(&drawn->view, sizeof *view, view, sizeof *view);
    drawn->view = *view;
    bool still = keep_cubes(&drawn->solid, scene->solid);
    pass->shadows_stale |= still;
    still |= keep_cubes(&drawn->glass, scene->glass);
    still |= keep_faces(&drawn->walls, scene->walls);
    still |= keep_faces(&drawn->faces, scene->faces);
    bool live = keep_cubes(&drawn->live_cubes, scene->live_cubes);
    live |= keep_faces(&drawn->live_faces, scene->live_faces);

    Rect stale = {0};
    if (still || moved) {
        stale = pass->still_bounds;
        Rect bounds = rect_union(bounds_of_lists(view, scene->solid, scene->faces),
                                 bounds_of_lists(view, scene->glass, scene->walls));
        move_bounds(&pass->still_bounds, bounds, damage);
        stale = rect_union(stale, pass->still_bounds);
    }
    if (live || moved)
        move_bounds(&pass->live_bounds, bounds_of_lists(view, scene->live_cubes, scene->live_faces),
                    damage);
    return stale;
}

void cube_pass_shadows(CubePass *pass, Painter *painter)
{
    pass->shadows_stale |=
        target_fit(&pass->shadows, (TargetShape){SHADOW_SIDE, SHADOW_SIDE, .has_depth = true});
    if (!pass->shadows_stale) return;
    pass->shadows_stale = false;

    /* Only a cube with a lit face in the open can cast a shadow. */
    const uint32_t lit_sides = NEIGHBOUR(-1, 0, 0) | NEIGHBOUR(0, 1, 0) | NEIGHBOUR(0, 0, 1);
    const Cube *solid = pass->drawn.solid;
    ARRAY_CLEAR(pass->visible.cubes);
    for (int i = 0; i < arrlen(solid); i++)
        if ((solid[i].neighbours & lit_sides) != lit_sides) arrput(pass->visible.cubes, solid[i]);

    target_bind(&pass->shadows);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LESS);
    program_use(&painter->programs, PROGRAM_SHADOW, 0);
    painter_cubes(painter, pass->visible.cubes, arrlenu(pass->visible.cubes));
    glDisable(GL_DEPTH_TEST);
}

static bool has_lines(const Face *faces)
{
    for (const Face *face = faces; face < faces + arrlen(faces); face++)
        if (face->line.a && glms_vec3_norm2(face->b) > 0) return true;
    return false;
}

/* Draws what is in front of the solid cubes or, with `hidden`, what shows through them. */
static void draw_see_through(CubePass *pass, Painter *painter, const Face *faces, const Cube *cubes,
                             bool hidden)
{
    const SceneView *view = &pass->drawn.view;
    Visible *visible = &pass->visible;
    glDepthMask(GL_FALSE);
    glDepthFunc(hidden ? GL_GREATER : GL_LEQUAL);
    visible_faces(visible, view, faces, hidden);
    if (arrlen(visible->faces) > 0) {
        int variant = has_lines(visible->faces) ? 0 : WITH_FLAT;
        program_set(painter_use(painter, PROGRAM_FACE, variant, view), "u_hidden", hidden);
        painter_faces(painter, visible->faces, arrlenu(visible->faces));
    }
    visible_cubes(visible, view, cubes, hidden);
    if (arrlen(visible->cubes) > 0) {
        program_set(painter_use(painter, PROGRAM_CUBE, WITH_GLASS, view), "u_hidden", hidden);
        painter_cubes(painter, visible->cubes, arrlenu(visible->cubes));
    }
    glDepthMask(GL_TRUE);
}

void cube_pass_walls(CubePass *pass, Painter *painter)
{
    if (rect_overlap(pass->still_bounds, painter->part).w > 0)
        draw_see_through(pass, painter, pass->drawn.walls, NULL, false);
}

void cube_pass_still(CubePass *pass, Painter *painter, int shadows, bool multisampled)
{
    const Scene *scene = &pass->drawn;
    if (rect_overlap(pass->still_bounds, painter->part).w == 0) return;
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOWS);
    glBindTexture(GL_TEXTURE_2D, pass->shadows.texture);
    GLuint program = painter_use(painter, PROGRAM_CUBE, shadows, &scene->view);

    /* Without multisampling, cubes have faded edges that overlap their neighbours, so they are
     * drawn in sorted order with no depth test. The land needs none either, as it is cut away in
     * front of the well, unless the camera is at the landmark. */
    bool by_depth = multisampled || scene->view.anchor.shows_landmark;
    program_set(program, "u_feather", !by_depth);
    glDepthFunc(by_depth ? GL_LEQUAL : GL_ALWAYS);
    visible_cubes(&pass->visible, &scene->view, scene->solid, false);
    painter_cubes(painter, pass->visible.cubes, arrlenu(pass->visible.cubes));
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOWS);
    glBindTexture(GL_TEXTURE_2D, 0); /* it may be drawn into next */
    draw_see_through(pass, painter, scene->faces, scene->glass, false);
}

void cube_pass_live(CubePass *pass, Painter *painter)
{
    if (rect_overlap(pass->live_bounds, painter->part).w == 0) return;
    draw_see_through(pass, painter, pass->drawn.live_faces, pass->drawn.live_cubes, false);
    draw_see_through(pass, painter, pass->drawn.live_faces, pass->drawn.live_cubes, true);
}

void cube_pass_free(CubePass *pass)
{
    scene_free(&pass->drawn);
    visible_free(&pass->visible);
}
