/* Counter-based random numbers: a stream is named by a seed and an index (a tick, a birth number),
 * so there is no generator state to save, and the order of the work does not matter. */
#pragma once

#include <stdint.h>

#include "base/maths.h"

typedef struct Random {
    uint64_t counter;
} Random;

/* The finaliser of SplitMix64 (Steele, Lea and Flood 2014), with Stafford's constants. */
static inline uint64_t random_scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebu;
    return bits ^ (bits >> 31);
}

static inline Random random_stream(uint64_t seed, uint64_t index) {
    return (Random){random_scramble(random_scramble(seed + 1) + index)};
}

static inline uint64_t random_bits(Random *random) {
    random->counter += 0x9e3779b97f4a7c15u;
    return random_scramble(random->counter);
}

static inline float random_uniform(Random *random, float low, float high) {
    return mix(low, high, (float)(random_bits(random) >> 40) * 0x1p-24f);
}

/* 0 to count - 1. */
static inline int random_below(Random *random, int count) {
    return (int)(((random_bits(random) >> 32) * (uint64_t)count) >> 32);
}

/* Mean 0, standard deviation 1. */
static inline float random_normal(Random *random) {
    float radius = sqrtf(-2 * logf(1 - random_uniform(random, 0, 1)));
    return radius * cosf(random_uniform(random, 0, TAU));
}
