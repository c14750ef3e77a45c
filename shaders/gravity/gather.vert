#version 330 core
// Each body adds its colour, and its weight as alpha, to the one cell that it is in.
#include "light.glsl"

layout(location = 0) in vec3 body; // Position and shade.

out vec4 light;

// The weight of all bodies together, as an area in world units. Few bodies make no haze.
const float TOTAL_WEIGHT = 30000.0;
const float ENOUGH_BODIES = 8000.0;

void main() {
    float weight = TOTAL_WEIGHT / (max(body_count, ENOUGH_BODIES) * cell * cell);
    light = vec4(palette_ramp(body.z), 1.0) * weight * min(body_count / 2000.0, 1.0);
    gl_Position = world_to_clip(body.xy);
}
