#pragma once

#include "scenes/ripple/params.h"

/* One tick of rain. Each drop follows from the seed and its number, so there is nothing to save. */
void rain_fall(const RippleGrid *grid, const RainParams *rain, uint64_t seed, int64_t tick);
