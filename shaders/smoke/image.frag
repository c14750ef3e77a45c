#version 330 core
#include "puff.glsl"

out vec4 result;

void main() {
    vec2 edges = min((1.0 - abs(point)) / max(fwidth(point), 1e-6), 1.0);
    result = texture(puff, 0.5 + 0.5 * point) * edges.x * edges.y * min(look.w, 1.0);
}
