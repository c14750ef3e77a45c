#include "bench/bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/maths.h"
#include "support/check.h"
#include "support/gpu.h"

enum { MAX_RUNS = 256 };

static double time_once(Work work) {
    use_threads(max_int(work.threads, 1));
    double start = clock_seconds();
    work.run(work.context);
    return (clock_seconds() - start) * 1000;
}

static int by_value(const void *a, const void *b) {
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

static double median(double *times, int count) {
    qsort(times, count, sizeof *times, by_value);
    return times[count / 2];
}

double bench_ms(Work work, int runs) {
    double times[MAX_RUNS];
    runs = clamp_int(runs, 1, MAX_RUNS);
    time_once(work);
    for (int i = 0; i < runs; i++)
        times[i] = time_once(work);
    return median(times, runs);
}

void bench_pair_ms(Work ours, Work other, int runs, double *ours_ms, double *other_ms) {
    double our_times[MAX_RUNS], other_times[MAX_RUNS];
    runs = clamp_int(runs, 1, MAX_RUNS);
    time_once(ours);
    time_once(other);
    for (int i = 0; i < runs; i++) {
        our_times[i] = time_once(ours);
        other_times[i] = time_once(other);
    }
    *ours_ms = median(our_times, runs);
    *other_ms = median(other_times, runs);
}

Shaders *bench_shaders(void) {
    static Shaders *shaders;
    Error error;
    gpu_shaders();
    if (!shaders)
        shaders = shaders_create(SOURCE_ROOT "/shaders", SOURCE_ROOT "/tests/bench", &error);
    assert_ok(shaders, &error);
    return shaders;
}

const char *bench_text(const char *format, ...) {
    static char texts[16][160];
    static int next;
    char *text = texts[next++ % COUNT_OF(texts)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof texts[0], format, arguments);
    va_end(arguments);
    return text;
}

static const char *figure(double value, const char *unit) {
    return bench_text(value < 100 ? "%.3g %s" : "%.0f %s", value, unit ? unit : "ms");
}

void bench_row(Row row) {
    const char *other = "skipped", *ratio = "", *goal = "";
    if (row.other > 0) {
        bool holds = row.other / row.ours >= row.goal && !row.inaccurate;
        other = figure(row.other, row.unit);
        ratio = bench_text("%.2f", row.other / row.ours);
        if (row.goal > 0 || !holds)
            goal = bench_text("%.2f %s", row.goal, holds ? "met" : "MISSED");
    }
    printf("| %-48s | %9s | %-30s | %9s | %7s | %12s | %s |\n", row.work,
           figure(row.ours, row.unit), row.against, other, ratio, goal,
           row.accuracy ? row.accuracy : "");
    fflush(stdout);
}
