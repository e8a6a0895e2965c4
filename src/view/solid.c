#include "view/solid.h"

#include "view/paint.h"

#include <float.h>
#include <string.h>

Cube cube_at(vec3s centre, Colour colour)
{
    return (Cube){.centre = centre, .size = 1, .rotation = {0, 0, 0, 1}, .colour = colour};
}

Solid solid_of_cells(const Cells *cells)
{
    return (Solid){*cells, space_centre((Cell){0, 0, 0}), glms_quat_identity(), 1};
}

Solid solid_of_shape(Shape shape, vec3s pivot, versors rotation)
{
    vec3s to_pivot = glms_quat_rotatev(rotation, space_vector(shape_pivot(shape)));
    return (Solid){*shape_cells(shape), v3_along(pivot, to_pivot, -0.5F), rotation, 1};
}

static float half_cube_along(vec3s axis)
{
    return (fabsf(axis.x) + fabsf(axis.y) + fabsf(axis.z)) / 2;
}

/* The length of the cells' shadow on an axis, and its middle. */
static float extent_along(const Cells *cells, vec3s axis, float *middle)
{
    float low = FLT_MAX;
    float high = -FLT_MAX;
    for (int i = 0; i < cells->count; i++) {
        low = glm_min(low, glms_vec3_dot(space_vector(cells->at[i]), axis));
        high = glm_max(high, glms_vec3_dot(space_vector(cells->at[i]), axis));
    }
    *middle = (low + high) / 2;
    return high - low + 2 * half_cube_along(axis);
}

Solid solid_miniature(Shape shape, const Lens *lens, Rect box, float cube)
{
    Solid solid = solid_of_cells(shape_cells(shape));
    float across = 0;
    float up = 0;
    solid.scale = fminf(cube, fminf(box.w / extent_along(&solid.cells, lens->right, &across),
                                    box.h / extent_along(&solid.cells, lens->up, &up)));
    solid.origin = glms_vec3_scale(lens->right, box.x + box.w / 2 - across * solid.scale);
    solid.origin = v3_along(solid.origin, lens->up, -(box.y + box.h / 2) - up * solid.scale);
    return solid;
}

static vec3s direction(const Solid *solid, Cell cell)
{
    return glms_vec3_scale(glms_quat_rotatev(solid->rotation, space_vector(cell)), solid->scale);
}

vec3s solid_centre(const Solid *solid, Cell cell)
{
    return glms_vec3_add(solid->origin, direction(solid, cell));
}

static float distance_from_eye(const Lens *lens, vec3s point)
{
    return lens->parallel ? -glms_vec3_dot(point, lens->back)
                          : glms_vec3_distance(point, lens->eye);
}

/* Equal cubes on one lattice hide each other in the order of their centres' distances. */
static Cells farthest_first(const Lens *lens, const Solid *solid)
{
    Cells sorted = solid->cells;
    float distances[MAX_CUBES];
    for (int i = 0; i < sorted.count; i++) {
        Cell cell = solid->cells.at[i];
        float distance = distance_from_eye(lens, solid_centre(solid, cell));
        int place = i;
        for (; place > 0 && distances[place - 1] < distance; place--) {
            distances[place] = distances[place - 1];
            sorted.at[place] = sorted.at[place - 1];
        }
        distances[place] = distance;
        sorted.at[place] = cell;
    }
    return sorted;
}

void solid_draw_cubes(Canvas *canvas, const Lens *lens, const Solid *solid, Cube look)
{
    Cells cells = farthest_first(lens, solid);
    for (int i = 0; i < cells.count; i++) {
        Cube cube = look;
        cube.centre = solid_centre(solid, cells.at[i]);
        cube.size *= solid->scale;
        memcpy(cube.rotation, solid->rotation.raw, sizeof cube.rotation);
        for (int j = 0; j < cells.count && look.size >= 1; j++) {
            Cell to = cell_sub(cells.at[j], cells.at[i]);
            if (cell_dot(to, to) <= 3) cube.neighbours |= NEIGHBOUR(to.x, to.y, to.z);
        }
        canvas_cube(canvas, BATCH_CUBES, lens, &cube);
    }
}

typedef struct {
    vec3s from, to;
    bool seam; /* between two cubes of one flat side */
} Edge;

typedef struct {
    int count;
    Edge at[MAX_CUBES * 3 * 4];
} Edges;

static bool faces_eye(const Lens *lens, const Solid *solid, Cell cell, Cell normal)
{
    vec3s out = direction(solid, normal);
    return lens_sees_front(lens, v3_along(solid_centre(solid, cell), out, 0.5F), out);
}

static void add_edge(Edges *edges, Edge edge)
{
    vec3s middle = glms_vec3_add(edge.from, edge.to);
    for (const Edge *other = edges->at; other < edges->at + edges->count; other++)
        if (glms_vec3_distance2(glms_vec3_add(other->from, other->to), middle) < 0.01F) return;
    edges->at[edges->count++] = edge;
}

static void fill_face(Canvas *canvas, const Lens *lens, const Solid *solid, Cell cell, Cell normal,
                      Colour fill, Edges *edges)
{
    vec3s out = direction(solid, normal);
    vec3s middle = v3_along(solid_centre(solid, cell), out, 0.5F);
    Cell side = {normal.z, normal.x, normal.y};
    vec3s a = direction(solid, side);
    vec3s b = direction(solid, cell_turned(side, normal));
    Colour shade = {0, 0, 0, fill.a};
    if (fill.a > 0)
        sketch_face(canvas, lens, v3_along(v3_along(middle, a, -0.5F), b, -0.5F), a, b,
                    colour_mix(fill, shade, 0.45F * (1 - fabsf(out.y))));
    for (int i = 0; i < 4; i++, side = cell_turned(side, normal)) {
        Cell beside = cell_add(cell, side);
        vec3s edge = v3_along(middle, direction(solid, side), 0.5F);
        vec3s along = direction(solid, cell_turned(side, normal));
        add_edge(edges, (Edge){v3_along(edge, along, -0.5F), v3_along(edge, along, 0.5F),
                               cells_contain(&solid->cells, beside) &&
                                   !cells_contain(&solid->cells, cell_add(beside, normal))});
    }
}

void solid_draw_outline(Canvas *canvas, const Lens *lens, const Solid *solid, Outline outline)
{
    static const Cell NORMALS[] = {{1, 0, 0},  {-1, 0, 0}, {0, 0, 1},
                                   {0, 0, -1}, {0, -1, 0}, {0, 1, 0}};
    Cells cells = farthest_first(lens, solid);
    Edges edges = {0};
    for (const Cell *cell = cells.at; cell < cells.at + cells.count; cell++)
        for (const Cell *normal = NORMALS; normal < NORMALS + 6; normal++)
            if (!cells_contain(&cells, cell_add(*cell, *normal)) &&
                faces_eye(lens, solid, *cell, *normal))
                fill_face(canvas, lens, solid, *cell, *normal, outline.fill, &edges);

    for (const Edge *edge = edges.at; edge < edges.at + edges.count; edge++) {
        if (edge->seam)
            sketch_line(canvas, lens, edge->from, edge->to, outline.width / 2,
                        colour_faded(outline.colour, 0.5F));
        else if (outline.border.a > 0)
            sketch_line(canvas, lens, edge->from, edge->to, 2 * outline.width, outline.border);
    }
    for (const Edge *edge = edges.at; edge < edges.at + edges.count; edge++)
        if (!edge->seam)
            sketch_line(canvas, lens, edge->from, edge->to, outline.width, outline.colour);
}
