// Single cells of the solver's packed fields, at the moment being drawn.
#include "wave/cells.glsl"

uniform sampler2D heights;
uniform sampler2D previous_heights;
uniform sampler2D medium;
uniform ivec2 last_cell;
uniform float between;

const float HALF_FLOAT_LIMIT = 6e4;

float height_at(ivec2 cell) {
    cell = clamp(cell, ivec2(0), last_cell);
    return mix(cell_value(previous_heights, cell), cell_value(heights, cell), between);
}

// Wave speed, but -1 in a wall, so that filtering puts the wall's outline near 0.
float signed_speed_at(ivec2 cell) {
    float speed = cell_value(medium, cell);
    return speed > 0.0 ? speed : -1.0;
}
