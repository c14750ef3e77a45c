#version 330 core
#include "puff.glsl"

out vec4 result;

void main() {
    result = texture(puff, 0.5 + 0.5 * point) * min(look.w, 1.0);
}
