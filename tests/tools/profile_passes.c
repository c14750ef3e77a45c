/* Times every draw call with a GL timer query, by shader. Takes billow's flags as one argument. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "support/gpu.h"
#include "support/rig.h"

enum { FRAMES = 20 };

typedef struct PassCost {
    char shader[128];
    double milliseconds;
    int draws;
} PassCost;

static PassCost passes[256];
static int pass_count;
static GLuint query;

static void charge_current_program(void) {
    GLuint64 nanoseconds = 0;
    GLint program = 0;
    char shader[sizeof passes[0].shader] = "";
    glEndQuery(GL_TIME_ELAPSED);
    glGetQueryObjectui64v(query, GL_QUERY_RESULT, &nanoseconds);
    glGetIntegerv(GL_CURRENT_PROGRAM, &program);
    glGetObjectLabel(GL_PROGRAM, program, sizeof shader, NULL, shader);
    int index = 0;
    while (index < pass_count && strcmp(passes[index].shader, shader) != 0)
        index++;
    pass_count = max_int(pass_count, index + 1);
    text_format(passes[index].shader, sizeof shader, "%s", shader);
    passes[index].milliseconds += (double)nanoseconds / 1e6;
    passes[index].draws++;
}

/* glad calls GL through pointers, which can be pointed at these wrappers. */
#define TIMED(Name, arguments, ...)                                                                \
    static void(GLAD_API_PTR * real_##Name)(__VA_ARGS__);                                          \
    static void GLAD_API_PTR timed_##Name(__VA_ARGS__) {                                           \
        glFinish();                                                                                \
        glBeginQuery(GL_TIME_ELAPSED, query);                                                      \
        real_##Name arguments;                                                                     \
        charge_current_program();                                                                  \
    }
#define INTERCEPT(Name) (real_##Name = glad_gl##Name, glad_gl##Name = timed_##Name)

TIMED(DrawArrays, (mode, first, count), GLenum mode, GLint first, GLsizei count)
TIMED(DrawArraysInstanced, (mode, first, count, copies), GLenum mode, GLint first, GLsizei count,
      GLsizei copies)
TIMED(DrawElements, (mode, count, type, indices), GLenum mode, GLsizei count, GLenum type,
      const void *indices)

static int by_time(const void *a, const void *b) {
    double difference = ((const PassCost *)b)->milliseconds - ((const PassCost *)a)->milliseconds;
    return (difference > 0) - (difference < 0);
}

int main(int argc, char **argv) {
    Rig *rig = rig_open("%s", argc > 1 ? argv[1] : "");
    if (!GLAD_GL_KHR_debug) {
        fputs("this driver lacks KHR_debug, which names the shaders\n", stderr);
        return 1;
    }
    rig_run(rig, 1);
    rig_draw(rig);
    glGenQueries(1, &query);
    INTERCEPT(DrawArrays);
    INTERCEPT(DrawArraysInstanced);
    INTERCEPT(DrawElements);
    for (int frame = 0; frame < FRAMES; frame++) {
        rig_run(rig, 1);
        rig_draw(rig);
    }
    qsort(passes, pass_count, sizeof *passes, by_time);
    printf("%s, for a tick and a draw\n%8s %6s\n", renderer_name(), "ms", "draws");
    for (int i = 0; i < pass_count; i++)
        printf("%8.3f %6.1f  %s\n", passes[i].milliseconds / FRAMES,
               (double)passes[i].draws / FRAMES, passes[i].shader);
    rig_close(rig);
    return 0;
}
