#version 330 core
// Keeps only the fragments whose tile of the field holds a NaN or an infinity.
#include "lib/finite.glsl"

uniform sampler2D field;
uniform int tiles_a_side;
out vec4 found;

void main() {
    ivec2 size = textureSize(field, 0);
    ivec2 tile = ivec2(gl_FragCoord.xy);
    ivec2 first = tile * size / tiles_a_side;
    ivec2 end = (tile + 1) * size / tiles_a_side;
    bool clean = true;
    for (int y = first.y; y < end.y; y++)
        for (int x = first.x; x < end.x; x++)
            clean = clean && all(is_finite(texelFetch(field, ivec2(x, y), 0)));
    if (clean)
        discard;
    found = vec4(1.0);
}
