#include "solvers/nbody/sweep.h"

#include "base/vec2.h"
#include "solvers/wind_sample.h"

/* Bodies that go through every stage together, while they are in the nearest cache. */
enum { RUN = 512 };

typedef struct Sweep {
    const Bodies *bodies;
    const Tree *tree;
    unsigned stages;
    const bw_nbody_params *params;
    const bw_wind *wind;
    int parts;
} Sweep;

static void clamp_bodies(Bodies run, int count) {
    for (int i = 0; i < count; i++) {
        run.positions[i] = (Vec2){limited(run.positions[i].x), limited(run.positions[i].y)};
        run.velocities[i] = (Vec2){limited(run.velocities[i].x), limited(run.velocities[i].y)};
        run.masses[i] = clamp(run.masses[i], 0, BW_NBODY_MAX_MASS);
    }
}

static void drag(Bodies run, int count, const bw_nbody_params *params, const bw_wind *wind) {
    float kept = 1 - clamp(params->friction, 0, 1), carried = clamp(params->wind_drag, 0, 1);
    for (int i = 0; kept < 1 && i < count; i++)
        run.velocities[i] = vec2_scale(run.velocities[i], kept);
    for (int i = 0; wind && i < count; i++) {
        Vec2 air = wind_sample(wind, run.positions[i].x, run.positions[i].y);
        run.velocities[i] = vec2_mix(run.velocities[i], air, carried);
    }
}

/* values += rates * time. Checking the limits apart keeps the first two loops vectorised. */
static void advance(Vec2 *values, const Vec2 *rates, int count, float time) {
    float *restrict to = (float *)values;
    const float *restrict by = (const float *)rates;
    for (int i = 0; i < 2 * count; i++)
        to[i] += by[i] * time;
    int beyond = 0;
    for (int i = 0; i < 2 * count; i++)
        beyond |= !(fabsf(to[i]) <= BW_NBODY_MAX_DISTANCE);
    for (int i = 0; beyond && i < 2 * count; i++)
        to[i] = limited(to[i]);
}

/* Brings one axis of a body back between 0 and `size`, from however far. */
static void keep_inside(int edges, float size, float *position, float *velocity) {
    if (*position >= 0 && *position <= size)
        return;
    float laps = floorf(*position / size);
    float rest = clamp(*position - laps * size, 0, size);
    bool mirrored = edges == BW_NBODY_BOUNCE && fmodf(laps, 2) != 0;
    *position = mirrored ? size - rest : rest;
    *velocity = mirrored ? -*velocity : *velocity;
}

static void drift(Bodies run, int count, const bw_nbody_params *params) {
    advance(run.positions, run.velocities, count, 1 / (float)params->substeps);
    if (params->edges == BW_NBODY_OPEN || !(params->width > 0 && params->height > 0))
        return;
    for (int i = 0; i < count; i++) {
        keep_inside(params->edges, params->width, &run.positions[i].x, &run.velocities[i].x);
        keep_inside(params->edges, params->height, &run.positions[i].y, &run.velocities[i].y);
    }
}

static void sweep_part(void *job, int part) {
    const Sweep *sweep = job;
    const Bodies *all = sweep->bodies;
    int end = part_start(sweep->tree->count, part + 1, sweep->parts);
    for (int first = part_start(sweep->tree->count, part, sweep->parts); first < end;
         first += RUN) {
        int count = min_int(end - first, RUN);
        Bodies run = {all->positions + first, all->velocities + first, all->accelerations + first,
                      all->masses + first};
        if (sweep->stages & SWEEP_CLAMP)
            clamp_bodies(run, count);
        if (sweep->stages & SWEEP_DRAG)
            drag(run, count, sweep->params, sweep->wind);
        if (sweep->stages & SWEEP_KICK)
            advance(run.velocities, run.accelerations, count,
                    0.5f / (float)sweep->params->substeps);
        if (sweep->stages & SWEEP_DRIFT)
            drift(run, count, sweep->params);
        for (int i = 0; (sweep->stages & SWEEP_RESET) && i < count; i++)
            sweep->tree->entries[first + i] = (SortEntry){0, first + i};
    }
}

void nbody_sweep(const Bodies *bodies, const Tree *tree, unsigned stages,
                 const bw_nbody_params *params, const bw_wind *wind) {
    int threads = threads_if(tree->count >= THREADED_COUNT);
    run_parts(threads, threads, sweep_part, &(Sweep){bodies, tree, stages, params, wind, threads});
}
