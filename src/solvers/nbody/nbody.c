/* The bodies' store, and the leapfrog. */
#include "billow/nbody.h"

#include <stdlib.h>

#include "solvers/nbody/forces.h"
#include "solvers/sized.h"
#include "solvers/wind_sample.h"

/* Up to here, summing every pair is about as fast as the tree, and exact. */
enum { MOST_SUMMED_DIRECTLY = 512 };

struct bw_nbody {
    int capacity;
    Vec2 *positions, *velocities, *accelerations;
    float *masses;
    Tree tree;
    bool edited; /* Since the accelerations were found. */
    Law law;     /* With which they were found, and on which path. */
    bool portable;
};

static const bw_nbody_params defaults = {
    .size = sizeof defaults,
    .gravity = 1,
    .softening = 4,
    .core = 20,
    .opening = 0.7f,
    .wind_drag = 0.02f,
    .substeps = 1,
    .edges = BW_NBODY_OPEN,
    .width = 800,
    .height = 600,
};

void bw_nbody_params_init(bw_nbody_params *params, size_t size) {
    params->size = size;
    sized_copy(params, &defaults);
}

bw_nbody *bw_nbody_create(int capacity) {
    bw_nbody *bodies = NULL;
    if (capacity >= 1 && capacity <= BW_NBODY_MAX_COUNT)
        bodies = calloc(1, sizeof *bodies);
    if (!bodies)
        return NULL;
    Tree *tree = &bodies->tree;
    int cells = children_at(capacity) + 2;
    bodies->capacity = capacity;
    bodies->edited = true;
    tree->positions = bodies->positions = calloc(capacity, sizeof(Vec2));
    tree->masses = bodies->masses = calloc(capacity, sizeof(float));
    bodies->velocities = calloc(capacity, sizeof(Vec2));
    bodies->accelerations = calloc(capacity, sizeof(Vec2));
    tree->entries = calloc(capacity, sizeof(SortEntry));
    tree->spare_entries = calloc(capacity, sizeof(SortEntry));
    tree->histograms = calloc(MAX_SORT_BLOCKS, sizeof *tree->histograms);
    tree->sorted.x = calloc(capacity + LEAF_MAX, sizeof(float));
    tree->sorted.y = calloc(capacity + LEAF_MAX, sizeof(float));
    tree->sorted.mass = calloc(capacity + LEAF_MAX, sizeof(float));
    tree->cells = aligned_alloc(sizeof(Cell), cells * sizeof(Cell));
    tree->spans = calloc(cells, sizeof(Span));
    if (bodies->positions && bodies->masses && bodies->velocities && bodies->accelerations &&
        tree->entries && tree->spare_entries && tree->histograms && tree->sorted.x &&
        tree->sorted.y && tree->sorted.mass && tree->cells && tree->spans)
        return bodies;
    bw_nbody_destroy(bodies);
    return NULL;
}

void bw_nbody_destroy(bw_nbody *bodies) {
    if (!bodies)
        return;
    Tree *tree = &bodies->tree;
    void *blocks[] = {bodies->positions,
                      bodies->masses,
                      bodies->velocities,
                      bodies->accelerations,
                      tree->entries,
                      tree->spare_entries,
                      tree->histograms,
                      tree->sorted.x,
                      tree->sorted.y,
                      tree->sorted.mass,
                      tree->cells,
                      tree->spans,
                      bodies};
    for (int i = 0; i < COUNT_OF(blocks); i++)
        free(blocks[i]);
}

static float limited(float value) {
    return clamp(value, -BW_NBODY_MAX_DISTANCE, BW_NBODY_MAX_DISTANCE);
}

bool bw_nbody_add(bw_nbody *bodies, float x, float y, float velocity_x, float velocity_y,
                  float mass) {
    int row = bodies->tree.count;
    bool valid = limited(x) == x && limited(y) == y && limited(velocity_x) == velocity_x &&
                 limited(velocity_y) == velocity_y && mass >= 0 && mass <= BW_NBODY_MAX_MASS;
    if (!valid || !bw_nbody_edit(bodies, row + 1, NULL, NULL, NULL))
        return false;
    bodies->positions[row] = (Vec2){x, y};
    bodies->velocities[row] = (Vec2){velocity_x, velocity_y};
    bodies->masses[row] = mass;
    return true;
}

bool bw_nbody_edit(bw_nbody *bodies, int count, float **positions, float **velocities,
                   float **masses) {
    if (count < 0 || count > bodies->capacity)
        return false;
    for (int row = bodies->tree.count; row < count; row++) {
        bodies->positions[row] = bodies->velocities[row] = (Vec2){0, 0};
        bodies->masses[row] = 0;
    }
    bodies->tree.count = count;
    bodies->edited = true;
    if (positions)
        *positions = (float *)bodies->positions;
    if (velocities)
        *velocities = (float *)bodies->velocities;
    if (masses)
        *masses = bodies->masses;
    return true;
}

static bool uses_tree(const bw_nbody *bodies) {
    return bodies->tree.count > MOST_SUMMED_DIRECTLY && bodies->law.opening > 0;
}

static double sum_forces(const bw_nbody *bodies, Vec2 *accelerations) {
    return (uses_tree(bodies) ? PICK_KERNEL(nbody_walk, bodies->portable)
                              : PICK_KERNEL(nbody_sum_pairs, bodies->portable))(
        &bodies->tree, &bodies->law, accelerations);
}

static void accelerate(bw_nbody *bodies) {
    if (uses_tree(bodies))
        PICK_KERNEL(nbody_build, bodies->portable)(&bodies->tree);
    sum_forces(bodies, bodies->accelerations);
}

static void clamp_bodies(bw_nbody *bodies) {
#pragma omp parallel for if (bodies->tree.count >= THREADED_COUNT)
    for (int row = 0; row < bodies->tree.count; row++) {
        Vec2 position = bodies->positions[row], velocity = bodies->velocities[row];
        bodies->positions[row] = (Vec2){limited(position.x), limited(position.y)};
        bodies->velocities[row] = (Vec2){limited(velocity.x), limited(velocity.y)};
        bodies->masses[row] = clamp(bodies->masses[row], 0, BW_NBODY_MAX_MASS);
    }
}

static bool same_law(Law a, Law b) {
    return a.gravity == b.gravity && a.softening == b.softening && a.core == b.core &&
           a.repulsion == b.repulsion && a.opening == b.opening;
}

/* Makes the accelerations those of the present bodies under `given`. Returns it with every field.
 */
static bw_nbody_params bring_up_to_date(bw_nbody *bodies, const bw_nbody_params *given) {
    bw_nbody_params params = defaults;
    sized_copy(&params, given);
    Law law = {
        .gravity = params.gravity,
        .softening = clamp(params.softening, LEAST_SOFTENING, BW_NBODY_MAX_DISTANCE),
        .core = params.core,
        .repulsion = params.core > LEAST_SOFTENING ? clamp(params.repulsion, 0, 1000) : 0,
        .opening = clamp(params.opening, 0, 1),
    };
    if (bodies->edited || !same_law(law, bodies->law) || params.portable != bodies->portable) {
        clamp_bodies(bodies);
        bodies->edited = false;
        bodies->law = law;
        bodies->portable = params.portable;
        accelerate(bodies);
    }
    return params;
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

/* Friction and wind act once a tick, before the leapfrog. */
static void drag(bw_nbody *bodies, const bw_nbody_params *params, const bw_wind *wind) {
    float kept = 1 - clamp(params->friction, 0, 1), carried = clamp(params->wind_drag, 0, 1);
#pragma omp parallel for if (bodies->tree.count >= THREADED_COUNT)
    for (int row = 0; row < bodies->tree.count; row++) {
        Vec2 velocity = {bodies->velocities[row].x * kept, bodies->velocities[row].y * kept};
        if (wind) {
            Vec2 air = wind_sample(wind, bodies->positions[row].x, bodies->positions[row].y);
            velocity = (Vec2){mix(velocity.x, air.x, carried), mix(velocity.y, air.y, carried)};
        }
        bodies->velocities[row] = velocity;
    }
}

/* values += rates * time, over both axes of every body. */
static void advance(int count, Vec2 *values, const Vec2 *rates, float time) {
    float *restrict to = (float *)values;
    const float *restrict by = (const float *)rates;
#pragma omp parallel for simd if (parallel : count >= THREADED_COUNT)
    for (int i = 0; i < 2 * count; i++)
        to[i] = limited(to[i] + by[i] * time);
}

static void apply_edges(bw_nbody *bodies, const bw_nbody_params *params) {
#pragma omp parallel for if (bodies->tree.count >= THREADED_COUNT)
    for (int row = 0; row < bodies->tree.count; row++) {
        Vec2 *position = &bodies->positions[row], *velocity = &bodies->velocities[row];
        keep_inside(params->edges, params->width, &position->x, &velocity->x);
        keep_inside(params->edges, params->height, &position->y, &velocity->y);
    }
}

void bw_nbody_step(bw_nbody *bodies, const bw_nbody_params *params, const bw_wind *wind) {
    bw_nbody_params full = bring_up_to_date(bodies, params);
    int count = bodies->tree.count, substeps = max_int(full.substeps, 1);
    float time = 1 / (float)substeps;
    if (full.friction > 0 || wind)
        drag(bodies, &full, wind);
    for (int substep = 0; substep < substeps; substep++) {
        advance(count, bodies->velocities, bodies->accelerations, time / 2);
        advance(count, bodies->positions, bodies->velocities, time);
        if (full.edges != BW_NBODY_OPEN && full.width > 0 && full.height > 0)
            apply_edges(bodies, &full);
        accelerate(bodies);
        advance(count, bodies->velocities, bodies->accelerations, time / 2);
    }
}

int bw_nbody_count(const bw_nbody *bodies) {
    return bodies->tree.count;
}

const float *bw_nbody_positions(const bw_nbody *bodies) {
    return (const float *)bodies->positions;
}

const float *bw_nbody_velocities(const bw_nbody *bodies) {
    return (const float *)bodies->velocities;
}

const float *bw_nbody_masses(const bw_nbody *bodies) {
    return bodies->masses;
}

const float *bw_nbody_accelerations(bw_nbody *bodies, const bw_nbody_params *params) {
    bring_up_to_date(bodies, params);
    return (const float *)bodies->accelerations;
}

double bw_nbody_energy(bw_nbody *bodies, const bw_nbody_params *params) {
    bring_up_to_date(bodies, params);
    double energy = sum_forces(bodies, NULL);
    for (int row = 0; row < bodies->tree.count; row++) {
        double x = bodies->velocities[row].x, y = bodies->velocities[row].y;
        energy += bodies->masses[row] * (x * x + y * y) / 2;
    }
    return energy;
}

void bw_nbody_momentum(const bw_nbody *bodies, double *x, double *y) {
    *x = *y = 0;
    for (int row = 0; row < bodies->tree.count; row++) {
        *x += (double)bodies->masses[row] * bodies->velocities[row].x;
        *y += (double)bodies->masses[row] * bodies->velocities[row].y;
    }
}
