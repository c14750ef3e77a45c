#version 330 core
#include "light.glsl"

in vec2 offset;
flat in vec3 tint;
flat in float strength, reach;

out vec4 color;

void main() {
    float distance2 = dot(offset, offset);
    float window = max(1.0 - distance2 * distance2 / pow(reach, 4.0), 0.0);
    color = vec4(tint, 1.0) * strength * window / (distance2 + 0.25 * cell * cell);
}
