#include "view/draw3d.h"

void draw3d_line(Canvas *canvas, const Projection *projection, vec3s from, vec3s to, float width,
                 Colour colour)
{
    draw2d_line(canvas, project_point(projection, from), project_point(projection, to), width,
                colour);
}

static void project_face(const Projection *projection, vec3s corner, vec3s a, vec3s b,
                         Point points[4])
{
    points[0] = project_point(projection, corner);
    points[1] = project_point(projection, glms_vec3_add(corner, a));
    points[2] = project_point(projection, glms_vec3_add(glms_vec3_add(corner, a), b));
    points[3] = project_point(projection, glms_vec3_add(corner, b));
}

void draw3d_face(Canvas *canvas, const Projection *projection, vec3s corner, vec3s a, vec3s b,
                 Colour colour)
{
    Point points[4];
    project_face(projection, corner, a, b, points);
    draw2d_polygon(canvas, points, 4, colour);
}

void draw3d_frame(Canvas *canvas, const Projection *projection, vec3s corner, vec3s a, vec3s b,
                  float width, Colour colour)
{
    Point points[4];
    project_face(projection, corner, a, b, points);
    for (int i = 0; i < 4; i++) draw2d_line(canvas, points[i], points[(i + 1) % 4], width, colour);
}

void draw3d_fade(Canvas *canvas, const Projection *projection, vec3s corner, vec3s a, vec3s b,
                 Colour colour)
{
    Point points[4];
    project_face(projection, corner, a, b, points);
    draw2d_gradient(canvas, points, colour, colour_faded(colour, 0));
}
