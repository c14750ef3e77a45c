// For a fragment shader that follows lib/ribbon.vert.
#include "lib/frame.glsl"

in Ribbon {
    vec2 offset; // From the centre line, in world units.
    float half_width;
    float along; // 0 at the head, 1 at the tail.
    flat float shade, strength;
} ribbon;

// The share of a pixel's filter that lies before `place`. The filter is a tent two pixels wide,
// since with a box, close threads beat against the pixel grid.
float filter_before(float place) {
    float pixels = clamp(place / frame.pixel, -1.0, 1.0);
    return 0.5 + pixels - 0.5 * pixels * abs(pixels);
}

// How much of the pixel the ribbon covers, however thin it is.
float ribbon_coverage() {
    float from_centre = length(ribbon.offset);
    return filter_before(from_centre + ribbon.half_width) -
           filter_before(from_centre - ribbon.half_width);
}
