/* The wave equation on a grid, by leapfrog, in fragment-shader passes. Lengths are in cells, with
 * the first cell's centre at (0.5, 0.5), and times in steps. A texel holds four cells of a row. */
#pragma once

#include "gl/shaders.h"

enum { RIPPLE_CELLS_PER_TEXEL = 4, RIPPLE_MAX_ROWS = 4096, RIPPLE_MAX_CELLS = 40000000 };

typedef enum RippleField {
    RIPPLE_HEIGHT,
    RIPPLE_VELOCITY,
    RIPPLE_BEACH_X, /* The absorbing layer's memory, on each cell's right and lower face. */
    RIPPLE_BEACH_Y,
    RIPPLE_INTENSITY, /* The running mean of the squared height. */
    RIPPLE_PAINTED,   /* Wave speed, from 1 in open water to 0 in a wall. */
    RIPPLE_FIELD_COUNT,
} RippleField;

/* Stable while 8 coupling + stiffness < 4. */
typedef struct RippleRules {
    float coupling; /* The square of the wave speed in open water. */
    float stiffness;
    float damping; /* Share of velocity lost per step. */
} RippleRules;

/* The points near a line segment. */
typedef struct RippleStroke {
    Vec2 from, to;
    float radius;
} RippleStroke;

/* Read it freely; change it only through the functions below. */
typedef struct RippleGrid {
    int columns, rows;
    int beach; /* Width of the absorbing layer inside the edges; with 0 they reflect. */
    PingPong fields[RIPPLE_PAINTED];
    Target painted;
    Target built;  /* As `painted`, but a cell a texel. The caller draws it, and sets has_built. */
    Target medium; /* The slower of those two: what the waves meet. */
    bool has_paint, has_built; /* With neither, a step need not read the medium. */
    Target previous_height;
    Target row_energies;
    GLuint outputs[2]; /* Framebuffers of the stepped fields; the next step writes to the first. */
    struct {
        const Program *step, *open_step, *beach_step, *push, *brush, *medium, *average, *energy;
    } programs;
} RippleGrid;

/* Still, open water with reflecting edges. */
bool ripple_create(RippleGrid *grid, Shaders *shaders, int columns, int rows, Error *error);

/* Safe on a zeroed grid. */
void ripple_destroy(RippleGrid *grid);

const Target *ripple_field(const RippleGrid *grid, RippleField field);

void ripple_step(RippleGrid *grid, RippleRules rules);

/* Copies the height to `previous_height`, for drawing between two ticks. */
void ripple_remember(const RippleGrid *grid);

/* Moves the intensity this share of the way to the squared height. */
void ripple_average(RippleGrid *grid, float share);

/* The quantity that undamped steps conserve between reflecting edges. Waits for the GPU. */
double ripple_energy(const RippleGrid *grid, RippleRules rules);

/* Adds to the height, as a Gaussian of the distance whose sigma is the radius. A radius of 0 means
 * the one cell at `from`. */
void ripple_push(const RippleGrid *grid, RippleStroke stroke, float height);

void ripple_calm(const RippleGrid *grid);

/* Slows the stroke's cells to `speed`, or with 1 opens them again. */
void ripple_paint(RippleGrid *grid, RippleStroke stroke, float speed);
void ripple_erase_paint(RippleGrid *grid);

/* Call after drawing `built`. */
void ripple_update_medium(const RippleGrid *grid);

/* Narrower on a grid too small for it. Does nothing if the width is the same. */
void ripple_set_beach(RippleGrid *grid, int width);

/* A field as `rows` by `columns` floats. Reading waits for the GPU. */
bool ripple_read(const RippleGrid *grid, RippleField field, float *cells, Error *error);
bool ripple_write(RippleGrid *grid, RippleField field, const float *cells, Error *error);

/* Stretches the waves and the paint over another number of columns, and leaves `built` open. On
 * failure the grid is as it was. */
bool ripple_resize(RippleGrid *grid, Shaders *shaders, int columns, Error *error);
