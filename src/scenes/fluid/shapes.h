/* Signed distances to the obstacles, negative inside. */
#pragma once

#include "scenes/fluid/params.h"

/* A wall must be a cell's diagonal thick to hold fluid, so none is thinner than twice this. */
#define LEAST_HALF_THICKNESS 0.75f

/* The shape in an image: what is opaque or, if all of it is, what is dark. */
typedef struct Silhouette {
    int width, height;
    float *distance; /* In its own pixels; NULL if there is no shape. */
} Silhouette;

/* An empty path, or an image with no shape in it, gives none and no error. */
bool silhouette_load(Silhouette *silhouette, const char *path, Error *error);

/* `cell` is the grid's spacing. Beyond four of those, the result may be too small. */
float obstacle_distance(const Obstacle *obstacle, const Silhouette *silhouette, Vec2 point,
                        float cell);

float segment_distance(Vec2 point, Vec2 from, Vec2 to);

/* Bilinear, with the place in samples, clamped to the array. */
float sample_array(const float *values, int width, int height, Vec2 place);
