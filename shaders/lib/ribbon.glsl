// For a fragment shader that follows lib/ribbon.vert.
#include "lib/frame.glsl"

in Ribbon {
    vec2 offset; // From the centre line, in world units.
    float half_width;
    float along; // 0 at the head, 1 at the tail.
    float shade;
    float strength;
} ribbon;

// How much of the pixel the ribbon covers, however thin it is.
float ribbon_coverage() {
    float from_centre = length(ribbon.offset);
    float outer = min(from_centre + 0.5 * frame.pixel, ribbon.half_width);
    float inner = max(from_centre - 0.5 * frame.pixel, -ribbon.half_width);
    return max(outer - inner, 0.0) / frame.pixel;
}
