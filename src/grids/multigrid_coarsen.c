/* A coarse cell that straddled a thin wall would let pressure leak through it, and convergence
 * would stall. So a block keeps only its largest connected part, and hands the rest to the
 * neighbours that they touch: the wall moves to a coarse face, and lasts through every level. */
#include <stdlib.h>
#include <string.h>

#include "grids/multigrid_lattice.h"

static void mark_stranded(Lattice *fine, int first) {
    /* Round the block, so that each link joins a cell to the next. */
    LatticeCell *top = &fine->cells[first], *bottom = top + fine->width;
    LatticeCell *ring[4] = {top, top + 1, bottom + 1, bottom};
    const bool linked[4] = {top[0].opening[0] > 0, top[1].opening[1] > 0, bottom[0].opening[0] > 0,
                            top[0].opening[1] > 0};
    int part[4] = {0, 1, 2, 3};
    for (int step = 0; step < 8; step++)
        if (linked[step % 4])
            part[(step + 1) % 4] = part[step % 4];
    float sizes[4] = {0};
    int largest = 0;
    for (int i = 0; i < 4; i++) {
        sizes[part[i]] += ring[i]->size;
        if (sizes[part[i]] > sizes[largest])
            largest = part[i];
    }
    for (int i = 0; i < 4; i++)
        ring[i]->stranded = part[i] != largest;
}

static int choose_parent(const Lattice *fine, const Lattice *coarse, int index) {
    int host = index;
    float widest = 0;
    for (int axis = 0; axis < 2 && fine->cells[index].stranded; axis++) {
        int way = lattice_outward(fine, index, axis);
        int other = lattice_beside(fine, index, axis, way);
        float opening = lattice_opening(fine, index, axis, way);
        if (opening > widest && !fine->cells[other].stranded) {
            widest = opening;
            host = other;
        }
    }
    return lattice_block(fine, coarse, host);
}

static void merge_into(LatticeCell *parent, const LatticeCell *child) {
    if (child->size <= 0)
        return;
    parent->size += child->size;
    for (int axis = 0; axis < 2; axis++)
        parent->centre[axis] =
            mix(parent->centre[axis], child->centre[axis], child->size / parent->size);
    for (int side = 0; side < SIDE_COUNT; side++)
        parent->outlet[side] += child->outlet[side];
}

/* The opening between two cells that share a face; else NULL. */
static float *opening_between(const Lattice *lattice, int a, int b) {
    int across = abs(a % lattice->width - b % lattice->width);
    int down = abs(a / lattice->width - b / lattice->width);
    return across + down == 1 ? &lattice->cells[min_int(a, b)].opening[down] : NULL;
}

/* The stencil has no diagonal links, so one goes round by a corner that is open to both ends. */
static void reroute(const Lattice *coarse, int a, int b, float opening) {
    int shift = b % coarse->width - a % coarse->width;
    const int corners[] = {a + shift, b - shift};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        float *first = opening_between(coarse, a, corners[i]);
        float *second = opening_between(coarse, corners[i], b);
        if (first && second && *first > 0 && *second > 0) {
            *first += opening / 2;
            *second += opening / 2;
            return;
        }
    }
}

static void merge_openings(const Lattice *fine, const Lattice *coarse, bool diagonal) {
    for (int i = 0; i < fine->width * fine->height; i++) {
        const LatticeCell *cell = &fine->cells[i];
        for (int axis = 0; axis < 2; axis++) {
            if (cell->opening[axis] <= 0)
                continue;
            int other = cell[axis ? fine->width : 1].parent;
            if (other == cell->parent)
                continue;
            float *direct = opening_between(coarse, cell->parent, other);
            if (direct && !diagonal)
                *direct += cell->opening[axis];
            else if (!direct && diagonal)
                reroute(coarse, cell->parent, other, cell->opening[axis]);
        }
    }
}

void lattice_coarsen(Lattice *fine, Lattice *coarse) {
    memset(coarse->cells, 0, sizeof(LatticeCell) * (size_t)coarse->width * (size_t)coarse->height);
    for (int y = 0; y < fine->height; y += 2)
        for (int x = 0; x < fine->width; x += 2)
            mark_stranded(fine, y * fine->width + x);
    for (int i = 0; i < fine->width * fine->height; i++) {
        fine->cells[i].parent = choose_parent(fine, coarse, i);
        merge_into(&coarse->cells[fine->cells[i].parent], &fine->cells[i]);
    }
    merge_openings(fine, coarse, false);
    merge_openings(fine, coarse, true);
}
