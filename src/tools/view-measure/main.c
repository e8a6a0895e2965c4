/* Measures how well the default view shows the game, over bots' games in the standard well at
 * 1280x720. It plays ten games of up to 150 pieces with each bot, and the surface is the tops of
 * the 25 columns. See docs/contributing/figures.md. */
#include "base/memory.h"
#include "base/words.h"
#include "match/match.h"
#include "view/well/well_view.h"

#include <stdio.h>

enum { GAMES = 10, MOST_PIECES = 150, WIDTH = 1280, HEIGHT = 720 };

/* As the HUD leaves it for the well. */
static const Rect VIEWPORT = {265, 0, 720, HEIGHT};

typedef struct {
    WellView view;
    Game before; /* as it stood before the latest events */
    DrawLists lists;
    float *shares; /* of the window that the surface takes, at each drop */
    int in_sight, in_sight_once_cut;
    int frames, frames_whole;
} Measure;

static bool in_window(const Projection *projection, vec3s point)
{
    Point place = project_point(projection, point);
    return rect_contains((Rect){0, 0, WIDTH, HEIGHT}, place.x, place.y);
}

static bool cube_in_window(const Projection *projection, vec3s centre)
{
    bool inside = true;
    for (int i = 0; i < 8; i++)
        inside &= in_window(projection,
                            glms_vec3_add(centre, v3(i & 1 ? 0.5F : -0.5F, i & 2 ? 0.5F : -0.5F,
                                                     i & 4 ? 0.5F : -0.5F)));
    return inside;
}

/* The corners of a column's top, in order round it. */
static vec3s top_corner(const Grid *grid, int column, int corner)
{
    Cell cell = {column % grid->size.x, GRID_LAYERS, column / grid->size.x};
    while (cell.y > 0 && !grid_filled(grid, (Cell){cell.x, cell.y - 1, cell.z})) cell.y--;
    return space_vector(
        (Cell){cell.x + ((corner + 1) >> 1 & 1), cell.y, cell.z + (corner >> 1 & 1)});
}

static float surface_share(const Projection *projection, const Grid *grid)
{
    float twice_area = 0;
    for (int i = 0; i < 4 * grid->size.x * grid->size.z; i++) {
        Point a = project_point(projection, top_corner(grid, i / 4, i % 4));
        Point b = project_point(projection, top_corner(grid, i / 4, (i + 1) % 4));
        twice_area += a.x * b.y - b.x * a.y;
    }
    return fabsf(twice_area) / 2 / (WIDTH * HEIGHT);
}

/* Whether a line from the eye reaches the centre of each cell, past every cube that is not cut. */
static bool in_sight(const WellDrawContext *context, const Grid *cut)
{
    const Cells *cells = &context->forecast.ghost;
    for (const Cell *cell = cells->at; cell < cells->at + cells->count; cell++) {
        vec3s way =
            glms_vec3_normalize(glms_vec3_sub(context->projection.eye, space_centre(*cell)));
        for (int step = 0; step < 2000; step++) {
            vec3s point = v3_along(space_centre(*cell), way, 0.01F * (float)step);
            Cell here = {(int)floorf(point.x), (int)floorf(point.y), (int)floorf(point.z)};
            if (grid_filled(&context->game->grid, here) && !grid_filled(cut, here)) return false;
        }
    }
    return true;
}

static WellDrawContext draw(Measure *measure, const Game *game)
{
    draw_lists_begin(&measure->lists, WIDTH, HEIGHT);
    return well_view_draw(&measure->view, game, &measure->lists, VIEWPORT);
}

static void measure_frame(Measure *measure, const Game *game)
{
    WellDrawContext context = draw(measure, game);
    bool whole = true;
    for (int i = 0; i < 4 * game->grid.size.x * game->grid.size.z; i++)
        whole &= in_window(&context.projection, top_corner(&game->grid, i / 4, i % 4));
    for (int i = 0; i < context.piece.cells.count; i++)
        whole &= cube_in_window(&context.projection, space_centre(context.forecast.ghost.at[i])) &&
                 cube_in_window(&context.projection,
                                polycube_centre(&context.piece, context.piece.cells.at[i]));
    measure->frames++;
    measure->frames_whole += whole;
}

static void measure_landing(Measure *measure, const Game *game)
{
    WellDrawContext context = draw(measure, game);
    Grid nothing = grid_empty(game->grid.size);
    arrput(measure->shares, surface_share(&context.projection, &game->grid));
    measure->in_sight += in_sight(&context, &nothing);
    measure->in_sight_once_cut += in_sight(&context, &context.cut);
}

static void on_events(void *context, int player, const Game *game, const Events *events,
                      bool in_command)
{
    (void)player, (void)in_command;
    Measure *measure = context;
    if (step_event(events, EVENT_LOCKED)) measure_landing(measure, &measure->before);
    well_view_handle_events(&measure->view, game, events);
    measure->before = *game;
}

static void play(Measure *measure, const ViewOptions *options, Skill skill, uint64_t seed)
{
    Rules rules = rules_preset(PRESET_STANDARD);
    Match match = {.listener = {.events = on_events, .context = measure}};
    match_start(&match, &(MatchPlan){.setup = mode_setup(MODE_MARATHON, &rules, seed, 0),
                                     .players = {controller_of_skill(skill)}});
    const Game *game = match.games[0];
    well_view_init(&measure->view, options, game);
    while (!match_ended(&match) && game->scoring.pieces < MOST_PIECES) {
        measure->before = *game;
        match_tick(&match);
        well_view_pass_time(&measure->view, 1.0F / TICKS_PER_SECOND);
        if (game_has_piece(game)) measure_frame(measure, game);
    }
    match_free(&match);
}

static int compare_floats(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

int main(int argc, char **argv)
{
    int64_t first_seed = 1;
    if (argc > 2 || (argc == 2 && !words_number(argv[1], 0, INT32_MAX, &first_seed))) {
        fputs("usage: view-measure [FIRST_SEED]\n", stderr);
        return 2;
    }
    ViewOptions options = VIEW_OPTIONS_DEFAULTS;
    for (Skill skill = SKILL_EASY; skill <= SKILL_MEDIUM; skill++) {
        Measure *measure = NEW(Measure);
        draw_lists_init(&measure->lists);
        for (int i = 0; i < GAMES; i++) play(measure, &options, skill, (uint64_t)(first_seed + i));
        size_t count = arrlenu(measure->shares);
        if (count == 0) return 1;
        qsort(measure->shares, count, sizeof(float), compare_floats);
        printf(
            "%s: %zu landings; median surface %.1f%%; in sight %.1f%%, and %.1f%% once cut away; "
            "all in the window in %d of %d frames\n",
            SKILL_NAMES[skill], count, 100.0 * measure->shares[count / 2],
            100.0 * measure->in_sight / (double)count,
            100.0 * measure->in_sight_once_cut / (double)count, measure->frames_whole,
            measure->frames);
        arrfree(measure->shares);
        draw_lists_free(&measure->lists);
        free(measure);
    }
    return 0;
}
