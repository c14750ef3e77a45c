/* A dense array in C order, as NumPy has them. */
#pragma once

#include <stddef.h>

typedef enum ArrayType { ARRAY_U8, ARRAY_U32, ARRAY_F32, ARRAY_F64 } ArrayType;

enum { ARRAY_MAX_RANK = 4 };

typedef struct Array {
    ArrayType type;
    int rank;
    size_t shape[ARRAY_MAX_RANK];
    void *data;
} Array;

static inline size_t array_item_size(ArrayType type) {
    return type == ARRAY_U8 ? 1 : type == ARRAY_F64 ? 8 : 4;
}

static inline size_t array_length(const Array *array) {
    size_t length = 1;
    for (int axis = 0; axis < array->rank; axis++)
        length *= array->shape[axis];
    return length;
}

static inline size_t array_bytes(const Array *array) {
    return array_length(array) * array_item_size(array->type);
}
