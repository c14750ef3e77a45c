#include "solvers/nbody/pairs.h"

enum { THREADED_PAIR_COUNT = 1024 };

static void accelerate_part(const Tree *tree, const Law *law, int begin, int end,
                            Vec2 *accelerations) {
    const Sources *all = &tree->sorted;
    for (int first = begin; first < end; first += LEAF_MAX) {
        int count = min_int(end - first, LEAF_MAX);
        float pulls[2 * LEAF_MAX] = {0};
        add_pulls(law, all, tree->count, all->x + first, all->y + first, count, pulls);
        for (int i = 0; i < count; i++)
            accelerations[first + i] =
                (Vec2){law->gravity * pulls[2 * i], law->gravity * pulls[2 * i + 1]};
    }
}

static double energy_of_part(const Tree *tree, const Law *law, int begin, int end) {
    const Sources *all = &tree->sorted;
    double energy = 0;
    for (int i = begin; i < end; i++)
        energy +=
            (double)all->mass[i] * potential_at(law, all, tree->count, all->x[i], all->y[i], i);
    return energy;
}

double KERNEL(nbody_sum_pairs)(const Tree *tree, const Law *law, Vec2 *accelerations) {
    for (int row = 0; row < tree->count; row++) {
        tree->sorted.x[row] = tree->positions[row].x;
        tree->sorted.y[row] = tree->positions[row].y;
        tree->sorted.mass[row] = tree->masses[row];
    }
    pad_sources(&tree->sorted, tree->count);

    double energies[MAX_PARTS] = {0};
    int parts = clamp_int(tree->count / (4 * LEAF_MAX), 1, MAX_PARTS);
#pragma omp parallel for schedule(dynamic) if (tree->count >= THREADED_PAIR_COUNT)
    for (int part = 0; part < parts; part++) {
        int begin = part_start(tree->count, part, parts);
        int end = part_start(tree->count, part + 1, parts);
        if (accelerations)
            accelerate_part(tree, law, begin, end, accelerations);
        else
            energies[part] = energy_of_part(tree, law, begin, end);
    }
    return total_energy(law, energies, parts);
}
