#version 330 core
#include "puff.glsl"

out vec4 result;

void main() {
    vec4 texel = sample_puff();
    result = vec4(tint, 1.0) * min(look.w * texel.a * texel.b, 1.0);
}
