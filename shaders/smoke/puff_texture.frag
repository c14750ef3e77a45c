#version 330 core
// Four puffs, two by two: heaps of ever smaller lumps, clear all round their edges.
// Red and green hold the surface's normal, blue how exposed it is, and alpha the density.
#include "lib/noise.glsl"

in vec2 uv;

out vec4 result;

// Round lumps about one unit apart, softly merged: the slope, then the height from 0 to 1.
vec3 lumps(vec2 place) {
    const float SHARPNESS = 9.0;
    ivec2 cell = ivec2(floor(place));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 other = cell + ivec2(i % 3 - 1, i / 3 - 1);
        vec2 offset = place - vec2(other) - 0.1 - 0.8 * vec2(hash(other), hash(other + 101));
        sum += exp(-SHARPNESS * dot(offset, offset)) * vec3(offset, 1.0);
    }
    return vec3(-2.0 * sum.xy / sum.z, 1.0 + log(sum.z) / SHARPNESS);
}

void main() {
    vec2 tile = floor(2.0 * uv), centred = 4.0 * uv - 2.0 * tile - 1.0;
    vec2 place = 1.3 * centred + 37.0 * tile + 11.0;
    place += 0.35 * vec2(value_noise(1.7 * place), value_noise(1.7 * place + 50.0));

    vec2 slope = -1.7 * centred;
    float height = 0.0, amplitude = 1.0;
    for (int octave = 0; octave < 4; octave++) {
        vec3 lump = lumps(place);
        slope += lump.xy * 0.75 * pow(amplitude, 0.85);
        height += (lump.z - 0.8) * amplitude;
        place = 2.2 * place + 5.3 - 0.12 * lump.xy;
        amplitude *= 0.5;
    }
    float body = max(1.0 - dot(centred, centred), 0.0);
    float density = smoothstep(0.0, 0.35, body) * smoothstep(0.15, 1.0, body + 0.85 * height);
    vec2 normal = -slope * inversesqrt(1.0 + dot(slope, slope));
    result = vec4(0.5 + 0.5 * normal, clamp(0.65 + 0.9 * height, 0.0, 1.0), density);
}
