#include "ui/camera_control.h"

static const float ORBIT_RATE = 2.3F;   /* radians a second */
static const float DRAG_RATE = 4.0F;    /* radians for the window's height */
static const float ZOOM_RATE = 1.3F;    /* e-folds a second */
static const float WHEEL_ZOOM = 0.12F;  /* e-folds a notch */
static const float PAN_RATE = 7.0F;     /* cells a second */
static const float TAP_SECONDS = 0.02F; /* so that the briefest press still does something */

static void orbit(Ui *ui, Camera *camera, float right, float up)
{
    const CameraOptions *options = &ui->settings.view.camera;
    float speed = (float)options->speed / 100;
    camera_orbit(camera, (options->invert_x ? -right : right) * speed,
                 (options->invert_y ? -up : up) * speed);
}

static void steer(Ui *ui, Camera *camera, Action action, float seconds)
{
    float turn = ORBIT_RATE * seconds;
    float slide = PAN_RATE * seconds;
    switch (action) {
    case ACTION_ORBIT_LEFT: orbit(ui, camera, -turn, 0); break;
    case ACTION_ORBIT_RIGHT: orbit(ui, camera, turn, 0); break;
    case ACTION_ORBIT_UP: orbit(ui, camera, 0, 0.7F * turn); break;
    case ACTION_ORBIT_DOWN: orbit(ui, camera, 0, -0.7F * turn); break;
    case ACTION_ZOOM_IN: camera_zoom(camera, expf(-ZOOM_RATE * seconds)); break;
    case ACTION_ZOOM_OUT: camera_zoom(camera, expf(ZOOM_RATE * seconds)); break;
    case ACTION_PAN_LEFT: camera_pan(camera, -slide, 0); break;
    case ACTION_PAN_RIGHT: camera_pan(camera, slide, 0); break;
    case ACTION_PAN_UP: camera_pan(camera, 0, slide); break;
    case ACTION_PAN_DOWN: camera_pan(camera, 0, -slide); break;
    default: break;
    }
}

static void drag_pan(Ui *ui, Seat *seat, const Intent *intent)
{
    Camera *camera = &seat->view.camera;
    Projection projection =
        camera_projection(camera, seat->viewport, ui->settings.view.camera.field_of_view);
    float scale = projection_scale(&projection, camera_target(camera));
    camera_pan(camera, -intent->dx / scale, intent->dy / scale);
}

void camera_control_take(Ui *ui, const Intent *intent)
{
    Seat *seat = ui_seat(ui, intent->device);
    if (!seat) return;
    Camera *camera = &seat->view.camera;
    Action action = intent->action;
    if (action == ACTION_XRAY) /* a pad's button switches it, where a key holds it */
        seat->xray_on = intent->device != DEVICE_KEYBOARD && !seat->xray_on;
    float per_pixel = DRAG_RATE / fmaxf(ui->layout.window.h, 1);
    if (action == ACTION_DRAG && ui->dragging)
        orbit(ui, camera, -intent->dx * per_pixel, intent->dy * per_pixel);
    else if (action == ACTION_RIGHT_DRAG)
        drag_pan(ui, seat, intent);
    else if (action == ACTION_WHEEL)
        camera_zoom(camera, expf(-WHEEL_ZOOM * intent->dy));
    else if (action == ACTION_SWING_LEFT)
        camera_swing(camera, -1);
    else if (action == ACTION_SWING_RIGHT)
        camera_swing(camera, 1);
    else if (action == ACTION_NEXT_VIEW)
        camera_set_view(camera, (camera->view + 1) % VIEW_COUNT);
    else if (action >= ACTION_ORBIT_LEFT && action <= ACTION_PAN_DOWN)
        steer(ui, camera, action, TAP_SECONDS);
    else
        return;
    ui->camera_moving = true;
}

void camera_control_pass_time(Ui *ui, float seconds)
{
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        Seat *seat = ui_seat(ui, device);
        for (Action action = ACTION_ORBIT_LEFT; seat && action <= ACTION_PAN_DOWN; action++) {
            float amount = input_amount(&ui->input, device, action);
            if (amount == 0) continue;
            steer(ui, &seat->view.camera, action,
                  amount * (0.35F + 0.65F * amount) * seconds); /* finer near the centre */
            ui->camera_moving = true;
        }
    }
}

void camera_control_note_rest(Ui *ui)
{
    if (!ui->camera_moving || ui->input.mouse[MOUSE_LEFT] || ui->input.mouse[MOUSE_RIGHT]) return;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const Seat *seat = ui_seat(ui, device);
        if (seat && !camera_at_rest(&seat->view.camera)) return;
        for (Action action = ACTION_ORBIT_LEFT; action <= ACTION_PAN_DOWN; action++)
            if (input_amount(&ui->input, device, action) > 0) return;
    }
    ui->camera_moving = false;
    ui_trace(ui, NULL, NULL, true);
    if (ui_screen(ui)->running && ui->play.devices_apart)
        ui_trace(ui, &ui->play.seats[1], NULL, true);
}
