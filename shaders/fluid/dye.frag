#version 330 core
// Puts the lit dye on the canvas. Between ticks it looks downstream, where that dye has got to.
#include "lib/frame.glsl"

uniform sampler2D lit_dye, velocity;
uniform float rewind; // Seconds before the last tick that the picture shows.
uniform int taps;     // Each way, where a pixel covers many texels.
in vec2 uv;
out vec4 color;

// A cubic B-spline through four bilinear lookups, so that a coarse grid shows no facets.
vec4 sample_smooth(sampler2D field, vec2 place) {
    vec2 size = vec2(textureSize(field, 0)), index = place * size - 0.5;
    vec2 at = fract(index), back = 1.0 - at, whole = floor(index) + 0.5;
    vec2 first = back * back * back / 6.0, last = at * at * at / 6.0;
    vec2 far = 0.5 * back * back * (back - 2.0) + 2.0 / 3.0 + last;
    vec2 low = (whole - first / (1.0 - far)) / size, high = (whole + 1.0 + last / far) / size;
    vec4 top = mix(textureLod(field, low, 0.0), textureLod(field, vec2(high.x, low.y), 0.0), far.x);
    vec4 bottom =
        mix(textureLod(field, vec2(low.x, high.y), 0.0), textureLod(field, high, 0.0), far.x);
    return mix(top, bottom, far.y);
}

void main() {
    vec2 place = uv;
#ifdef BETWEEN
    place += rewind * textureLod(velocity, uv, 0.0).xy / frame.world;
#endif
#if defined(ENLARGE)
    // Bilinear is sharper and the spline has no steps. Half of each hides the faults of both.
    color = 0.5 * (textureLod(lit_dye, place, 0.0) + sample_smooth(lit_dye, place));
#elif defined(SHRINK)
    color = vec4(0.0);
    for (int y = 0; y < taps; y++) {
        for (int x = 0; x < taps; x++) {
            vec2 offset = (vec2(x, y) + 0.5) / float(taps) - 0.5;
            color += textureLod(lit_dye, place + offset * frame.pixel / frame.world, 0.0);
        }
    }
    color /= float(taps * taps);
#else
    color = textureLod(lit_dye, place, 0.0);
#endif
}
