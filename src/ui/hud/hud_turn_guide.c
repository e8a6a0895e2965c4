/* Each turn button, at the end of an arrow that shows the way in which it rolls the piece. */
#include "ui/hud/hud.h"
#include "view/draw2d.h"

enum { SEGMENTS = 6 };

typedef struct {
    const Hud *hud;
    Prompts prompts;
    vec3s pivot;
    float sunk; /* pixels, to keep it inside the window */
    float radius;
} TurnGuide;

/* An arc about the pivot, on which `start` turns toward `toward`, between two angles. */
static void draw_arrow(const TurnGuide *guide, vec3s start, vec3s toward, float from, float to,
                       Action action)
{
    /* One button or none: the Easy layout is meant to show only its two tips. */
    Control control = bindings_control(guide->prompts.bindings, guide->prompts.kind, action);
    if (control == CONTROL_NONE || (guide->prompts.kind == GAMEPAD && control >= WITH_BACK)) return;

    const WellDrawContext *context = &guide->hud->context;
    Canvas *canvas = &context->lists->live;
    Colour colour = colour_faded(context->theme->accent, 0.62F * guide->prompts.opacity);
    Point points[SEGMENTS + 1];
    for (int i = 0; i <= SEGMENTS; i++) {
        float angle = glm_rad(glm_lerp(from, to, (float)i / SEGMENTS));
        vec3s place = v3_along(v3_along(guide->pivot, start, guide->radius * cosf(angle)), toward,
                               guide->radius * sinf(angle));
        points[i] = project_point(&context->projection, place);
        points[i] = at(points[i].x, points[i].y + guide->sunk);
    }
    for (int i = 0; i < SEGMENTS - 1; i++)
        draw2d_line(canvas, points[i], points[i + 1], 1.6F * context->pixel, colour);

    Point neck = points[SEGMENTS - 1];
    Point earlier = points[SEGMENTS - 3];
    float h = guide->prompts.height;
    vec2s way = glms_vec2_normalize((vec2s){{neck.x - earlier.x, neck.y - earlier.y}});
    draw2d_arrowhead(canvas, neck, at(neck.x + way.x * 0.42F * h, neck.y + way.y * 0.42F * h),
                     0.42F * h, colour);
    Rect room = rect_inset(context->viewport, 0.7F * h);
    prompt_centred(&guide->prompts, canvas,
                   at(glm_clamp(neck.x + way.x * 1.05F * h, room.x, room.x + room.w),
                      glm_clamp(neck.y + way.y * 1.05F * h, room.y, room.y + room.h)),
                   action);
}

void hud_turn_guide(const Hud *hud)
{
    const PlayerSlot *slot = hud->slot;
    const Cells *arms = &hud->context.game->piece.arms;
    TurnGuide guide = {
        .hud = hud, .prompts = hud->prompts, .pivot = motion_pivot(&slot->view.motion)};
    /* It fades as the piece nears its landing, which matters more. */
    Cells cells = piece_cells(&hud->context.game->piece);
    float fall = (float)(cells.at[0].y - hud->context.forecast.ghost.at[0].y);
    guide.prompts.opacity = 0.85F * progress(fall, 0.5F, 3);
    if (guide.prompts.opacity == 0) return;
    guide.prompts.height = rintf(0.9F * guide.prompts.height);
    for (int i = 0; i < arms->count; i++)
        guide.radius = fmaxf(guide.radius, glms_vec3_norm(space_vector(arms->at[i])) / 2);
    guide.radius = glm_clamp(guide.radius + 0.85F, 1.7F, 2.2F);

    const Projection *projection = &hud->context.projection;
    float overhead = camera_overhead(&slot->view.camera);
    vec3s size = space_vector(hud->context.game->rules.well);
    guide.pivot = glms_vec3_lerp(guide.pivot, v3(size.x / 2, size.y, size.z / 2), overhead);
    guide.radius = glm_lerp(guide.radius, 0.4F * fminf(size.x, size.z), overhead);
    guide.radius = fminf(guide.radius, glm_lerp(0.2F, 0.36F, overhead) *
                                           fminf(hud->context.viewport.w, hud->context.viewport.h) /
                                           projection_scale(projection, guide.pivot));
    float top = project_point(projection, v3_along(guide.pivot, projection->up, guide.radius)).y -
                0.8F * guide.prompts.height;
    guide.sunk = glm_clamp(hud->context.viewport.y - top, 0, 3 * guide.prompts.height);

    Orientation frame = steering_turn_frame(&slot->steering, hud->scheme, hud->context.game);
    vec3s right = space_vector(frame.x);
    vec3s up = space_vector(frame.y);
    vec3s nearer = space_vector(frame.z);
    vec3s left = glms_vec3_negate(right);

    /* From overhead it rings the well, and not the piece, and leaves the landing clear. */
    float from = 45 * overhead;
    draw_arrow(&guide, up, glms_vec3_negate(nearer), from, glm_lerp(38, 62, overhead),
               ACTION_TIP_AWAY);
    draw_arrow(&guide, up, nearer, from, glm_lerp(30, 62, overhead), ACTION_TIP_NEARER);
    draw_arrow(&guide, up, left, from, glm_lerp(55, 62, overhead), ACTION_TIP_LEFT);
    draw_arrow(&guide, up, right, from, glm_lerp(55, 62, overhead), ACTION_TIP_RIGHT);
    draw_arrow(&guide, nearer, right, from / 2, 55, ACTION_SPIN_ANTICLOCKWISE);
    draw_arrow(&guide, nearer, left, from / 2, glm_lerp(40, 55, overhead), ACTION_SPIN_CLOCKWISE);
}
