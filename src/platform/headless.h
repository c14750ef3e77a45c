/* An OpenGL 3.3 core context with no window or display, and so with no framebuffer 0. */
#pragma once

#include "base/error.h"

typedef struct Headless Headless;

/* Makes the context current and loads GL. It takes a real GPU if there is one. */
Headless *headless_open(Error *error);
void headless_close(Headless *headless);
