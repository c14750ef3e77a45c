// The vertex record of the particle scenes: a bw_particle. Times are in ticks.
#include "maths.glsl"
#include "noise.glsl"
#include "sprite.glsl"

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 velocity;
layout(location = 2) in float age;
layout(location = 3) in float lifetime; // 0 for one that never dies of age.
layout(location = 4) in uint tag;

uniform int first_index; // Of this draw call's particles, counted from the oldest.
uniform float lag;      // How long before the latest tick this frame is.
uniform float crowding; // The population over the scene's usual one, as far as `balance` heeds it.

const float TICKS_PER_SECOND = 60.0;

vec2 shown_position() {
    return position - velocity * lag;
}

float shown_age() {
    return max(age - lag, 0.0);
}

// The share of its life that has passed.
float spent() {
    return lifetime > 0.0 ? min(shown_age() / lifetime, 1.0) : 0.0;
}

// Four random numbers from 0 to 1 that it keeps for life; another four for each `set`.
vec4 traits(int set) {
    uint bits = hash_bits(tag + uint(set) * 0x9e3779b9u);
    return (vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) + 0.5) / 256.0;
}
