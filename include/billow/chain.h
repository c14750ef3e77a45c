/* A chain of springs whose head chases a target. Each tick:
 *
 *  1. Point 0 moves to the follower.
 *  2. In order from point 1, velocity = (velocity + spring * (the point before, already moved, less
 *     this one)) * friction, and the point moves by that.
 *  3. The follower moves `follow` of the way to the target.
 *
 *     bw_chain *chain = bw_chain_create(40, 400, 300);
 *     bw_chain_params params = bw_chain_defaults();
 *     bw_chain_step(chain, &params, pointer_x, pointer_y, NULL);
 *     const float *xy = bw_chain_positions(chain);
 *     bw_chain_destroy(chain); */
#ifndef BILLOW_CHAIN_H
#define BILLOW_CHAIN_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BW_CHAIN_MAX_POINTS 1000000

typedef struct bw_chain bw_chain;

typedef struct bw_chain_params {
    size_t size;
    float spring;   /* Share of the gap added to velocity per tick, 0 to 1. Default 0.4. */
    float friction; /* Share of velocity kept per tick, 0 to 1. Default 0.5. */
    float follow;   /* 0 to 1. Default 0.6. */
    /* The widest gap between neighbours, in units. Each link can amplify the motion of the one
     * before, and this keeps the tail bounded. Default 5000. */
    float stretch;
    /* Friction slows a point toward this share of the wind's velocity, 0 to 1. Default 0.3. */
    float wind_drag;
} bw_chain_params;

BW_API void bw_chain_params_init(bw_chain_params *params, size_t size);

static inline bw_chain_params bw_chain_defaults(void) {
    bw_chain_params params;
    bw_chain_params_init(&params, sizeof params);
    return params;
}

/* All points and the follower start at rest at (x, y). Returns NULL if `points` is not from 2 to
 * BW_CHAIN_MAX_POINTS, or memory runs out. Nothing else here allocates. */
BW_API bw_chain *bw_chain_create(int points, float x, float y);

/* Accepts NULL. */
BW_API void bw_chain_destroy(bw_chain *chain);

/* Advances one tick. `wind` may be NULL. A target that is not finite leaves the follower still. */
BW_API void bw_chain_step(bw_chain *chain, const bw_chain_params *params, float target_x,
                          float target_y, const bw_wind *wind);

BW_API int bw_chain_count(const bw_chain *chain);

/* The whole state, as (x, y) pairs with the head first. The arrays belong to the chain, stay at one
 * address for its life, and may be written to. A point's velocity is how far it moved in the last
 * tick. The follower is one pair. */
BW_API float *bw_chain_positions(bw_chain *chain);
BW_API float *bw_chain_velocities(bw_chain *chain);
BW_API float *bw_chain_follower(bw_chain *chain);

#ifdef __cplusplus
}
#endif

#endif
