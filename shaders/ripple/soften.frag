#version 330 core
// Blurs away the jagged edges of the caustics' triangles.
#include "ripple/pool.glsl"

uniform sampler2D light;
in vec2 uv;
out float softened;

void main() {
    vec2 reach = 0.7 / vec2(textureSize(light, 0));
    float sum = texture(light, uv + reach).r + texture(light, uv - reach).r +
                texture(light, uv + vec2(reach.x, -reach.y)).r +
                texture(light, uv - vec2(reach.x, -reach.y)).r;
    softened = sqrt(0.25 * sum / BRIGHTEST_CAUSTIC);
}
