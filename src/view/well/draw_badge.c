/* A badge beside the landing: a stopwatch that runs out as the piece lands, then a padlock that
 * runs out as it locks, or a warning sign if a drop there would end the game. */
#include "view/draw/draw2d.h"
#include "view/well/draw.h"

/* It moves in steps, so that a slow fall does not redraw it in every frame. */
enum { DIAL_STEPS = 48, FEW_RESTARTS = 3 };

typedef struct {
    Canvas *canvas;
    Point centre;
    float radius;
    Colour ink, backing;
} Badge;

/* In radii, from its centre. */
static Point on_badge(const Badge *badge, float right, float down)
{
    return at(badge->centre.x + right * badge->radius, badge->centre.y + down * badge->radius);
}

static void draw_block(const Badge *badge, Rect rect, Colour colour)
{
    Point corners[] = {on_badge(badge, rect.x, rect.y), on_badge(badge, rect.x + rect.w, rect.y),
                       on_badge(badge, rect.x + rect.w, rect.y + rect.h),
                       on_badge(badge, rect.x, rect.y + rect.h)};
    draw2d_polygon(badge->canvas, corners, 4, colour);
}

/* The share that is left, which ends at twelve o'clock. */
static void draw_dial(const Badge *badge, float left, float radius, float width)
{
    float turns = ceilf(glm_clamp_zo(left) * DIAL_STEPS) / DIAL_STEPS;
    draw2d_arc(badge->canvas, badge->centre, radius * badge->radius, (0.75F - turns) * 2 * GLM_PIf,
               1.5F * GLM_PIf, width * badge->radius, badge->ink);
}

static void draw_stopwatch(const Badge *badge, float left, Colour rim)
{
    draw_block(badge, (Rect){-0.42F, -1.36F, 0.84F, 0.5F}, badge->backing);
    draw2d_disc(badge->canvas, badge->centre, badge->radius, badge->backing);
    draw_block(badge, (Rect){-0.3F, -1.24F, 0.6F, 0.2F}, rim);
    draw_block(badge, (Rect){-0.1F, -1.1F, 0.2F, 0.3F}, rim);
    draw2d_arc(badge->canvas, badge->centre, 0.8F * badge->radius, 0, 2 * GLM_PIf,
               0.14F * badge->radius, rim);
    draw_dial(badge, left, 0.31F, 0.62F);
}

static void draw_padlock(const Badge *badge, float left, Colour lock)
{
    draw2d_disc(badge->canvas, badge->centre, 1.15F * badge->radius, badge->backing);
    draw_dial(badge, left, 0.9F, 0.26F);
    draw_block(badge, (Rect){-0.38F, -0.1F, 0.76F, 0.54F}, lock);
    draw2d_arc(badge->canvas, on_badge(badge, 0, -0.2F), 0.23F * badge->radius, 0.85F * GLM_PIf,
               2.15F * GLM_PIf, 0.14F * badge->radius, lock);
}

static void draw_warning(const Badge *badge, Colour mark)
{
    for (int inner = 0; inner < 2; inner++) {
        float size = inner ? 1.35F : 1.7F;
        Point corners[] = {on_badge(badge, 0, -size), on_badge(badge, 0.87F * size, size / 2),
                           on_badge(badge, -0.87F * size, size / 2)};
        draw2d_polygon(badge->canvas, corners, 3, inner ? badge->ink : mark);
    }
    draw_block(badge, (Rect){-0.13F, -0.62F, 0.26F, 0.7F}, mark);
    draw_block(badge, (Rect){-0.13F, 0.22F, 0.26F, 0.26F}, mark);
}

/* The time until the piece lands, as a share of a fall through the whole well. */
static float fall_left(const WellDrawContext *context)
{
    const Game *game = context->game;
    int cell_time = game_cell_time(game);
    int cells = piece_layer(&game_seat(game)->piece) - cells_box(&context->forecast.ghost).min.y;
    if (cell_time == 0) return 0;
    return ((float)cells - (float)game_seat(game)->fall / (float)cell_time) /
           (float)game->rules.well.y;
}

/* Just clear of the ghost, on the side where it covers less of the well. */
static Point beside_landing(const WellDrawContext *context, float reach)
{
    const Projection *projection = &context->projection;
    const Cells *ghost = &context->forecast.ghost;
    vec3s middle = glms_vec3_scale(space_vector(context->game->rules.well), 0.5F);
    float side = copysignf(
        1, glms_vec3_dot(glms_vec3_sub(space_middle(ghost), middle), projection->right) + 0.01F);
    vec3s out = v3(copysignf(0.5F, side * projection->right.x), 0,
                   copysignf(0.5F, side * projection->right.z));
    Point best = at(-side * INFINITY, 0);
    for (int i = 0; i < ghost->count; i++) {
        Point point = project_point(projection, glms_vec3_add(space_centre(ghost->at[i]), out));
        if (side * point.x > side * best.x) best = point;
    }
    Rect room = rect_inset(context->viewport, reach);
    return at(glm_clamp(best.x + side * reach, room.x, room.x + room.w), best.y);
}

void draw_badge(const WellDrawContext *context)
{
    const Game *game = context->game;
    const Theme *theme = context->theme;
    float radius = fmaxf(fminf(context->viewport.h, 1.5F * context->viewport.w) / 35, 11);
    Badge badge = {&context->lists->still,
                   beside_landing(context, (shows_fatal(context) ? 1.8F : 1.3F) * radius), radius,
                   piece_colour(context), theme->sky_top};
    if (!rect_contains(context->viewport, badge.centre.x, badge.centre.y)) return;
    if (shows_fatal(context)) {
        draw_warning(&badge, theme->piece);
    } else if (game->scoring.level == 0 || !(context->look->timer || context->look->shared)) {
        return;
    } else if (game_seat(game)->phase == PHASE_GROUNDED) {
        if (game_seat(game)->lock.restarts <= FEW_RESTARTS) badge.ink = theme->warning;
        draw_padlock(&badge, 1 - lock_progress(game), theme->piece);
    } else if (context->look->timer) {
        draw_stopwatch(&badge, fall_left(context), theme->piece);
    }
}
