/* The live particles are a window that slides along the columns: births extend its end, and the
 * oldest fall off its start at no cost. It is moved back when it has used up the slack. */
#include "billow/particles.h"

#include <stdlib.h>

#include "base/maths.h"
#include "solvers/particles/kernel.h"
#include "solvers/simd.h"
#include "solvers/sized.h"

enum {
    BLOCK = 8192,         /* Particles in one thread's turn; a multiple of LANES. */
    THREADS_FROM = 65536, /* Below this, waking a thread costs more than it saves. */
    PAGE_FLOATS = 1024,
    COLUMN_STAGGER = 144, /* Keeps the columns from competing for the same cache sets. */
};

/* Squares of coordinates within this fit in a float. */
#define FAR_AWAY 1e18f

struct bw_particles {
    float *columns;
    uint8_t *dead; /* A bit for each particle of the latest step. */
    int capacity, slots;
    int first, count;
};

static size_t column_stride(const bw_particles *particles) {
    size_t pages = (size_t)(particles->slots + LANES) / PAGE_FLOATS + 1;
    return pages * PAGE_FLOATS + COLUMN_STAGGER;
}

static size_t dead_bytes(const bw_particles *particles) {
    return (size_t)particles->capacity / LANES + 1;
}

static Span span_of(const bw_particles *particles, int first, int count) {
    return (Span){particles->columns + particles->first + first, column_stride(particles), count};
}

static void move_span(Span to, Span from) {
    for (int column = 0; column < COLUMNS; column++)
        memmove(span_column(to, column), span_column(from, column), from.count * sizeof(float));
}

static void drop_oldest(bw_particles *particles, int count) {
    particles->first += count;
    particles->count -= count;
}

void bw_particles_params_init(bw_particles_params *params, size_t size) {
    static const bw_particles_params defaults = {
        .size = sizeof defaults,
        .turn_until = INFINITY,
        .eddy_size = 100,
        .eddy_roughness = 0.7f,
        .left = -FAR_AWAY,
        .top = -FAR_AWAY,
        .right = FAR_AWAY,
        .bottom = FAR_AWAY,
    };
    memset(params, 0, size);
    params->size = size;
    sized_copy(params, &defaults);
}

bw_particles *bw_particles_create(int capacity) {
    bw_particles *particles = calloc(1, sizeof *particles);
    if (particles && bw_particles_set_capacity(particles, capacity))
        return particles;
    free(particles);
    return NULL;
}

static void free_arrays(bw_particles *particles) {
    free(particles->columns);
    free(particles->dead);
}

void bw_particles_destroy(bw_particles *particles) {
    if (particles)
        free_arrays(particles);
    free(particles);
}

bool bw_particles_set_capacity(bw_particles *particles, int capacity) {
    if (capacity < 1 || capacity > BW_PARTICLES_MAX)
        return false;
    if (capacity == particles->capacity)
        return true;
    bw_particles resized = {.capacity = capacity, .slots = capacity + capacity / 16 + LANES};
    resized.columns = calloc(COLUMNS * column_stride(&resized), sizeof(float));
    resized.dead = malloc(dead_bytes(&resized));
    if (!resized.columns || !resized.dead) {
        free_arrays(&resized);
        return false;
    }
    resized.count = min_int(particles->count, capacity);
    if (resized.count > 0)
        move_span(span_of(&resized, 0, resized.count),
                  span_of(particles, particles->count - resized.count, resized.count));
    free_arrays(particles);
    *particles = resized;
    return true;
}

int bw_particles_capacity(const bw_particles *particles) {
    return particles->capacity;
}

int bw_particles_count(const bw_particles *particles) {
    return particles->count;
}

size_t bw_particles_bytes(const bw_particles *particles) {
    return sizeof *particles + COLUMNS * column_stride(particles) * sizeof(float) +
           dead_bytes(particles);
}

void bw_particles_add(bw_particles *particles, const bw_particle *added, int count) {
    if (count <= 0)
        return;
    int kept = min_int(count, particles->capacity);
    added += count - kept;
    drop_oldest(particles, max_int(particles->count + kept - particles->capacity, 0));
    if (particles->first + particles->count + kept > particles->slots) {
        Span live = span_of(particles, 0, particles->count);
        particles->first = 0;
        move_span(span_of(particles, 0, live.count), live);
    }
    Span room = span_of(particles, particles->count, kept);
    for (int i = 0; i < kept; i++)
        for (int column = 0; column < COLUMNS; column++)
            memcpy(span_column(room, column) + i, (const float *)(added + i) + column,
                   sizeof(float));
    particles->count += kept;
}

void bw_particles_clear(bw_particles *particles) {
    particles->first = particles->count = 0;
}

/* The index of the newest dead particle before `end`, or -1. */
static int previous_dead(const uint8_t *dead, int end) {
    while (end > 0) {
        int group = (end - 1) / LANES;
        unsigned bits = dead[group] & ((1u << (end - group * LANES)) - 1);
        if (bits)
            return group * LANES + 31 - __builtin_clz(bits);
        end = group * LANES;
    }
    return -1;
}

/* Gaps are closed from the old end: that is where most deaths are, so fewer survivors move. */
static void remove_dead(bw_particles *particles) {
    int removed = 0;
    for (int gap = previous_dead(particles->dead, particles->count); gap >= 0;) {
        int next_gap = previous_dead(particles->dead, gap);
        int start = next_gap + 1, survivors = gap - start;
        removed++;
        if (survivors > 0)
            move_span(span_of(particles, start + removed, survivors),
                      span_of(particles, start, survivors));
        gap = next_gap;
    }
    drop_oldest(particles, removed);
}

void bw_particles_step(bw_particles *particles, const bw_particles_params *params,
                       const bw_wind *wind) {
    Forces forces = {.params = bw_particles_defaults(), .wind = wind};
    sized_copy(&forces.params, params);
    forces.turn_cosine = cosf(forces.params.turn);
    forces.turn_sine = sinf(forces.params.turn);
    if (forces.params.eddy_speed != 0)
        particles_plan_eddies(&forces.params, forces.waves);

    const ParticlesKernel *kernel = PICK_KERNEL(particles_kernel, forces.params.portable);
    int count = particles->count, any_dead = 0;
#pragma omp parallel for reduction(| : any_dead) if (count >= THREADS_FROM)
    for (int first = 0; first < count; first += BLOCK)
        any_dead |= kernel->step(span_of(particles, first, min_int(BLOCK, count - first)), &forces,
                                 particles->dead + first / LANES);
    if (any_dead)
        remove_dead(particles);
}

int bw_particles_read(const bw_particles *particles, int first, int count, bw_particle *out) {
    if (first < 0 || first >= particles->count)
        return 0;
    count = clamp_int(count, 0, particles->count - first);
    const ParticlesKernel *kernel = PICK_KERNEL(particles_kernel, false);
#pragma omp parallel for if (count >= THREADS_FROM)
    for (int done = 0; done < count; done += BLOCK)
        kernel->interleave(span_of(particles, first + done, min_int(BLOCK, count - done)),
                           out + done);
    return count;
}
