#include "scenes/gravity/layouts.h"

#include "scenes/gravity/galaxies.h"

enum { WEB_WAVES = 48 };

/* A frame of 4 by 3 is never letterboxed. */
#define WIDEST_LAYOUT 800

BodyArrays layout_open(bw_nbody *bodies, float *shades, int count) {
    float *positions, *velocities, *masses;
    bw_nbody_edit(bodies, count, &positions, &velocities, &masses);
    return (BodyArrays){count, (Vec2 *)positions, (Vec2 *)velocities, masses, shades};
}

static void place_at_random(BodyArrays all, const GravityParams *params, Vec2 world,
                            Random *random) {
    for (int i = 0; i < all.count; i++) {
        all.positions[i].x = random_uniform(random, -0.5f, 0.5f) * world.x;
        all.positions[i].y = random_uniform(random, -0.5f, 0.5f) * world.y;
        all.masses[i] = params->mass;
        all.shades[i] = random_uniform(random, 0, 1);
    }
}

/* The orbit of Chenciner and Montgomery 2000, from Simo's starting values for G = m = 1. Bodies
 * past the third are dust with no mass. */
static void place_eight(BodyArrays all, const GravityParams *params, Vec2 world, Random *random) {
    static const Vec2 outer = {0.97000436f, -0.24308753f}, middle = {-0.93240737f, -0.86473146f};
    static const float place[] = {1, -1, 0}, pace[] = {-0.5f, -0.5f, 1};
    float speed = sqrtf(params->solver.gravity * params->mass / params->radius);
    place_at_random(all, params, world, random);
    for (int i = 0; i < all.count; i++) {
        if (i >= COUNT_OF(place)) {
            all.masses[i] = 0;
            continue;
        }
        all.positions[i] = vec2_scale(outer, place[i] * params->radius);
        all.velocities[i] = vec2_scale(middle, pace[i] * speed);
        all.shades[i] = (float)i / 3;
    }
}

/* A sun, and planets that together weigh a hundredth of it. */
static void place_orrery(BodyArrays all, const GravityParams *params, Random *random) {
    for (int i = 0; i < all.count; i++) {
        float outward = (float)i / (float)all.count;
        all.shades[i] = outward;
        all.masses[i] = params->system_mass * (i ? 0.01f / (float)all.count : 1);
        if (i == 0)
            continue;
        float distance = params->radius * mix(0.12f, 1, outward);
        float speed = sqrtf(params->solver.gravity * params->system_mass / distance);
        Vec2 way = vec2_heading(random_uniform(random, 0, TAU));
        float along = speed * (1 + params->stir * random_uniform(random, -1, 0.5f));
        float out = speed * params->stir * random_uniform(random, -1, 1);
        all.positions[i] = vec2_scale(way, distance);
        all.velocities[i] = vec2_add(vec2_scale(way, out), vec2_scale(vec2_turn(way), along));
    }
}

/* A cold disc that flies apart at -`approach` times about its escape speed, rippled by random waves
 * as in Zel'dovich's approximation. The ripples grow into filaments and knots. */
static void place_web(BodyArrays all, const GravityParams *params, Random *random) {
    struct {
        Vec2 way;
        float number, phase;
    } waves[WEB_WAVES];
    for (int i = 0; i < WEB_WAVES; i++) {
        waves[i].way = vec2_heading(random_uniform(random, 0, TAU));
        waves[i].number = 12 * powf(6, random_uniform(random, 0, 1)) / params->radius;
        waves[i].phase = random_uniform(random, 0, TAU);
    }
    float rate =
        sqrtf(2.4f * params->solver.gravity * params->system_mass / powf(params->radius, 3));
    for (int i = 0; i < all.count; i++) {
        /* Denser in the middle, as a Maclaurin disc is, so that it expands evenly. */
        float distance = params->radius * sqrtf(1 - powf(random_uniform(random, 0, 1), 2.0f / 3));
        Vec2 at = vec2_scale(vec2_heading(random_uniform(random, 0, TAU)), distance),
             shift = {0, 0};
        float squeeze = 0;
        for (int k = 0; k < WEB_WAVES; k++) {
            Vec2 way = waves[k].way;
            Vec2 wave = vec2_heading(waves[k].number * vec2_dot(way, at) + waves[k].phase);
            shift = vec2_add(shift, vec2_scale(way, params->stir * wave.y / waves[k].number));
            squeeze -= wave.x;
        }
        all.positions[i] = vec2_add(at, shift);
        all.velocities[i] =
            vec2_scale(vec2_add(at, vec2_scale(shift, 3)), -params->approach * rate);
        all.masses[i] = params->system_mass / (float)all.count;
        all.shades[i] = clamp(0.55f - 0.3f * squeeze / sqrtf(WEB_WAVES / 2.0f), 0, 1);
    }
}

/* Moves the origin to `centre`, and stops the drift that chance has given the whole. */
static void settle(const bw_nbody *bodies, BodyArrays all, Vec2 centre) {
    double mass = 1e-30, momentum_x, momentum_y;
    bw_nbody_momentum(bodies, &momentum_x, &momentum_y);
    for (int i = 0; i < all.count; i++)
        mass += all.masses[i];
    Vec2 drift = {(float)(momentum_x / mass), (float)(momentum_y / mass)};
    for (int i = 0; i < all.count; i++) {
        all.positions[i] = vec2_add(all.positions[i], centre);
        all.velocities[i] = vec2_subtract(all.velocities[i], drift);
    }
}

void layout_place(bw_nbody *bodies, float *shades, const GravityParams *params, Vec2 world,
                  uint64_t seed, uint32_t round) {
    /* Ticks have the streams from 0 up. */
    Random random = random_stream(seed, UINT64_MAX - round);
    layout_open(bodies, shades, 0);
    BodyArrays all = layout_open(bodies, shades, params->count);
    switch (params->layout) {
    case LAYOUT_GALAXIES:
        galaxies_place(bodies, shades, params, round > 0, &random);
        break;
    case LAYOUT_RANDOM:
        place_at_random(all, params, world, &random);
        break;
    case LAYOUT_EIGHT:
        place_eight(all, params, world, &random);
        break;
    case LAYOUT_ORRERY:
        place_orrery(all, params, &random);
        break;
    case LAYOUT_WEB:
        place_web(all, params, &random);
        break;
    }
    settle(bodies, layout_open(bodies, shades, params->count), vec2_scale(world, 0.5f));
}

float layout_width(const GravityParams *params) {
    if (params->layout == LAYOUT_RANDOM || params->layout == LAYOUT_WEB)
        return 0;
    bool apart = params->layout == LAYOUT_GALAXIES && params->galaxies > 1;
    return fminf(apart ? params->separation + 2 * params->radius : 2.3f * params->radius,
                 WIDEST_LAYOUT);
}
