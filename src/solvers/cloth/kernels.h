/* The work of a step, a few rows at a time. */
#pragma once

#include "solvers/cloth/sheet.h"

/* Where `advance` is in a step: before the first substep, between two, or after the last. */
typedef enum Phase { PHASE_FIRST, PHASE_BETWEEN, PHASE_LAST } Phase;

typedef struct Step {
    const bw_cloth *cloth;
    const bw_cloth_params *params;
    const bw_wind *wind;
    bool airy, tethered; /* With neither, the cloth's accelerations are not used. */
    int substeps;
    int bands;   /* Of rows: one for each thread. */
    float slide; /* Per substep. */
    Phase phase;
} Step;

static inline int band_top(const Step *step, int band) {
    return step->cloth->rows * band / step->bands;
}

/* Works on one row and, if it is a link's, on the next one or two. Returns whether a link broke. */
typedef bool RowKernel(const Step *step, int row);

typedef struct LinkKernels {
    RowKernel *advance, *bend_across, *bend_down, *shear, *link_across, *link_down;
    void (*brace)(const bw_cloth *cloth, int row);
} LinkKernels;

typedef struct ForceKernels {
    /* Fills a band's `runs`. With tethers, every band but the last needs this first. */
    void (*survey)(const Step *step, int band);
    /* Sets a band's accelerations, from gravity, air and tethers. */
    void (*accelerate)(const Step *step, int band);
} ForceKernels;

extern const LinkKernels cloth_links_portable, cloth_links_avx2;
extern const ForceKernels cloth_forces_portable, cloth_forces_avx2;
