// Still water is clear, so it shows the background.
#include "lib/frame.glsl"

uniform bool shows_intensity;
uniform float range;

// From -1 to 1: troughs take the start of the palette, and crests its end.
vec4 height_color(float level) {
    return paint(palette_ramp(0.5 + 0.5 * level), min(abs(level), 1.0));
}

// From 0 to 1, in amplitude: the square root of intensity, which keeps faint fringes visible.
vec4 intensity_color(float level) {
    return paint(palette_ramp(level), smoothstep(0.0, 0.45, level));
}
