/* Bodies to try the n-body solver on, and the force law in float64 to judge it by. */
#pragma once

#include "billow/nbody.h"

typedef enum Disc {
    DISC_EVEN,         /* Radius 280. */
    DISC_CONCENTRATED, /* Half of the bodies within 10 of the centre; the farthest at 280. */
} Disc;

/* At rest about (400, 300), with a total mass near 1000. There is room for 100 more. */
bw_nbody *nbody_disc(Disc disc, int count, uint64_t seed);

typedef struct ForceError {
    double median, worst_percent; /* The latter is what 99 in 100 stay under. */
} ForceError;

/* Of `accelerations`, relative to a direct sum, over up to 400 of the bodies. */
ForceError nbody_force_error(const bw_nbody *bodies, const bw_nbody_params *params,
                             const float *accelerations);

/* The pull of a unit mass at a distance, for G = 1. */
double nbody_exact_pull(const bw_nbody_params *params, double distance);
