/* The two ways to sum forces. Each fills `accelerations` by row and
 * returns 0 or, where that is NULL, returns the potential energy. */
#pragma once

#include "solvers/nbody/tree.h"

#define LEAST_SOFTENING 1e-6f

/* All that the forces depend on, besides the bodies. */
typedef struct Law {
    float gravity, softening, core;
    float repulsion; /* 0 if there is none. */
    float opening;
} Law;

/* Every pair. Of the tree it uses only the bodies, and `sorted` as room to work in. */
double nbody_sum_pairs_portable(const Tree *tree, const Law *law, Vec2 *accelerations);
double nbody_sum_pairs_avx2(const Tree *tree, const Law *law, Vec2 *accelerations);

/* The fast multipole method, on a tree that has been built. */
double nbody_walk_portable(const Tree *tree, const Law *law, Vec2 *accelerations);
double nbody_walk_avx2(const Tree *tree, const Law *law, Vec2 *accelerations);

enum { MAX_PARTS = 128 };

typedef struct Sum {
    const Tree *tree;
    const Law *law;
    Vec2 *accelerations;
    int parts;
    double energies[MAX_PARTS]; /* Each pair is counted from both sides. */
} Sum;

/* Work is cut into parts by the count alone, and their energies are added in order, since float
 * addition is not associative. */
static inline double sum_in_parts(const Tree *tree, const Law *law, Vec2 *accelerations,
                                  int part_size, void (*sum_part)(void *sum, int part)) {
    Sum sum = {tree, law, accelerations, clamp_int(tree->count / part_size, 1, MAX_PARTS)};
    run_parts(sum.parts, threads_if(sum.parts > 1), sum_part, &sum);
    double twice = 0;
    for (int part = 0; part < sum.parts; part++)
        twice += sum.energies[part];
    return law->gravity * twice / 2;
}
