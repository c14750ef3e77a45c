/* A multisampled stand-in for a target, with depth, for geometry whose edges cross itself. */
#pragma once

#include "gl/target.h"

typedef struct Multisample {
    GLuint framebuffer, color, depth;
    int width, height;
} Multisample;

/* Binds it, cleared, after making it anew if the target has another size. */
bool multisample_begin(Multisample *samples, const Target *target, Error *error);

/* Replaces what the target holds, and binds it. */
void multisample_resolve(const Multisample *samples, const Target *target);

/* Safe on a zeroed Multisample. */
void multisample_destroy(Multisample *samples);
