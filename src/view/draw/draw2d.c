#include "view/draw/draw2d.h"

#include <assert.h>

static Vertex vertex(Point point, Colour colour)
{
    return (Vertex){point, 1, 1, colour, {0}};
}

static Point moved(Point point, vec2s direction, float distance)
{
    return (Point){point.x + direction.x * distance, point.y + direction.y * distance};
}

static vec2s heading(Point from, Point to)
{
    return glms_vec2_normalize((vec2s){{to.x - from.x, to.y - from.y}});
}

static vec2s across(vec2s direction)
{
    return (vec2s){{direction.y, -direction.x}};
}

static vec2s at_angle(float angle)
{
    return (vec2s){{cosf(angle), sinf(angle)}};
}

void draw2d_gradient(Canvas *canvas, const Point corners[4], Colour first, Colour last)
{
    canvas_quad(canvas, (Vertex[]){vertex(corners[0], first), vertex(corners[1], first),
                                   vertex(corners[2], last), vertex(corners[3], last)});
}

void draw2d_rect(Canvas *canvas, Rect rect, Colour colour)
{
    float left = rintf(rect.x);
    float top = rintf(rect.y);
    float right = rintf(rect.x + rect.w);
    float bottom = rintf(rect.y + rect.h);
    draw2d_gradient(canvas,
                    (Point[]){at(left, top), at(right, top), at(right, bottom), at(left, bottom)},
                    colour, colour);
}

/* The shader smooths the edges of a triangle or a quad, from each corner's distance to them. */
static void draw_small_polygon(Canvas *canvas, const Point *outer, const vec2s *outward, int count,
                               Colour colour)
{
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        Point corner = outer[i % count];
        corners[i] = vertex(corner, colour);
        for (int edge = 0; edge < count; edge++)
            corners[i].outside[edge] = 1 + (corner.x - outer[edge].x) * outward[edge].x +
                                       (corner.y - outer[edge].y) * outward[edge].y;
    }
    canvas_quad(canvas, corners);
}

/* A polygon of more than four points gets a fringe, one pixel wide, that fades to nothing. */
void draw2d_polygon(Canvas *canvas, const Point *points, int count, Colour colour)
{
    assert(count >= 3 && count <= MAX_POLYGON);
    float area = 0;
    for (int i = 0, j = count - 1; i < count; j = i++)
        area += (points[j].x - points[i].x) * (points[j].y + points[i].y);
    if (fabsf(area) < 1) return;

    vec2s outward[MAX_POLYGON];
    for (int i = 0; i < count; i++)
        outward[i] = glms_vec2_scale(across(heading(points[i], points[(i + 1) % count])),
                                     copysignf(1, area));
    Point inner[MAX_POLYGON];
    Point outer[MAX_POLYGON];
    for (int i = 0, j = count - 1; i < count; j = i++) {
        vec2s mitre = glms_vec2_add(outward[j], outward[i]);
        float reach = 0.5F / fmaxf(1 + glms_vec2_dot(outward[j], outward[i]), 0.15F);
        inner[i] = moved(points[i], mitre, -reach);
        outer[i] = moved(points[i], mitre, reach);
    }
    if (count <= 4) {
        draw_small_polygon(canvas, outer, outward, count, colour);
        return;
    }
    /* Strips across it, since a software renderer is slow on the long, thin triangles of a fan. */
    for (int i = 0, j = count - 1; i + 1 < j; i++, j--)
        draw2d_gradient(canvas, (Point[]){inner[i], inner[i + 1], inner[j - 1], inner[j]}, colour,
                        colour);
    for (int i = 0, j = count - 1; i < count; j = i++)
        draw2d_gradient(canvas, (Point[]){inner[j], inner[i], outer[i], outer[j]}, colour,
                        colour_faded(colour, 0));
}

/* A piece of a stroke, whose two ends may face different ways. */
static void stroke(Canvas *canvas, Point a, vec2s a_side, Point b, vec2s b_side, float width,
                   Colour colour)
{
    float reach = (fmaxf(width, 1) + 1) / 2;
    colour = colour_faded(colour, fminf(width, 1));
    Vertex corners[] = {
        vertex(moved(a, a_side, -reach), colour), vertex(moved(b, b_side, -reach), colour),
        vertex(moved(b, b_side, reach), colour), vertex(moved(a, a_side, reach), colour)};
    for (int i = 0; i < 4; i++) {
        corners[i].outside[i / 2] = 1;
        corners[i].outside[1 - i / 2] = 1 - 2 * reach;
    }
    canvas_quad(canvas, corners);
}

void draw2d_line(Canvas *canvas, Point from, Point to, float width, Colour colour)
{
    vec2s side = across(heading(from, to));
    stroke(canvas, from, side, to, side, width, colour);
}

void draw2d_arc(Canvas *canvas, Point centre, float radius, float from, float to, float width,
                Colour colour)
{
    int steps = 1 + (int)(fabsf(to - from) * sqrtf(radius) * 0.9F);
    for (int i = 0; i < steps; i++) {
        vec2s a = at_angle(glm_lerp(from, to, (float)i / (float)steps));
        vec2s b = at_angle(glm_lerp(from, to, (float)(i + 1) / (float)steps));
        stroke(canvas, moved(centre, a, radius), a, moved(centre, b, radius), b, width, colour);
    }
}

/* A quarter of a disc, from that angle on. */
static void draw_corner(Canvas *canvas, Point centre, float radius, float from, Colour colour)
{
    int steps = 2 * int_clamp((int)sqrtf(radius * 0.7F), 1, 4);
    Point last[2] = {0};
    for (int i = 0; i <= steps; i++) {
        vec2s way = at_angle(from + GLM_PI_2f * (float)i / (float)steps);
        Point inner = moved(centre, way, radius - 0.5F);
        Point outer = moved(centre, way, radius + 0.5F);
        if (i > 0) {
            draw2d_gradient(canvas, (Point[]){centre, centre, last[0], inner}, colour, colour);
            draw2d_gradient(canvas, (Point[]){last[0], inner, outer, last[1]}, colour,
                            colour_faded(colour, 0));
        }
        last[0] = inner;
        last[1] = outer;
    }
}

/* Its straight edges lie between pixels, and so need no fringe, which a software renderer is slow
 * to draw. */
void draw2d_round_rect(Canvas *canvas, Rect rect, float radius, Colour colour)
{
    Rect r = {rintf(rect.x), rintf(rect.y), rintf(rect.x + rect.w) - rintf(rect.x),
              rintf(rect.y + rect.h) - rintf(rect.y)};
    if (r.w <= 0 || r.h <= 0) return;
    radius = floorf(fminf(radius + 0.5F, fminf(r.w, r.h) / 2));
    Rect core = rect_inset(r, radius);
    draw2d_rect(canvas, (Rect){r.x, core.y, r.w, core.h}, colour);
    if (radius == 0) return;
    draw2d_rect(canvas, (Rect){core.x, r.y, core.w, radius}, colour);
    draw2d_rect(canvas, (Rect){core.x, core.y + core.h, core.w, radius}, colour);
    for (int corner = 0; corner < 4; corner++)
        draw_corner(
            canvas,
            at(corner % 3 == 0 ? core.x + core.w : core.x, corner < 2 ? core.y + core.h : core.y),
            radius, (float)corner * GLM_PI_2f, colour);
}

void draw2d_disc(Canvas *canvas, Point centre, float radius, Colour colour)
{
    int count = int_clamp((int)(sqrtf(radius) * 5.5F), 8, MAX_POLYGON);
    Point points[MAX_POLYGON];
    for (int i = 0; i < count; i++)
        points[i] = moved(centre, at_angle(2 * GLM_PIf * (float)i / (float)count), radius);
    draw2d_polygon(canvas, points, count, colour);
}

void draw2d_arrowhead(Canvas *canvas, Point from, Point tip, float size, Colour colour)
{
    vec2s forward = heading(from, tip);
    Point base = moved(tip, forward, -size);
    Point points[] = {tip, moved(base, across(forward), size * 0.55F),
                      moved(base, across(forward), size * -0.55F)};
    draw2d_polygon(canvas, points, 3, colour);
}

void draw2d_cross(Canvas *canvas, Point centre, float reach, float width, Colour colour)
{
    for (int slope = -1; slope <= 1; slope += 2) {
        vec2s diagonal = {{1, (float)slope}};
        draw2d_line(canvas, moved(centre, diagonal, -reach), moved(centre, diagonal, reach), width,
                    colour);
    }
}
