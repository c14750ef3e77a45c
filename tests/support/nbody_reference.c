#include "support/nbody_reference.h"

#include <stdlib.h>

#include "base/random.h"
#include "support/check.h"

enum { MAX_SAMPLES = 400 };

bw_nbody *nbody_disc(Disc disc, int count, uint64_t seed) {
    bw_nbody *bodies = bw_nbody_create(count + 100);
    require(bodies);
    Random random = random_stream(seed, 0);
    for (int i = 0; i < count; i++) {
        float share = random_uniform(&random, 0, 1), angle = random_uniform(&random, 0, TAU);
        /* The second is Plummer's profile, seen from above. */
        float radius =
            disc == DISC_EVEN ? 280 * sqrtf(share) : 10 * sqrtf(share / (1.00128f - share));
        float mass = random_uniform(&random, 500, 1500) / (float)count;
        require(bw_nbody_add(bodies, 400 + radius * cosf(angle), 300 + radius * sinf(angle), 0, 0,
                             mass));
    }
    return bodies;
}

double nbody_exact_pull(const bw_nbody_params *params, double distance) {
    double soft2 = distance * distance + (double)params->softening * params->softening;
    double depth = distance < params->core ? 1 - distance / params->core : 0;
    return (1 - params->repulsion * depth * depth) * distance / (soft2 * sqrt(soft2));
}

static double error_of(const bw_nbody *bodies, const bw_nbody_params *params,
                       const float *accelerations, int row) {
    const float *positions = bw_nbody_positions(bodies), *masses = bw_nbody_masses(bodies);
    double x = 0, y = 0;
    for (int other = 0, count = bw_nbody_count(bodies); other < count; other++) {
        double dx = (double)positions[2 * other] - positions[2 * row];
        double dy = (double)positions[2 * other + 1] - positions[2 * row + 1];
        double distance = sqrt(dx * dx + dy * dy);
        if (distance == 0)
            continue;
        double pull =
            nbody_exact_pull(params, distance) * params->gravity * masses[other] / distance;
        x += pull * dx;
        y += pull * dy;
    }
    double error = hypot(accelerations[2 * row] - x, accelerations[2 * row + 1] - y) / hypot(x, y);
    return isnan(error) ? INFINITY : error;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

ForceError nbody_force_error(const bw_nbody *bodies, const bw_nbody_params *params,
                             const float *accelerations) {
    double errors[MAX_SAMPLES];
    int count = bw_nbody_count(bodies), samples = min_int(count, MAX_SAMPLES);
    for (int i = 0; i < samples; i++)
        errors[i] = error_of(bodies, params, accelerations, (int)((int64_t)i * count / samples));
    qsort(errors, samples, sizeof *errors, ascending);
    return (ForceError){errors[samples / 2], errors[samples * 99 / 100]};
}
