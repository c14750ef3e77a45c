/* The levels of a multigrid as finite volumes, on the CPU, from which its matrices are made.
 * Lengths are in cells of the finest level. */
#pragma once

#include "grids/multigrid.h"

typedef struct LatticeCell {
    float size; /* 0 where there is no fluid. */
    float centre[2];
    float opening[2]; /* Toward the next cell along each axis. */
    float outlet[SIDE_COUNT];
    int parent;    /* Its index one level coarser. */
    bool stranded; /* A wall parts it from most of its 2x2 block. */
} LatticeCell;

typedef struct Lattice {
    int width, height; /* Both even. */
    int spacing;
    int extent[2]; /* Of the whole box. */
    LatticeCell *cells;
} Lattice;

/* What a level's textures hold for each cell. The shaders' samplers have the same names. */
typedef enum Layer {
    LAYER_INNER_LINKS,
    LAYER_OUTER_X_LINKS,
    LAYER_OUTER_Y_LINKS,
    LAYER_GROUND_LINKS,
    LAYER_OWN_SHARES,
    LAYER_X_SHARES,
    LAYER_Y_SHARES,
    LAYER_COUNT,
} Layer;

/* Only the finest level can take a domain with faces. */
void lattice_fill(Lattice *lattice, const Domain *domain);

/* Merges 2x2 blocks, but never across a wall: see multigrid_coarsen.c. */
void lattice_coarsen(Lattice *fine, Lattice *coarse);

/* Writes a layer as packed texels. */
void lattice_pack(const Lattice *lattice, const Lattice *coarse, Layer layer, float *texels);

/* The inverse matrix, with cells in packed order. Both arrays hold the cell count squared. */
void lattice_invert(const Lattice *lattice, double *scratch, float *inverse);

/* The index of the cell beside a cell, toward -1 or +1 along an axis; or -1 if there is none. */
static inline int lattice_beside(const Lattice *lattice, int index, int axis, int way) {
    int at = (axis ? index / lattice->width : index % lattice->width) + way;
    if (at < 0 || at >= (axis ? lattice->height : lattice->width))
        return -1;
    return index + way * (axis ? lattice->width : 1);
}

/* The way along an axis that leads out of the cell's 2x2 block. */
static inline int lattice_outward(const Lattice *lattice, int index, int axis) {
    return (axis ? index / lattice->width : index) % 2 ? 1 : -1;
}

static inline float lattice_opening(const Lattice *lattice, int index, int axis, int way) {
    int from = way > 0 ? index : lattice_beside(lattice, index, axis, -1);
    return from < 0 ? 0 : lattice->cells[from].opening[axis];
}

/* The coarse cell that lies over a cell. */
static inline int lattice_block(const Lattice *fine, const Lattice *coarse, int index) {
    return index / fine->width / 2 * coarse->width + index % fine->width / 2;
}
