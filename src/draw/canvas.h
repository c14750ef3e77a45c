/* What a scene draws on: linear, premultiplied float colour that exactly covers its world. It
 * starts clear, and the background goes behind it at the very end. See shaders/lib/frame.glsl. */
#pragma once

#include "base/color.h"
#include "base/maths.h"
#include "draw/overlay.h"
#include "gl/target.h"

typedef struct Canvas {
    Target target; /* RGBA16F. */
    Vec2 world;
    float pixel;      /* The side of one pixel, in world units. */
    float between;    /* Draw this far from the previous tick's state (0) to the latest (1). */
    double time;      /* Seconds since the scene started, `between` included. */
    Overlay *overlay; /* For labels and plots. It is 720 units high, and drawn after the scene. */
    GLuint frame_block;
} Canvas;

/* Makes the Frame block current, from the fields above. */
void canvas_publish(Canvas *canvas, Color background, const Palette *palette);

void canvas_destroy(Canvas *canvas);
