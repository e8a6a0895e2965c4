/* Where things are drawn, and that the mouse finds them there. */
#include "rig.h"

#include <string.h>

static const Cell WELL = {4, 8, 6};

/* Where the layer map shows the well's only cube. The maps are drawn after the gauge. */
static Point place_on_map(Cell cell)
{
    rig_play(WELL);
    const PlayerSlot *slot = rig_slot();
    recorded_fill(rig_match()->wells, cell);
    rig_wait(40);
    rig_draw(&lists, 1280, 720);
    Colour colour = theme_layer(services->frame.layout.theme, 0);
    const Canvas *canvas = &lists.still;
    for (const Vertex *v = canvas->vertices + 4 * (canvas->quad_count - 1); v > canvas->vertices;
         v -= 4)
        if (v->at.x > slot->viewport.shown.x + slot->viewport.shown.w &&
            memcmp(&v->colour, &colour, sizeof colour) == 0)
            return v->at;
    fail_msg("the cube is on no map");
    return at(0, 0);
}

static void check_map_axis(Cell along)
{
    Point from = place_on_map((Cell){0, 0, 0});
    Point to = place_on_map(along);
    PlayerSlot *slot = rig_slot();
    Projection projection = camera_projection(&slot->view.camera, slot->viewport.shown, 30);
    vec3s way = glms_vec3_normalize(space_vector(along));
    float right = roundf(glms_vec3_dot(way, projection.right));
    float nearer = roundf(glms_vec3_dot(way, glms_vec3_cross(projection.right, GLMS_YUP)));
    assert_float_equal(glm_signf(to.x - from.x), right, 0);
    assert_float_equal(glm_signf(to.y - from.y), nearer, 0);
}

TEST(the_layer_maps_are_turned_as_the_camera_is)
{
    rig_play(WELL);
    for (int side = 0; side < 4 * VIEW_COUNT; side++) {
        check_map_axis((Cell){WELL.x - 1, 0, 0});
        check_map_axis((Cell){0, 0, WELL.z - 1});
        rig_key('X');
        if (side % 4 == 3) rig_key('V');
    }
}

static Point middle_of_item(int item)
{
    for (const Hotspot *spot = services->frame.hotspots;
         spot < services->frame.hotspots + services->frame.hotspot_count; spot++)
        if (spot->item == item)
            return at(spot->rect.x + spot->rect.w / 2, spot->rect.y + spot->rect.h / 2);
    fail_msg("item %d cannot be clicked", item);
    return at(0, 0);
}

TEST(a_doubled_framebuffer_doubles_the_menu_and_its_hits)
{
    rig_open(&SETTINGS_SCREEN);
    for (int item = 0; item < SECTION_PAGE_COUNT; item++) {
        rig_draw(&lists, 1280, 720);
        Point single = middle_of_item(item);
        rig_draw(&lists, 2560, 1440);
        rig_click(2 * single.x, 2 * single.y);
        assert_string_equal(rig_menu()->title, SECTION_NAMES[item].label);
        rig_key(KEY_ESCAPE);
    }
}

static void drag_everything(void)
{
    for (MouseButton button = 0; button < MOUSE_BUTTON_COUNT; button++) {
        rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = (int)button, .down = true});
        rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE, .x = 9, .y = 7});
        rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_MOVE});
        rig_feed((DeviceEvent){.kind = DEVICE_MOUSE_BUTTON, .code = (int)button});
    }
}

/* The app draws nothing while the framebuffer has no area, so the input meets no layout at all. */
TEST(a_framebuffer_with_no_area_or_one_pixel_harms_nothing)
{
    rig_play(WELL);
    services->frame.layout = (Layout){0};
    drag_everything();
    for (int step = 0; step < 2; step++) {
        rig_draw(&lists, 1, 1);
        drag_everything();
        rig_key('P');
    }
    rig_draw(&lists, 1280, 720);
    assert_true(lists.still.quad_count > 0);
    for (int i = 0; i < 4 * lists.still.quad_count; i++)
        assert_true(isfinite(lists.still.vertices[i].at.x + lists.still.vertices[i].at.y));
}

static float drawn_centre(int width)
{
    rig_draw(&lists, width, 720);
    return lists.scenes[0].view.projection.centre_x;
}

TEST(the_well_glides_aside_for_a_menu_but_follows_a_resize_at_once)
{
    rig_play(WELL);
    float in_play = drawn_centre(1280);
    rig_key('P');
    float last = drawn_centre(1280);
    assert_float_equal(last, in_play, 0);
    float longest_step = 0;
    for (int frame = 0; frame < 40; frame++) {
        rig_wait(1);
        longest_step = fmaxf(longest_step, fabsf(drawn_centre(1280) - last));
        last = drawn_centre(1280);
    }
    assert_true(last > in_play + 100 && longest_step < 0.3F * (last - in_play));
    assert_true(viewport_at_rest(&rig_slot()->viewport));
    assert_true(drawn_centre(1600) > last + 100);
}

TEST(the_menus_back_button_leaves_the_photo_view)
{
    rig_plug(0, true);
    rig_play(WELL);
    rig_key('P');
    assert_true(rig_choose("photo-view"));
    rig_button(0, PAD_WEST);
    assert_true(rig_on("photo"));
    rig_button(0, PAD_EAST);
    assert_true(rig_on("pause"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_layer_maps_are_turned_as_the_camera_is),
        RIG_TEST(a_doubled_framebuffer_doubles_the_menu_and_its_hits),
        RIG_TEST(a_framebuffer_with_no_area_or_one_pixel_harms_nothing),
        RIG_TEST(the_well_glides_aside_for_a_menu_but_follows_a_resize_at_once),
        RIG_TEST(the_menus_back_button_leaves_the_photo_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
