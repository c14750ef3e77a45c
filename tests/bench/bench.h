/* Timing and the table. Each section is a file with one function, bench_NAME(). */
#pragma once

#include <stdbool.h>

typedef struct Work {
    void (*run)(void *context); /* GPU work ends with glFinish(). */
    void *context;
    int threads; /* For the CPU solvers; 0 means 1. */
} Work;

/* The median of `runs` runs, in milliseconds, after a warm-up. */
double bench_ms(Work work, int runs);

/* Medians of both. Their runs alternate, so that a noisy machine slows them alike. */
void bench_pair_ms(Work ours, Work other, int runs, double *ours_ms, double *other_ms);

/* The shipped shaders, and the baselines that lie beside this file. */
struct Shaders *bench_shaders(void);

typedef struct Row {
    const char *work;
    const char *unit; /* Of both figures, where less is better; NULL means "ms". */
    double ours;
    const char *against; /* The peer, baseline or limit. */
    double other;        /* 0 if the peer is not installed. */
    double goal;         /* The least other / ours that will do; 0 if the row only informs. */
    const char *accuracy;
    bool inaccurate; /* The accuracy bound was missed. */
} Row;

void bench_row(Row row);

/* Formats text for a row. It stays valid for the next few calls. */
const char *bench_text(const char *format, ...) __attribute__((format(printf, 1, 2)));

#define SECTION(name) void bench_##name(void);
ALL_SECTIONS
#undef SECTION
