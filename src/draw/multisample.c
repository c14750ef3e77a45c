#include "draw/multisample.h"

/* Every OpenGL 3.3 driver has at least this many. */
enum { SAMPLES = 4 };

static GLuint attach(const Target *target, GLenum attachment, GLenum format) {
    GLuint buffer;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

static bool create(Multisample *samples, const Target *target, Error *error) {
    multisample_destroy(samples);
    glGenFramebuffers(1, &samples->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, samples->framebuffer);
    samples->color = attach(target, GL_COLOR_ATTACHMENT0, target->format);
    samples->depth = attach(target, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        return fail_running(error, "the GPU has no room to multisample %dx%d; try quality=low",
                            target->width, target->height);
    samples->width = target->width;
    samples->height = target->height;
    return true;
}

static void copy(const Multisample *samples, GLuint from, GLuint to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, samples->width, samples->height, 0, 0, samples->width, samples->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

bool multisample_begin(Multisample *samples, const Target *target, Error *error) {
    if ((samples->width != target->width || samples->height != target->height) &&
        !create(samples, target, error))
        return false;
    copy(samples, target->framebuffer, samples->framebuffer);
    glViewport(0, 0, samples->width, samples->height);
    glClearBufferfv(GL_DEPTH, 0, &(const float){1});
    return true;
}

void multisample_resolve(const Multisample *samples, const Target *target) {
    copy(samples, samples->framebuffer, target->framebuffer);
    target_bind(target);
}

void multisample_destroy(Multisample *samples) {
    if (!samples->framebuffer)
        return;
    glDeleteFramebuffers(1, &samples->framebuffer);
    glDeleteRenderbuffers(1, &samples->color);
    glDeleteRenderbuffers(1, &samples->depth);
    *samples = (Multisample){0};
}
