/* The photo view: the match with no HUD and no aids, and a camera in free flight. */
#include "ui/screens/screens.h"
#include "ui/widgets/button_row.h"

enum { HELP_MICROS = 5000000 };

static const float FLIGHT_SPEED = 7; /* cells a second */

typedef struct {
    MatchView *view;
    int64_t help_until;
} Photo;

static Transition start_free_camera(const ScreenCall *call)
{
    Photo *photo = call->state;
    Services *services = call->services;
    photo->help_until = services->now + HELP_MICROS;
    for (PlayerSlot *slot = photo->view->slots; slot < photo->view->slots + photo->view->slot_count;
         slot++) {
        Camera *camera = &slot->view.camera;
        int field_of_view = services->settings.view.camera.field_of_view;
        camera_take_off(camera, camera_flight_start(camera, slot->viewport.shown, field_of_view));
        slot->view.bare = true;
    }
    return STAY;
}

static void end_free_camera(void *state)
{
    Photo *photo = state;
    for (int i = 0; i < photo->view->slot_count; i++) {
        camera_land(&photo->view->slots[i].view.camera);
        photo->view->slots[i].view.bare = false;
    }
}

static Transition take(const ScreenCall *call)
{
    Action action = call->intent->action;
    /* Turns do nothing here, so a pad's Back button for menus is free unless it was rebound. */
    bool back = bindings_menu_action(device_kind(call->intent->device), call->intent->control) ==
                ACTION_MENU_BACK;
    if (action == ACTION_PAUSE || (back && action_is_turn(action))) return GO(GO_POP);
    if (action == ACTION_HOLD) call->services->wants_screenshot = true;
    if (action_is_turn(action) || action == ACTION_TAP)
        ((Photo *)call->state)->help_until = call->services->now + HELP_MICROS;
    return GO(GO_IGNORED);
}

static float axis(const Input *input, Device device, Action less, Action more)
{
    return input_amount(input, device, more) - input_amount(input, device, less);
}

static Transition fly(const ScreenCall *call)
{
    MatchView *view = ((Photo *)call->state)->view;
    const Input *input = &call->services->input;
    float step = FLIGHT_SPEED * (float)call->micros * 1e-6F;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        int slot = match_view_slot_of(view, device);
        if (slot >= 0)
            camera_fly(&view->slots[match_well_of(&view->match, slot)].view.camera,
                       step * axis(input, device, ACTION_MOVE_LEFT, ACTION_MOVE_RIGHT),
                       step * axis(input, device, ACTION_SOFT_DROP, ACTION_HARD_DROP),
                       step * axis(input, device, ACTION_MOVE_NEARER, ACTION_MOVE_AWAY));
    }
    return STAY;
}

/* The controls show at first, and again after a turn or a tap, but never in a photo. */
static float draw_help(UiFrame *frame, const ScreenView *view, Rect room)
{
    const Services *services = view->services;
    if (services->now > ((const Photo *)view->state)->help_until || services->wants_screenshot)
        return 0;
    ButtonRow row = {.align = ALIGN_CENTRE};
    button_row_add_group(&row, (LabelledActions){"Fly", ACTION_MOVE_LEFT, 4}, ACTION_NONE);
    button_row_add_group(&row, (LabelledActions){"Down, up", ACTION_SOFT_DROP, 2}, ACTION_NONE);
    button_row_add_group(&row, (LabelledActions){"Look", ACTION_ORBIT_LEFT, 4}, ACTION_NONE);
    button_row_add(&row, "Take a photo", ACTION_HOLD);
    button_row_add(&row, "Back", ACTION_PAUSE);
    return button_row_draw(frame, &row, room);
}

static const Screen PHOTO_SCREEN = {
    "photo",          INPUT_PLAY,           .state_size = sizeof(Photo), .open = start_free_camera,
    .take = take,     .update = fly,        .close = end_free_camera,    .bar = draw_help,
    .bar_units = 840, .deep_controls = true};

Transition photo_open(MatchView *view)
{
    return push_screen(&PHOTO_SCREEN, &(Photo){.view = view});
}
