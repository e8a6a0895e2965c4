#include "server/archive/preview.h"

#include "base/format.h"
#include "base/memory.h"
#include "base/words.h"
#include "match/modes/modes.h"
#include "match/results/ranking.h"
#include "match/results/titles.h"

#include <math.h>
#include <stb_image_write.h>

enum { MOMENTS = 12, CHANNELS = 3 };

static const uint32_t SKY = 0x0C1430, FLOOR = 0x2A3A66, PIECE = 0xFFFFFF;
static const uint32_t LAYERS[] = {0x3B6FF0, 0x22B8A0, 0x9B4FE0, 0x3BA8E8,
                                  0x3FBF5A, 0xF0C030, 0xF08030, 0xE8508A};

typedef struct {
    float x, y;
} Spot;

/* The well is seen from above a corner, with no perspective. */
typedef struct {
    uint8_t *pixels;
    Spot origin, x, y, z; /* where the first cell is, and one step along each axis */
} Sheet;

/* A parallelogram, with darker edges. */
static void fill(const Sheet *sheet, Spot corner, Spot a, Spot b, uint32_t colour, float light)
{
    float area = a.x * b.y - a.y * b.x;
    int left = (int)(corner.x + fminf(a.x, 0) + fminf(b.x, 0));
    int top = (int)(corner.y + fminf(a.y, 0) + fminf(b.y, 0));
    int right = int_min(left + (int)(fabsf(a.x) + fabsf(b.x)) + 2, PREVIEW_WIDTH);
    int bottom = int_min(top + (int)(fabsf(a.y) + fabsf(b.y)) + 2, PREVIEW_HEIGHT);
    for (int y = int_max(top, 0); y < bottom; y++) {
        for (int x = int_max(left, 0); x < right; x++) {
            Spot from = {(float)x + 0.5F - corner.x, (float)y + 0.5F - corner.y};
            float u = (from.x * b.y - from.y * b.x) / area;
            float v = (from.y * a.x - from.x * a.y) / area;
            float inside = fminf(fminf(u, 1 - u), fminf(v, 1 - v));
            for (int c = 0; c < CHANNELS && inside > -0.005F; c++)
                sheet->pixels[CHANNELS * (y * PREVIEW_WIDTH + x) + c] =
                    (uint8_t)((float)(colour >> (16 - 8 * c) & 0xFF) * light *
                              (inside < 0.04F ? 0.7F : 1));
        }
    }
}

static Spot spot_of(const Sheet *sheet, int x, int y, int z)
{
    return (Spot){sheet->origin.x + (float)x * sheet->x.x + (float)z * sheet->z.x,
                  sheet->origin.y + (float)x * sheet->x.y + (float)y * sheet->y.y +
                      (float)z * sheet->z.y};
}

static void draw_cube(const Sheet *sheet, Cell c, uint32_t colour)
{
    fill(sheet, spot_of(sheet, c.x, c.y + 1, c.z), sheet->x, sheet->z, colour, 1);
    fill(sheet, spot_of(sheet, c.x, c.y, c.z + 1), sheet->x, sheet->y, colour, 0.8F);
    fill(sheet, spot_of(sheet, c.x + 1, c.y, c.z), sheet->z, sheet->y, colour, 0.6F);
}

static Sheet sheet_for(Cell well, int height)
{
    Sheet sheet = {allocate((size_t)PREVIEW_WIDTH * PREVIEW_HEIGHT * CHANNELS), .x = {0.9F, 0.3F},
                   .y = {0, -0.85F}, .z = {-0.62F, 0.44F}};
    float tall = spot_of(&sheet, well.x, -height, well.z).y;
    float size = 0.88F * PREVIEW_HEIGHT / tall;
    for (Spot **axis = (Spot *[]){&sheet.x, &sheet.y, &sheet.z, NULL}; *axis; axis++)
        **axis = (Spot){(*axis)->x * size, (*axis)->y * size};
    Spot centre = spot_of(&sheet, well.x, height, well.z);
    sheet.origin = (Spot){(PREVIEW_WIDTH - centre.x) / 2, (PREVIEW_HEIGHT - centre.y) / 2};
    return sheet;
}

static void draw_walls(const Sheet *sheet, Cell well, int height)
{
    for (int i = 0; i < PREVIEW_WIDTH * PREVIEW_HEIGHT * CHANNELS; i++)
        sheet->pixels[i] = (uint8_t)(SKY >> (16 - 8 * (i % CHANNELS)));
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < well.x; x++)
            fill(sheet, spot_of(sheet, x, y, 0), sheet->x, sheet->y, FLOOR, 0.8F);
        for (int z = 0; z < well.z; z++)
            fill(sheet, spot_of(sheet, 0, y, z), sheet->z, sheet->y, FLOOR, 0.65F);
    }
    for (int i = 0; i < well.x * well.z; i++)
        fill(sheet, spot_of(sheet, i % well.x, 0, i / well.x), sheet->x, sheet->z, FLOOR, 1);
}

/* The falling piece is shown just above where it would land. Far cubes are drawn first. */
static Sheet draw_well(const Game *game)
{
    Cell well = game->rules.well;
    Cells piece = game_has_piece(game) ? game_ghost(game) : (Cells){0};
    int height = int_max(grid_stack_height(&game->grid) + 1, 4);
    for (int i = 0; i < piece.count; i++) height = int_max(height, ++piece.at[i].y + 1);
    Sheet sheet = sheet_for(well, height);
    draw_walls(&sheet, well, height);
    for (int i = 0; i < height * well.z * well.x; i++) {
        Cell cell = {.x = i % well.x, .z = i / well.x % well.z, .y = i / (well.x * well.z)};
        if (grid_inside(&game->grid, cell) && grid_filled(&game->grid, cell))
            draw_cube(&sheet, cell, LAYERS[cell.y % COUNT_OF(LAYERS)]);
        for (int j = 0; j < piece.count; j++)
            if (cell_equal(piece.at[j], cell)) draw_cube(&sheet, cell, PIECE);
    }
    return sheet;
}

static void add_to_file(void *file, void *bytes, int size)
{
    bytes_put(file, bytes, (size_t)size);
}

Bytes preview_picture(Playback *playback)
{
    Game *fullest = NEW(Game);
    *fullest = *playback_game(playback);
    for (int i = 1; i < MOMENTS; i++) {
        playback_seek(playback, playback->length * i / MOMENTS);
        if (grid_count_cubes(&playback_game(playback)->grid) > grid_count_cubes(&fullest->grid))
            *fullest = *playback_game(playback);
    }
    Sheet sheet = draw_well(fullest);
    Bytes file = {0};
    stbi_write_png_to_func(add_to_file, &file, PREVIEW_WIDTH, PREVIEW_HEIGHT, CHANNELS,
                           sheet.pixels, 0);
    free(sheet.pixels);
    free(fullest);
    return file;
}

void preview_title(char title[PREVIEW_SIZE], const Bytes *file)
{
    Replay replay;
    char game[TITLE_SIZE];
    char number[NUMBER_TEXT_SIZE];
    *title = '\0';
    if (replay_open(&replay, file->at, file->size).kind) return;
    const Setup *setup = &replay.setup;
    const Result *result = &replay.result;
    if (*setup->player && !setup->round.wells)
        words_append(title, PREVIEW_SIZE, "%s · ", setup->player);
    words_append(title, PREVIEW_SIZE, "%s", title_of_game(game, setup));
    if (setup->ranking == RANK_BY_SCORE)
        words_append(title, PREVIEW_SIZE, " · %s points", format_count(number, result->score));
    if (setup->ranking == RANK_BY_TIME && result->ending == ENDING_GOAL)
        words_append(title, PREVIEW_SIZE, " · %s", format_time(number, result->time_ms, true));
}
