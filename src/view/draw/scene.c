#include "view/draw/scene.h"

_Static_assert(sizeof(Cube) == 60 && sizeof(Face) == 52 && sizeof(SceneView) == 156, "no padding");

Cube cube_at(vec3s centre, Colour colour)
{
    return (Cube){centre, GLMS_VEC3_ONE, {0, 0, 0, 1}, .colour = colour};
}

Face face_filled(vec3s corner, vec3s a, vec3s b, Colour fill)
{
    return (Face){corner, a, b, .fill = fill};
}

Face face_outline(vec3s corner, vec3s a, vec3s b, float width, Colour line)
{
    return (Face){corner, a, b, .line = line, .line_width = width};
}

Face face_line(vec3s from, vec3s to, float width, Colour line)
{
    return face_outline(from, glms_vec3_sub(to, from), GLMS_VEC3_ZERO, width, line);
}

Face face_tile(vec3s centre, float side, Colour fill)
{
    return face_filled(glms_vec3_sub(centre, v3(side / 2, 0, side / 2)), v3(0, 0, side),
                       v3(side, 0, 0), fill);
}

void scene_init(Scene *scene)
{
    enum { ROOM = 4096 }; /* the largest well has 3,200 cells; unused pages cost no memory */
    *scene = (Scene){0};
    arrsetcap(scene->solid, ROOM);
    arrsetcap(scene->glass, ROOM);
    arrsetcap(scene->walls, ROOM);
    arrsetcap(scene->faces, ROOM);
    arrsetcap(scene->live_cubes, ROOM);
    arrsetcap(scene->live_faces, ROOM);
}

void scene_clear(Scene *scene)
{
    ARRAY_CLEAR(scene->solid);
    ARRAY_CLEAR(scene->glass);
    ARRAY_CLEAR(scene->walls);
    ARRAY_CLEAR(scene->faces);
    ARRAY_CLEAR(scene->live_cubes);
    ARRAY_CLEAR(scene->live_faces);
}

void scene_free(Scene *scene)
{
    arrfree(scene->solid);
    arrfree(scene->glass);
    arrfree(scene->walls);
    arrfree(scene->faces);
    arrfree(scene->live_cubes);
    arrfree(scene->live_faces);
}
