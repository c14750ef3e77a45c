#pragma once

#include "scenes/gravity/layouts.h"

/* Fills the bodies there are with spinning galaxies that fall toward the origin. Their nuclei come
 * first, and the other rows are in no order. `varied` strays from the parameters a little. */
void galaxies_place(bw_nbody *bodies, float *shades, const GravityParams *params, bool varied,
                    Random *random);
