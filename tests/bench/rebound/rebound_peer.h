/* The same bodies, run by REBOUND (Rein and Liu 2012) through its C API. */
#pragma once

#include "billow/nbody.h"

typedef struct ReboundPeer ReboundPeer;

/* Uses its tree at `opening`, or its direct sum if that is 0. The bodies must lie within 400 of
 * (400, 300). It gets them in Morton order, which is its best case. */
ReboundPeer *rebound_create(const bw_nbody *bodies, const bw_nbody_params *params, double opening);
void rebound_destroy(ReboundPeer *peer);

/* One evaluation of all forces. */
void rebound_accelerate(void *peer);

/* (x, y) pairs in the rows of the bodies that it was given. They belong to `peer`. */
const float *rebound_accelerations(ReboundPeer *peer);
