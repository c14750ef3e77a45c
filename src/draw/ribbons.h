/* Smooth tapering curves, all in one triangle strip. shaders/lib/ribbon.vert widens them, and
 * shaders/lib/ribbon.glsl gives a fragment shader their anti-aliased shape. */
#pragma once

#include "draw/canvas.h"

#include "gl/stream.h"

typedef struct Ribbon {
    /* Head first, at least 2. The curve runs from end to end through the midpoints. */
    const Vec2 *points;
    int count;
    float head_width, tail_width; /* In world units. The head is round. */
    float shade, strength;        /* For the fragment shader to use as it likes. */
} Ribbon;

typedef struct Ribbons {
    Stream stream;
    struct RibbonVertex *first, *next;
    int most_pieces; /* Between two midpoints. */
    float pixel;
} Ribbons;

void ribbons_create(Ribbons *ribbons);
void ribbons_destroy(Ribbons *ribbons);

/* Makes room for `count` ribbons of up to `points` each. */
bool ribbons_begin(Ribbons *ribbons, const Canvas *canvas, int count, int points, Error *error);
void ribbons_add(Ribbons *ribbons, const Ribbon *ribbon);

/* With a program that is in use. */
void ribbons_draw(Ribbons *ribbons);
