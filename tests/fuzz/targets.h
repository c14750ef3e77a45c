/* The parsers that read a user's bytes, each behind one call. libFuzzer drives them through
 * main.c, and test_parsers.c runs the seeds and mutations of them. Each returns whether the input
 * was accepted, and aborts if what it accepted does not hold together. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct FuzzTarget {
    const char *name; /* Also its folder of seeds. */
    bool (*run)(const uint8_t *bytes, size_t size);
} FuzzTarget;

extern const FuzzTarget FUZZ_TARGETS[]; /* Ends with {0}. */
