#pragma once

#include <math.h>

#define PI 3.14159265358979323846f
#define TAU (2 * PI)
#define DEGREES (PI / 180)

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

typedef struct Vec2 {
    float x, y;
} Vec2;

/* NaN gives `low`. */
static inline float clamp(float x, float low, float high) {
    return x > low ? (x < high ? x : high) : low;
}

static inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int x, int low, int high) {
    return min_int(max_int(x, low), high);
}
