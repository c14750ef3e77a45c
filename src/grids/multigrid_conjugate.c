/* Conjugate gradients that stop at a tolerance with no read-back: every iteration is issued, and
 * conditional rendering makes the GPU skip those after the last one needed. The solution and the
 * residual change in place, so it does not matter where that was. */
#include <stdlib.h>

#include "grids/multigrid_levels.h"

typedef enum Step {
    PRODUCTS,
    SCALARS,
    DIRECTION,
    ADD_TO_SOLUTION,
    ADD_TO_RESIDUAL,
    SQUARES,
    UNFINISHED,
    STEP_COUNT,
} Step;

struct Conjugate {
    const Program *programs[STEP_COUNT];
    Target solution;
    PingPong direction, scalars;
    Target first_sums, verdict;
    Sum sum;
    GLuint queries[2];
};

typedef struct Effort {
    float tolerance;
    int most_iterations;
} Effort;

static const Effort EFFORTS[] = {[ACCURACY_ROUGH] = {0.1f, 4}, [ACCURACY_FINE] = {0.004f, 12}};

/* A residual below this in each cell is the rounding of speeds near 1, and cannot be solved. */
static const float NOISE = 1e-7f;

Conjugate *conjugate_create(Shaders *shaders, int width, int height, Error *error) {
#define STEP(name) [name] = { "multigrid/conjugate.frag", #name }
    static const PassSource SOURCES[STEP_COUNT] = {
        STEP(PRODUCTS),        STEP(SCALARS), STEP(DIRECTION), STEP(ADD_TO_SOLUTION),
        STEP(ADD_TO_RESIDUAL), STEP(SQUARES), STEP(UNFINISHED)};
#undef STEP
    Conjugate *conjugate = allocate(1, sizeof *conjugate, error);
    if (!conjugate)
        return NULL;
    glGenQueries(2, conjugate->queries);
    if (passes_load(conjugate->programs, SOURCES, STEP_COUNT, "SOLIDS", shaders, error) &&
        target_create(&conjugate->solution, width, height, GL_RGBA32F, "pressure grid", error) &&
        ping_pong_create(&conjugate->direction, width, height, GL_RGBA32F, "direction", error) &&
        ping_pong_create(&conjugate->scalars, 1, 1, GL_RGBA32F, "step length", error) &&
        target_create(&conjugate->first_sums, 1, 1, GL_R32F, "first residual", error) &&
        target_create(&conjugate->verdict, 1, 1, GL_R32F, "latest residual", error) &&
        sum_create(&conjugate->sum, shaders, width, height, error))
        return conjugate;
    conjugate_destroy(conjugate);
    return NULL;
}

void conjugate_destroy(Conjugate *conjugate) {
    if (!conjugate)
        return;
    glDeleteQueries(2, conjugate->queries);
    target_destroy(&conjugate->solution);
    ping_pong_destroy(&conjugate->direction);
    ping_pong_destroy(&conjugate->scalars);
    target_destroy(&conjugate->first_sums);
    target_destroy(&conjugate->verdict);
    sum_destroy(&conjugate->sum);
    free(conjugate);
}

static const Program *use(const Multigrid *multigrid, Step step, bool first) {
    const Conjugate *conjugate = multigrid->conjugate;
    const Level *finest = &multigrid->levels[0];
    const Program *program = conjugate->programs[step];
    multigrid_use(multigrid, program, finest);
    program_int(program, "first", first);
    if (step == PRODUCTS || step == SQUARES)
        program_texture(program, "residual", finest->source.texture);
    program_texture(program, "guess", finest->solution.read.texture);
    program_texture(program, "direction", conjugate->direction.read.texture);
    program_texture(program, "scalars", conjugate->scalars.read.texture);
    return program;
}

/* Adds up what a step draws. */
static GLuint total(const Multigrid *multigrid, Step step, bool first) {
    const Target *terms = &multigrid->levels[0].solution.write;
    pass_draw(use(multigrid, step, first), terms);
    return sum_texels(&multigrid->conjugate->sum, terms)->texture;
}

static void ask_if_unfinished(const Multigrid *multigrid, float tolerance, int iteration) {
    const Conjugate *conjugate = multigrid->conjugate;
    const int *extent = multigrid->levels[0].lattice.extent;
    bool first = iteration == 0;
    GLuint sums = total(multigrid, SQUARES, first);
    const Program *program = use(multigrid, UNFINISHED, first);
    program_texture(program, "sums", sums);
    program_texture(program, "first_sums", first ? sums : conjugate->first_sums.texture);
    program_float(program, "tolerance", tolerance * tolerance);
    program_float(program, "noise_floor", NOISE * NOISE * (float)(extent[0] * extent[1]));
    glBeginQuery(GL_SAMPLES_PASSED, conjugate->queries[iteration % 2]);
    pass_draw(program, first ? &conjugate->first_sums : &conjugate->verdict);
    glEndQuery(GL_SAMPLES_PASSED);
}

static void iterate(Multigrid *multigrid, bool first) {
    Conjugate *conjugate = multigrid->conjugate;
    multigrid_cycle(multigrid, true);
    GLuint sums = total(multigrid, PRODUCTS, first);
    const Program *program = use(multigrid, SCALARS, first);
    program_texture(program, "sums", sums);
    pass_step(program, &conjugate->scalars);
    pass_step(use(multigrid, DIRECTION, first), &conjugate->direction);
    pass_add(use(multigrid, ADD_TO_SOLUTION, first), &conjugate->solution);
    pass_add(use(multigrid, ADD_TO_RESIDUAL, first), &multigrid->levels[0].source);
}

/* Only saves issuing passes that would be skipped, where the answer happens to be in already. */
static bool known_finished(GLuint query) {
    GLuint available = 0, unfinished = 1;
    glGetQueryObjectuiv(query, GL_QUERY_RESULT_AVAILABLE, &available);
    if (available)
        glGetQueryObjectuiv(query, GL_QUERY_RESULT, &unfinished);
    return !unfinished;
}

const Target *conjugate_solve(Multigrid *multigrid, Accuracy accuracy) {
    const Conjugate *conjugate = multigrid->conjugate;
    Effort effort = EFFORTS[accuracy];
    target_clear(&conjugate->solution);
    ask_if_unfinished(multigrid, effort.tolerance, 0);
    for (int i = 0; i < effort.most_iterations && !known_finished(conjugate->queries[i % 2]); i++) {
        glBeginConditionalRender(conjugate->queries[i % 2], GL_QUERY_WAIT);
        iterate(multigrid, i == 0);
        ask_if_unfinished(multigrid, effort.tolerance, i + 1);
        glEndConditionalRender();
    }
    return &conjugate->solution;
}
