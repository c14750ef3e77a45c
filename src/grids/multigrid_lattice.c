#include "grids/multigrid_lattice.h"

#include <string.h>

static void fill_box_cell(const Lattice *lattice, const Domain *domain, const int at[2],
                          LatticeCell *cell) {
    float spacing = (float)lattice->spacing, left[2], sides[2];
    for (int axis = 0; axis < 2; axis++) {
        left[axis] = (float)(lattice->extent[axis] - at[axis] * lattice->spacing);
        sides[axis] = clamp(left[axis], 0, spacing);
    }
    *cell = (LatticeCell){.size = sides[0] * sides[1]};
    for (int axis = 0; axis < 2 && cell->size > 0; axis++) {
        float face = sides[1 - axis];
        bool last = left[axis] <= spacing;
        cell->centre[axis] = (float)at[axis] * spacing + sides[axis] / 2;
        cell->opening[axis] = last ? 0 : face;
        cell->outlet[SIDE_LEFT + axis] = at[axis] == 0 && domain->open[SIDE_LEFT + axis] ? face : 0;
        cell->outlet[SIDE_RIGHT + axis] = last && domain->open[SIDE_RIGHT + axis] ? face : 0;
    }
}

static void narrow_cell(LatticeCell *cell, const float *faces, int row_length) {
    const float open[SIDE_COUNT] = {faces[0], faces[1], faces[4], faces[4 * row_length + 1]};
    cell->size = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        cell->outlet[side] *= open[side];
        cell->size += open[side] / SIDE_COUNT;
    }
    cell->opening[0] *= open[SIDE_RIGHT];
    cell->opening[1] *= open[SIDE_BOTTOM];
}

void lattice_fill(Lattice *lattice, const Domain *domain) {
    int row_length = lattice->extent[0] + 1;
    for (int y = 0; y < lattice->height; y++) {
        for (int x = 0; x < lattice->width; x++) {
            LatticeCell *cell = &lattice->cells[y * lattice->width + x];
            fill_box_cell(lattice, domain, (int[]){x, y}, cell);
            if (domain->faces && cell->size > 0)
                narrow_cell(cell, domain->faces + 4 * (y * row_length + x), row_length);
        }
    }
}

static float link_toward(const Lattice *lattice, int index, int axis, int way) {
    float opening = lattice_opening(lattice, index, axis, way);
    if (opening <= 0)
        return 0;
    const LatticeCell *other = &lattice->cells[lattice_beside(lattice, index, axis, way)];
    float distance = fabsf(other->centre[axis] - lattice->cells[index].centre[axis]);
    return opening / fmaxf(distance, (float)lattice->spacing / 2);
}

static float side_position(const Lattice *lattice, int side) {
    return side < SIDE_RIGHT ? 0 : (float)lattice->extent[side % 2];
}

static float ground_link(const Lattice *lattice, int index) {
    const LatticeCell *cell = &lattice->cells[index];
    float link = 0;
    for (int side = 0; side < SIDE_COUNT; side++)
        if (cell->outlet[side] > 0)
            link +=
                cell->outlet[side] / fabsf(side_position(lattice, side) - cell->centre[side % 2]);
    return link;
}

/* A cell's weights on the coarse cell over it, and on the nearer neighbour of that one along each
 * axis: linear interpolation that does not reach through walls. */
static void find_shares(const Lattice *fine, const Lattice *coarse, int index, float shares[3]) {
    const LatticeCell *cell = &fine->cells[index];
    int block = lattice_block(fine, coarse, index);
    shares[0] = shares[1] = shares[2] = 0;
    if (cell->size <= 0)
        return;
    if (cell->parent != block) {
        shares[cell->parent / coarse->width == block / coarse->width ? 1 : 2] = 1;
        return;
    }
    shares[0] = 1;
    for (int axis = 0; axis < 2; axis++) {
        int way = lattice_outward(fine, index, axis), side = (way > 0 ? SIDE_RIGHT : 0) + axis;
        bool linked = lattice_opening(coarse, block, axis, way) > 0;
        if (!linked && cell->outlet[side] <= 0)
            continue;
        float from = coarse->cells[block].centre[axis];
        float to = linked ? coarse->cells[lattice_beside(coarse, block, axis, way)].centre[axis]
                          : side_position(fine, side);
        float share = to == from ? 0 : clamp((cell->centre[axis] - from) / (to - from), 0, 0.5f);
        shares[0] -= share;
        shares[1 + axis] = linked ? share : 0;
    }
}

static float layer_value(const Lattice *lattice, const Lattice *coarse, Layer layer, int index) {
    int x = index % 2, y = index / lattice->width % 2, first = index - x - y * lattice->width;
    if (layer == LAYER_INNER_LINKS) /* The top, bottom, left and right links of the block. */
        return y ? link_toward(lattice, first + x, 1, 1)
                 : link_toward(lattice, first + x * lattice->width, 0, 1);
    if (layer == LAYER_OUTER_X_LINKS)
        return link_toward(lattice, index, 0, x ? 1 : -1);
    if (layer == LAYER_OUTER_Y_LINKS)
        return link_toward(lattice, index, 1, y ? 1 : -1);
    if (layer == LAYER_GROUND_LINKS)
        return ground_link(lattice, index);
    float shares[3];
    find_shares(lattice, coarse, index, shares);
    return shares[layer - LAYER_OWN_SHARES];
}

static int packed_index(const Lattice *lattice, int index) {
    int x = index % lattice->width, y = index / lattice->width;
    return 4 * (y / 2 * (lattice->width / 2) + x / 2) + y % 2 * 2 + x % 2;
}

void lattice_pack(const Lattice *lattice, const Lattice *coarse, Layer layer, float *texels) {
    for (int i = 0; i < lattice->width * lattice->height; i++)
        texels[packed_index(lattice, i)] = layer_value(lattice, coarse, layer, i);
}

static void assemble(const Lattice *lattice, int count, double *matrix) {
    memset(matrix, 0, sizeof *matrix * (size_t)count * (size_t)count);
    for (int i = 0; i < count; i++) {
        int own = packed_index(lattice, i);
        double *row = matrix + own * count;
        row[own] = ground_link(lattice, i);
        for (int side = 0; side < SIDE_COUNT; side++) {
            int axis = side % 2, way = side < SIDE_RIGHT ? -1 : 1;
            double link = link_toward(lattice, i, axis, way);
            row[own] += link;
            if (link > 0)
                row[packed_index(lattice, lattice_beside(lattice, i, axis, way))] = -link;
        }
    }
}

/* Gauss-Jordan in place. The last cell of each sealed region has no pivot, and is held at 0. */
void lattice_invert(const Lattice *lattice, double *scratch, float *inverse) {
    int count = lattice->width * lattice->height;
    assemble(lattice, count, scratch);
    for (int pivot = 0; pivot < count; pivot++) {
        double *pivot_row = scratch + pivot * count;
        double scale = pivot_row[pivot] > 1e-9 ? 1 / pivot_row[pivot] : 0;
        pivot_row[pivot] = 1;
        for (int column = 0; column < count; column++)
            pivot_row[column] *= scale;
        for (int i = 0; i < count; i++) {
            double *row = scratch + i * count, factor = row[pivot];
            if (i == pivot || factor == 0)
                continue;
            row[pivot] = 0;
            for (int column = 0; column < count; column++)
                row[column] -= factor * pivot_row[column];
        }
    }
    for (int i = 0; i < count * count; i++)
        inverse[i] = (float)scratch[i];
}
