/* A multisampled stand-in for a target, with depth, for geometry whose edges cross itself. */
#pragma once

#include "gl/target.h"

typedef struct Multisample {
    GLuint framebuffer, color, depth;
    int width, height;
} Multisample;

/* Binds it, with the target's size and picture, and a clear depth buffer. */
bool multisample_begin(Multisample *samples, const Target *target, Error *error);

/* Replaces what the target holds, and binds it. */
void multisample_resolve(const Multisample *samples, const Target *target);

/* Safe on a zeroed Multisample. */
void multisample_destroy(Multisample *samples);
