/* The work of a step, a row or a few columns at a time. */
#pragma once

#include "solvers/cloth/sheet.h"

typedef struct Step {
    const bw_cloth *cloth;
    const bw_cloth_params *params;
    const bw_wind *wind;
    bool uneven; /* Use the cloth's accelerations, as there is more than gravity. */
    float slide; /* Per substep. */

    /* How `advance` goes from one substep to the next. */
    bool move;          /* Add the motion to the position first. */
    float rescale;      /* Then change its unit of time, */
    float keep;         /* damp it, */
    float time_squared; /* and add this much of the acceleration. */
} Step;

/* Works on one row and, if it is a link's, on the next one or two. Returns whether a link broke. */
typedef bool RowKernel(const Step *step, int row);

typedef struct LinkKernels {
    RowKernel *advance, *bend_across, *bend_down, *shear, *link_across, *link_down;
    void (*brace)(const bw_cloth *cloth, int row);
} LinkKernels;

typedef struct ForceKernels {
    /* Sets a row's accelerations to gravity and the air's push. */
    void (*blow)(const Step *step, int row);
    /* Adds the tethers' pull, from top to bottom, to TETHER_PACKS packs of each row. */
    void (*tether)(const Step *step, int first_pack);
} ForceKernels;

enum { TETHER_PACKS = 16 };

extern const LinkKernels cloth_links_portable, cloth_links_avx2;
extern const ForceKernels cloth_forces_portable, cloth_forces_avx2;
