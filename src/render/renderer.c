#include "render/renderer.h"

#include "render/painter.h"
#include "render/still_target.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 4 }; /* which every OpenGL 3.3 driver has */

struct Renderer {
    Painter painter;
    StillTarget target;
    bool software;

    /* What was last drawn. */
    Quality quality;
    Backdrop backdrop;
    Canvas still, live;
};

const char *renderer_device_name(void)
{
    return (const char *)glGetString(GL_RENDERER);
}

static bool is_software(const char *device)
{
    const char *const names[] = {"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strstr(device, names[i])) return true;
    return false;
}

Renderer *renderer_new(GlEntry (*find)(const char *name), char *error, size_t size)
{
    if (!gladLoadGL(find) || !GLAD_GL_VERSION_3_3) {
        snprintf(error, size, "the driver lacks OpenGL 3.3");
        return NULL;
    }
    snprintf(error, size, "out of memory");
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (!renderer || !painter_init(&renderer->painter, error, size)) {
        free(renderer);
        return NULL;
    }
    renderer->software = is_software(renderer_device_name());
    return renderer;
}

/* The GL objects are freed with the context. */
void renderer_free(Renderer *renderer)
{
    free(renderer);
}

static void draw_still(Renderer *renderer, const DrawLists *lists)
{
    still_target_begin(&renderer->target);
    if (renderer->quality == QUALITY_LOW) {
        Colour sky = colour_mix(lists->backdrop.top, lists->backdrop.bottom, 0.5F);
        glClearColor((float)sky.r / 255, (float)sky.g / 255, (float)sky.b / 255, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    } else {
        glClear(GL_DEPTH_BUFFER_BIT);
        painter_backdrop(&renderer->painter, lists);
    }
    painter_canvas(&renderer->painter, lists, false, renderer->target.samples ? 0 : 1);
    still_target_end(&renderer->target);
}

static bool take_backdrop(Renderer *renderer, const Backdrop *backdrop, Quality quality)
{
    bool same = quality == renderer->quality && backdrop->halo_x == renderer->backdrop.halo_x &&
                memcmp(&backdrop->top, &renderer->backdrop.top, sizeof(Colour)) == 0;
    renderer->quality = quality;
    renderer->backdrop = *backdrop;
    return !same;
}

int renderer_draw(Renderer *renderer, const DrawLists *lists, Quality quality, bool only_if_changed)
{
    bool multisample = quality == QUALITY_HIGH || (quality == QUALITY_AUTO && !renderer->software);
    bool stale =
        still_target_fit(&renderer->target, lists->width, lists->height, multisample ? SAMPLES : 0);
    stale |= take_backdrop(renderer, &lists->backdrop, quality);
    stale |= canvas_copy_if_changed(&renderer->still, &lists->still);
    bool changed = canvas_copy_if_changed(&renderer->live, &lists->live);
    changed |= painter_take_font(&renderer->painter, &lists->font);
    if (only_if_changed && !stale && !changed) return -1;

    renderer->painter.draw_calls = 0;
    glViewport(0, 0, lists->width, lists->height);
    if (stale) draw_still(renderer, lists);
    still_target_copy_to_window(&renderer->target);
    painter_canvas(&renderer->painter, lists, true, 1);
    return renderer->painter.draw_calls;
}

Picture renderer_capture(const Renderer *renderer)
{
    Picture picture = {renderer->target.width, renderer->target.height, NULL};
    picture.pixels = malloc((size_t)picture.width * (size_t)picture.height * 3);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    if (picture.pixels)
        glReadPixels(0, 0, picture.width, picture.height, GL_RGB, GL_UNSIGNED_BYTE, picture.pixels);
    return picture;
}

bool renderer_finish(void)
{
    glFinish();
    return glGetError() == GL_NO_ERROR;
}
