#include "solvers/particles/eddies.h"

#include "base/random.h"

enum { WAVES_PER_OCTAVE = 4 };

/* Stepping by this keeps waves of like size far apart in direction. */
#define GOLDEN_ANGLE 2.39996323f

static float octave_of(int wave) {
    return (float)wave / WAVES_PER_OCTAVE;
}

void particles_plan_eddies(const bw_particles_params *params, EddyWave waves[EDDY_WAVES]) {
    float strengths[EDDY_WAVES], mean_square = 0;
    for (int i = 0; i < EDDY_WAVES; i++) {
        strengths[i] = powf(params->eddy_roughness, octave_of(i));
        mean_square += strengths[i] * strengths[i] / 2;
    }
    for (int i = 0; i < EDDY_WAVES; i++) {
        Random random = random_stream(0, i);
        float fineness = exp2f(octave_of(i));
        /* A swirl is half a wavelength wide. */
        float per_unit = fineness / (2 * params->eddy_size);
        float along_x = cosf((float)i * GOLDEN_ANGLE), along_y = sinf((float)i * GOLDEN_ANGLE);
        float speed = params->eddy_speed * strengths[i] / sqrtf(mean_square);
        /* Small swirls turn over sooner, by Kolmogorov's two-thirds law. */
        float frequency = powf(fineness, 2.0f / 3) * random_uniform(&random, -0.5f, 0.5f);
        double phase = random_uniform(&random, 0, 1) + params->eddy_phase * frequency -
                       (params->eddy_x * along_x + params->eddy_y * along_y) * per_unit;
        waves[i] = (EddyWave){
            .per_x = along_x * per_unit,
            .per_y = along_y * per_unit,
            .per_depth = params->eddy_depth * fineness * random_uniform(&random, -0.5f, 0.5f),
            .phase = (float)(phase - floor(phase)),
            .velocity_x = -along_y * speed,
            .velocity_y = along_x * speed,
        };
    }
}
