#include "render/bloom.h"

enum { SMALL_HEIGHT = 180 }; /* fixed, so that the glow looks the same at any size */

static const float THRESHOLD = 0.98F, STRENGTH = 0.26F;

/* `step` is in pixels of the small pictures. */
static void blur(Painter *painter, const Target *from, const Target *to, vec2s step,
                 float threshold, float gain)
{
    GLuint program =
        program_use(&painter->programs, PROGRAM_BLOOM, glms_vec2_norm2(step) > 0 ? WITH_BLUR : 0);
    target_bind(to);
    target_use_as_source(from);
    program_set2(program, "u_scale", target_used_share(from->shape.width),
                 target_used_share(from->shape.height));
    program_set2(program, "u_step",
                 step.x * (float)painter->height / (float)(painter->width * SMALL_HEIGHT),
                 step.y / SMALL_HEIGHT);
    program_set(program, "u_threshold", threshold);
    program_set(program, "u_gain", gain);
    painter_fill(painter);
    target_use_as_source(NULL);
}

void bloom_draw(Bloom *bloom, Painter *painter, const Target *picture)
{
    int width = int_clamp(SMALL_HEIGHT * painter->width / painter->height, 1, 8 * SMALL_HEIGHT);
    for (int i = 0; i < 2; i++)
        target_fit(&bloom->small[i], (TargetShape){.width = width, .height = SMALL_HEIGHT});
    blur(painter, picture, &bloom->small[0], (vec2s){{0.35F, 0.35F}}, THRESHOLD, 1);
    blur(painter, &bloom->small[0], &bloom->small[1], (vec2s){{1.6F, 0}}, 0, 1);
    blur(painter, &bloom->small[1], &bloom->small[0], (vec2s){{0, 1.6F}}, 0, 1);
    glEnable(GL_BLEND);
    blur(painter, &bloom->small[0], picture, GLMS_VEC2_ZERO, 0, STRENGTH);
    glDisable(GL_BLEND);
}
