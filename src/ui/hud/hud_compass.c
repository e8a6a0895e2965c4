/* Which way the move buttons go: four arrows that lie as the floor does. */
#include "ui/hud/parts.h"
#include "view/draw/draw2d.h"

static const float SIZE = 124; /* in units */

void hud_compass(const Hud *hud, Rect room)
{
    float u = hud->layout->unit;
    Canvas *canvas = &hud->layout->lists->still;
    const CameraPose *pose = &hud->slot->view.camera.now;
    float half = SIZE * u / 2;
    if (room.w < 2 * half || room.h < 5 * half) return;
    Point centre = at(room.x + half, room.y + room.h - half);
    draw2d_disc(
        &hud->layout->lists->backing, centre, half,
        colour_faded(theme_card(hud->layout->theme), hud_reminder_opacity(hud, GROUP_MOVE)));

    /* It never lies so flat that its buttons would meet. */
    float pitch = fmaxf(fabsf(pose->pitch), glm_rad(50));
    Projection axes = projection_aimed(pose->yaw, hud->slot->steering.below ? -pitch : pitch);
    Prompts prompts = hud->prompts;
    prompts.opacity = hud_reminder_opacity(hud, GROUP_MOVE);
    Colour colour = colour_faded(hud->layout->theme->accent, 0.75F * prompts.opacity);
    bool one_glyph = prompts.kind == GAMEPAD;
    for (Action action = ACTION_MOVE_LEFT; action <= ACTION_MOVE_NEARER; action++) {
        vec3s way =
            space_vector(command_vector(steering_screen_command(&hud->slot->steering, action)));
        vec2s step = {{glms_vec3_dot(way, axes.right), -glms_vec3_dot(way, axes.up)}};
        float from = one_glyph ? 21 * u : 0;
        float reach = (one_glyph ? 50 : 29) * u;
        Point tip = at(centre.x + step.x * reach, centre.y + step.y * reach);
        draw2d_line(canvas, at(centre.x + step.x * from, centre.y + step.y * from),
                    at(tip.x - step.x * 8 * u, tip.y - step.y * 8 * u), 2 * u, colour);
        draw2d_arrowhead(canvas, centre, tip, 9 * u, colour);
        step = glms_vec2_scale(glms_vec2_normalize(step), 17 * u);
        if (!one_glyph)
            prompt_centred(&prompts, canvas, at(tip.x + step.x, tip.y + step.y), action);
    }
    float width = prompt_actions(&prompts, NULL, centre, ACTION_MOVE_LEFT, 4);
    if (one_glyph && width < 2 * prompts.height)
        prompt_actions(&prompts, canvas, at(centre.x - width / 2, centre.y), ACTION_MOVE_LEFT, 4);
}
