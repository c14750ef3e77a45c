#include "grids/passes.h"

bool passes_load(const Program **programs, const PassSource *sources, int count, const char *shared,
                 Shaders *shaders, Error *error) {
    for (int i = 0; i < count; i++) {
        char defines[64];
        text_format(defines, sizeof defines, "%s %s", shared,
                    sources[i].defines ? sources[i].defines : "");
        programs[i] = shaders_pass(shaders, sources[i].fragment, defines, error);
        if (!programs[i])
            return false;
    }
    return true;
}

void pass_add(const Program *program, const Target *target) {
    blend_onto(target);
    glBlendFunc(GL_ONE, GL_ONE);
    program_bind_no_vertices(program);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void pass_blend_near(const Program *program, const Target *target, Vec2 from, Vec2 to,
                     float margin) {
    float width = (float)target->width, height = (float)target->height;
    int left = (int)clamp(fminf(from.x, to.x) - margin, 0, width);
    int top = (int)clamp(fminf(from.y, to.y) - margin, 0, height);
    int right = (int)clamp(fmaxf(from.x, to.x) + margin + 1, 0, width);
    int bottom = (int)clamp(fmaxf(from.y, to.y) + margin + 1, 0, height);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, top, right - left, bottom - top);
    pass_blend(program, target);
    glDisable(GL_SCISSOR_TEST);
}
