#version 330 core
#include "lib/frame.glsl"

in vec2 offset;
flat in float radius;
flat in vec3 color;
out vec4 result;

void main() {
    float edge = clamp(0.5 + (radius - length(offset)) / frame.pixel, 0.0, 1.0);
    result = paint(color, edge * min(2.0 * radius / frame.pixel, 1.0));
}
