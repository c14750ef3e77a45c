/* NumPy's .npy files. Every message names the file. */
#pragma once

#include <stdint.h>

#include "base/array.h"
#include "base/error.h"

#define NPY_SIGNATURE "\223NUMPY"

typedef struct NpyHeader {
    char kind;        /* 'f' float, 'i' signed, 'u' unsigned or 'b' boolean. */
    size_t item_size; /* 1, 2, 4 or 8 bytes. */
    bool big_endian, fortran_order;
    int rank;
    size_t shape[ARRAY_MAX_RANK];
    size_t data_offset, data_size; /* In bytes. */
} NpyHeader;

/* Parses the start of a file. The data need not follow. */
bool npy_parse_header(const uint8_t *bytes, size_t size, NpyHeader *header, Error *error);

/* Fills in the rank and shape, once it is sure that the file holds that many values. */
bool npy_read_shape(const char *path, Array *shape_only, Error *error);

/* Reads numbers of any type as `wanted`, in C order, and fails on one that does not fit. NaN and
 * infinity fit a float. The caller frees array->data. */
bool npy_read(const char *path, ArrayType wanted, Array *array, Error *error);

bool npy_write(const char *path, const Array *array, Error *error);
