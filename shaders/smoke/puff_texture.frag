#version 330 core
// The generated puff: white, soft and mottled, and clear all round its edge.
#include "lib/noise.glsl"

uniform float raggedness; // @param 0.5 0..1 How mottled a puff is

in vec2 uv;

out vec4 result;

void main() {
    vec2 centred = 2.0 * uv - 1.0;
    float mottle = 0.0, weight = 0.5;
    vec2 place = 2.3 * centred + 7.0;
    for (int octave = 0; octave < 4; octave++) {
        mottle += weight * value_noise(place);
        place = mat2(1.6, 1.2, -1.2, 1.6) * place;
        weight *= 0.55;
    }
    float body = max(1.0 - dot(centred, centred), 0.0);
    result = vec4(body * body * mix(1.0, smoothstep(0.25, 0.8, mottle), raggedness));
}
