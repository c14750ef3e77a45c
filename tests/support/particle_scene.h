/* Setting up and reading the particle scenes through a Rig. */
#pragma once

#include "base/maths.h"
#include "support/rig.h"

/* Writes one array of a starting state into the folder "start": `columns` 0 makes it a vector. */
void start_array(const char *name, ArrayType type, int rows, int columns, const void *data);

int particle_count(Rig *rig);

/* A row of an (n, 2) array. A negative index counts back from the newest. */
Vec2 particle_row(Rig *rig, const char *array, int index);

/* Red, green, blue and alpha. */
const uint8_t *picture_pixel(const Image *picture, int x, int y);

/* The mean of a pixel's brightest channel over a range of columns, from 0 to 255. */
double picture_brightness(const Image *picture, int left, int right);
