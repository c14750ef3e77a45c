#include "gl/nan_watch.h"

enum { TILES_A_SIDE = 64 };

bool nan_watch_create(NanWatch *watch, Shaders *shaders, Error *error) {
    *watch = (NanWatch){.program = shaders_pass(shaders, "watch/nan.frag", NULL, error)};
    if (!watch->program ||
        !target_create(&watch->tiles, TILES_A_SIDE, TILES_A_SIDE, GL_R8, "NaN watch", error))
        return false;
    glGenQueries(1, &watch->query);
    return true;
}

void nan_watch_destroy(NanWatch *watch) {
    if (watch->query)
        glDeleteQueries(1, &watch->query);
    target_destroy(&watch->tiles);
    *watch = (NanWatch){0};
}

bool nan_watch_poll(NanWatch *watch, const Target *const *targets, int count) {
    GLuint found = 0;
    if (watch->started)
        glGetQueryObjectuiv(watch->query, GL_QUERY_RESULT, &found);
    program_use(watch->program);
    program_int(watch->program, "tiles_a_side", TILES_A_SIDE);
    glBeginQuery(GL_ANY_SAMPLES_PASSED, watch->query);
    for (int i = 0; i < count; i++) {
        program_texture(watch->program, "field", targets[i]->texture);
        pass_draw(watch->program, &watch->tiles);
    }
    glEndQuery(GL_ANY_SAMPLES_PASSED);
    watch->started = true;
    return !found;
}
