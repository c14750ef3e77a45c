#version 330 core
// Moves the dye by a clamped cubic, which keeps filaments one texel wide for many seconds.
#include "cubic.glsl"
#include "grid.glsl"

uniform sampler2D dye, ways_back;
uniform float kept;
out vec4 carried;

// Fainter dye is dropped, so that fading ends at exactly nothing.
const float FAINTEST = 1e-4;

vec4 dye_at(int column, int row) {
    return texelFetch(dye, ivec2(column, row), 0);
}

void main() {
    ivec2 size = textureSize(dye, 0);
    vec2 place = gl_FragCoord.xy / vec2(size);
    vec2 way = textureLod(ways_back, (place * vec2(cells) + 0.5) / vec2(cells + 1), 0.0).xy;
    vec2 shift = clamp(way, -1.0, 1.0) * vec2(size), whole = floor(shift), at = shift - whole;
    ivec2 second = ivec2(gl_FragCoord.xy) + ivec2(whole);
    ivec4 column = clamp(second.x + ivec4(-1, 0, 1, 2), 0, size.x - 1);
    ivec4 row = clamp(second.y + ivec4(-1, 0, 1, 2), 0, size.y - 1);

    vec4 top_left = dye_at(column.y, row.y), top_right = dye_at(column.z, row.y);
    vec4 bottom_left = dye_at(column.y, row.z), bottom_right = dye_at(column.z, row.z);
    vec4 across = cubic_weights(at.x);
    // The outer rows weigh little, so they can be linear, which saves four of 16 reads.
    vec4 cubic =
        mat4(mix(dye_at(column.y, row.x), dye_at(column.z, row.x), at.x),
             mat4(dye_at(column.x, row.y), top_left, top_right, dye_at(column.w, row.y)) * across,
             mat4(dye_at(column.x, row.z), bottom_left, bottom_right, dye_at(column.w, row.z)) *
                 across,
             mix(dye_at(column.y, row.w), dye_at(column.z, row.w), at.x)) *
        cubic_weights(at.y);
    carried = kept * clamp(cubic, min(min(top_left, top_right), min(bottom_left, bottom_right)),
                           max(max(top_left, top_right), max(bottom_left, bottom_right)));
    bool gone = all(lessThan(carried, vec4(FAINTEST))) || is_upstream((place + way) * vec2(cells));
    carried *= float(!gone);
}
