#include "app/threads.h"

#ifdef _OPENMP

#include <omp.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/assets.h"

void threads_use(int count) {
    omp_set_num_threads(count);
}

/* libgomp's idle threads spin for milliseconds after each parallel loop, on the cores that a
 * software renderer or an encoder needs next. It reads the limit only as the program loads. */
void threads_limit_spinning(char **arguments) {
    char program[PATH_CAPACITY];
    Error unknown;
    if (!getenv("GOMP_SPINCOUNT") && !getenv("OMP_WAIT_POLICY") &&
        program_path(program, &unknown) && setenv("GOMP_SPINCOUNT", "10000", 1) == 0)
        execv(program, arguments);
}

#else

void threads_use(int count) {
    (void)count;
}

void threads_limit_spinning(char **arguments) {
    (void)arguments;
}

#endif
