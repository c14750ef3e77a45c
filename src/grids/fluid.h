/* Incompressible flow with dye, on a staggered grid, in fragment-shader passes. The box is 1 high
 * and its cells are square. Lengths are in heights, times in seconds, and y points down. */
#pragma once

#include "gl/shaders.h"

typedef struct Fluid Fluid;

enum { FLUID_MIN_SIDE = 4, FLUID_MAX_CELLS = 1 << 25 };

typedef struct FluidShape {
    int columns, rows;
    int dye_columns, dye_rows; /* 0 for no dye. */
    bool keeps_pressure;       /* For fluid_pressure() and fluid_measure(). */
} FluidShape;

/* The shape nearest to this width over height. */
FluidShape fluid_shape_for(float aspect, int rows, int dye_rows);

typedef enum FluidWalls { WALLS_SLIP, WALLS_STICK } FluidWalls;
typedef enum InflowProfile { PROFILE_EVEN, PROFILE_PARABOLIC } InflowProfile;

/* All zero is an ideal fluid in a closed box. */
typedef struct FluidParams {
    int substeps;
    float viscosity, diffusion; /* Of momentum and of dye, in heights squared a second. */
    float vorticity;            /* Confinement, 1/s. */
    float damping;              /* How fast the velocity relaxes toward `ambient`, 1/s. */
    float fade;                 /* How fast the dye goes, 1/s. */
    float buoyancy;             /* Upward acceleration of fluid that is full of dye. */
    FluidWalls walls;
    float lid;    /* Speed of the top wall toward +x. Unless 0, that wall sticks. */
    float inflow; /* Mean speed through the left side. Above 0, the right side is open. */
    InflowProfile profile;
    bool unbounded; /* All sides are open, and `walls`, `lid` and `inflow` do nothing. */
    Vec2 ambient;   /* The flow outside, which comes in through open sides. */
} FluidParams;

/* A stroke with a Gaussian edge, which falls to 1/e at `radius`. */
typedef struct Splat {
    Vec2 from, to;
    float radius;
    Vec2 velocity;
    float grip; /* How far the fluid on its line goes toward `velocity` in this tick, 0 to 1. */
    Color color;
    float pour; /* How far the dye on its line goes toward being full of `color`, 0 to 1. */
} Splat;

/* It starts still and clear. */
Fluid *fluid_create(Shaders *shaders, FluidShape shape, Error *error);
void fluid_destroy(Fluid *fluid);

FluidShape fluid_shape(const Fluid *fluid);

/* Stretches the flow and the dye over a new shape, and drops the solids. On failure nothing has
 * changed. */
bool fluid_resize(Fluid *fluid, FluidShape shape, Error *error);

/* Advances one tick. It allocates nothing and never waits for the GPU. */
void fluid_step(Fluid *fluid, const FluidParams *params, const Splat *splats, int splat_count);

/* A greater viscosity acts as this one. It rises with `substeps`. */
float fluid_most_viscosity(const Fluid *fluid, const FluidParams *params);

/* The velocity, times `scale`, at the middle of each texel of any two-channel float target. */
void fluid_draw_velocity(const Fluid *fluid, float scale, const Target *target);

/* Vorticity at the cells' corners, in 1/s, clockwise on screen. Valid until the next step. */
const Target *fluid_curl(const Fluid *fluid);

/* The flow between each corner and the top, whose contours are streamlines. Valid until the next
 * step. */
const Target *fluid_stream(Fluid *fluid, const FluidParams *params);

/* RGBA32F: linear colour times amount, and the amount. Draw on it, or use target_read() and
 * target_write(). Each step moves it to another texture. */
const Target *fluid_dye(const Fluid *fluid);

/* Over density, in each cell, during the last substep. In a closed box only differences count. */
const Target *fluid_pressure(const Fluid *fluid);

/* u is (rows, columns + 1) and v is (rows + 1, columns). With the dye, they are all the state that
 * a step depends on. Reading waits for the GPU; writing takes NULL for zeros. */
bool fluid_read_velocity(const Fluid *fluid, float *u, float *v, Error *error);
bool fluid_write_velocity(Fluid *fluid, const float *u, const float *v, Error *error);

/* The velocity as it is stored, to clear it or to watch it for NaN. */
const Target *fluid_faces(const Fluid *fluid);

/* One corner of a cell. Fluid sticks to solids, and a wall 1.5 cells thick holds it. */
typedef struct SolidSample {
    float distance; /* In cells, to the nearest solid; negative inside. Only +-2 matters. */
    Vec2 velocity;  /* Of that solid. */
} SolidSample;

/* Copies (rows + 1, columns + 1) samples; NULL takes the solids away. It allocates only the first
 * time. */
bool fluid_set_solids(Fluid *fluid, const SolidSample *corners, Error *error);

typedef enum Blockage {
    BLOCKAGE_NONE,
    BLOCKAGE_POCKET, /* Some inflow leads into a dead end, and is shut off. */
    BLOCKAGE_TOTAL,  /* All of it does. */
} Blockage;

/* As of the last step. */
Blockage fluid_blockage(const Fluid *fluid);

typedef struct FluidMeasures {
    float mean_square_divergence; /* 1/s squared. */
    float energy;                 /* Half the integral of speed squared. */
    Vec2 force;                   /* On all solids, over density. */
} FluidMeasures;

/* One texel that holds a FluidMeasures, for target_read() or a Readback. */
const Target *fluid_measure(Fluid *fluid, const FluidParams *params);
