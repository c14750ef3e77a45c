/* The real window, under Xvfb. */
#include <stdlib.h>

#include "bench/bench.h"
#include "support/shell.h"

static void spin_as_billow_does(void *flags) {
    shell_ok("unset GOMP_SPINCOUNT; billow %s >/dev/null", (const char *)flags);
}

static void spin_as_libgomp_does(void *flags) {
    shell_ok("GOMP_SPINCOUNT=300000 billow %s >/dev/null", (const char *)flags);
}

static void compare_spinning(void) {
    char flags[] = "--scene gravity --set quality=low --set wind=on --headless --frames 100";
    Row row = {.work = "gravity on the wind, 100 threaded ticks",
               .against = "libgomp's default spinning"};
    bench_pair_ms((Work){spin_as_billow_does, flags}, (Work){spin_as_libgomp_does, flags}, 5,
                  &row.ours, &row.other);
    bench_row(row);
}

void bench_window(void) {
    compare_spinning();
    char *figures = (char *)shell_ok("xvfb-run -a -s '-screen 0 1280x720x24' " SOURCE_ROOT
                                     "/tests/bench/window_load")
                        ->out;
    double playing = strtod(figures, &figures);
    const char *states[] = {"paused", "hidden"};
    for (int i = 0; i < 2; i++)
        bench_row((Row){.work = bench_text("a %s window: share of one core", states[i]),
                        .unit = "%",
                        .ours = strtod(figures, &figures),
                        .against = "playing",
                        .other = playing});
}
