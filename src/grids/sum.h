/* Adds up all texels of a target on the GPU, in a fixed order. */
#pragma once

#include "gl/shaders.h"

enum { SUM_MAX_STAGES = 5 };

typedef struct Sum {
    const Program *program;
    Target stages[SUM_MAX_STAGES];
    int stage_count;
} Sum;

/* For targets of this size. On failure, still destroy it. */
bool sum_create(Sum *sum, Shaders *shaders, int width, int height, Error *error);

/* Safe on a zeroed Sum. */
void sum_destroy(Sum *sum);

/* One RGBA32F texel, valid until the next call. */
const Target *sum_texels(const Sum *sum, const Target *terms);
