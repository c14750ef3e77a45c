/* Each point waits for the one before it, so there is nothing here for vectors or threads. */
#include "billow/chain.h"

#include <stdlib.h>

#include "solvers/sized.h"
#include "solvers/wind_sample.h"

struct bw_chain {
    int count;
    Vec2 follower;
    Vec2 pairs[]; /* The positions, then the velocities. */
};

static const bw_chain_params defaults = {
    .size = sizeof defaults,
    .spring = 0.4f,
    .friction = 0.5f,
    .follow = 0.6f,
    .stretch = 5000,
    .wind_drag = 0.3f,
};

void bw_chain_params_init(bw_chain_params *params, size_t size) {
    params->size = size;
    sized_copy(params, &defaults);
}

bw_chain *bw_chain_create(int points, float x, float y) {
    if (points < 2 || points > BW_CHAIN_MAX_POINTS)
        return NULL;
    bw_chain *chain = calloc(1, sizeof *chain + 2 * sizeof(Vec2) * points);
    if (!chain)
        return NULL;
    chain->count = points;
    chain->follower = (Vec2){x, y};
    for (int i = 0; i < points; i++)
        chain->pairs[i] = chain->follower;
    return chain;
}

void bw_chain_destroy(bw_chain *chain) {
    free(chain);
}

static void move_to(Vec2 place, Vec2 *position, Vec2 *velocity) {
    *velocity = (Vec2){place.x - position->x, place.y - position->y};
    *position = place;
}

static void pull(const bw_chain_params *params, Vec2 leader, Vec2 air, Vec2 *position,
                 Vec2 *velocity) {
    Vec2 pulled = {velocity->x + params->spring * (leader.x - position->x),
                   velocity->y + params->spring * (leader.y - position->y)};
    *velocity =
        (Vec2){mix(air.x, pulled.x, params->friction), mix(air.y, pulled.y, params->friction)};
    Vec2 place = {position->x + velocity->x, position->y + velocity->y};

    double gap_x = (double)place.x - leader.x, gap_y = (double)place.y - leader.y;
    double gap = sqrt(gap_x * gap_x + gap_y * gap_y), share = params->stretch / gap;
    if (gap <= params->stretch)
        *position = place;
    else
        move_to((Vec2){leader.x + (float)(gap_x * share), leader.y + (float)(gap_y * share)},
                position, velocity);
}

void bw_chain_step(bw_chain *chain, const bw_chain_params *params, float target_x, float target_y,
                   const bw_wind *wind) {
    bw_chain_params full = defaults;
    sized_copy(&full, params);
    Vec2 *positions = chain->pairs, *velocities = chain->pairs + chain->count;

    move_to(chain->follower, &positions[0], &velocities[0]);
    for (int i = 1; i < chain->count; i++) {
        Vec2 air = wind ? wind_sample(wind, positions[i].x, positions[i].y) : (Vec2){0, 0};
        pull(&full, positions[i - 1], (Vec2){air.x * full.wind_drag, air.y * full.wind_drag},
             &positions[i], &velocities[i]);
    }
    if (isfinite(target_x) && isfinite(target_y))
        chain->follower = (Vec2){mix(chain->follower.x, target_x, full.follow),
                                 mix(chain->follower.y, target_y, full.follow)};
}

int bw_chain_count(const bw_chain *chain) {
    return chain->count;
}

float *bw_chain_positions(bw_chain *chain) {
    return (float *)chain->pairs;
}

float *bw_chain_velocities(bw_chain *chain) {
    return (float *)(chain->pairs + chain->count);
}

float *bw_chain_follower(bw_chain *chain) {
    return (float *)&chain->follower;
}
