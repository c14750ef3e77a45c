#version 330 core
// The shadow map: nearness to the light, and its square.
#include "lib/frame.glsl"
#include "dye.glsl"

in vec2 place;
in float intact;

out vec2 moments;

void main() {
    if (dye(place, vec2(0.0)).a < 0.5 || intact < 0.3)
        discard;
    float nearness = 1.0 - gl_FragCoord.z;
    moments = vec2(nearness, nearness * nearness);
}
