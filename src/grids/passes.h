/* What the solvers' passes have in common. */
#pragma once

#include "gl/shaders.h"

typedef struct PassSource {
    const char *fragment, *defines;
} PassSource;

/* Builds a table of passes, each with the `shared` defines as well as its own. */
bool passes_load(const Program **programs, const PassSource *sources, int count, const char *shared,
                 Shaders *shaders, Error *error);

/* As pass_draw(), but adds to all four channels. */
void pass_add(const Program *program, const Target *target);

/* As pass_blend(), but only on the box round a line, with a margin. All are in texels. */
void pass_blend_near(const Program *program, const Target *target, Vec2 from, Vec2 to,
                     float margin);
