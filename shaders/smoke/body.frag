#version 330 core
// Lays a puff over the body of smoke. See body.glsl for the channels.
#include "puff.glsl"

uniform float relief; // @param 1 0..2 How strongly the billows catch the light

out vec4 result;

void main() {
    vec4 texel = sample_puff();
    float facing = 0.5 + 1.1 * dot(2.0 * texel.xy - 1.0, look.xy) + 0.7 * (texel.b - 0.7);
    facing = max(mix(0.5, facing, relief * (1.0 - 0.8 * variant.w)), 0.0);
    result = vec4(facing, look.z, 1.0, 1.0) * min(texel.a * look.w, 1.0);
}
