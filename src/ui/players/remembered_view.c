#include "ui/players/remembered_view.h"

static int whole_degrees(float radians)
{
    return int_clamp((int)lroundf(glm_deg(radians)), -90, 90);
}

RememberedView remembered_view_of(const Camera *camera)
{
    vec2s offset = camera_offset(camera);
    return (RememberedView){(int)camera->view, whole_degrees(offset.x),
                            whole_degrees(offset.y - fminf(camera->goal.pitch, 0)),
                            (int)lroundf(100 / camera->goal.zoom)};
}

void remembered_view_apply(const RememberedView *view, Camera *camera)
{
    camera_set_view(camera, (ViewKind)view->kind);
    camera_orbit(camera, glm_rad((float)view->turn), glm_rad((float)view->tilt));
    camera_zoom(camera, 100 / (float)view->size);
    camera_settle(camera);
}
