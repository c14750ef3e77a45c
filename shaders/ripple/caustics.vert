#version 330 core
// A mesh of sunbeams, each moved to where the surface refracts it. An instance is a strip.
#include "pool.glsl"

uniform vec2 beams; // Columns and rows.
out float spread;   // Area lit on the floor for each unit of surface; negative past a focus.

const float MARGIN = 30.0; // Light comes in from this far outside the frame.
// Short rings would focus far above the floor, and leave only a blur on it.
const float RING_SHARE = 0.22;

vec2 landing(vec2 position) {
    vec2 mirrored = 1.0 - abs(1.0 - abs(position / frame.world));
    vec2 slope = textureLod(swell_slopes, mirrored, 0.0).xy +
                 RING_SHARE * textureLod(surface, mirrored, 0.0).xy;
    return position + BENDING * depth * slope;
}

void main() {
    vec2 spacing = (frame.world + 2.0 * MARGIN) / beams;
    vec2 position = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) * spacing - MARGIN;
    vec2 half_x = vec2(0.5 * spacing.x, 0.0), half_y = vec2(0.0, 0.5 * spacing.y);
    vec2 left = landing(position - half_x), right = landing(position + half_x);
    vec2 up = landing(position - half_y), down = landing(position + half_y);
    spread = determinant(mat2(right - left, down - up)) / (spacing.x * spacing.y);
    gl_Position = world_to_clip(0.25 * (left + right + up + down));
}
