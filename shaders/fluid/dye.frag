#version 330 core
// Puts the lit dye on the canvas. Between ticks it looks downstream, where that dye has got to.
#include "lib/frame.glsl"
#include "smooth.glsl"

uniform sampler2D lit_dye, velocity;
uniform float rewind; // Seconds before the last tick that the picture shows.
uniform int taps;     // Each way, where a pixel covers many texels.
in vec2 uv;
out vec4 color;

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
