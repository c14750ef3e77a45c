/* How the bodies start. */
#pragma once

#include "base/random.h"
#include "scenes/gravity/params.h"

/* The solver's arrays, open for writing, and each body's place in the palette, from 0 to 1. */
typedef struct BodyArrays {
    int count;
    Vec2 *positions, *velocities;
    float *masses, *shades;
} BodyArrays;

/* `count` must fit. */
BodyArrays layout_open(bw_nbody *bodies, float *shades, int count);

/* Replaces all bodies by `params->count` new ones. Each `round` after 0 is a variation. */
void layout_place(bw_nbody *bodies, float *shades, const GravityParams *params, Vec2 world,
                  uint64_t seed, uint32_t round);

/* The world's width that the layout needs. */
float layout_width(const GravityParams *params);
