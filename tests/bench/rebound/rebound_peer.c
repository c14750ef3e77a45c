#include "bench/rebound/rebound_peer.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include <rebound.h>

#include "support/check.h"

/* REBOUND's box is centred on the origin. */
enum { CENTRE_X = 400, CENTRE_Y = 300, BOX_SIDE = 800 };

typedef struct Place {
    uint32_t key;
    int row;
} Place;

struct ReboundPeer {
    struct reb_simulation *simulation;
    Place *order;
    float *accelerations;
};

static void *find_symbol(const char *name) {
    static void *library;
    if (!library)
        library = dlopen(REBOUND_LIBRARY, RTLD_NOW);
    void *symbol = library ? dlsym(library, name) : NULL;
    if (!symbol)
        check_failed(dlerror(), __FILE__, __LINE__);
    return symbol;
}

#define REBOUND(function) (__extension__(__typeof__(&(function))) find_symbol(#function))

static uint32_t morton_key(double x, double y) {
    uint32_t across = (uint32_t)((x / BOX_SIDE + 0.5) * 0x10000);
    uint32_t down = (uint32_t)((y / BOX_SIDE + 0.5) * 0x10000), key = 0;
    for (int bit = 0; bit < 16; bit++)
        key |= (across >> bit & 1) << 2 * bit | (down >> bit & 1) << (2 * bit + 1);
    return key;
}

static int by_key(const void *a, const void *b) {
    uint32_t left = ((const Place *)a)->key, right = ((const Place *)b)->key;
    return (left > right) - (left < right);
}

ReboundPeer *rebound_create(const bw_nbody *bodies, const bw_nbody_params *params, double opening) {
    int count = bw_nbody_count(bodies);
    const float *positions = bw_nbody_positions(bodies);
    ReboundPeer *peer = malloc(sizeof *peer);
    require(peer);
    *peer = (ReboundPeer){REBOUND(reb_simulation_create)(), calloc(count, sizeof(Place)),
                          calloc(count, sizeof(float[2]))};
    require(peer->simulation && peer->order && peer->accelerations);

    struct reb_simulation *simulation = peer->simulation;
    simulation->G = params->gravity;
    simulation->softening = params->softening;
    simulation->gravity = opening > 0 ? REB_GRAVITY_TREE : REB_GRAVITY_BASIC;
    simulation->opening_angle2 = opening * opening;
    simulation->root_size = BOX_SIDE;

    for (int row = 0; row < count; row++)
        peer->order[row] = (Place){
            morton_key(positions[2 * row] - CENTRE_X, positions[2 * row + 1] - CENTRE_Y), row};
    qsort(peer->order, count, sizeof(Place), by_key);
    for (int i = 0; i < count; i++) {
        int row = peer->order[i].row;
        REBOUND(reb_simulation_add)
        (simulation, (struct reb_particle){
                         .x = (double)positions[2 * row] - CENTRE_X,
                         .y = (double)positions[2 * row + 1] - CENTRE_Y,
                         .m = bw_nbody_masses(bodies)[row],
                     });
    }
    return peer;
}

void rebound_destroy(ReboundPeer *peer) {
    REBOUND(reb_simulation_free)(peer->simulation);
    free(peer->order);
    free(peer->accelerations);
    free(peer);
}

void rebound_accelerate(void *peer) {
    REBOUND(reb_simulation_update_acceleration)(((ReboundPeer *)peer)->simulation);
}

const float *rebound_accelerations(ReboundPeer *peer) {
    for (size_t i = 0; i < peer->simulation->N; i++) {
        const struct reb_particle *particle = &peer->simulation->particles[i];
        peer->accelerations[2 * peer->order[i].row] = (float)particle->ax;
        peer->accelerations[2 * peer->order[i].row + 1] = (float)particle->ay;
    }
    return peer->accelerations;
}
