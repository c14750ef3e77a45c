/* Draws the bodies: as stars in a haze of their joint light, or as halos that run together. */
#pragma once

#include "draw/sprites.h"
#include "scenes/gravity/params.h"
#include "scenes/scene.h"

typedef struct Sky {
    Sprites stars;
    Stream points;
    Target gathered, halos; /* Float32, since a cell may add up thousands of bodies. */
    float cell;             /* Their cells' side, in world units. */
    PingPong fine, coarse;
    const Program *gather, *blur, *haze, *star, *halo, *halo_sum;
} Sky;

typedef struct SkyBodies {
    const bw_nbody *bodies;
    const float *shades;
    float fade; /* 0 to 1. */
} SkyBodies;

bool sky_create(Sky *sky, Shaders *shaders, Error *error);
void sky_destroy(Sky *sky);
bool sky_draw(Sky *sky, SkyBodies shown, const GravityParams *params, const Canvas *canvas,
              Error *error);
