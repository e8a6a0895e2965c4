/* What the effects may do to someone who is sensitive to flashes or to motion. */
#include "chance.h"
#include "check.h"
#include "view/well/well_view.h"

enum { FRAMES = 6 * TICKS_PER_SECOND };

static DrawLists lists;

typedef struct {
    int flashes, most_in_a_second, shards, shaken_frames;
} Seen;

/* Completes the lowest layer round the ghost, so that the drop clears it. */
static void prepare_clear(Game *game)
{
    Cells ghost = piece_ghost(&game_seat(game)->piece, &game->grid);
    int y = cells_box(&ghost).min.y;
    for (int x = 0; x < game->rules.well.x; x++)
        for (int z = 0; z < game->rules.well.z; z++)
            if (!cells_contain(&ghost, (Cell){x, y, z})) game_fill(game, (Cell){x, y, z}, NULL);
}

/* A drop every few frames, of which some clear. */
static Seen watch_frenzy(bool reduced_motion, int frames_a_drop)
{
    static const Rect WINDOW = {0, 0, 640, 480};
    ViewOptions options = VIEW_OPTIONS_DEFAULTS;
    options.reduced_motion = reduced_motion;
    Game game = chance_game((Cell){6, 24, 6}, 1);
    Rng rng = {1};
    WellView view;
    well_view_init(&view, &options, &game);
    Seen seen = {0};
    int flashed_at[FRAMES];
    for (int frame = 0, oldest = 0; frame < FRAMES; frame++) {
        Events events;
        if (grid_stack_height(&game.grid) > 12) game.grid = grid_empty(game.rules.well);
        if (frame % frames_a_drop == 0 && game_has_piece(&game)) {
            if (rng_below(&rng, 4) == 0) prepare_clear(&game);
            game_apply(&game, COMMAND_DROP, &events);
            well_view_handle_events(&view, &game, &events);
        }
        const Effects *effects = &view.effects;
        if ((effects->lock.flash && effects->lock.age == 0) ||
            (effects->clear.flash && effects->clear.age == 0))
            flashed_at[seen.flashes++] = frame;
        while (oldest < seen.flashes && flashed_at[oldest] <= frame - TICKS_PER_SECOND) oldest++;
        seen.most_in_a_second = int_max(seen.most_in_a_second, seen.flashes - oldest);
        game_tick(&game, &events);
        well_view_handle_events(&view, &game, &events);
        well_view_pass_time(&view, 1.0F / TICKS_PER_SECOND);
        draw_lists_begin(&lists, 640, 480);
        float level =
            camera_projection(&view.camera, WINDOW, options.camera.field_of_view).centre_y;
        seen.shaken_frames +=
            well_view_draw(&view, &game, &lists, WINDOW).projection.centre_y != level;
        seen.shards += effects->shard_count;
    }
    assert_true(game.scoring.layers > 0);
    return seen;
}

TEST(nothing_flashes_more_than_three_times_a_second)
{
    for (int frames_a_drop = 1; frames_a_drop < 24; frames_a_drop += 3) {
        Seen seen = watch_frenzy(false, frames_a_drop);
        assert_in_range(seen.most_in_a_second, 1, 3);
        assert_true(seen.shards > 0 && seen.shaken_frames > 0);
    }
}

TEST(reduced_motion_has_no_flash_spark_or_shake)
{
    Seen seen = watch_frenzy(true, 7);
    assert_int_equal(seen.flashes, 0);
    assert_int_equal(seen.shards, 0);
    assert_int_equal(seen.shaken_frames, 0);
}

int main(void)
{
    draw_lists_init(&lists);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_flashes_more_than_three_times_a_second),
        cmocka_unit_test(reduced_motion_has_no_flash_spark_or_shake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
