/* A soft, wide glow. Its levels have fixed heights, so it looks the same at any picture size. */
#pragma once

#include "gl/shaders.h"

enum { BLOOM_LEVELS = 6 };

/* Starts zeroed. */
typedef struct Bloom {
    Target levels[BLOOM_LEVELS];
} Bloom;

/* The glow of `source`, which the Bloom owns. A coarse one leaves out the tightest level. */
const Target *bloom_draw(Bloom *bloom, Shaders *shaders, const Target *source, bool coarse,
                         Error *error);
void bloom_destroy(Bloom *bloom);
