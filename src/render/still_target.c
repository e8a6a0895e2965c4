#include "render/still_target.h"

#include "render/program.h"

/* Mesa's software renderer compiles a shader again, for some 30 ms, when a side of a texture that
 * it reads becomes a power of two, as at 1024x768. The spare texel is never drawn or read. */
static GLsizei odd_side(int side)
{
    GLint longest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
    return side < longest ? side | 1 : side;
}

static GLuint attach_texture(const StillTarget *target, GLenum attachment, GLint internal,
                             GLenum format, GLenum type)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, internal, odd_side(target->width), odd_side(target->height), 0,
                 format, type, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return texture;
}

static bool add_samples(StillTarget *target, int samples)
{
    const GLenum formats[] = {GL_RGBA8, GL_DEPTH_COMPONENT24};
    const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
    glGenFramebuffers(1, &target->sampled_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->sampled_framebuffer);
    glGenRenderbuffers(2, target->sampled);
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, target->sampled[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, formats[i], target->width,
                                         target->height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                  target->sampled[i]);
    }
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool still_target_fit(StillTarget *target, int width, int height, int samples)
{
    if (target->width == width && target->height == height && target->wanted_samples == samples)
        return false;
    still_target_free(target);
    *target = (StillTarget){.width = width, .height = height, .wanted_samples = samples};
    if (samples && add_samples(target, samples)) target->samples = samples;

    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glActiveTexture(GL_TEXTURE0 + UNIT_STILL_DEPTH);
    /* Multisampling resolves only into the same format. Without it the driver may choose. */
    target->colour =
        attach_texture(target, GL_COLOR_ATTACHMENT0, target->samples ? GL_RGBA8 : GL_RGBA,
                       target->samples ? GL_RGBA : GL_BGRA, GL_UNSIGNED_BYTE);
    target->depth = attach_texture(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24,
                                   GL_DEPTH_COMPONENT, GL_UNSIGNED_INT);
    return true;
}

void still_target_free(StillTarget *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteFramebuffers(1, &target->sampled_framebuffer);
    glDeleteRenderbuffers(2, target->sampled);
    glDeleteTextures(1, &target->colour);
    glDeleteTextures(1, &target->depth);
}

void still_target_begin(const StillTarget *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER,
                      target->samples ? target->sampled_framebuffer : target->framebuffer);
}

void still_target_end(const StillTarget *target)
{
    if (!target->samples) return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target->framebuffer);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
}

void still_target_copy_to_window(const StillTarget *target)
{
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, target->framebuffer);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, target->height, target->width, 0,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}
