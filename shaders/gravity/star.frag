#version 330 core
// A core and, round a bright star, a glow and the spikes that a telescope gives it.
#include "light.glsl"

uniform float spikes; // @param 1 0..4 Diffraction spikes on bright stars

in vec2 offset;
flat in vec3 tint;
flat in float strength, reach;

out vec4 color;

void main() {
    float distance2 = dot(offset, offset);
    float window = max(1.0 - distance2 / (reach * reach), 0.0);
    vec2 along = abs(offset);
    float thinness = min(along.x, along.y);
    float rays = spikes * 0.25 * exp(-6.0 * thinness * thinness) / (1.0 + max(along.x, along.y));
    float glow = (0.12 / (1.0 + distance2) + rays) * window * window * smoothstep(2.2, 8.0, reach);
    color = emit(tint, strength * (max(exp(-distance2) - 0.008, 0.0) + glow));
}
