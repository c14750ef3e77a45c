#pragma once

#include <stddef.h>
#include <stdint.h>

/* FNV-1a, carried on from an earlier hash. For noticing changes, not for security. */
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count) {
    hash ^= 0xcbf29ce484222325u;
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001b3u;
    return hash;
}
