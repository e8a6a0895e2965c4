/* What threatens to end the game: the rim, and the rubble that is on its way. */
#include "view/well/draw.h"

static const float RAIL_HEIGHT = 0.3F;
static const float BLOCK_SIZE = 0.46F, BLOCK_STEP = 0.66F;

/* A rail along the top of a far wall. In danger it is striped, so as not to rely on colour. */
static void draw_rail(const WellDrawContext *context, const Wall *wall, Colour colour, float shown,
                      float danger)
{
    vec3s foot = v3_along(wall->corner, GLMS_YUP, (float)context->game->rules.well.y - RAIL_HEIGHT);
    vec3s up = v3(0, RAIL_HEIGHT, 0);
    Face rail = face_filled(foot, glms_vec3_scale(wall->along, wall->length), up,
                            colour_faded(colour, shown));
    rail.flags = FACE_ONE_SIDED;
    arrput(context->scene->walls, rail);
    for (int i = 0; i < (int)wall->length && danger > 0; i++) {
        Face stripe = rail;
        stripe.corner = v3_along(foot, wall->along, (float)i + 0.25F);
        stripe.a = glms_vec3_scale(wall->along, 0.5F);
        stripe.fill = colour_faded(context->theme->piece, 0.9F * shown * fminf(3 * danger, 1));
        arrput(context->scene->walls, stripe);
    }
}

void draw_rim(const WellDrawContext *context)
{
    const Theme *theme = context->theme;
    float shown = well_rim_shown(context);
    float danger = shows_fatal(context) ? 1 : progress(stack_danger(context->game), 0.2F, 0.7F);
    float rim = (float)context->game->rules.well.y;
    Colour colour = colour_mix(theme->grid, theme->warning, danger);
    for (int i = 0; i < 4 && shown > 0; i++) {
        Wall wall = well_wall(context, i);
        draw_rail(context, &wall, colour, shown, danger);

        /* The near sides cross the stack in the close view, so they are faint until it matters. */
        vec3s to_eye = glms_vec3_normalize(glms_vec3_sub(context->projection.eye, wall.corner));
        float near = progress(glms_vec3_dot(to_eye, wall.inward), 0.05F, -0.05F) *
                     context->view->camera.now.closeness;
        float opacity = shown * glm_lerp(1, 0.3F + 0.55F * danger, near);
        arrput(context->scene->live_faces,
               face_line(well_ring_corner(context, i, rim, 0),
                         well_ring_corner(context, i + 1, rim, 0), 2 + danger - near,
                         colour_faded(colour, opacity)));
    }
}

/* Beside whichever side of the well is the farther, where the picture has more room. In a narrow
 * viewport the pile leans in front of the wall's end, to stay in sight. */
static vec3s block_place(const WellDrawContext *context, int index)
{
    const Projection *projection = &context->projection;
    const Camera *camera = &context->view->camera;
    vec3s across = glms_vec3_sub(well_side_corner(context, 1), well_side_corner(context, -1));
    int side = glms_vec3_dot(across, projection->back) > 0 ? -1 : 1;
    vec3s out = glms_vec3_scale(projection->right, (float)side);
    vec3s place = v3_along(well_side_corner(context, side), out, BLOCK_SIZE);
    place.y = camera->framing.low * camera->now.closeness + BLOCK_STEP * ((float)index + 0.5F);

    vec3s edge = v3_along(place, out, 0.7F * BLOCK_SIZE);
    float half = context->viewport.w / 2;
    float beyond = fabsf(project_point(projection, edge).x - context->viewport.x - half) - half;
    float most = fminf(0.1F * (float)index, 2 * BLOCK_SIZE);
    return v3_along(place, out, -glm_clamp(beyond / projection_scale(projection, edge), 0, most));
}

/* A pile of red blocks beside the well, one for each layer. They are dark until they are due. */
void draw_incoming(const WellDrawContext *context)
{
    const Game *game = context->game;
    const Theme *theme = context->theme;
    int pending = int_min(rubble_pending(&game->rubble), game->rules.well.y);
    int due = rubble_due(&game->rubble, game->tick);
    if (game_is_over(game) || context->view->bare) return;
    for (int i = 0; i < pending; i++) {
        Cube cube =
            cube_at(block_place(context, i),
                    i < due ? theme->warning : colour_mix(theme->sky_top, theme->warning, 0.3F));
        cube.size = glms_vec3_fill(BLOCK_SIZE);
        cube.edge = i < due ? colour_mix(theme->warning, theme->sky_top, 0.7F) : theme->warning;
        cube.glow = 150;
        arrput(context->scene->glass, cube);
    }
}
