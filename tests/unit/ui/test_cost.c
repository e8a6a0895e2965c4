/* What a frame may cost, in things that can be counted. */
#include "rig.h"

#include <stdlib.h>

enum { MOST_HUD_BATCHES = 3 }; /* for each well; tests/unit/render counts the world's draw calls */

static _Thread_local volatile int allocations;

#if defined(__has_feature)
#if __has_feature(address_sanitizer) && !defined(__SANITIZE_ADDRESS__)
#define __SANITIZE_ADDRESS__
#endif
#endif

#ifdef __SANITIZE_ADDRESS__
void __sanitizer_malloc_hook(const volatile void *memory, size_t size);

void __sanitizer_malloc_hook(const volatile void *memory, size_t size)
{
    allocations++;
}
#else
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t nmemb, size_t size);
void *__libc_realloc(void *ptr, size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    allocations++;
    return __libc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    allocations++;
    return __libc_realloc(ptr, size);
}
#endif

static int allocations_in(int frames)
{
    int before = allocations;
    for (int frame = 0; frame < frames; frame++) {
        rig_wait(1);
        rig_draw(&lists, 1280, 720);
    }
    return allocations - before;
}

TEST(a_steady_frame_allocates_nothing)
{
    int before = allocations;
    rig_play((Cell){5, 12, 5});
    rig_clutter(6, 70);
    assert_true(allocations > before);     /* so they are being counted */
    allocations_in(11 * TICKS_PER_SECOND); /* by when the clock has shown every digit */
    assert_int_equal(allocations_in(120), 0);
    rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = 'L', .down = true});
    assert_int_equal(allocations_in(480), 0); /* once round, as what is cut away changes */
    rig_key('P');
    allocations_in(1);
    assert_int_equal(allocations_in(30), 0);
}

static void check_frames(int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        rig_wait(2);
        rig_draw(&lists, 1280, 720);
        assert_in_range(lists.still.batch_count + lists.live.batch_count, 1,
                        MOST_HUD_BATCHES * screen_stack_match(&ui.screens)->slot_count);
        assert_true(int_max(lists.still.quad_count, lists.live.quad_count) < MAX_QUADS);
        assert_true(lists.still.cube_count < MAX_CUBE_INSTANCES);
    }
}

TEST(the_hud_takes_at_most_three_draw_calls_and_drops_nothing_whatever_the_stack)
{
    static const Cell WELLS[] = {{3, 8, 3}, {5, 12, 5}, {10, 24, 10}};
    static const int KEYS[] = {'H', 'V', ' ', 'C', 'V', KEY_LEFT_SHIFT, 'V', 'H', ' '};
    for (int i = 0; i < 3 * 3 * 2; i++) {
        Cell well = WELLS[i % 3];
        rig_play(well);
        rig_clutter(well.y - 3, (int[]){0, 50, 100}[i / 3 % 3]);
        for (int x = 0; x < well.x * well.z; x++) /* for a clear and its sparks */
            recorded_fill(rig_match()->wells, (Cell){x % well.x, 0, x / well.x});
        rig_feed((DeviceEvent){.kind = DEVICE_KEY, .code = KEY_TAB, .down = i >= 9});
        for (size_t key = 0; key < sizeof KEYS / sizeof *KEYS; key++) {
            rig_key(KEYS[key]);
            check_frames(3);
        }
    }
}

TEST(so_does_every_mode)
{
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        rig_go(GO(GO_TO_TITLE));
        rig_play_mode(mode, mode == MODE_VERSUS);
        for (int drops = 0; drops < 3; drops++) {
            rig_key(' ');
            check_frames(3);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_steady_frame_allocates_nothing),
        RIG_TEST(the_hud_takes_at_most_three_draw_calls_and_drops_nothing_whatever_the_stack),
        RIG_TEST(so_does_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
