/* Eight floats at a time. Each *_kernel.c is compiled twice from one source: with KERNEL_AVX2 for
 * AVX2 and FMA, and without it for any processor. KERNEL() keeps the two sets of names apart. */
#pragma once

#include <math.h>
#include <stdint.h>
#include <string.h>

#include "billow/common.h"

#ifdef KERNEL_AVX2
#include <immintrin.h>
#define KERNEL(name) name##_avx2
#else
#define KERNEL(name) name##_portable
#endif

/* The address of the best build of a kernel function or table. */
#ifdef HAVE_AVX2_KERNELS
#define PICK_KERNEL(name, portable)                                                                \
    (!(portable) && bw_has_vector_path() ? &name##_avx2 : &name##_portable)
#else
#define PICK_KERNEL(name, portable) ((void)(portable), &name##_portable)
#endif

enum { LANES = 8 };

typedef float Wide __attribute__((vector_size(LANES * sizeof(float))));
/* Comparing two Wides gives one of these: all bits set in the lanes where it holds. */
typedef int32_t WideInt __attribute__((vector_size(LANES * sizeof(int32_t))));

static inline Wide wide(float x) {
    return (Wide){x, x, x, x, x, x, x, x};
}

static inline Wide wide_load(const float *from) {
    Wide value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void wide_store(float *to, Wide value) {
    memcpy(to, &value, sizeof value);
}

static inline float wide_sum(Wide x) {
    return ((x[0] + x[4]) + (x[1] + x[5])) + ((x[2] + x[6]) + (x[3] + x[7]));
}

#ifdef KERNEL_AVX2

static inline Wide wide_select(WideInt mask, Wide yes, Wide no) {
    return _mm256_blendv_ps(no, yes, (Wide)mask);
}

static inline bool wide_any(WideInt mask) {
    return _mm256_movemask_ps((Wide)mask) != 0;
}

/* a * b + c */
static inline Wide wide_madd(Wide a, Wide b, Wide c) {
    return _mm256_fmadd_ps(a, b, c);
}

/* Where either is NaN, min and max give b. */
static inline Wide wide_min(Wide a, Wide b) {
    return _mm256_min_ps(a, b);
}

static inline Wide wide_max(Wide a, Wide b) {
    return _mm256_max_ps(a, b);
}

static inline Wide wide_sqrt(Wide x) {
    return _mm256_sqrt_ps(x);
}

/* 1/sqrt(x) to about 12 bits. */
static inline Wide wide_rough_rsqrt(Wide x) {
    return _mm256_rsqrt_ps(x);
}

#else

static inline Wide wide_select(WideInt mask, Wide yes, Wide no) {
    return (Wide)((mask & (WideInt)yes) | (~mask & (WideInt)no));
}

static inline bool wide_any(WideInt mask) {
    return (mask[0] | mask[1] | mask[2] | mask[3] | mask[4] | mask[5] | mask[6] | mask[7]) != 0;
}

static inline Wide wide_madd(Wide a, Wide b, Wide c) {
    return a * b + c;
}

static inline Wide wide_min(Wide a, Wide b) {
    return wide_select(a < b, a, b);
}

static inline Wide wide_max(Wide a, Wide b) {
    return wide_select(a > b, a, b);
}

static inline Wide wide_sqrt(Wide x) {
    for (int lane = 0; lane < LANES; lane++)
        x[lane] = sqrtf(x[lane]);
    return x;
}

static inline Wide wide_rough_rsqrt(Wide x) {
    return wide(1) / wide_sqrt(x);
}

#endif

/* 1/sqrt(x) to about 22 bits: one Newton step from the rough value. */
static inline Wide wide_rsqrt(Wide x) {
    Wide y = wide_rough_rsqrt(x);
    return y * wide_madd(wide(-0.5f) * x * y, y, wide(1.5f));
}

static inline Wide wide_abs(Wide x) {
    return (Wide)((WideInt)x & INT32_MAX);
}

/* A smooth wave from -1 to 1 with period 1, made of parabolas. */
static inline Wide wide_wave(Wide turns) {
    const Wide rounder = wide(0x1.8p23f);
    Wide part = turns - ((turns + rounder) - rounder);
    return part * wide_madd(wide_abs(part), wide(-16), wide(8));
}
