/* How strongly the parts of the HUD that come and go are drawn. */
#include "ui/hud/hud.h"

float hud_backing_opacity(const Hud *hud)
{
    const CameraPose *pose = &hud->slot->view.camera.now;
    return 0.93F * fminf(progress(pose->zoom, 0.95F, 0.75F) + glms_vec3_norm(pose->pan), 1);
}

float hud_reminder_opacity(const Hud *hud, ControlGroup group)
{
    if (!learning_outgrown(hud->view->services, group)) return 1;
    return glm_lerp(0.25F, 1, progress(hud->slot->idle_seconds, 4, 4.5F));
}
