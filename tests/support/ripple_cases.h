/* The ripple tank's textbook cases, at any grid: coarse in the tests, full in the validation. */
#pragma once

#define RIPPLE_ANGLE_BOUND 0.03 /* Relative. */
#define RIPPLE_ECHO_BOUND 0.02  /* Of the amplitude. */

enum { FRINGE_SAMPLES = 321, FRINGE_ORDERS = 4, ECHO_ANGLES = 8 };

/* Angles are in degrees. */
typedef struct Fringes {
    double angle[FRINGE_SAMPLES], intensity[FRINGE_SAMPLES]; /* On an arc, with a peak of 1. */
    int order[FRINGE_ORDERS];
    double found[FRINGE_ORDERS], expected[FRINGE_ORDERS];
} Fringes;

/* The `double-slit` preset. */
Fringes measure_fringes(int grid);

/* The angle from the normal at which a plane wave leaves the edge of a shelf of slow water. */
double measure_refraction(int grid, double incidence, double refractive_index);
double snell_refraction(double incidence, double refractive_index);

typedef struct Echoes {
    double angle[ECHO_ANGLES];    /* Of incidence. */
    double returned[ECHO_ANGLES]; /* As a share of what a perfect mirror would return. */
} Echoes;

/* Of a pulse, from the left edge of a square tank. `edges` is "absorb" or "reflect". */
Echoes measure_echoes(int grid, const char *edges);
