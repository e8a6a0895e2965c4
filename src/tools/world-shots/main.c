/* Photographs a well in its world, with no HUD. Each argument after the size either changes a
 * setting, as in yaw=116, or names a PNG file to write. It needs a display. See
 * docs/contributing/content.md. */
#include "base/memory.h"
#include "base/words.h"
#include "platform/main_loop.h"
#include "render/renderer.h"
#include "view/well/well_view.h"
#include "view/worlds/world_view.h"
#include "well/rng.h"

#include <stb_image_write.h>
#include <stdio.h>
#include <string.h>

/* Angles are in degrees, shares in percent, and times in milliseconds. */
/* clang-format off */
enum { WORLD, HIGH, SIDE, DEPTH, HEIGHT, FILL, CLOSE, YAW, PITCH, ZOOM, TIME, SIZE, BUILT, WON,
       KNOB_COUNT };
static const char *const KNOBS[KNOB_COUNT] = {"world", "high", "side", "depth", "height", "fill",
    "close", "yaw", "pitch", "zoom", "time", "size", "built", "won"};
/* clang-format on */

typedef struct {
    int width, height;
    char **words;
    int64_t knobs[KNOB_COUNT];
    Renderer *renderer;
    DrawLists lists;
    WorldView world;
    bool failed;
} Studio;

static bool turn_knob(Studio *studio, char *word)
{
    static const char *const WORLD_NAMES[] = {WORLD_NAME_LIST};
    char *value = strchr(word, '=');
    *value++ = '\0';
    int knob = words_find(word, KNOBS, KNOB_COUNT);
    if (knob == WORLD)
        return (studio->knobs[knob] = words_find(value, WORLD_NAMES, COUNT_OF(WORLD_NAMES))) >= 0;
    return knob >= 0 && words_number(value, -360, 1000000, &studio->knobs[knob]);
}

static void fill_well(Game *game, int layers)
{
    Cell size = game->rules.well;
    Rng rng = {1};
    for (int column = 0; column < size.x * size.z && layers > 0; column++)
        for (int y = layers - 1 - rng_below(&rng, 3); y >= 0 && column != size.x + 1; y--)
            game_fill(game, (Cell){column % size.x, y, column / size.x}, NULL);
}

static void set_world(Studio *studio, const ViewOptions *options, bool danger)
{
    const int64_t *knobs = studio->knobs;
    WorldWish wish = {(WorldId)knobs[WORLD], (int)knobs[SIZE], (float)knobs[BUILT] / 100,
                      .clear_age = INFINITY, .danger = danger};
    world_view_update(&studio->world, wish, 10, options);
    studio->world.seconds = (float)knobs[TIME] / 1000;
    wish.showcase = knobs[WON] > 0;
    for (int64_t time = 0; time <= knobs[WON]; time += 100)
        world_view_update(&studio->world, wish, 0.1F, options);
}

static bool shoot(Studio *studio, const char *path)
{
    const int64_t *knobs = studio->knobs;
    ViewOptions options = VIEW_OPTIONS_DEFAULTS;
    options.quality = knobs[HIGH] ? QUALITY_HIGH : QUALITY_AUTO;
    Rules rules = rules_preset(PRESET_STANDARD);
    rules.well = (Cell){(int)knobs[SIDE], (int)knobs[HEIGHT], (int)knobs[DEPTH]};
    if (rules_problem(&rules) || knobs[SIZE] < 1 || knobs[SIZE] > LARGEST_LANDMARK) return false;
    Game game;
    game_init(&game, &rules, 1);
    fill_well(&game, (int)knobs[FILL]);
    WellView view;
    well_view_init(&view, &options, &game);
    camera_set_view(&view.camera, knobs[CLOSE] ? VIEW_CLOSE : VIEW_WHOLE);
    view.camera.goal.yaw = glm_rad((float)knobs[YAW]);
    view.camera.goal.pitch = glm_rad((float)knobs[PITCH]);
    view.camera.goal.zoom = (float)knobs[ZOOM] / 100;
    camera_settle(&view.camera);
    view.bare = knobs[WON] > 0;
    set_world(studio, &options, view.in_danger);

    Rect viewport = {0, 0, (float)studio->width, (float)studio->height};
    draw_lists_begin(&studio->lists, studio->width, studio->height);
    world_view_draw(&studio->world, &studio->lists, &options);
    well_view_draw(&view, &game, &studio->lists, viewport);
    for (int i = 0; i < 2; i++) /* the first after a turn may be coarse */
        renderer_draw(studio->renderer, &studio->lists, &options, false);
    Picture picture = renderer_capture(studio->renderer);
    stbi_flip_vertically_on_write(true);
    stbi_write_png_compression_level = 1;
    bool written = picture.pixels && !renderer_problem(studio->renderer) &&
                   stbi_write_png(path, picture.width, picture.height, 3, picture.pixels, 0);
    free(picture.pixels);
    return written;
}

static bool shoot_all(void *context)
{
    Studio *studio = context;
    studio->renderer = renderer_new(window_gl_function);
    for (char **word = studio->words; studio->renderer && *word && !studio->failed; word++) {
        studio->failed = !(strchr(*word, '=') ? turn_knob(studio, *word) : shoot(studio, *word));
        const char *problem = renderer_problem(studio->renderer);
        if (studio->failed)
            fprintf(stderr, "world-shots: cannot do %s\n%s", *word, problem ? problem : "");
    }
    return false;
}

static void shut_down(void *context)
{
    Studio *studio = context;
    studio->failed |= !studio->renderer;
    if (studio->renderer) renderer_free(studio->renderer);
}

int main(int argc, char **argv)
{
    static Studio studio = {.knobs = {WORLD_MEADOW, [SIDE] = 5, 5, 12, 2, true, 26, 57, 100, 12000,
                                      LANDMARK_SIZES, 100}};
    int size[2];
    if (argc < 3 || !words_dimensions(argv[1], size, 2)) {
        char list[200];
        fprintf(stderr, "usage: world-shots WxH [KNOB=VALUE | FILE.png]...\nA knob is %s.\n",
                words_list(list, sizeof list, KNOBS, KNOB_COUNT));
        return 2;
    }
    studio.width = size[0];
    studio.height = size[1];
    studio.words = argv + 2;
    draw_lists_init(&studio.lists);
    const char *problem =
        main_loop_run(&(WindowDesc){"World shots", {0, 0, size[0], size[1]}, .exact_size = true},
                      &(AppHooks){shoot_all, .shutdown = shut_down, .app = &studio});
    if (problem) fprintf(stderr, "world-shots: %s\n", problem);
    return problem || studio.failed;
}
