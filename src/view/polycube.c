#include "view/polycube.h"

#include "view/draw3d.h"

#include <float.h>
#include <string.h>

Cube cube_at(vec3s centre, Colour colour)
{
    return (Cube){.centre = centre, .size = 1, .rotation = {0, 0, 0, 1}, .colour = colour};
}

PolycubeModel polycube_of_cells(const Cells *cells)
{
    return (PolycubeModel){*cells, space_centre((Cell){0, 0, 0}), glms_quat_identity(), 1};
}

PolycubeModel polycube_of_shape(Shape shape, vec3s pivot, versors rotation)
{
    vec3s to_pivot = glms_quat_rotatev(rotation, space_vector(shape_pivot(shape)));
    return (PolycubeModel){*shape_cells(shape), v3_along(pivot, to_pivot, -0.5F), rotation, 1};
}

/* The length of the cells' projection onto an axis, and its middle. */
static float extent_along(const Cells *cells, vec3s axis, float *middle)
{
    float low = FLT_MAX;
    float high = -FLT_MAX;
    for (int i = 0; i < cells->count; i++) {
        low = glm_min(low, glms_vec3_dot(space_vector(cells->at[i]), axis));
        high = glm_max(high, glms_vec3_dot(space_vector(cells->at[i]), axis));
    }
    *middle = (low + high) / 2;
    return high - low + (fabsf(axis.x) + fabsf(axis.y) + fabsf(axis.z)); /* plus one cube */
}

PolycubeModel polycube_miniature(Shape shape, const Projection *projection, Rect box, float cube)
{
    PolycubeModel model = polycube_of_cells(shape_cells(shape));
    float across = 0;
    float up = 0;
    model.scale = fminf(cube, fminf(box.w / extent_along(&model.cells, projection->right, &across),
                                    box.h / extent_along(&model.cells, projection->up, &up)));
    model.origin = glms_vec3_scale(projection->right, box.x + box.w / 2 - across * model.scale);
    model.origin = v3_along(model.origin, projection->up, -(box.y + box.h / 2) - up * model.scale);
    return model;
}

static vec3s direction(const PolycubeModel *model, Cell cell)
{
    return glms_vec3_scale(glms_quat_rotatev(model->rotation, space_vector(cell)), model->scale);
}

vec3s polycube_centre(const PolycubeModel *model, Cell cell)
{
    return glms_vec3_add(model->origin, direction(model, cell));
}

static float distance_from_eye(const Projection *projection, vec3s point)
{
    return projection->parallel ? -glms_vec3_dot(point, projection->back)
                                : glms_vec3_distance(point, projection->eye);
}

/* Equal cubes on one lattice overlap correctly when sorted by the distance of their centres. */
static Cells farthest_first(const Projection *projection, const PolycubeModel *model)
{
    Cells sorted = model->cells;
    float distances[MAX_CUBES];
    for (int i = 0; i < sorted.count; i++) {
        Cell cell = model->cells.at[i];
        float distance = distance_from_eye(projection, polycube_centre(model, cell));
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

void polycube_draw_cubes(Canvas *canvas, const Projection *projection, const PolycubeModel *model,
                         Cube look)
{
    Cells cells = farthest_first(projection, model);
    for (int i = 0; i < cells.count; i++) {
        Cube cube = look;
        cube.centre = polycube_centre(model, cells.at[i]);
        cube.size *= model->scale;
        memcpy(cube.rotation, model->rotation.raw, sizeof cube.rotation);
        for (int j = 0; j < cells.count && look.size >= 1; j++) {
            Cell to = cell_sub(cells.at[j], cells.at[i]);
            if (cell_dot(to, to) <= 3) cube.neighbours |= NEIGHBOUR(to.x, to.y, to.z);
        }
        canvas_cube(canvas, BATCH_CUBES, projection, &cube);
    }
}

typedef struct {
    vec3s from, to;
    bool seam; /* between two cubes of one flat side */
} OutlineEdge;

typedef struct {
    int count;
    OutlineEdge at[MAX_CUBES * 3 * 4];
} OutlineEdges;

static bool faces_eye(const Projection *projection, const PolycubeModel *model, Cell cell,
                      Cell normal)
{
    vec3s out = direction(model, normal);
    return projection_sees_front(projection, v3_along(polycube_centre(model, cell), out, 0.5F),
                                 out);
}

static void add_edge(OutlineEdges *edges, OutlineEdge edge)
{
    vec3s middle = glms_vec3_add(edge.from, edge.to);
    for (const OutlineEdge *other = edges->at; other < edges->at + edges->count; other++)
        if (glms_vec3_distance2(glms_vec3_add(other->from, other->to), middle) < 0.01F) return;
    edges->at[edges->count++] = edge;
}

static void fill_face(Canvas *canvas, const Projection *projection, const PolycubeModel *model,
                      Cell cell, Cell normal, Colour fill, OutlineEdges *edges)
{
    vec3s out = direction(model, normal);
    vec3s middle = v3_along(polycube_centre(model, cell), out, 0.5F);
    Cell side = {normal.z, normal.x, normal.y};
    vec3s a = direction(model, side);
    vec3s b = direction(model, cell_turned(side, normal));
    Colour shade = {0, 0, 0, fill.a};
    if (fill.a > 0)
        draw3d_face(canvas, projection, v3_along(v3_along(middle, a, -0.5F), b, -0.5F), a, b,
                    colour_mix(fill, shade, 0.45F * (1 - fabsf(out.y))));
    for (int i = 0; i < 4; i++, side = cell_turned(side, normal)) {
        Cell beside = cell_add(cell, side);
        vec3s edge = v3_along(middle, direction(model, side), 0.5F);
        vec3s along = direction(model, cell_turned(side, normal));
        add_edge(edges, (OutlineEdge){v3_along(edge, along, -0.5F), v3_along(edge, along, 0.5F),
                                      cells_contain(&model->cells, beside) &&
                                          !cells_contain(&model->cells, cell_add(beside, normal))});
    }
}

void polycube_draw_outline(Canvas *canvas, const Projection *projection, const PolycubeModel *model,
                           Outline outline)
{
    static const Cell NORMALS[] = {{1, 0, 0},  {-1, 0, 0}, {0, 0, 1},
                                   {0, 0, -1}, {0, -1, 0}, {0, 1, 0}};
    Cells cells = farthest_first(projection, model);
    OutlineEdges edges = {0};
    for (const Cell *cell = cells.at; cell < cells.at + cells.count; cell++)
        for (const Cell *normal = NORMALS; normal < NORMALS + 6; normal++)
            if (!cells_contain(&cells, cell_add(*cell, *normal)) &&
                faces_eye(projection, model, *cell, *normal))
                fill_face(canvas, projection, model, *cell, *normal, outline.fill, &edges);

    for (const OutlineEdge *edge = edges.at; edge < edges.at + edges.count; edge++) {
        if (edge->seam)
            draw3d_line(canvas, projection, edge->from, edge->to, outline.width / 2,
                        colour_faded(outline.colour, 0.5F));
        else if (outline.border.a > 0)
            draw3d_line(canvas, projection, edge->from, edge->to, 2 * outline.width,
                        outline.border);
    }
    for (const OutlineEdge *edge = edges.at; edge < edges.at + edges.count; edge++)
        if (!edge->seam)
            draw3d_line(canvas, projection, edge->from, edge->to, outline.width, outline.colour);
}
