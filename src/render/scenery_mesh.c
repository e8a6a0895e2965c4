#include "render/scenery_mesh.h"

#include "base/memory.h"
#include "view/world.h"

#include <string.h>

/* Haze and the ring of light are worked out at the corners, so a quad must not be large. */
enum { LONGEST_SIDE = 10 };

typedef VoxelColumn Columns[VOXEL_SIDE][VOXEL_SIDE];

/* Cells here are indexes into the grid, and so are never negative inside it. */
typedef struct MeshWork {
    const Scenery *scenery;
    bool creases;
    Columns shaded; /* the cells that the sun does not reach */
    Columns open;   /* the faces of one way that are not in a quad yet */
} MeshWork;

/* a × b is the normal, so that every quad winds the same way. */
static const struct {
    Cell normal, a, b;
    float sky; /* how much of the sky's light it gets */
} WAYS[FACE_WAYS] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 0.72F}, {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}, 0.72F},
    {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}, 1},     {{0, -1, 0}, {1, 0, 0}, {0, 0, 1}, 0.55F},
    {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}, 0.86F}, {{0, 0, -1}, {0, 1, 0}, {1, 0, 0}, 0.86F},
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

/* Sweeps away from the sun. Each column takes the shade of the one before it, lowered. */
static void cast_shadows(MeshWork *work)
{
    Cell sun = work->scenery->light->toward_sun;
    for (int i = 0; i < VOXEL_SIDE * VOXEL_SIDE; i++) {
        int x = sun.x > 0 ? VOXEL_SIDE - 1 - i / VOXEL_SIDE : i / VOXEL_SIDE;
        int z = sun.z > 0 ? VOXEL_SIDE - 1 - i % VOXEL_SIDE : i % VOXEL_SIDE;
        VoxelColumn blocked = column_at(work->scenery->voxels->columns, x + sun.x, z + sun.z) |
                              column_at(READ_ONLY(work->shaded), x + sun.x, z + sun.z);
        work->shaded[x][z] = blocked >> sun.y;
    }
}

static void find_open_faces(MeshWork *work, Cell normal)
{
    const Voxels *voxels = work->scenery->voxels;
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
    bool sunlit;
    uint8_t creases[4]; /* the cubes that touch each corner: -a -b, +a -b, +a +b, -a +b */
} FaceLook;

static const int CORNER_A[4] = {0, 1, 1, 0}, CORNER_B[4] = {0, 0, 1, 1};

static FaceLook look_of(const MeshWork *work, Cell cell, int way)
{
    const Scenery *scenery = work->scenery;
    const Voxels *voxels = scenery->voxels;
    FaceLook look = {.paint = voxels->paint[cell.x][cell.z][cell.y]};
    if (colour_is_lamp(scenery->palette[look.paint])) return look;
    Cell front = cell_add(cell, WAYS[way].normal);
    look.sunlit = cell_dot(WAYS[way].normal, scenery->light->toward_sun) > 0 &&
                  !has(READ_ONLY(work->shaded), front);
    for (int i = 0; i < 4 && work->creases; i++) {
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

static Colour lit(const Scenery *scenery, FaceLook look, int way, int corner)
{
    Colour own = scenery->palette[look.paint];
    if (colour_is_lamp(own)) return own;
    Colour light = look.sunlit ? scenery->light->sun : scenery->light->shade;
    float scale = WAYS[way].sky * (1 - 0.16F * (float)look.creases[corner]) / (128 * 255);
    return (Colour){colour_byte(scale * (float)(own.r * light.r)),
                    colour_byte(scale * (float)(own.g * light.g)),
                    colour_byte(scale * (float)(own.b * light.b)), 255};
}

/* Grows a quad from that face as far as its light stays the same, along a and then along b. */
static void add_quad(SceneryMesh *mesh, Cell cell, int way)
{
    MeshWork *work = mesh->work;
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
    for (int i = 0; i < 4; i++) {
        Cell at = cell_add(
            origin, cell_add(cell_scale(a, CORNER_A[i] * wide), cell_scale(b, CORNER_B[i] * high)));
        arrput(mesh->vertices, ((SceneryVertex){(int8_t)at.x, (int8_t)at.y, (int8_t)at.z,
                                                (int8_t)way, lit(work->scenery, look, way, i)}));
    }
}

void scenery_mesh_build(SceneryMesh *mesh, const Scenery *scenery, bool creases)
{
    if (!mesh->work) mesh->work = NEW(MeshWork);
    MeshWork *work = mesh->work;
    work->scenery = scenery;
    work->creases = creases;
    cast_shadows(work);
    ARRAY_CLEAR(mesh->vertices);
    for (int way = 0; way < FACE_WAYS; way++) {
        find_open_faces(work, WAYS[way].normal);
        for (int x = 0; x < VOXEL_SIDE; x++)
            for (int z = 0; z < VOXEL_SIDE; z++)
                while (work->open[x][z])
                    add_quad(mesh, (Cell){x, __builtin_ctzll(work->open[x][z]), z}, way);
        mesh->first[way + 1] = LENGTH_OF(mesh->vertices) / 4;
    }
}

void scenery_mesh_free(SceneryMesh *mesh)
{
    arrfree(mesh->vertices);
    free(mesh->work);
}
