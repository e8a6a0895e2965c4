#include "view/worlds/kit.h"

float kit_chance(int a, int b, int seed)
{
    uint64_t hash = hash_mix(hash_mix(hash_mix(0, (uint64_t)a), (uint64_t)b), (uint64_t)seed);
    return (float)(hash_mix(hash, 0) >> 48) / 65536;
}

int kit_between(int least, int most, int a, int seed)
{
    return least + (int)((float)(most - least + 1) * kit_chance(a, 0, seed));
}

/* A golden-angle spiral, as of a sunflower's seeds, so that no two are close. */
Cell kit_strewn(int index, int count, float nearest, float farthest)
{
    static const float GOLDEN_ANGLE = 2.39996F;
    float radius = glm_lerp(nearest, farthest, (float)index / (float)count);
    float angle = GOLDEN_ANGLE * (float)index;
    return (Cell){(int)lrintf(radius * cosf(angle)), 0, (int)lrintf(radius * sinf(angle))};
}

static Tile tile_at(const Map *map, int column, int row)
{
    bool inside = (unsigned)column < MAP_TILES && (unsigned)row < MAP_TILES;
    return inside ? map->tiles[(int)map->rows[row][column]] : (Tile){0};
}

/* How many rings of tiles lie round a square of two by two, or -1 if that has a gap itself. */
static int rings_round(const Map *map, int column, int row)
{
    for (int rings = 0;; rings++)
        for (int x = column - rings; x < column + rings + 2; x++)
            for (int z = row - rings; z < row + rings + 2; z++)
                if (!tile_at(map, x, z).top) return rings - 1;
}

static void add_crystals(Voxels *voxels, const Map *map)
{
    enum { CRYSTALS = 11 };
    for (int i = 0; i < CRYSTALS; i++) {
        Cell at = above(kit_strewn(i, CRYSTALS, 17, 33), map->bottom);
        if (!voxels_at(voxels, at)) continue;
        while (voxels_at(voxels, at)) at.y--;
        int length = 2 + i % 3;
        voxels_block(voxels, at, (Block){0, 1 - length, 0, 2, length + 1, 2, map->crystal});
        voxels_block(voxels, at, (Block){2, 0, 1, 1, 2, 1, map->crystal});
    }
}

/* The keel is built of large blocks, since a hidden face costs as much to draw as a visible one. */
void kit_map(Voxels *voxels, const Map *map)
{
    for (int i = 0; i < MAP_TILES * MAP_TILES; i++) {
        int column = i % MAP_TILES;
        int row = i / MAP_TILES;
        Tile tile = tile_at(map, column, row);
        if (!tile.top) continue;
        Cell foot = {TILE_VOXELS * column - VOXEL_REACH, map->bottom,
                     TILE_VOXELS * row - VOXEL_REACH};
        int height = tile.height - map->bottom;
        voxels_block(voxels, foot, (Block){0, 0, 0, TILE_VOXELS, height, TILE_VOXELS, tile.side});
        voxels_block(voxels, foot,
                     (Block){0, height - 1, 0, TILE_VOXELS, 1, TILE_VOXELS, tile.top});
        int rings = rings_round(map, column & ~1, row & ~1);
        int depth = rings < 1 ? 0 : TILE_VOXELS * rings - kit_between(0, 1, column / 2, row / 2);
        voxels_block(voxels, foot,
                     (Block){0, -depth, 0, TILE_VOXELS, depth, TILE_VOXELS, map->keels[rings > 2]});
    }
    add_crystals(voxels, map);
}

void kit_furnish(Voxels *voxels, const Furnishing *furnishings, int count)
{
    for (const Furnishing *each = furnishings; each < furnishings + count; each++) {
        Cell foot = {each->x, voxels_top(voxels, each->x, each->z), each->z};
        voxels_model(voxels, each->model, foot, each->quarters, each->own);
    }
}

void kit_inlay(Voxels *voxels, int floor, Paint paint)
{
    voxels_pillar(voxels, (Cell){0, floor - 1, 0}, WELL_VOXELS / 2, 1, paint);
}

void kit_puff(Voxels *voxels, Cell foot, int reach, int height, Paint paint)
{
    voxels_pillar(voxels, foot, reach - 1, height, paint);
    voxels_pillar(voxels, above(foot, 1), reach, height - 2, paint);
}

void kit_mountain(Voxels *voxels, Cell foot, int reach, int step, int seed, Tile cover)
{
    Block ledge = {-reach - 1, 0, -reach, 2 * reach + 3, 0, 2 * reach + 1, cover.side};
    for (int i = 0; ledge.width > 0 && ledge.depth > 0; i++) {
        ledge.height = step + kit_between(0, 1, seed, i);
        /* A spur, a little lower, breaks up its square outline. */
        Block spur = {ledge.x + kit_between(0, ledge.width / 2, seed, i + 60),
                      ledge.y,
                      ledge.z - 1,
                      (ledge.width + 1) / 2,
                      ledge.height - 1,
                      ledge.depth + 2,
                      cover.side};
        for (int part = 0; part < 2; part++) {
            Block block = part ? ledge : spur;
            voxels_block(voxels, foot, block);
            if (block.height == 0 || foot.y + block.y + block.height < cover.height) continue;
            voxels_block(voxels, foot,
                         (Block){block.x, block.y + block.height - 1, block.z, block.width, 1,
                                 block.depth, cover.top});
        }
        int narrower = 2 + (ledge.width > 5);
        ledge.x += kit_between(0, narrower, seed, i + 20);
        ledge.z += kit_between(0, 2, seed, i + 40);
        ledge.y += ledge.height;
        ledge.width -= narrower;
        ledge.depth -= 2;
    }
}
