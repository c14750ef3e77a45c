/* Looks for NaN and infinity in a texture without waiting for the GPU. */
#pragma once

#include "gl/shaders.h"

typedef struct NanWatch {
    const Program *program;
    Target tiles;
    GLuint query;
    bool started;
} NanWatch;

bool nan_watch_create(NanWatch *watch, Shaders *shaders, Error *error);

/* Safe on a zeroed NanWatch. */
void nan_watch_destroy(NanWatch *watch);

/* Starts a look at these targets, and returns whether the previous look found all finite. */
bool nan_watch_poll(NanWatch *watch, const Target *const *targets, int count);
