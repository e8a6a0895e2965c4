#include "ui/players/camera_control.h"

static const float ORBIT_RATE = 2.3F;   /* radians a second */
static const float DRAG_RATE = 4.0F;    /* radians for the window's height */
static const float ZOOM_RATE = 1.3F;    /* e-folds a second */
static const float WHEEL_ZOOM = 0.12F;  /* e-folds a notch */
static const float PAN_RATE = 7.0F;     /* cells a second */
static const float TAP_SECONDS = 0.02F; /* so that the briefest press still does something */

static const float DRAG_MEMORY = 0.05F; /* seconds over which a drag's speed is averaged */
static const float FASTEST_COAST = 5;   /* radians a second */

enum { TURN_MICROS = 2000000 };

/* Returns the angles by which it turned. */
static vec2s orbit(const CameraOptions *options, OrbitSense sense, Camera *camera, float right,
                   float up)
{
    float speed = (float)options->speed / 100;
    vec2s turn = {{(sense.invert_x ? -right : right) * speed, (sense.invert_y ? -up : up) * speed}};
    camera_orbit(camera, turn.x, turn.y);
    return turn;
}

static void steer(const CameraOptions *options, Camera *camera, Action action, float seconds)
{
    float turn = ORBIT_RATE * seconds;
    float slide = PAN_RATE * seconds;
    switch (action) {
    case ACTION_ORBIT_LEFT: orbit(options, options->stick, camera, -turn, 0); break;
    case ACTION_ORBIT_RIGHT: orbit(options, options->stick, camera, turn, 0); break;
    case ACTION_ORBIT_UP: orbit(options, options->stick, camera, 0, 0.7F * turn); break;
    case ACTION_ORBIT_DOWN: orbit(options, options->stick, camera, 0, -0.7F * turn); break;
    case ACTION_ZOOM_IN: camera_zoom(camera, expf(-ZOOM_RATE * seconds)); break;
    case ACTION_ZOOM_OUT: camera_zoom(camera, expf(ZOOM_RATE * seconds)); break;
    case ACTION_PAN_LEFT: camera_pan(camera, -slide, 0); break;
    case ACTION_PAN_RIGHT: camera_pan(camera, slide, 0); break;
    case ACTION_PAN_UP: camera_pan(camera, 0, slide); break;
    case ACTION_PAN_DOWN: camera_pan(camera, 0, -slide); break;
    default: break;
    }
}

static void drag_pan(const CameraOptions *options, PlayerSlot *slot, const Intent *intent)
{
    Camera *camera = &slot->view.camera;
    Projection projection = camera_projection(camera, slot->viewport.shown, options->field_of_view);
    float scale = projection_scale(&projection, camera_target(camera));
    camera_pan(camera, -intent->dx / scale, intent->dy / scale);
}

static void next_view(PlayerSlot *slot)
{
    static const char *const NAMES[VIEW_COUNT] = {"View 1 of 4: close", "View 2 of 4: whole well",
                                                  "View 3 of 4: from above",
                                                  "View 4 of 4: from the side"};
    camera_next_view(&slot->view.camera);
    effects_call_out(&slot->view.effects, NAMES[slot->view.camera.view]);
}

/* The slot whose camera that device may move now, or -1. In a shared well it takes the camera, if
 * nobody else has used it lately. */
static int claim_camera(MatchView *view, Device device)
{
    int player = match_view_slot_of(view, device);
    if (player < 0 || !match_shares_well(&view->match)) return player;
    CameraTurn *turn = &view->camera_turn;
    if (turn->player != player && view->services->now < turn->until) return -1;
    *turn = (CameraTurn){player, view->services->now + TURN_MICROS};
    return 0;
}

static bool is_for_camera(Action action)
{
    return (action >= ACTION_ORBIT_LEFT && action <= ACTION_XRAY) ||
           (action >= ACTION_DRAG && action <= ACTION_WHEEL);
}

bool camera_control_take(MatchView *view, const Intent *intent)
{
    int index = is_for_camera(intent->action) ? claim_camera(view, intent->device)
                                              : match_view_slot_of(view, intent->device);
    if (index < 0) return false;
    PlayerSlot *slot = &view->slots[index];
    Camera *camera = &slot->view.camera;
    const CameraOptions *options = &view->services->settings.view.camera;
    Action action = intent->action;
    if (action == ACTION_XRAY) /* a button switches it, where a key holds it */
        slot->xray_on = (intent->device != DEVICE_KEYBOARD || intent->pointer) && !slot->xray_on;

    float per_pixel = DRAG_RATE / fmaxf(view->services->frame.layout.window.h, 1);
    if (action == ACTION_DRAG)
        slot->drag_speed = glms_vec2_muladds(
            orbit(options, options->drag, camera, -intent->dx * per_pixel, intent->dy * per_pixel),
            1 / DRAG_MEMORY, slot->drag_speed);
    else if (action == ACTION_CLICK)
        camera->coast = GLMS_VEC2_ZERO;
    else if (action == ACTION_RIGHT_DRAG)
        drag_pan(options, slot, intent);
    else if (action == ACTION_WHEEL)
        camera_zoom(camera, expf(-WHEEL_ZOOM * intent->dy));
    else if (action == ACTION_SWING_LEFT || action == ACTION_SWING_RIGHT)
        camera_swing(camera, action == ACTION_SWING_LEFT ? -1 : 1);
    else if (action == ACTION_NEXT_VIEW)
        next_view(slot);
    else if (action >= ACTION_ORBIT_LEFT && action <= ACTION_PAN_DOWN)
        steer(options, camera, action, TAP_SECONDS);
    else
        return false;
    return action != ACTION_CLICK;
}

/* A drag that is let go while it moves carries on. */
static void release_drag(const Services *services, PlayerSlot *slot, float seconds)
{
    const ViewOptions *options = &services->settings.view;
    slot->drag_speed = glms_vec2_scale(slot->drag_speed, expf(-seconds / DRAG_MEMORY));
    if (gestures_active(&services->input.gestures)) return;
    float speed = glms_vec2_norm(slot->drag_speed);
    if (speed > 0.5F && options->camera.coast && !options->reduced_motion)
        slot->view.camera.coast =
            glms_vec2_scale(slot->drag_speed, fminf(FASTEST_COAST / speed, 1));
    slot->drag_speed = GLMS_VEC2_ZERO;
}

static bool is_still(const PlayerSlot *slot)
{
    return camera_at_rest(&slot->view.camera) && viewport_at_rest(&slot->viewport);
}

bool camera_control_pass_time(MatchView *view, float seconds)
{
    bool moved = false;
    for (int i = 0; i < view->slot_count; i++) {
        release_drag(view->services, &view->slots[i], seconds);
        moved |= !view->slots[i].quiet && !is_still(&view->slots[i]);
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        for (Action action = ACTION_ORBIT_LEFT; action <= ACTION_PAN_DOWN; action++) {
            float amount = input_amount(&view->services->input, device, action);
            int index = amount == 0 ? -1 : claim_camera(view, device);
            if (index < 0) continue;
            steer(&view->services->settings.view.camera, &view->slots[index].view.camera, action,
                  amount * (0.35F + 0.65F * amount) * seconds); /* finer near the centre */
            moved = true;
        }
    }
    return moved;
}

bool camera_control_at_rest(const MatchView *view)
{
    const Input *input = &view->services->input;
    if (gestures_active(&input->gestures)) return false;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        int index = match_view_slot_of(view, device);
        if (index >= 0 && !is_still(&view->slots[match_well_of(&view->match, index)])) return false;
        for (Action action = ACTION_ORBIT_LEFT; action <= ACTION_PAN_DOWN; action++)
            if (input_amount(input, device, action) > 0) return false;
    }
    return true;
}
