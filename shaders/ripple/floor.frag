#version 330 core
// The floor under the water, drawn once for each size. Its colour is premultiplied, and kept as
// its square root to make the most of eight bits.
#include "lib/frame.glsl"
#include "lib/maths.glsl"
#include "lib/noise.glsl"

uniform int kind;
uniform sampler2D image;
uniform vec2 image_size; // 0 where there is no image.
in vec2 uv;
out vec4 result;

const int PEBBLES = 0, SAND = 1, TILES = 2;
const vec3 TO_SUN = vec3(-0.42, -0.48, 0.77);
const vec3 STONES[8] = vec3[](vec3(0.80, 0.76, 0.68), vec3(0.62, 0.42, 0.24), vec3(0.20, 0.22, 0.25),
                              vec3(0.60, 0.25, 0.13), vec3(0.42, 0.42, 0.38), vec3(0.78, 0.58, 0.34),
                              vec3(0.10, 0.11, 0.12), vec3(0.50, 0.36, 0.32));

float mottle(vec2 position) {
    return 0.55 * value_noise(position) + 0.3 * value_noise(2.3 * position.yx + 17.0) +
           0.15 * value_noise(5.1 * position + 43.0);
}

vec3 sand(vec2 position) {
    float ridge = dot(position, vec2(0.11, 0.17)) + 13.0 * mottle(position / 190.0);
    float shade = 1.0 + 0.13 * sin(ridge + 0.6 * sin(ridge)) * value_noise(position / 130.0 + 5.0);
    return vec3(0.80, 0.73, 0.60) * shade * (0.86 + 0.28 * mottle(position / 2.2));
}

// Lays one pebble, with its shadow, over what is below. `offset` is in its own radii.
vec3 lay_pebble(vec3 below, vec2 offset, float radius, uint key) {
    float turn = TAU * hash(key + 3u), squash = mix(1.0, 1.55, hash(key + 4u));
    mat2 to_own = mat2(cos(turn), squash * sin(turn), -sin(turn), squash * cos(turn));
    vec2 own = to_own * offset;
    own += 0.07 * sin(2.6 * own.yx + 9.0 * turn);
    float reach = length(own);
    float shadow = smoothstep(0.7, 1.4, length(to_own * (offset + 0.25 * TO_SUN.xy)));
    below *= mix(0.22, 1.0, shadow);
    float cover = clamp(0.5 + (1.0 - reach) * radius / frame.pixel, 0.0, 1.0);
    if (cover == 0.0)
        return below;

    float dome = sqrt(max(1.0 - reach * reach, 0.0));
    vec3 normal = normalize(vec3(0.7 * own * to_own, dome + 0.05));
    vec3 color = mix(STONES[hash_bits(key + 5u) & 7u], STONES[hash_bits(key + 6u) & 7u],
                     0.45 * mottle(1.3 * own + 50.0 * turn));
    color *= 0.8 + 0.4 * mottle(own * radius / 2.0 + 90.0 * turn);
    float light = 0.22 + 0.2 * dome + 0.75 * max(dot(normal, TO_SUN), 0.0);
    return mix(below, color * light, cover);
}

// Pebbles gather in banks, and leave clear sand between.
float stoniness(vec2 position) {
    float outward = length(position / vec2(620.0, 400.0) - vec2(0.12, -0.1));
    return smoothstep(0.62, 1.2, outward + 0.6 * value_noise(position / 210.0 + 3.0));
}

vec3 pebbles(vec2 position) {
    vec3 color = sand(position);
    for (int layer = 0; layer < 4; layer++) {
        float spacing = 13.0 * pow(1.72, float(layer));
        for (int i = 0; i < 9; i++) {
            ivec2 cell = ivec2(floor(position / spacing)) + ivec2(i % 3, i / 3) - 1;
            uint key = hash_bits(uint(cell.x + 4099 * cell.y) * 4u + uint(layer));
            vec2 centre = (vec2(cell) + 0.15 + 0.7 * vec2(hash(key), hash(key + 1u))) * spacing;
            float radius = spacing * mix(0.34, 0.58, hash(key + 2u));
            if (distance(position, centre) < 1.6 * radius &&
                hash(key + 7u) < 0.004 + stoniness(centre) * (0.98 - 0.17 * float(layer)))
                color = lay_pebble(color, (position - centre) / radius, radius, key);
        }
    }
    return color;
}

vec3 tiles(vec2 position) {
    const float SIDE = 30.0, GROUT = 1.1;
    ivec2 tile = ivec2(floor(position / SIDE));
    vec2 within = abs(fract(position / SIDE) - 0.5) * SIDE;
    float inset = 2.0 - length(max(within - (0.5 * SIDE - GROUT - 2.0), 0.0));
    float pick = hash(tile);
    vec3 glaze = mix(vec3(0.82), vec3(0.25, 0.42, 0.62), pick * pick * pick);
    if ((tile.y + 1005) % 10 == 0)
        glaze = vec3(0.03, 0.07, 0.22) * (0.7 + 0.8 * pick);
    glaze *= (0.92 + 0.12 * mottle(position / 9.0)) * mix(0.8, 1.0, smoothstep(0.0, 2.0, inset));
    return mix(vec3(0.3), glaze, clamp(0.5 + inset / frame.pixel, 0.0, 1.0));
}

void main() {
    vec2 position = (uv - 0.5) * frame.world;
    vec4 color = kind == PEBBLES ? paint(pebbles(position), 1.0)
                 : kind == SAND  ? paint(sand(position), 1.0)
                 : kind == TILES ? paint(tiles(position), 1.0)
                                 : vec4(0.0);
    if (image_size.x > 0.0) {
        vec2 scales = frame.world / image_size;
        vec4 picture = texture(image, position / (image_size * max(scales.x, scales.y)) + 0.5);
        color = picture + color * (1.0 - picture.a);
    }
    result = sqrt(color);
}
