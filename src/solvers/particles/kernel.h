/* What the store hands to its hot loops. */
#pragma once

#include "billow/particles.h"
#include "solvers/particles/eddies.h"

/* One array for each field of a bw_particle, in the same order. Tags are moved, never computed. */
enum { X, Y, VELOCITY_X, VELOCITY_Y, AGE, LIFETIME, TAG, COLUMNS };
_Static_assert(sizeof(bw_particle) == COLUMNS * sizeof(float), "a column for each field");

/* Consecutive particles. Each column may be read and written up to a vector past the last. */
typedef struct Span {
    float *start;
    size_t column_stride;
    int count;
} Span;

static inline float *span_column(Span span, int column) {
    return span.start + column * span.column_stride;
}

typedef struct Forces {
    bw_particles_params params;
    const bw_wind *wind;
    float turn_cosine, turn_sine;
    EddyWave waves[EDDY_WAVES];
} Forces;

typedef struct ParticlesKernel {
    /* Sets a bit of `dead` for each particle that died, lowest bit first, and says if any did. */
    bool (*step)(Span span, const Forces *forces, uint8_t *dead);
    void (*interleave)(Span span, bw_particle *out);
} ParticlesKernel;

extern const ParticlesKernel particles_kernel_portable, particles_kernel_avx2;
