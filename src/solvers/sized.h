/* Public structs start with their size, so that they can grow without breaking old callers. */
#pragma once

#include <stddef.h>
#include <string.h>

/* Copies the fields that both sides know. `to` keeps its own size, and any further fields. */
static inline void sized_copy(void *to, const void *from) {
    size_t to_size = *(const size_t *)to;
    size_t from_size = *(const size_t *)from;
    size_t shared = to_size < from_size ? to_size : from_size;
    if (shared > sizeof(size_t))
        memcpy((size_t *)to + 1, (const size_t *)from + 1, shared - sizeof(size_t));
}
