/* Which way the move buttons go: a two-headed arrow along each near edge of the plinth. From
 * overhead, where the plinth is hidden, it rises to the rim. */
#include "ui/hud/hud.h"
#include "view/draw3d.h"

static const float SHAFT_HALF_WIDTH = 0.045F, HEAD_HALF_WIDTH = 0.24F, HEAD_LENGTH = 0.5F;

static void draw_arm(const Hud *hud, vec3s middle, vec3s way, vec3s side, float reach,
                     Action action)
{
    const Projection *projection = &hud->context.projection;
    Canvas *canvas = &hud->layout->lists->live;
    Colour colour = colour_faded(hud->layout->theme->accent, 0.65F);
    float size =
        fminf(40 * hud->layout->unit / projection_scale(projection, middle), 1); /* never huge */
    reach *= size;
    side = glms_vec3_scale(side, size);
    Point from = project_point(projection, middle);
    Point tip = project_point(projection, v3_along(middle, way, reach));
    float length = hypotf(tip.x - from.x, tip.y - from.y);
    if (length < 0.7F * hud->prompts.height) return; /* seen end on */

    vec3s neck = v3_along(middle, way, reach - HEAD_LENGTH * size);
    draw3d_face(canvas, projection, v3_along(middle, side, -SHAFT_HALF_WIDTH),
                glms_vec3_sub(neck, middle), glms_vec3_scale(side, 2 * SHAFT_HALF_WIDTH), colour);
    Point head[] = {tip, project_point(projection, v3_along(neck, side, HEAD_HALF_WIDTH)),
                    project_point(projection, v3_along(neck, side, -HEAD_HALF_WIDTH))};
    draw2d_polygon(canvas, head, 3, colour);

    float beyond = 0.85F * hud->prompts.height / length;
    prompt_centred(&hud->prompts, canvas,
                   at(glm_lerp(from.x, tip.x, 1 + beyond), glm_lerp(from.y, tip.y, 1 + beyond)),
                   action);
}

static void draw_pair(const Hud *hud, Cell way, Cell side, Action backward)
{
    const WellDrawContext *context = &hud->context;
    vec3s half = glms_vec3_scale(space_vector(context->game->rules.well), 0.5F);
    vec3s along = space_vector(way);
    vec3s out = space_vector(side);
    float overhead = camera_overhead(&context->view->camera) > 0.5F;
    vec3s middle = v3(half.x, overhead * 2 * half.y, half.z);
    middle = v3_along(middle, out,
                      fabsf(glms_vec3_dot(half, out)) + (overhead > 0 ? 0.17F : PLINTH_MARGIN / 2));
    float reach = fminf(fabsf(glms_vec3_dot(half, along)) - 0.75F, 1.6F);
    draw_arm(hud, middle, glms_vec3_negate(along), out, reach, backward);
    draw_arm(hud, middle, along, out, reach, backward + 1);
}

void hud_compass(const Hud *hud)
{
    const Orientation *frame = &hud->frame;
    bool from_the_left =
        glms_vec3_dot(hud->context.projection.right, space_vector(frame->z)) > 0.01F;
    hud->layout->lists->live.through = 0;
    draw_pair(hud, frame->x, frame->z, ACTION_MOVE_LEFT);
    if (hud->slot->view.camera.now.pitch < glm_rad(12)) return; /* the other pair is end on */
    draw_pair(hud, frame->z, cell_scale(frame->x, from_the_left ? -1 : 1), ACTION_MOVE_AWAY);
}
