#pragma once

#include "base/maths.h"

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_subtract(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 vector, float factor) {
    return (Vec2){vector.x * factor, vector.y * factor};
}

static inline Vec2 vec2_mix(Vec2 from, Vec2 to, float share) {
    return (Vec2){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float vec2_length(Vec2 vector) {
    return sqrtf(vec2_dot(vector, vector));
}

/* A quarter turn, from +x toward +y. */
static inline Vec2 vec2_turn(Vec2 vector) {
    return (Vec2){-vector.y, vector.x};
}

/* The unit vector at an angle in radians. */
static inline Vec2 vec2_heading(float angle) {
    return (Vec2){cosf(angle), sinf(angle)};
}
