/* The two ways to sum forces. Each fills `accelerations` by row and returns 0 or, where that is
 * NULL, returns the potential energy. */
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

/* Work is cut into parts by the count alone, and their energies are added in order, since float
 * addition is not associative. */
enum { MAX_PARTS = 128 };

static inline double total_energy(const Law *law, const double *energies, int parts) {
    double twice = 0;
    for (int part = 0; part < parts; part++)
        twice += energies[part];
    return law->gravity * twice / 2;
}
