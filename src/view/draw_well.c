/* The plinth, the floor, the far walls and the rim. */
#include "view/draw.h"
#include "view/paint.h"

static const float RULER_WIDTH = 0.09F;

int far_walls(const Shot *shot, Wall walls[4])
{
    furniture_walls(shot->game->rules.well, walls);
    int count = 0;
    for (int i = 0; i < 4; i++)
        if (lens_sees_front(&shot->lens, space_vector(walls[i].corner),
                            space_vector(walls[i].inward)))
            walls[count++] = walls[i];
    return count;
}

/* Each end of a wall has a ruler in the layers' colours, by which heights can be read. */
static void draw_wall(const Shot *shot, const Wall *wall)
{
    Canvas *canvas = &shot->scene->still;
    const Theme *theme = shot->theme;
    int height = shot->game->rules.well.y;
    vec3s corner = space_vector(wall->corner);
    vec3s along = space_vector(wall->along);
    vec3s span = glms_vec3_scale(along, (float)wall->length);
    float light = furniture_light(&shot->lens, space_vector(wall->inward));
    Colour colour = colour_mix(theme->floor, theme->wall, 0.35F + 0.65F * light);
    float opacity = glm_lerp(0.8F, 1, camera_overhead(&shot->stage->camera));
    sketch_face(canvas, &shot->lens, corner, span, v3(0, (float)height, 0),
                colour_faded(colour, opacity));
    sketch_fade(canvas, &shot->lens, corner, span, v3(0, 2.5F, 0),
                colour_faded(COLOUR_BLACK, 0.3F));
    sketch_fade(canvas, &shot->lens, v3_along(corner, GLMS_YUP, (float)height), span,
                v3(0, 1.8F, 0),
                colour_faded(colour, 0.6F * (1 - camera_overhead(&shot->stage->camera))));
    furniture_grid(canvas, &shot->lens, corner, cell_scale(wall->along, wall->length),
                   (Cell){0, height, 0}, shot->pixel, colour_faded(theme->grid, 0.24F));

    for (int y = 0; y < height && !shot->game->rules.colour_by_piece; y++) {
        for (int end = 0; end < 2; end++) {
            vec3s from = v3_along(corner, along, end ? (float)wall->length - RULER_WIDTH : 0);
            from.y = (float)y + 0.06F;
            sketch_face(canvas, &shot->lens, from, glms_vec3_scale(along, RULER_WIDTH),
                        v3(0, 0.88F, 0), colour_faded(theme_layer(theme, y), 0.6F));
        }
    }
}

void draw_well(const Shot *shot)
{
    Cell well = shot->game->rules.well;
    vec3s size = space_vector(well);
    furniture_plinth(&shot->scene->still, &shot->lens, shot->theme, well, shot->pixel);
    sketch_face(&shot->scene->still, &shot->lens, GLMS_VEC3_ZERO, v3(size.x, 0, 0),
                v3(0, 0, size.z), shot->theme->floor);
    furniture_grid(&shot->scene->still, &shot->lens, GLMS_VEC3_ZERO, (Cell){well.x, 0, 0},
                   (Cell){0, 0, well.z}, shot->pixel, colour_faded(shot->theme->grid, 0.4F));

    Wall walls[4];
    int count = far_walls(shot, walls);
    for (int i = 0; i < count; i++) draw_wall(shot, &walls[i]);
}

void draw_ring(const Shot *shot, float y, float width, Colour colour)
{
    vec3s size = space_vector(shot->game->rules.well);
    sketch_frame(&shot->scene->live, &shot->lens, v3(0, y, 0), v3(size.x, 0, 0), v3(0, 0, size.z),
                 width * shot->pixel, colour);
}

/* A red band as high as the rubble that is on its way, and stronger for what is due. */
static void draw_incoming(const Shot *shot)
{
    const Game *game = shot->game;
    int pending = int_min(rubble_pending(&game->rubble), game->rules.well.y);
    int due = rubble_due(&game->rubble, game->tick);
    Wall walls[4];
    furniture_walls(game->rules.well, walls);
    for (int y = 0; y < pending; y++) {
        for (const Wall *wall = walls; wall < walls + 4; wall++) {
            vec3s corner = v3_along(space_vector(wall->corner), GLMS_YUP, (float)y);
            if (lens_sees_front(&shot->lens, corner, space_vector(wall->inward))) continue;
            sketch_fade(&shot->scene->live, &shot->lens, corner,
                        space_vector(cell_scale(wall->along, wall->length)), v3(0, 0.9F, 0),
                        colour_faded(shot->theme->warning, y < due ? 0.75F : 0.4F));
        }
        draw_ring(shot, (float)y + 1, 2, shot->theme->warning);
    }
}

void draw_rim(const Shot *shot)
{
    const Game *game = shot->game;
    float danger = danger_of(game);
    float rim = (float)game->rules.well.y;
    Colour colour = colour_mix(colour_mix(shot->theme->grid, shot->theme->accent, 0.5F),
                               shot->theme->warning, progress(danger, 0, 0.5F));
    shot->scene->live.through = 0;
    draw_incoming(shot);
    if (danger > 0) {
        /* It breathes once a second on the game's clock, so that a paused picture stands still. */
        float phase = (float)(game->tick % TICKS_PER_SECOND) / TICKS_PER_SECOND;
        float breath = shot->stage->options->reduced_motion ? 0 : sinf(2 * GLM_PIf * phase);
        Colour glow = colour_faded(colour, danger * (0.36F + 0.1F * breath));
        Wall walls[4];
        int count = far_walls(shot, walls);
        for (const Wall *wall = walls; wall < walls + count; wall++)
            sketch_fade(&shot->scene->live, &shot->lens,
                        v3_along(space_vector(wall->corner), GLMS_YUP, rim),
                        space_vector(cell_scale(wall->along, wall->length)), v3(0, -1.2F, 0), glow);
        draw_ring(shot, rim, 6, glow);
    }
    draw_ring(shot, rim, 1.4F + danger, colour_faded(colour, 0.7F + 0.3F * danger));
}
