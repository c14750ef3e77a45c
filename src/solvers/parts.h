/* Work in parts, shared among threads. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#ifdef _OPENMP
#include <omp.h>
#endif

static inline int threads_if(bool worthwhile) {
#ifdef _OPENMP
    return worthwhile ? omp_get_max_threads() : 1;
#else
    (void)worthwhile;
    return 1;
#endif
}

/* Where part `part` of `parts` starts. */
static inline int part_start(int count, int part, int parts) {
    return (int)((int64_t)count * part / parts);
}

/* One thread stays out of OpenMP, since libgomp allocates for every team of one. With a part for
 * each thread, a thread gets the same part every time, and finds it in its cache. */
static inline void run_parts(int parts, int threads, void (*run)(void *job, int part), void *job) {
    if (threads == 1) {
        for (int part = 0; part < parts; part++)
            run(job, part);
        return;
    }
    if (parts == threads) {
#pragma omp parallel for schedule(static)
        for (int part = 0; part < parts; part++)
            run(job, part);
        return;
    }
#pragma omp parallel for schedule(dynamic)
    for (int part = 0; part < parts; part++)
        run(job, part);
}
