/* The far walls, and places round the well. */
#include "view/well/draw.h"

static const float RULER_WIDTH = 0.16F, WALL_FADE = 2.4F;
static const float FOOTING = 0.1F; /* walls sink this far into the floor, to leave no crack */

Wall well_wall(const WellDrawContext *context, int index)
{
    vec3s size = space_vector(context->game->rules.well);
    const Wall walls[] = {{v3(0, 0, 0), v3(1, 0, 0), v3(0, 0, 1), size.x},
                          {v3(size.x, 0, 0), v3(0, 0, 1), v3(-1, 0, 0), size.z},
                          {v3(size.x, 0, size.z), v3(-1, 0, 0), v3(0, 0, -1), size.x},
                          {v3(0, 0, size.z), v3(0, 0, -1), v3(1, 0, 0), size.z}};
    return walls[index];
}

float well_drawn_height(const WellDrawContext *context)
{
    const Camera *camera = &context->view->camera;
    float rim = (float)context->game->rules.well.y;
    float height = glm_lerp(rim, fminf(rim, camera->framing.high - 0.5F), camera->now.closeness);
    return height * (1 - context->lists->scenery.showcase.amount); /* the walls make way */
}

float well_rim_shown(const WellDrawContext *context)
{
    return progress((float)context->game->rules.well.y - well_drawn_height(context), 1, 0);
}

static float wall_fade(const WellDrawContext *context)
{
    return WALL_FADE * (1 - well_rim_shown(context));
}

/* A one-sided band of a wall. */
static Face wall_band(const Wall *wall, float y, float height, Colour fill)
{
    Face face = face_filled(v3_along(wall->corner, GLMS_YUP, y),
                            glms_vec3_scale(wall->along, wall->length), v3(0, height, 0), fill);
    face.flags = FACE_ONE_SIDED;
    return face;
}

/* Each end of a wall has a ruler in the layers' colours, by which heights can be read. */
static void draw_rulers(const WellDrawContext *context, const Wall *wall, float height, float fade)
{
    const Camera *camera = &context->view->camera;
    int lowest = (int)(camera->framing.low * camera->now.closeness);
    for (int y = lowest; (float)y + 0.5F < height; y++) {
        float opacity = 0.9F * fminf((height - (float)y - 0.5F) / fmaxf(fade, 0.01F), 1);
        for (int end = 0; end < 2; end++) {
            Wall strip = *wall;
            strip.corner =
                v3_along(wall->corner, wall->along, end ? wall->length - RULER_WIDTH : 0);
            strip.length = RULER_WIDTH;
            arrput(context->scene->walls,
                   wall_band(&strip, (float)y - 0.01F, 1.02F,
                             colour_faded(theme_layer(context->theme, y), opacity)));
        }
    }
}

static void draw_wall(const WellDrawContext *context, int index)
{
    const Theme *theme = context->theme;
    Wall wall = well_wall(context, index);
    float height = well_drawn_height(context);
    float fade = wall_fade(context);
    if (height <= 0) return;
    Face face = wall_band(&wall, -FOOTING, height + FOOTING,
                          colour_mix(theme->floor, theme->wall, index % 2 ? 0.5F : 1));
    face.line = colour_faded(theme->grid, 0.34F);
    face.line_width = 1;
    face.flags |= FACE_GRID;
    face.fade = colour_byte(fade / (height + FOOTING));
    arrput(context->scene->walls, face);
    if (!context->game->rules.colour_by_piece) draw_rulers(context, &wall, height, fade);
}

vec3s well_side_corner(const WellDrawContext *context, int side)
{
    vec3s right = glms_vec3_scale(context->projection.right, (float)side);
    vec3s size = space_vector(context->game->rules.well);
    return v3(right.x > 0 ? size.x : 0, 0, right.z > 0 ? size.z : 0);
}

vec3s well_ring_corner(const WellDrawContext *context, int index, float y, float spread)
{
    Wall wall = well_wall(context, index % 4);
    return v3_along(v3_along(wall.corner, GLMS_YUP, y), glms_vec3_add(wall.along, wall.inward),
                    -spread);
}

void draw_well(const WellDrawContext *context)
{
    for (int i = 0; i < 4; i++) draw_wall(context, i);
    SceneryAnchor *anchor = &context->scene->view.anchor;
    float opaque = floorf(well_drawn_height(context) - wall_fade(context));
    if (anchor->voxel > 0 && opaque > 0)
        anchor->opaque_top = anchor_to_voxels(anchor, v3(0, opaque, 0)).y;
}
