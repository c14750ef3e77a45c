#version 330 core
// Each body adds to the density of the one cell that it is in.
#include "light.glsl"

layout(location = 0) in vec3 body; // Position and shade.

out vec2 light; // Density, and density times shade.

// Far fewer bodies than this would show as smudges, so they make next to no haze.
const float ENOUGH_BODIES = 2000.0;

void main() {
    float weight = min(body_count / ENOUGH_BODIES, 1.0) / (bodies_per_density() * cell * cell);
    light = vec2(1.0, body.z) * weight;
    gl_Position = world_to_clip(body.xy);
}
