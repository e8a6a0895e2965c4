#include "view/draw/life.h"

#include "base/memory.h"
#include "view/draw/scene.h"

#include <assert.h>

void life_model(Life *life, const Model *model, Stance stance, float scale, Paint own)
{
    assert(model->count <= MAX_PROP_BOXES);
    mat3s axes = glms_mat4_pick3(glms_euler_yxz(v3(stance.pitch, stance.yaw, stance.roll)));
    arrput(life->props, ((Prop){stance.place, axes, LENGTH_OF(life->boxes), model->count}));
    for (const Block *block = model->blocks; block < model->blocks + model->count; block++) {
        vec3s low = glms_vec3_scale(space_vector((Cell){block->x, block->y, block->z}), scale);
        vec3s size = space_vector((Cell){block->width, block->height, block->depth});
        arrput(life->boxes, ((LifeBox){low, v3_along(low, size, scale),
                                       life->palette[block->paint == OWN ? own : block->paint]}));
    }
}

void life_box(Life *life, vec3s centre, vec3s size, Paint paint)
{
    arrput(life->props, ((Prop){centre, GLMS_MAT3_IDENTITY_INIT, LENGTH_OF(life->boxes), 1}));
    arrput(life->boxes, ((LifeBox){glms_vec3_scale(size, -0.5F), glms_vec3_scale(size, 0.5F),
                                   life->palette[paint]}));
}

Colour life_light(const Life *life, Paint paint, float strength)
{
    Colour colour = life->palette[paint];
    colour.a = colour_byte(strength);
    return colour;
}

void life_glow(Life *life, vec3s centre, float radius, Colour colour)
{
    life_beam(life, centre, centre, radius, radius, colour);
}

void life_beam(Life *life, vec3s from, vec3s to, float from_radius, float to_radius, Colour colour)
{
    if (colour.a) arrput(life->streaks, ((Streak){from, to, from_radius, to_radius, colour, true}));
}

void life_streak(Life *life, vec3s from, vec3s to, float radius, Colour colour)
{
    if (colour.a) arrput(life->streaks, ((Streak){from, to, radius, radius, colour, false}));
}

void life_clear(Life *life)
{
    enum { ROOM = 1024 }; /* so that the lists do not grow in the middle of a game */
    arrsetcap(life->props, ROOM);
    arrsetcap(life->boxes, ROOM);
    arrsetcap(life->streaks, ROOM);
    ARRAY_CLEAR(life->props);
    ARRAY_CLEAR(life->boxes);
    ARRAY_CLEAR(life->streaks);
}

void life_free(Life *life)
{
    arrfree(life->props);
    arrfree(life->boxes);
    arrfree(life->streaks);
}
