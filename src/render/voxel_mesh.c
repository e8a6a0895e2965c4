#include "render/voxel_mesh.h"

#include "base/memory.h"

#include <string.h>

/* Haze and a clear's ring of light are computed per vertex, so a quad must not be large. */
enum { LONGEST_SIDE = 16 };

enum { WELL_SHADOW_HEIGHT = 10 }; /* about the height of its walls; the stack is ignored */

/* Quads of different sizes meet in T-junctions, so they overlap slightly, or the sky would sparkle
 * through the cracks. */
static const float OVERLAP = 0.012F;

typedef VoxelColumn Columns[VOXEL_SIDE][VOXEL_SIDE];

/* Cells here are indexes into the grid, and so are never negative inside it. */
typedef struct {
    const VoxelSource *source;
    SceneryMesh *mesh;
    Columns shaded; /* the cells that the sun does not reach */
    Columns open;   /* the faces of one way that are not in a quad yet */
} MeshWork;

static const struct {
    Cell normal, a, b;
} WAYS[FACE_WAYS] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
    {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}}, {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}},
    {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}, {{0, 0, -1}, {0, 1, 0}, {1, 0, 0}},
};

static VoxelColumn column_at(const VoxelColumn (*columns)[VOXEL_SIDE], int x, int z)
{
    return (unsigned)x < VOXEL_SIDE && (unsigned)z < VOXEL_SIDE ? columns[x][z] : 0;
}

static bool has(const VoxelColumn (*columns)[VOXEL_SIDE], Cell cell)
{
    return (unsigned)cell.y < VOXEL_LAYERS && (column_at(columns, cell.x, cell.z) >> cell.y & 1);
}

/* C11 does not add const to a pointer to arrays by itself. */
#define READ_ONLY(columns) ((const VoxelColumn(*)[VOXEL_SIDE])(columns))

static VoxelColumn shading_at(const VoxelSource *source, int x, int z)
{
    VoxelColumn column = column_at(source->voxels->columns, x, z);
    if (!source->also_shading) return column;
    bool in_well = int_max(abs(x - VOXEL_REACH), abs(z - VOXEL_REACH)) < WELL_VOXELS / 2;
    VoxelColumn well = (((VoxelColumn)1 << WELL_SHADOW_HEIGHT) - 1)
                       << (VOXEL_DEPTH + source->look->floor);
    return column | column_at(source->also_shading->columns, x, z) | (in_well ? well : 0);
}

/* Sweeps away from the sun. Each column takes the shade of the one before it, lowered. Shadows run
 * straight along x, as a slanting edge would take a quad for each of its steps. */
static void cast_shadows(MeshWork *work)
{
    float slope = work->source->look->light.slope;
    for (int x = 1; x < VOXEL_SIDE; x++) {
        int drop = (int)((float)(x + 1) * slope) - (int)((float)x * slope);
        for (int z = 0; z < VOXEL_SIDE; z++)
            work->shaded[x][z] =
                (shading_at(work->source, x - 1, z) | work->shaded[x - 1][z]) >> drop;
    }
}

static void find_open_faces(MeshWork *work, Cell normal)
{
    const Voxels *voxels = work->source->voxels;
    for (int x = 0; x < VOXEL_SIDE; x++) {
        for (int z = 0; z < VOXEL_SIDE; z++) {
            VoxelColumn front = column_at(voxels->columns, x + normal.x, z + normal.z);
            front = normal.y > 0 ? front >> 1 : normal.y < 0 ? front << 1 : front;
            work->open[x][z] = voxels->columns[x][z] & ~front;
        }
    }
}

typedef struct {
    Paint paint;
    bool sunlit;        /* if it faces the sun */
    uint8_t creases[4]; /* the cubes that touch each corner: -a -b, +a -b, +a +b, -a +b */
} FaceLook;

static const int CORNER_A[4] = {0, 1, 1, 0}, CORNER_B[4] = {0, 0, 1, 1};

static FaceLook look_of(const MeshWork *work, Cell cell, int way)
{
    const VoxelSource *source = work->source;
    const Voxels *voxels = source->voxels;
    FaceLook look = {.paint = voxels->paint[cell.x][cell.z][cell.y]};
    if (colour_is_lamp(source->look->palette[look.paint])) return look;
    Cell front = cell_add(cell, WAYS[way].normal);
    /* The sun only grazes a wall that runs along x, so that is left with no shadow. */
    look.sunlit = WAYS[way].normal.z || cell_dot(WAYS[way].normal, (Cell){-1, 1, 0}) < 0 ||
                  !has(READ_ONLY(work->shaded), front);
    for (int i = 0; i < 4 && source->detailed; i++) {
        Cell a = cell_scale(WAYS[way].a, 2 * CORNER_A[i] - 1);
        Cell b = cell_scale(WAYS[way].b, 2 * CORNER_B[i] - 1);
        int beside =
            has(voxels->columns, cell_add(front, a)) + has(voxels->columns, cell_add(front, b));
        look.creases[i] =
            (uint8_t)int_max(beside, has(voxels->columns, cell_add(front, cell_add(a, b))));
    }
    return look;
}

/* Whether a row of so many faces from `start` is open, and all look like that. */
static bool row_matches(const MeshWork *work, Cell start, int count, int way, FaceLook look)
{
    for (int i = 0; i < count; i++, start = cell_add(start, WAYS[way].a)) {
        if (!has(READ_ONLY(work->open), start)) return false;
        FaceLook other = look_of(work, start, way);
        if (memcmp(&other, &look, sizeof look) != 0) return false;
    }
    return true;
}

/* Grows a quad from that face as far as its light stays the same, along a and then along b. */
static void add_quad(MeshWork *work, Cell cell, int way)
{
    Cell a = WAYS[way].a;
    Cell b = WAYS[way].b;
    FaceLook look = look_of(work, cell, way);
    const uint8_t *creases = look.creases;
    int wide = 1;
    int high = 1;
    while (creases[0] == creases[1] && creases[3] == creases[2] && wide < LONGEST_SIDE &&
           row_matches(work, cell_add(cell, cell_scale(a, wide)), 1, way, look))
        wide++;
    while (creases[0] == creases[3] && creases[1] == creases[2] && high < LONGEST_SIDE &&
           row_matches(work, cell_add(cell, cell_scale(b, high)), wide, way, look))
        high++;
    for (int i = 0; i < wide * high; i++) {
        Cell done = cell_add(cell, cell_add(cell_scale(a, i % wide), cell_scale(b, i / wide)));
        work->open[done.x][done.z] &= ~(UINT64_C(1) << done.y);
    }

    Cell origin = cell_sub(cell, (Cell){VOXEL_REACH, VOXEL_DEPTH, VOXEL_REACH});
    if (way % 2 == 0) origin = cell_add(origin, WAYS[way].normal);
    const VoxelSource *source = work->source;
    vec3s normal = space_vector(WAYS[way].normal);
    float sky = scenery_mesh_sky_light(normal);
    if (normal.y < 0)
        sky *= 1 - 0.5F * progress((float)origin.y, 0, -VOXEL_DEPTH); /* to tell ledges apart */
    float sun = scenery_mesh_sun_light(normal, daylight_toward_sun(&source->look->light));
    SceneryVertex corners[4];
    for (int i = 0; i < 4; i++) {
        vec3s at = v3_along(space_vector(origin), space_vector(a),
                            CORNER_A[i] ? (float)wide + OVERLAP : -OVERLAP);
        at = v3_along(at, space_vector(b), CORNER_B[i] ? (float)high + OVERLAP : -OVERLAP);
        corners[i] = (SceneryVertex){glms_vec3_scale(at, (float)source->scale),
                                     source->look->palette[look.paint],
                                     colour_byte(look.sunlit ? sun : 0),
                                     colour_byte(sky * (1 - 0.15F * (float)creases[i])),
                                     (uint8_t)way,
                                     255};
    }
    scenery_mesh_add(work->mesh, corners);
}

void voxel_mesh_add(SceneryMesh *mesh, const VoxelSource *source)
{
    MeshWork *work = NEW(MeshWork);
    work->source = source;
    work->mesh = mesh;
    if (!source->detailed) cast_shadows(work);
    for (int way = 0; way < FACE_WAYS; way++) {
        find_open_faces(work, WAYS[way].normal);
        for (int x = 0; x < VOXEL_SIDE; x++)
            for (int z = 0; z < VOXEL_SIDE; z++)
                while (work->open[x][z])
                    add_quad(work, (Cell){x, __builtin_ctzll(work->open[x][z]), z}, way);
    }
    free(work);
}
