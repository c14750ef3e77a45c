/* Turbulence as a sum of shear waves (Kraichnan 1970). Each wave blows along its own crests, so the
 * sum has no divergence; and it needs no table, so it vectorises. */
#pragma once

#include "billow/particles.h"

enum { EDDY_WAVES = 16 };

/* Adds velocity * sin(2 pi (phase + x * per_x + y * per_y + depth * per_depth)) to the air. */
typedef struct EddyWave {
    float per_x, per_y, per_depth, phase;
    float velocity_x, velocity_y;
} EddyWave;

void particles_plan_eddies(const bw_particles_params *params, EddyWave waves[EDDY_WAVES]);
