#include "solvers/nbody/pairs.h"

enum { PART_BODIES = 384 };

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

static void sum_part(void *job, int part) {
    Sum *sum = job;
    int begin = part_start(sum->tree->count, part, sum->parts);
    int end = part_start(sum->tree->count, part + 1, sum->parts);
    if (sum->accelerations)
        accelerate_part(sum->tree, sum->law, begin, end, sum->accelerations);
    else
        sum->energies[part] = energy_of_part(sum->tree, sum->law, begin, end);
}

double KERNEL(nbody_sum_pairs)(const Tree *tree, const Law *law, Vec2 *accelerations) {
    for (int row = 0; row < tree->count; row++) {
        tree->sorted.x[row] = tree->positions[row].x;
        tree->sorted.y[row] = tree->positions[row].y;
        tree->sorted.mass[row] = tree->masses[row];
    }
    pad_sources(&tree->sorted, tree->count);

    return sum_in_parts(tree, law, accelerations, PART_BODIES, sum_part);
}
