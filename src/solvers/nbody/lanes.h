/* Vector helpers beyond simd.h. */
#pragma once

#include "solvers/simd.h"

#define INLINE static inline __attribute__((always_inline))
#ifdef KEEP_LOOPS
#define UNROLLED
#else
#define UNROLLED _Pragma("GCC unroll 32")
#endif

/* Lane i holds first + i. */
INLINE WideInt lane_numbers(int first) {
    return (WideInt){0, 1, 2, 3, 4, 5, 6, 7} + first;
}

INLINE Wide wide_where(WideInt mask, Wide value) {
    return (Wide)(mask & (WideInt)value);
}

INLINE Wide wide_length_squared(Wide x, Wide y, Wide extra) {
    return wide_madd(x, x, wide_madd(y, y, extra));
}

INLINE float wide_largest(Wide x) {
    x = wide_max(x, __builtin_shufflevector(x, x, 4, 5, 6, 7, 0, 1, 2, 3));
    x = wide_max(x, __builtin_shufflevector(x, x, 2, 3, 0, 1, 6, 7, 4, 5));
    return x[0] > x[1] ? x[0] : x[1];
}

/* For positive x, to about 1e-7: the exponent, plus the series of 2 atanh((m - 1) / (m + 1)) for a
 * mantissa m between the square roots of 1/2 and 2. */
INLINE Wide wide_log(Wide x) {
    WideInt exponent = ((WideInt)x - (WideInt)wide(0.70710678f)) >> 23;
    Wide mantissa = (Wide)((WideInt)x - exponent * (1 << 23));
    Wide z = (mantissa - 1) / (mantissa + 1), z2 = z * z;
    Wide series = z * (2 + z2 * (2.0f / 3 + z2 * (2.0f / 5 + z2 * (2.0f / 7))));
    return wide_madd(__builtin_convertvector(exponent, Wide), wide(0.69314718f), series);
}

#ifdef KERNEL_AVX2

/* Lane i of column j becomes rows[i][offset + j]. */
INLINE void wide_transpose(const float *const rows[LANES], int offset, Wide columns[LANES]) {
    UNROLLED for (int half = 0; half < LANES; half += 4) {
        Wide quads[4];
        UNROLLED for (int i = 0; i < 4; i++) {
            quads[i] = _mm256_loadu2_m128(rows[i + 4] + offset + half, rows[i] + offset + half);
        }
        Wide low01 = _mm256_unpacklo_ps(quads[0], quads[1]);
        Wide high01 = _mm256_unpackhi_ps(quads[0], quads[1]);
        Wide low23 = _mm256_unpacklo_ps(quads[2], quads[3]);
        Wide high23 = _mm256_unpackhi_ps(quads[2], quads[3]);
        columns[half] = _mm256_shuffle_ps(low01, low23, 0x44);
        columns[half + 1] = _mm256_shuffle_ps(low01, low23, 0xee);
        columns[half + 2] = _mm256_shuffle_ps(high01, high23, 0x44);
        columns[half + 3] = _mm256_shuffle_ps(high01, high23, 0xee);
    }
}

/* Adds the lanes of each of four vectors to its total. */
INLINE void wide_add_four_sums(const Wide values[4], float totals[4]) {
    Wide sums =
        _mm256_hadd_ps(_mm256_hadd_ps(values[0], values[1]), _mm256_hadd_ps(values[2], values[3]));
    _mm_storeu_ps(totals, _mm_loadu_ps(totals) +
                              (_mm256_castps256_ps128(sums) + _mm256_extractf128_ps(sums, 1)));
}

#else

INLINE void wide_transpose(const float *const rows[LANES], int offset, Wide columns[LANES]) {
    for (int j = 0; j < LANES; j++)
        for (int i = 0; i < LANES; i++)
            columns[j][i] = rows[i][offset + j];
}

INLINE void wide_add_four_sums(const Wide values[4], float totals[4]) {
    for (int i = 0; i < 4; i++)
        totals[i] += wide_sum(values[i]);
}

#endif

INLINE void wide_add_sums(const Wide *values, int count, float *totals) {
    int i = 0;
    UNROLLED for (; i + 4 <= count; i += 4) {
        wide_add_four_sums(values + i, totals + i);
    }
    for (; i < count; i++)
        totals[i] += wide_sum(values[i]);
}
